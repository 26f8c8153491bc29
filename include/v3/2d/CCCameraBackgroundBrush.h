#pragma once

#include "base/CCRef.h"
#include "base/ccTypes.h"

namespace cocos2d {

class Camera;
class CameraBackgroundColorBrush;
class CameraBackgroundDepthBrush;

// What a camera paints before it draws. This class itself paints nothing.
class CameraBackgroundBrush : public Ref {
public:
    enum class BrushType { NONE, DEPTH, COLOR, SKYBOX };

    static CameraBackgroundBrush* createNoneBrush();
    static CameraBackgroundDepthBrush* createDepthBrush(float depth = 1);
    static CameraBackgroundColorBrush* createColorBrush(const Color4F& color, float depth);

    virtual bool init() { return true; }
    virtual BrushType getBrushType() const { return BrushType::NONE; }
    virtual bool isValid() { return true; }
    virtual void drawBackground(Camera*) {}
};

// Fills the depth buffer. The depth runs from -1 on the near plane to 1 on the far one.
class CameraBackgroundDepthBrush : public CameraBackgroundBrush {
public:
    static CameraBackgroundDepthBrush* create(float depth);

    BrushType getBrushType() const override { return BrushType::DEPTH; }
    void drawBackground(Camera* camera) override;
    void setDepth(float depth) { _depth = depth; }

protected:
    float _depth = 0;
};

// Also blends a colour over what earlier cameras drew.
class CameraBackgroundColorBrush : public CameraBackgroundDepthBrush {
public:
    static CameraBackgroundColorBrush* create(const Color4F& color, float depth);

    BrushType getBrushType() const override { return BrushType::COLOR; }
    void drawBackground(Camera* camera) override;
    void setColor(const Color4F& color) { _color = color; }

protected:
    Color4F _color = Color4F(0, 0, 0, 0);
};

}  // namespace cocos2d
