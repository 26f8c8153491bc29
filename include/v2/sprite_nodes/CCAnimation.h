#pragma once

#include "cocoa/CCArray.h"
#include "cocoa/CCDictionary.h"
#include "sprite_nodes/CCSpriteFrame.h"

namespace cocos_rs {
struct AnimationAccess;
}

namespace cocos2d {

class CCAnimationFrame : public CCObject {
public:
    CCAnimationFrame();
    CCAnimationFrame(const CCAnimationFrame&) = delete;
    CCAnimationFrame& operator=(const CCAnimationFrame&) = delete;
    virtual ~CCAnimationFrame();
    bool initWithSpriteFrame(CCSpriteFrame* frame, float delayUnits, CCDictionary* userInfo);
    virtual CCObject* copyWithZone(CCZone* zone);

    virtual CCSpriteFrame* getSpriteFrame() const { return m_pSpriteFrame; }
    virtual void setSpriteFrame(CCSpriteFrame* frame);
    virtual float getDelayUnits() const { return m_fDelayUnits; }
    virtual void setDelayUnits(float delayUnits) { m_fDelayUnits = delayUnits; }
    virtual CCDictionary* getUserInfo() const { return m_pUserInfo; }
    virtual void setUserInfo(CCDictionary* userInfo);

protected:
    friend struct cocos_rs::AnimationAccess;
    // These two are the engine's CocosAnimationFrame.
    CCSpriteFrame* m_pSpriteFrame;
    float m_fDelayUnits;
    CCDictionary* m_pUserInfo = nullptr;
};

class CCAnimation : public CCObject {
public:
    static CCAnimation* create() { return createWithSpriteFrames(nullptr); }
    static CCAnimation* create(CCArray* animationFrames, float delayPerUnit, unsigned int loops = 1);
    static CCAnimation* createWithSpriteFrames(CCArray* spriteFrames, float delay = 0);
    CCAnimation();
    CCAnimation(const CCAnimation&) = delete;
    CCAnimation& operator=(const CCAnimation&) = delete;
    ~CCAnimation();
    bool init() { return initWithSpriteFrames(nullptr); }
    bool initWithSpriteFrames(CCArray* spriteFrames, float delay = 0);
    bool initWithAnimationFrames(CCArray* animationFrames, float delayPerUnit, unsigned int loops);
    virtual CCObject* copyWithZone(CCZone* zone);

    void addSpriteFrame(CCSpriteFrame* frame);
    void addSpriteFrameWithFileName(const char* filename);
    void addSpriteFrameWithTexture(CCTexture2D* texture, const CCRect& rect) {
        addSpriteFrame(CCSpriteFrame::createWithTexture(texture, rect));
    }
    virtual CCArray* getFrames() const { return m_pFrames; }
    virtual void setFrames(CCArray* frames);

    virtual float getTotalDelayUnits() const { return m_fTotalDelayUnits; }
    virtual float getDelayPerUnit() const { return m_fDelayPerUnit; }
    virtual void setDelayPerUnit(float delay) { m_fDelayPerUnit = delay; }
    virtual float getDuration() { return m_fTotalDelayUnits * m_fDelayPerUnit; }
    virtual bool getRestoreOriginalFrame() const { return m_bRestoreOriginalFrame; }
    virtual void setRestoreOriginalFrame(bool restore) { m_bRestoreOriginalFrame = restore; }
    virtual unsigned int getLoops() const { return m_uLoops; }
    virtual void setLoops(unsigned int loops) { m_uLoops = loops; }

private:
    friend struct cocos_rs::AnimationAccess;
    // From here to `m_bRestoreOriginalFrame` is the engine's CocosAnimation.
    const void* m_engineClass;

protected:
    float m_fTotalDelayUnits;
    float m_fDelayPerUnit;
    unsigned int m_uLoops;
    bool m_bRestoreOriginalFrame;
    CCArray* m_pFrames;
};

}  // namespace cocos2d
