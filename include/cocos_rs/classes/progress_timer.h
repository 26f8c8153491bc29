// The node that shows a percentage of a sprite, as a dial or a bar.
#pragma once

#include "cocos_rs/accessors.h"
#include "cocos_rs/spelling.h"

namespace cocos2d {

#if COCOS_RS_DIALECT == 2
enum CCProgressTimerType { kCCProgressTimerTypeRadial, kCCProgressTimerTypeBar };
#endif

class COCOS_RS_NAMED(ProgressTimer) : public COCOS_RS_MEMBER(Node, CCNodeRGBA) {
public:
#if COCOS_RS_DIALECT == 2
    using Type = CCProgressTimerType;
#else
    enum class Type { RADIAL, BAR };
#endif

    static COCOS_RS_NAMED(ProgressTimer) * create(COCOS_RS_NAMED(Sprite) * sprite);

    COCOS_RS_NAMED(ProgressTimer)();
    ~COCOS_RS_NAMED(ProgressTimer)() override;
    bool initWithSprite(COCOS_RS_NAMED(Sprite) * sprite);

    COCOS_RS_NAMED(Sprite) * getSprite() const { return COCOS_RS_MEMBER(_sprite, m_pSprite); }
    void setSprite(COCOS_RS_NAMED(Sprite) * sprite);
    float getPercentage() const { return COCOS_RS_MEMBER(_percentage, m_fPercentage); }
    void setPercentage(float percentage);
    COCOS_RS_ACCESSORS(Type, Type, COCOS_RS_MEMBER(_type, m_eType))
    // What a dial turns about, or a bar grows from, in fractions of the size.
    cocos_rs::Point getMidpoint() const { return COCOS_RS_MEMBER(_midpoint, m_tMidpoint); }
    void setMidpoint(const cocos_rs::Point& point);
    // How much of each side of a bar follows the percentage.
    COCOS_RS_ACCESSORS(cocos_rs::Point, BarChangeRate, COCOS_RS_MEMBER(_barChangeRate, m_tBarChangeRate))
    bool isReverseDirection() const { return COCOS_RS_MEMBER(_reverseDirection, m_bReverseDirection); }
    void setReverseDirection(bool reverse) { COCOS_RS_MEMBER(_reverseDirection, m_bReverseDirection) = reverse; }
    void setReverseProgress(bool reverse) { setReverseDirection(reverse); }

    // These are the sprite's.
    const cocos_rs::Color3B& getColor() COCOS_RS_CONST override;
    void setColor(const cocos_rs::Color3B& color) override;
    GLubyte getOpacity() COCOS_RS_CONST override;
    void setOpacity(GLubyte opacity) override;
    COCOS_RS_ENGINE_DRAWS

protected:
    COCOS_RS_NAMED(Sprite) * COCOS_RS_MEMBER(_sprite, m_pSprite);
    float COCOS_RS_MEMBER(_percentage, m_fPercentage);
    Type COCOS_RS_MEMBER(_type, m_eType);
    cocos_rs::Point COCOS_RS_MEMBER(_midpoint, m_tMidpoint);
    cocos_rs::Point COCOS_RS_MEMBER(_barChangeRate, m_tBarChangeRate);
    bool COCOS_RS_MEMBER(_reverseDirection, m_bReverseDirection);
    // The engine writes its whole block, so no subclass may use the padding.
    char _enginePadding[7];
};

}  // namespace cocos2d
