// The part of CCActionInterval.h whose actions change one property of their target. The members that end in Z keep
// the places of 3.x's third dimension.
#pragma once

#include "actions/CCActionInterval.h"

namespace cocos2d {

// Moves, jumps and curves stack: whatever else moves the target moves the rest of the path with it.
class CCMoveBy : public CCActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(CCMoveBy, CCActionInterval);

    static CCMoveBy* create(float duration, const CCPoint& delta);
    bool initWithDuration(float duration, const CCPoint& delta);

protected:
    CCPoint m_positionDelta;
    float m_fDeltaZ = 0;
    CCPoint m_startPosition;
    float m_fStartZ = 0;
    CCPoint m_previousPosition;
    float m_fPreviousZ = 0;
    CCPoint m_endPosition;
    float m_fEndZ = 0;
    bool m_bHasGoal = false;
};

class CCMoveTo : public CCMoveBy {
public:
    COCOS_RS_ACTION(CCMoveTo, CCActionInterval);

    static CCMoveTo* create(float duration, const CCPoint& position);
    bool initWithDuration(float duration, const CCPoint& position);
};

class CCJumpBy : public CCActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(CCJumpBy, CCActionInterval);

    static CCJumpBy* create(float duration, const CCPoint& delta, float height, unsigned int jumps);
    bool initWithDuration(float duration, const CCPoint& delta, float height, unsigned int jumps);

protected:
    CCPoint m_startPosition, m_previousPos, m_delta, m_endPosition;
    float m_height = 0;
    unsigned int m_nJumps = 0;
    bool m_bHasGoal = false;
};

class CCJumpTo : public CCJumpBy {
public:
    COCOS_RS_ACTION(CCJumpTo, CCActionInterval);

    static CCJumpTo* create(float duration, const CCPoint& position, float height, int jumps);
};

typedef struct _ccBezierConfig {
    CCPoint endPosition;
    CCPoint controlPoint_1;
    CCPoint controlPoint_2;
} ccBezierConfig;

class CCBezierBy : public CCActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(CCBezierBy, CCActionInterval);

    static CCBezierBy* create(float duration, const ccBezierConfig& config);
    bool initWithDuration(float duration, const ccBezierConfig& config);

protected:
    CCPoint m_startPosition, m_previousPosition;
    ccBezierConfig m_sConfig, m_sToConfig;
    bool m_bHasGoal = false;
};

class CCBezierTo : public CCBezierBy {
public:
    COCOS_RS_ACTION(CCBezierTo, CCActionInterval);

    static CCBezierTo* create(float duration, const ccBezierConfig& config);
    bool initWithDuration(float duration, const ccBezierConfig& config);
};

// It turns the short way round.
class CCRotateTo : public CCActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(CCRotateTo, CCActionInterval);

    static CCRotateTo* create(float duration, float angle);
    static CCRotateTo* create(float duration, float angleX, float angleY);
    bool initWithDuration(float duration, float angle);
    virtual bool initWithDuration(float duration, float angleX, float angleY);

protected:
    float m_fStartAngleX = 0, m_fStartAngleY = 0, m_fStartAngleZ = 0;
    float m_fDiffAngleX = 0, m_fDiffAngleY = 0, m_fDiffAngleZ = 0;
    float m_fDstAngleX = 0, m_fDstAngleY = 0, m_fDstAngleZ = 0;
    bool m_bHasGoal = true;
    bool m_bIs3D = false;
};

class CCRotateBy : public CCActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(CCRotateBy, CCActionInterval);

    static CCRotateBy* create(float duration, float angle);
    static CCRotateBy* create(float duration, float angleX, float angleY);
    bool initWithDuration(float duration, float angle);
    bool initWithDuration(float duration, float angleX, float angleY);

protected:
    float m_fStartAngleX = 0, m_fStartAngleY = 0, m_fStartAngleZ = 0;
    float m_fAngleX = 0, m_fAngleY = 0, m_fAngleZ = 0;
    float m_dstAngles[3] = {};
    bool m_bHasGoal = false;
    bool m_bIs3D = false;
};

