// The part of CCActionInterval.h whose actions change one property of their target. Those that go to a goal have no
// reverse.
#pragma once

#include "2d/CCActionInterval.h"

namespace cocos2d {

// Moves, jumps and curves stack: whatever else moves the target moves the rest of the path with it.
class MoveBy : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(MoveBy, MoveBy);

    static MoveBy* create(float duration, const Vec2& delta);
    static MoveBy* create(float duration, const Vec3& delta);
    bool initWithDuration(float duration, const Vec2& delta);
    bool initWithDuration(float duration, const Vec3& delta);

protected:
    Vec3 _positionDelta, _startPosition, _previousPosition, _endPosition;
    bool _hasGoal = false;
};

class MoveTo : public MoveBy {
public:
    COCOS_RS_ACTION(MoveTo, MoveTo);

    static MoveTo* create(float duration, const Vec2& position);
    static MoveTo* create(float duration, const Vec3& position);
    bool initWithDuration(float duration, const Vec2& position);
    bool initWithDuration(float duration, const Vec3& position);
};

class JumpBy : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(JumpBy, JumpBy);

    static JumpBy* create(float duration, const Vec2& delta, float height, int jumps);
    bool initWithDuration(float duration, const Vec2& delta, float height, int jumps);

protected:
    Vec2 _startPosition, _previousPos, _delta, _endPosition;
    float _height = 0;
    int _jumps = 0;
    bool _hasGoal = false;
};

class JumpTo : public JumpBy {
public:
    COCOS_RS_ACTION(JumpTo, JumpTo);

    static JumpTo* create(float duration, const Vec2& position, float height, int jumps);
    bool initWithDuration(float duration, const Vec2& position, float height, int jumps);
};

typedef struct _ccBezierConfig {
    Vec2 endPosition;
    Vec2 controlPoint_1;
    Vec2 controlPoint_2;
} ccBezierConfig;

class BezierBy : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(BezierBy, BezierBy);

    static BezierBy* create(float duration, const ccBezierConfig& config);
    bool initWithDuration(float duration, const ccBezierConfig& config);

protected:
    Vec2 _startPosition, _previousPosition;
    ccBezierConfig _config, _toConfig;
    bool _hasGoal = false;
};

class BezierTo : public BezierBy {
public:
    COCOS_RS_ACTION(BezierTo, BezierTo);

    static BezierTo* create(float duration, const ccBezierConfig& config);
    bool initWithDuration(float duration, const ccBezierConfig& config);
};

// It turns the short way round.
class RotateTo : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(RotateTo, RotateTo);

    static RotateTo* create(float duration, float angle);
    static RotateTo* create(float duration, float angleX, float angleY);
    static RotateTo* create(float duration, const Vec3& angles);
    bool initWithDuration(float duration, float angle);
    bool initWithDuration(float duration, float angleX, float angleY);
    bool initWithDuration(float duration, const Vec3& angles);

protected:
    Vec3 _startAngle, _diffAngle, _dstAngle;
    bool _hasGoal = true;
    bool _is3D = false;
};

class RotateBy : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(RotateBy, RotateBy);

    static RotateBy* create(float duration, float angle);
    static RotateBy* create(float duration, float angleX, float angleY);
    static RotateBy* create(float duration, const Vec3& angles);
    bool initWithDuration(float duration, float angle);
    bool initWithDuration(float duration, float angleX, float angleY);
    bool initWithDuration(float duration, const Vec3& angles);

protected:
    Vec3 _startAngle, _deltaAngle, _dstAngle;
    bool _hasGoal = false;
    bool _is3D = false;
};

class ScaleTo : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(ScaleTo, ScaleTo);

    static ScaleTo* create(float duration, float scale);
    static ScaleTo* create(float duration, float x, float y);
    static ScaleTo* create(float duration, float x, float y, float z);
    bool initWithDuration(float duration, float scale);
    bool initWithDuration(float duration, float x, float y);
    bool initWithDuration(float duration, float x, float y, float z);

protected:
    float _startScaleX = 0, _startScaleY = 0, _startScaleZ = 0;
    float _deltaX = 0, _deltaY = 0, _deltaZ = 0;
    float _endScaleX = 1, _endScaleY = 1, _endScaleZ = 1;
    bool _hasGoal = true;
};

class ScaleBy : public ScaleTo {
public:
    COCOS_RS_ACTION(ScaleBy, ScaleBy);

    static ScaleBy* create(float duration, float factor);
    static ScaleBy* create(float duration, float x, float y);
    static ScaleBy* create(float duration, float x, float y, float z);
};

class SkewTo : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(SkewTo, SkewTo);

    static SkewTo* create(float duration, float x, float y);
    bool initWithDuration(float duration, float x, float y);

protected:
    float _startSkewX = 0, _startSkewY = 0;
    float _deltaX = 0, _deltaY = 0;
    float _skewX = 0, _skewY = 0;
    float _endSkewX = 0, _endSkewY = 0;
    bool _hasGoal = true;
};

class SkewBy : public SkewTo {
public:
    COCOS_RS_ACTION(SkewBy, SkewBy);

    static SkewBy* create(float duration, float x, float y);
    bool initWithDuration(float duration, float x, float y);
};

class ResizeTo : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(ResizeTo, ActionInterval);

    static ResizeTo* create(float duration, const Size& size);
    bool initWithDuration(float duration, const Size& size);

protected:
    Size _initialSize, _sizeDelta, _finalSize;
    bool _hasGoal = true;
};

class ResizeBy : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(ResizeBy, ResizeBy);

    static ResizeBy* create(float duration, const Size& delta);
    bool initWithDuration(float duration, const Size& delta);

protected:
    Size _startSize, _sizeDelta, _finalSize;
    bool _hasGoal = false;
};

class Blink : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(Blink, Blink);

    static Blink* create(float duration, int blinks);
    bool initWithDuration(float duration, int blinks);

protected:
    int _times = 0;
    bool _originalState = true;
};

class FadeTo : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(FadeTo, FadeTo);
    ~FadeTo() override;

    static FadeTo* create(float duration, GLubyte opacity);
    bool initWithDuration(float duration, GLubyte opacity);

protected:
    FadeTo* _reverseAction = nullptr;
    GLubyte _toOpacity = 0, _fromOpacity = 0;
    std::uint8_t _goal = 0;
    bool _hasStarted = false;
};

// The reverse of a FadeIn or a FadeOut goes back to the opacity that it started from.
class FadeIn : public FadeTo {
public:
    COCOS_RS_ACTION(FadeIn, FadeTo);

    static FadeIn* create(float duration);
    void setReverseAction(FadeTo* action);
};

class FadeOut : public FadeTo {
public:
    COCOS_RS_ACTION(FadeOut, FadeTo);

    static FadeOut* create(float duration);
    void setReverseAction(FadeTo* action);
};

class TintTo : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(TintTo, TintTo);

    static TintTo* create(float duration, GLubyte red, GLubyte green, GLubyte blue);
    static TintTo* create(float duration, const Color3B& color);
    bool initWithDuration(float duration, GLubyte red, GLubyte green, GLubyte blue);

protected:
    Color3B _to, _from;
};

class TintBy : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(TintBy, TintBy);

    static TintBy* create(float duration, GLshort red, GLshort green, GLshort blue);
    bool initWithDuration(float duration, GLshort red, GLshort green, GLshort blue);

protected:
    GLshort _deltaR = 0, _deltaG = 0, _deltaB = 0;
    GLshort _fromR = 0, _fromG = 0, _fromB = 0;
};

}  // namespace cocos2d
