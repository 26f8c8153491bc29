#pragma once

#include <string>

#include "2d/CCSpriteFrame.h"
#include "base/CCValue.h"
#include "base/CCVector.h"

namespace cocos_rs {

struct AnimationAccess;

// The engine's CocosAnimationFrame and CocosAnimation. They are base classes so that they come before Clonable.
class AnimationFrameMembers : public cocos2d::Ref {
protected:
    friend struct AnimationAccess;
    cocos2d::SpriteFrame* _spriteFrame;
    float _delayUnits;
};

class AnimationMembers : public cocos2d::Ref {
    friend struct AnimationAccess;
    const void* _engineClass;

protected:
    float _totalDelayUnits;
    float _delayPerUnit;
    unsigned int _loops;
    bool _restoreOriginalFrame;
};

}  // namespace cocos_rs

namespace cocos2d {

class AnimationFrame : public cocos_rs::AnimationFrameMembers, public Clonable {
public:
    struct DisplayedEventInfo {
        Node* target;
        const ValueMap* userInfo;
    };

    static AnimationFrame* create(SpriteFrame* frame, float delayUnits, const ValueMap& userInfo);
    AnimationFrame();
    AnimationFrame(const AnimationFrame&) = delete;
    AnimationFrame& operator=(const AnimationFrame&) = delete;
    ~AnimationFrame() override;
    bool initWithSpriteFrame(SpriteFrame* frame, float delayUnits, const ValueMap& userInfo);
    AnimationFrame* clone() const override { return create(_spriteFrame->clone(), _delayUnits, _userInfo); }

    SpriteFrame* getSpriteFrame() const { return _spriteFrame; }
    void setSpriteFrame(SpriteFrame* frame);
    float getDelayUnits() const { return _delayUnits; }
    void setDelayUnits(float delayUnits) { _delayUnits = delayUnits; }
    const ValueMap& getUserInfo() const { return _userInfo; }
    ValueMap& getUserInfo() { return _userInfo; }
    void setUserInfo(const ValueMap& userInfo);

protected:
    ValueMap _userInfo;
};

class Animation : public cocos_rs::AnimationMembers, public Clonable {
public:
    static Animation* create();
    static Animation* create(const Vector<AnimationFrame*>& frames, float delayPerUnit, unsigned int loops = 1);
    static Animation* createWithSpriteFrames(const Vector<SpriteFrame*>& frames, float delay = 0,
                                             unsigned int loops = 1);
    Animation();
    Animation(const Animation&) = delete;
    Animation& operator=(const Animation&) = delete;
    bool init();
    bool initWithSpriteFrames(const Vector<SpriteFrame*>& frames, float delay = 0, unsigned int loops = 1);
    bool initWithAnimationFrames(const Vector<AnimationFrame*>& frames, float delayPerUnit, unsigned int loops);
    Animation* clone() const override;

    void addSpriteFrame(SpriteFrame* frame);
    void addSpriteFrameWithFile(const std::string& filename);
    void addSpriteFrameWithFileName(const std::string& filename) { addSpriteFrameWithFile(filename); }
    void addSpriteFrameWithTexture(Texture2D* texture, const Rect& rect) {
        addSpriteFrame(SpriteFrame::createWithTexture(texture, rect));
    }
    const Vector<AnimationFrame*>& getFrames() const { return _frames; }
    void setFrames(const Vector<AnimationFrame*>& frames);

    float getTotalDelayUnits() const { return _totalDelayUnits; }
    float getDelayPerUnit() const { return _delayPerUnit; }
    void setDelayPerUnit(float delay) { _delayPerUnit = delay; }
    float getDuration() const { return _totalDelayUnits * _delayPerUnit; }
    bool getRestoreOriginalFrame() const { return _restoreOriginalFrame; }
    void setRestoreOriginalFrame(bool restore) { _restoreOriginalFrame = restore; }
    unsigned int getLoops() const { return _loops; }
    void setLoops(unsigned int loops) { _loops = loops; }

protected:
    friend struct cocos_rs::AnimationAccess;
    Vector<AnimationFrame*> _frames;
};

}  // namespace cocos2d
