#pragma once

#include "2d/CCNode.h"

namespace cocos_rs {
struct ClipAccess;
}

namespace cocos2d {

// Shows its children only where its stencil, which is not a child, would be drawn.
class ClippingNode : public Node {
public:
    static ClippingNode* create();
    static ClippingNode* create(Node* stencil);
    ClippingNode();
    ~ClippingNode() override;
    bool init() override { return init(nullptr); }
    virtual bool init(Node* stencil);

    Node* getStencil() const { return _stencil; }
    void setStencil(Node* stencil);
    // Below one, only the stencil's pixels that are more opaque than this count.
    GLfloat getAlphaThreshold() const { return _alphaThreshold; }
    void setAlphaThreshold(GLfloat threshold) { _alphaThreshold = threshold; }
    bool isInverted() const { return _inverted; }
    void setInverted(bool inverted) { _inverted = inverted; }

    virtual bool hasContent() const { return !_children.empty(); }

protected:
    // From here on is the engine's CocosStencilClip.
    Node* _stencil;
    GLfloat _alphaThreshold;
    bool _inverted;

private:
    friend struct cocos_rs::ClipAccess;
    bool _enginePadding[3];
};

}  // namespace cocos2d
