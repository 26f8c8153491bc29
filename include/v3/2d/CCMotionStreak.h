#pragma once

#include "2d/CCNode.h"

namespace cocos_rs {
struct StreakAccess;
}

namespace cocos2d {

// A ribbon that fades behind its position. Its opacity has no effect.
class MotionStreak : public Node, public TextureProtocol {
public:
    // `fade` is in seconds. A `minSegment` of -1 is a fifth of the stroke.
    static MotionStreak* create(float fade, float minSegment, float stroke, const Color3B& color,
                                const std::string& file);
    static MotionStreak* create(float fade, float minSegment, float stroke, const Color3B& color, Texture2D* texture);
    MotionStreak();
    ~MotionStreak() override;
    bool initWithFade(float fade, float minSegment, float stroke, const Color3B& color, const std::string& file);
    bool initWithFade(float fade, float minSegment, float stroke, const Color3B& color, Texture2D* texture);

    void tintWithColor(const Color3B& color);
    void reset();
    bool isFastMode() const { return _fastMode; }
    void setFastMode(bool fast) { _fastMode = fast; }
    float getStroke() const { return _stroke; }
    void setStroke(float stroke) { _stroke = stroke; }
    bool isStartingPositionInitialized() const { return _startingPositionInitialized; }
    void setStartingPositionInitialized(bool initialized) { _startingPositionInitialized = initialized; }

    void setPosition(const Vec2& position) override { MotionStreak::setPosition(position.x, position.y); }
    void setPosition(float x, float y) override;
    void setPositionX(float x) override { MotionStreak::setPosition(x, _positionR.y); }
    void setPositionY(float y) override { MotionStreak::setPosition(_positionR.x, y); }
    const Vec2& getPosition() const override { return _positionR; }
    void getPosition(float* x, float* y) const override;
    float getPositionX() const override { return _positionR.x; }
    float getPositionY() const override { return _positionR.y; }
    Vec3 getPosition3D() const override { return Vec3(_positionR.x, _positionR.y, getPositionZ()); }

    void update(float delta) override;
    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;
    Texture2D* getTexture() const override { return _texture; }
    void setTexture(Texture2D* texture) override;
    const BlendFunc& getBlendFunc() const override { return _blendFunc; }
    void setBlendFunc(const BlendFunc& blend) override { _blendFunc = blend; }

private:
    friend struct cocos_rs::StreakAccess;
    // From here on is the engine's CocosStreak.
    void* _engineTrail;

protected:
    Texture2D* _texture;
    BlendFunc _blendFunc;
    Vec2 _positionR;
    float _stroke;
    float _fadeDelta;
    float _minSeg;
    unsigned int _maxPoints;
    bool _fastMode;
    bool _startingPositionInitialized;

private:
    bool _enginePadding[6];
};

}  // namespace cocos2d