class CCScaleTo : public CCActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(CCScaleTo, CCActionInterval);

    static CCScaleTo* create(float duration, float scale);
    static CCScaleTo* create(float duration, float x, float y);
    bool initWithDuration(float duration, float scale);
    bool initWithDuration(float duration, float x, float y);

protected:
    float m_fStartScaleX = 0, m_fStartScaleY = 0, m_fStartScaleZ = 0;
    float m_fDeltaX = 0, m_fDeltaY = 0, m_fDeltaZ = 0;
    float m_fEndScaleX = 1, m_fEndScaleY = 1, m_fEndScaleZ = 1;
    bool m_bHasGoal = true;
};

class CCScaleBy : public CCScaleTo {
public:
    COCOS_RS_ACTION(CCScaleBy, CCActionInterval);

    static CCScaleBy* create(float duration, float factor);
    static CCScaleBy* create(float duration, float x, float y);
};

class CCSkewTo : public CCActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(CCSkewTo, CCActionInterval);

    static CCSkewTo* create(float duration, float x, float y);
    virtual bool initWithDuration(float duration, float x, float y);

protected:
    float m_fStartSkewX = 0, m_fStartSkewY = 0;
    float m_fDeltaX = 0, m_fDeltaY = 0;
    float m_fSkewX = 0, m_fSkewY = 0;
    float m_fEndSkewX = 0, m_fEndSkewY = 0;
    bool m_bHasGoal = true;
};

class CCSkewBy : public CCSkewTo {
public:
    COCOS_RS_ACTION(CCSkewBy, CCActionInterval);

    static CCSkewBy* create(float duration, float x, float y);
    bool initWithDuration(float duration, float x, float y) override;
};

class CCBlink : public CCActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(CCBlink, CCActionInterval);

    static CCBlink* create(float duration, unsigned int blinks);
    bool initWithDuration(float duration, unsigned int blinks);

protected:
    unsigned int m_nTimes = 0;
    bool m_bOriginalState = true;
};

// What the three fades share. It is not part of cocos2d-x.
class CCFadeFamily : public CCActionInterval {
    void* m_pUndoes = nullptr;

public:
    COCOS_RS_ACTION_STEPS(CCNode, );

protected:
    GLubyte m_toOpacity = 0, m_fromOpacity = 0;
    std::uint8_t m_goal = 0;
    bool m_bHasStarted = false;
};

class CCFadeTo : public CCFadeFamily {
public:
    COCOS_RS_ACTION(CCFadeTo, CCActionInterval);

    static CCFadeTo* create(float duration, GLubyte opacity);
    bool initWithDuration(float duration, GLubyte opacity);
};

// It starts from clear, whatever the target's opacity.
class CCFadeIn : public CCFadeFamily {
public:
    COCOS_RS_ACTION(CCFadeIn, CCActionInterval);

    static CCFadeIn* create(float duration);
};

// It starts from opaque, whatever the target's opacity.
class CCFadeOut : public CCFadeFamily {
public:
    COCOS_RS_ACTION(CCFadeOut, CCActionInterval);

    static CCFadeOut* create(float duration);
};

class CCTintTo : public CCActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(CCTintTo, CCActionInterval);

    static CCTintTo* create(float duration, GLubyte red, GLubyte green, GLubyte blue);
    bool initWithDuration(float duration, GLubyte red, GLubyte green, GLubyte blue);

protected:
    ccColor3B m_to = {}, m_from = {};
};

class CCTintBy : public CCActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(CCTintBy, CCActionInterval);

    static CCTintBy* create(float duration, GLshort red, GLshort green, GLshort blue);
    bool initWithDuration(float duration, GLshort red, GLshort green, GLshort blue);

protected:
    GLshort m_deltaR = 0, m_deltaG = 0, m_deltaB = 0;
    GLshort m_fromR = 0, m_fromG = 0, m_fromB = 0;
};

}  // namespace cocos2d
