#pragma once

#include "base_nodes/CCNode.h"

namespace cocos_rs {
struct ClipAccess;
}

namespace cocos2d {

// Shows its children only where its stencil, which is not a child, would be drawn.
class CCClippingNode : public CCNode {
public:
    static CCClippingNode* create();
    static CCClippingNode* create(CCNode* stencil);
    CCClippingNode();
    CCClippingNode(const CCClippingNode&) = delete;
    ~CCClippingNode() override;
    bool init() override { return init(nullptr); }
    virtual bool init(CCNode* stencil);

    CCNode* getStencil() const { return m_pStencil; }
    void setStencil(CCNode* stencil);
    // Below one, only the stencil's pixels that are more opaque than this count.
    GLfloat getAlphaThreshold() const { return m_fAlphaThreshold; }
    void setAlphaThreshold(GLfloat threshold) { m_fAlphaThreshold = threshold; }
    bool isInverted() const { return m_bInverted; }
    void setInverted(bool inverted) { m_bInverted = inverted; }

protected:
    // From here on is the engine's CocosStencilClip.
    CCNode* m_pStencil;
    GLfloat m_fAlphaThreshold;
    bool m_bInverted;

private:
    friend struct cocos_rs::ClipAccess;
    bool m_enginePadding[3];
};

}  // namespace cocos2d
