// Draws the shapes and joints of a Chipmunk space. Only a game that gives it one needs Chipmunk's header.
#pragma once

#include <vector>

#include "cocos_rs/extension_macros.h"
#include "cocos_rs/spelling.h"

struct cpSpace;

namespace cocos_rs {

// What `cocosSketchSpace` draws with.
struct SpacePen {
    using Point = cocos_rs::Point;
    using Points = std::vector<Point>;
    enum Role { Still, Moving, Joint };

    void circle(Role role, const Point& center, float radius, float angle);
    void segment(Role role, const Point& from, const Point& to, float radius);
    void polygon(Role role, Points& corners);
    void dot(Role role, const Point& center);

    cocos2d::COCOS_RS_NAMED(DrawNode) * node;
};

}  // namespace cocos_rs

NS_CC_EXT_BEGIN

class COCOS_RS_NAMED(PhysicsDebugNode) : public COCOS_RS_NAMED(DrawNode) {
public:
    template <class Space = cpSpace>
        static COCOS_RS_NAMED(PhysicsDebugNode) * create(cpSpace* space) {
        COCOS_RS_NAMED(PhysicsDebugNode)* node = createEmpty();
        node->setSpace<Space>(space);
        return node;
    }

    cpSpace* getSpace() const { return COCOS_RS_MEMBER(_spacePtr, m_pSpacePtr); }
    template <class Space = cpSpace>
    void setSpace(cpSpace* space) {
        COCOS_RS_MEMBER(_spacePtr, m_pSpacePtr) = space;
        _sketch = [](void* erased, cocos_rs::SpacePen& pen) { cocosSketchSpace(static_cast<Space*>(erased), pen); };
    }

#if COCOS_RS_DIALECT == 2
    void draw() override;
#else
    using DrawNode::draw;
    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;
#endif

protected:
    cpSpace* COCOS_RS_MEMBER(_spacePtr, m_pSpacePtr) = nullptr;

private:
    static COCOS_RS_NAMED(PhysicsDebugNode) * createEmpty();
    void resketch();

    void (*_sketch)(void* space, cocos_rs::SpacePen& pen) = nullptr;
};

NS_CC_EXT_END
