#pragma once

#include "2d/CCGrid.h"

namespace cocos2d {

// The node that grid actions are meant for.
class NodeGrid : public Node {
public:
    static NodeGrid* create();
    static NodeGrid* create(const Rect& rect);

    NodeGrid();
    ~NodeGrid() override;

    GridBase* getGrid();
    const GridBase* getGrid() const { return const_cast<NodeGrid*>(this)->getGrid(); }
    void setGrid(GridBase* grid);
    // A node to draw behind the children, without being its parent.
    void setTarget(Node* target);
    const Rect& getGridRect() const { return _gridRect; }
    void setGridRect(const Rect& rect) { _gridRect = rect; }

protected:
    Node* _gridTarget;
    Rect _gridRect;
};

}  // namespace cocos2d
