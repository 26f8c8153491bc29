#include "cocos_rs/abi/tilemap.h"
#include "create.h"
#include "dialect.h"

#if COCOS_RS_DIALECT == 2
#include "tilemap_parallax_nodes/CCParallaxNode.h"
#else
#include "2d/CCParallaxNode.h"
#endif

using namespace cocos_rs;

namespace {

// Games declare this class again, member for member, to change an offset for endless scrolling.
class Follower : public Ref {
    CC_SYNTHESIZE(Point, _ratio, Ratio)
    CC_SYNTHESIZE(Point, _offset, Offset)
    CC_SYNTHESIZE(Node*, _child, Child)

    void place(const Point& travel) {
        _child->setPosition(facade(cocos_parallax_lag(abi(travel), abi(_ratio), abi(_offset))));
    }
};

Follower* follower(const cocos2d::ccArray* array, boxes::Count index) {
    return static_cast<Follower*>(array->arr[index]);
}

}  // namespace

#define SELF COCOS_RS_NAMED(ParallaxNode)
#define FOLLOWERS COCOS_RS_MEMBER(_parallaxArray, m_pParallaxArray)
#define LAST_TRAVEL COCOS_RS_MEMBER(_lastPosition, m_tLastPosition)

namespace cocos2d {

SELF* SELF::create() { return COCOS_RS_CREATE(SELF, init()); }
SELF::SELF() : LAST_TRAVEL(-100, -100), FOLLOWERS(ccArrayNew(1)) {}
SELF::~SELF() { ccArrayFree(FOLLOWERS); }
cocos_rs::Point SELF::absolutePosition() { return facade(cocos_parallax_travel(abi(this))); }

void SELF::addChild(cocos_rs::Node* child, COCOS_RS_MEMBER(int, unsigned int) z, const cocos_rs::Point& ratio,
                    const cocos_rs::Point& offset) {
    if (!child || child->getParent()) return cocos_node_add_child(abi(this), abi(child), int(z));
    Follower* added = new Follower;
    added->setRatio(ratio);
    added->setOffset(offset);
    added->setChild(child);
    added->place(absolutePosition());
    ccArrayAppendObjectWithResize(FOLLOWERS, added);
    added->release();
    cocos_node_add_child(abi(this), abi(child), int(z));
}

void SELF::removeChild(cocos_rs::Node* child, bool cleanup) {
    for (boxes::Count index = FOLLOWERS->num; index-- > 0;) {
        if (follower(FOLLOWERS, index)->getChild() == child) ccArrayRemoveObjectAtIndex(FOLLOWERS, index);
    }
    cocos_rs::Node::removeChild(child, cleanup);
}

void SELF::removeAllChildrenWithCleanup(bool cleanup) {
    ccArrayRemoveAllObjects(FOLLOWERS);
    cocos_rs::Node::removeAllChildrenWithCleanup(cleanup);
}

void SELF::placeChildren() {
    const cocos_rs::Point travel = absolutePosition();
    if (travel.equals(LAST_TRAVEL)) return;
    LAST_TRAVEL = travel;
    for (boxes::Count index = 0; index < FOLLOWERS->num; ++index) follower(FOLLOWERS, index)->place(travel);
}

#if COCOS_RS_DIALECT == 2
void SELF::visit() {
    placeChildren();
    CCNode::visit();
}
#else
void SELF::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t flags) {
    placeChildren();
    Node::visit(renderer, parentTransform, flags);
}
#endif

}  // namespace cocos2d
