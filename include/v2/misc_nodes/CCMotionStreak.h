#pragma once

#include "base_nodes/CCNode.h"

namespace cocos_rs {
struct StreakAccess;
}

namespace cocos2d {

// A ribbon that fades behind the position that it is given. Its opacity has no effect.
class CCMotionStreak : public CCNodeRGBA, public CCTextureProtocol {
public:
    // `fade` is in seconds. A `minSegment` of -1 is a fifth of the stroke.
    static CCMotionStreak* create(float fade, float minSegment, float stroke, const ccColor3B& color, const char* file);
    static CCMotionStreak* create(float fade, float minSegment, float stroke, const ccColor3B& color,
                                  CCTexture2D* texture);
    CCMotionStreak();
    CCMotionStreak(const CCMotionStreak&) = delete;
    ~CCMotionStreak() override;
    bool initWithFade(float fade, float minSegment, float stroke, const ccColor3B& color, const char* file);
    bool initWithFade(float fade, float minSegment, float stroke, const ccColor3B& color, CCTexture2D* texture);

    void tintWithColor(ccColor3B color);
    void reset();
    bool isFastMode() { return m_bFastMode; }
    void setFastMode(bool fast) { m_bFastMode = fast; }
    bool isStartingPositionInitialized() { return m_bStartingPositionInitialized; }
    void setStartingPositionInitialized(bool initialized) { m_bStartingPositionInitialized = initialized; }

    using CCNodeRGBA::setPosition;
    void setPosition(const CCPoint& position) override;
    void update(float delta) override;
    void draw() override;
    CCTexture2D* getTexture() override { return m_pTexture; }
    void setTexture(CCTexture2D* texture) override;
    ccBlendFunc getBlendFunc() override { return m_tBlendFunc; }
    void setBlendFunc(ccBlendFunc blend) override { m_tBlendFunc = blend; }

private:
    friend struct cocos_rs::StreakAccess;
    // From here on is the engine's CocosStreak.
    void* m_engineTrail;
    CCTexture2D* m_pTexture;
    ccBlendFunc m_tBlendFunc;
    float m_engineSettings[6];

protected:
    bool m_bFastMode;
    bool m_bStartingPositionInitialized;

private:
    bool m_enginePadding[6];
};

}  // namespace cocos2d
