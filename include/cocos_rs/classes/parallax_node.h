// The node whose children follow only a part of its movement.
#pragma once

#include "cocos_rs/boxes/c_array.h"
#include "cocos_rs/spelling.h"

namespace cocos2d {

class COCOS_RS_NAMED(ParallaxNode) : public COCOS_RS_NAMED(Node) {
public:
    static COCOS_RS_NAMED(ParallaxNode) * create();
    COCOS_RS_NAMED(ParallaxNode)();
    ~COCOS_RS_NAMED(ParallaxNode)() override;

    // A child added in any other way follows fully, as a plain node's does.
    using COCOS_RS_NAMED(Node)::addChild;
    virtual void addChild(COCOS_RS_NAMED(Node) * child, COCOS_RS_MEMBER(int, unsigned int) z,
                          const cocos_rs::Point& ratio, const cocos_rs::Point& offset);
    using COCOS_RS_NAMED(Node)::removeChild;
    void removeChild(COCOS_RS_NAMED(Node) * child, bool cleanup) override;
    void removeAllChildrenWithCleanup(bool cleanup) override;
#if COCOS_RS_DIALECT == 2
    void visit() override;
#else
    using Node::visit;
    void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t flags) override;
#endif

    // Each item has a child's ratio, its offset and the child.
    ccArray* getParallaxArray() const { return COCOS_RS_MEMBER(_parallaxArray, m_pParallaxArray); }
    void setParallaxArray(ccArray* array) { COCOS_RS_MEMBER(_parallaxArray, m_pParallaxArray) = array; }

protected:
    cocos_rs::Point absolutePosition();

    cocos_rs::Point COCOS_RS_MEMBER(_lastPosition, m_tLastPosition);
    ccArray* COCOS_RS_MEMBER(_parallaxArray, m_pParallaxArray);

private:
    void placeChildren();
};

}  // namespace cocos2d
