// The keys of a timeline.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "2d/CCTweenFunction.h"
#include "base/CCRef.h"
#include "base/CCVector.h"
#include "base/ccTypes.h"
#include "editor-support/cocostudio/ActionTimeline/CCTimelineMacro.h"

namespace cocos_rs {
struct TimelineAccess;
}

namespace cocostudio {
namespace timeline {

class ActionTimeline;
class Timeline;

class Frame : public cocos2d::Ref {
public:
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;

    virtual unsigned int getFrameIndex() const { return _frameIndex; }
    virtual void setFrameIndex(unsigned int frameIndex) { _frameIndex = frameIndex; }
    virtual Timeline* getTimeline() const;
    virtual void setTimeline(Timeline* timeline);
    // Null once the node is gone.
    virtual cocos2d::Node* getNode() const;
    virtual void setNode(cocos2d::Node* node);

    virtual bool isTween() const { return _tween; }
    virtual void setTween(bool tween) { _tween = tween; }
    virtual cocos2d::tweenfunc::TweenType getTweenType() const { return _tweenType; }
    virtual void setTweenType(const cocos2d::tweenfunc::TweenType& tweenType) { _tweenType = tweenType; }
    virtual const std::vector<float>& getEasingParams() const;
    virtual void setEasingParams(const std::vector<float>& easingParams);
    virtual bool isEnterWhenPassed() { return _enterWhenPassed; }

    virtual void onEnter(Frame* nextFrame, int currentFrameIndex) = 0;
    virtual void apply(float percent);
    virtual Frame* clone() = 0;

protected:
    friend struct cocos_rs::TimelineAccess;

    Frame();
    ~Frame() override;

    virtual void onApply(float percent);
    virtual float tweenPercent(float percent);
    virtual void emitEvent();
    virtual void cloneProperty(Frame* frame);

    unsigned int _frameIndex = 0;
    bool _tween = true;
    bool _enterWhenPassed = false;
    cocos2d::tweenfunc::TweenType _tweenType = cocos2d::tweenfunc::Linear;
    Timeline* _timeline = nullptr;
    cocos2d::Node* _node = nullptr;

private:
    std::uint64_t _engine[18];
    mutable std::vector<float> _easingCopy;
};

// A key whose value the engine holds and applies.
class ValueFrame : public Frame {
public:
    void onEnter(Frame* nextFrame, int currentFrameIndex) override;
    Frame* clone() override;
};

class VisibleFrame : public ValueFrame {
public:
    static VisibleFrame* create();
    VisibleFrame();

    bool isVisible() const;
    void setVisible(bool visible);
};

class TextureFrame : public ValueFrame {
public:
    static TextureFrame* create();
    TextureFrame();

    // The name of a sprite frame, or else of a file.
    std::string getTextureName() const;
    void setTextureName(std::string textureName);
};

class RotationFrame : public ValueFrame {
public:
    static RotationFrame* create();
    RotationFrame();

    float getRotation() const;
    void setRotation(float rotation);
};

class SkewFrame : public ValueFrame {
public:
    static SkewFrame* create();
    SkewFrame();

    float getSkewX() const;
    void setSkewX(float skewX);
    float getSkewY() const;
    void setSkewY(float skewY);
};

class RotationSkewFrame : public SkewFrame {
public:
    static RotationSkewFrame* create();
    RotationSkewFrame();
};

class PositionFrame : public ValueFrame {
public:
    static PositionFrame* create();
    PositionFrame();

    cocos2d::Vec2 getPosition() const;
    void setPosition(const cocos2d::Vec2& position);
    float getX() const { return getPosition().x; }
    void setX(float x) { setPosition({x, getY()}); }
    float getY() const { return getPosition().y; }
    void setY(float y) { setPosition({getX(), y}); }
};

class ScaleFrame : public ValueFrame {
public:
    static ScaleFrame* create();
    ScaleFrame();

    void setScale(float scale);
    float getScaleX() const;
    void setScaleX(float scaleX);
    float getScaleY() const;
    void setScaleY(float scaleY);
};

class AnchorPointFrame : public ValueFrame {
public:
    static AnchorPointFrame* create();
    AnchorPointFrame();

    cocos2d::Vec2 getAnchorPoint() const;
    void setAnchorPoint(const cocos2d::Vec2& point);
};

enum InnerActionType { LoopAction, NoLoopAction, SingleFrame };

// Drives the timeline of a nested file.
class InnerActionFrame : public ValueFrame {
public:
    static const std::string AnimationAllName;

    static InnerActionFrame* create();
    InnerActionFrame();

    InnerActionType getInnerActionType() const;
    void setInnerActionType(InnerActionType type);
    // Whether it plays the named animation, or the range of frames.
    void setEnterWithName(bool isEnterWithName);
    void setAnimationName(const std::string& animationName);
    int getStartFrameIndex() const;
    void setStartFrameIndex(int frameIndex);
    int getEndFrameIndex() const;
    void setEndFrameIndex(int frameIndex);
    int getSingleFrameIndex() const;
    void setSingleFrameIndex(int frameIndex);
};

class ColorFrame : public ValueFrame {
public:
    static ColorFrame* create();
    ColorFrame();

    cocos2d::Color3B getColor() const;
    void setColor(const cocos2d::Color3B& color);
    // It is only stored, as it has been since AlphaFrame came.
    GLubyte getAlpha() const { return _alpha; }
    void setAlpha(GLubyte alpha) { _alpha = alpha; }

protected:
    GLubyte _alpha = 255;
};

class AlphaFrame : public ValueFrame {
public:
    static AlphaFrame* create();
    AlphaFrame();

    GLubyte getAlpha() const;
    void setAlpha(GLubyte alpha);
};

class EventFrame : public ValueFrame {
public:
    static EventFrame* create();
    EventFrame();
    void init() { _enterWhenPassed = true; }

    std::string getEvent() const;
    void setEvent(std::string event);
};

class ZOrderFrame : public ValueFrame {
public:
    static ZOrderFrame* create();
    ZOrderFrame();

    int getZOrder() const;
    void setZOrder(int zOrder);
};

class BlendFuncFrame : public ValueFrame {
public:
    static BlendFuncFrame* create();
    BlendFuncFrame();

    cocos2d::BlendFunc getBlendFunc() const;
    void setBlendFunc(cocos2d::BlendFunc blendFunc);
};

// Starts or stops a node, or its component of this name, that is a PlayableProtocol.
class PlayableFrame : public Frame {
public:
    static const std::string PLAYABLE_EXTENTION;

    static PlayableFrame* create();
    PlayableFrame() {}

    void onEnter(Frame* nextFrame, int currentFrameIndex) override;
    Frame* clone() override;

    // "start" or "stop".
    std::string getPlayableAct() const { return _playableAct; }
    void setPlayableAct(std::string act) { _playableAct = act; }

private:
    std::string _playableAct;
};

}  // namespace timeline
}  // namespace cocostudio
