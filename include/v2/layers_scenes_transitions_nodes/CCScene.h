#pragma once

#include "base_nodes/CCNode.h"

namespace cocos2d {

// The root of a tree of nodes that the director shows.
class CCScene : public CCNode {
public:
    static CCScene* create();

    CCScene();
    virtual ~CCScene();
    bool init() override;
    void draw() override { drawEnginePart(); }
};

}  // namespace cocos2d
