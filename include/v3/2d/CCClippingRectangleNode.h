#pragma once

#include "2d/CCNode.h"

namespace cocos_rs {
struct ClipAccess;
}

namespace cocos2d {

// Shows its children only within a region, which is moved and scaled with it but not turned.
class ClippingRectangleNode : public Node {
public:
    static ClippingRectangleNode* create(const Rect& region = Rect());
    ClippingRectangleNode();

    const Rect& getClippingRegion() const { return _clippingRegion; }
    void setClippingRegion(const Rect& region) { _clippingRegion = region; }
    bool isClippingEnabled() const { return _clippingEnabled; }
    void setClippingEnabled(bool enabled) { _clippingEnabled = enabled; }

protected:
    // From here on is the engine's CocosRectangleClip.
    Rect _clippingRegion;
    bool _clippingEnabled;

private:
    friend struct cocos_rs::ClipAccess;
    bool _enginePadding[3];
};

}  // namespace cocos2d
