#include "cocos_rs/abi/draw.h"
#include "create.h"
#include "retain.h"
#include "sprite_bridge.h"

#if COCOS_RS_DIALECT == 2
#include "misc_nodes/CCMotionStreak.h"
#define MotionStreak CCMotionStreak
#else
#include "2d/CCMotionStreak.h"
#include "base/CCDirector.h"
#endif

struct cocos_rs::StreakAccess {
    using Streak = cocos2d::MotionStreak;

#if COCOS_RS_DIALECT == 2
    static constexpr size_t start = offsetof(Streak, m_engineTrail);
    COCOS_RS_PIN_FIELD(Streak, m_pTexture, start, CocosStreak, texture);
    COCOS_RS_PIN_FIELD(Streak, m_tBlendFunc, start, CocosStreak, blend);
    COCOS_RS_PIN_FIELD(Streak, m_bStartingPositionInitialized, start, CocosStreak, started);
#else
    static constexpr size_t start = offsetof(Streak, _engineTrail);
    COCOS_RS_PIN_FIELD(Streak, _texture, start, CocosStreak, texture);
    COCOS_RS_PIN_FIELD(Streak, _positionR, start, CocosStreak, head);
    COCOS_RS_PIN_FIELD(Streak, _stroke, start, CocosStreak, width);
    COCOS_RS_PIN_FIELD(Streak, _startingPositionInitialized, start, CocosStreak, started);
#endif

    static CocosStreak* block(Streak* streak) {
        return reinterpret_cast<CocosStreak*>(reinterpret_cast<char*>(streak) + start);
    }
};

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::StreakAccess;
using cocos_rs::Text;
using cocos_rs::Texture;
using Tint = cocos_rs::Color3B;

#if COCOS_RS_DIALECT == 2
static double framesPerSecond() { return 60; }
void CCMotionStreak::setPosition(const CCPoint& position) {
    cocos_streak_move_to(StreakAccess::block(this), abi(position));
}
void CCMotionStreak::setTexture(Texture* texture) { cocos_rs::replaceRetained(m_pTexture, texture); }
void CCMotionStreak::draw() { drawEnginePart(); }
void CCMotionStreak::tintWithColor(Tint color) {
    setColor(color);
    cocos_streak_tint(StreakAccess::block(this), abi(color));
}
#else
static double framesPerSecond() { return 1 / Director::getInstance()->getAnimationInterval(); }
void MotionStreak::setPosition(float x, float y) { cocos_streak_move_to(StreakAccess::block(this), {x, y}); }
void MotionStreak::getPosition(float* x, float* y) const { *x = _positionR.x, *y = _positionR.y; }
void MotionStreak::setTexture(Texture* texture) { cocos_rs::replaceRetained(_texture, texture); }
void MotionStreak::draw(Renderer*, const Mat4& transform, uint32_t flags) { drawEnginePart(transform, flags); }
void MotionStreak::tintWithColor(const Tint& color) {
    setColor(color);
    cocos_streak_tint(StreakAccess::block(this), abi(color));
}
#endif

MotionStreak* MotionStreak::create(float fade, float minSegment, float stroke, const Tint& color, Text file) {
    return COCOS_RS_CREATE(MotionStreak, initWithFade(fade, minSegment, stroke, color, file));
}

MotionStreak* MotionStreak::create(float fade, float minSegment, float stroke, const Tint& color, Texture* texture) {
    return COCOS_RS_CREATE(MotionStreak, initWithFade(fade, minSegment, stroke, color, texture));
}

MotionStreak::MotionStreak() { cocos_streak_construct(abi(this), StreakAccess::block(this)); }
MotionStreak::~MotionStreak() { cocos_streak_destruct(abi(this), StreakAccess::block(this)); }

bool MotionStreak::initWithFade(float fade, float minSegment, float stroke, const Tint& color, Text file) {
    return initWithFade(fade, minSegment, stroke, color, cocos_rs::loadTexture(file));
}

bool MotionStreak::initWithFade(float fade, float minSegment, float stroke, const Tint& color, Texture* texture) {
    ignoreAnchorPointForPosition(true);
    cocos_streak_init(StreakAccess::block(this), fade, minSegment, stroke, framesPerSecond());
    setTexture(texture);
    setColor(color);
    scheduleUpdate();
    return true;
}

void MotionStreak::reset() { cocos_streak_reset(StreakAccess::block(this)); }
void MotionStreak::update(float delta) { cocos_streak_advance(StreakAccess::block(this), delta, abi(_displayedColor)); }

}  // namespace cocos2d
