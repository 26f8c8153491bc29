// Pins the members of the action classes to the engine's blocks.
#include "common/action_bridge.h"
#include COCOS_RS_ACTION_HEADER(CCActionCatmullRom.h)
#include COCOS_RS_ACTION_HEADER(CCActionEase.h)
#include COCOS_RS_ACTION_HEADER(CCActionInstant.h)
#include COCOS_RS_ACTION_HEADER(CCActionManager.h)
#include COCOS_RS_ACTION_HEADER(CCActionTween.h)

using namespace cocos2d;

// 2.x often has a point, or its first number, where the engine has three numbers. So only the starts are compared.
#define COCOS_RS_PIN_AT(base, Name, v3, v2, Block, field)                                                     \
    static_assert(offsetof(COCOS_RS_NAMED(Name), COCOS_RS_MEMBER(v3, v2)) == (base) + offsetof(Block, field), \
                  #Name " must keep " #field " where the engine expects it")

#define PIN_HEADER(v3, v2, field) COCOS_RS_PIN_AT(0, Action, v3, v2, CocosAction, field)

#define PIN(Name, v3, v2, Block, field)                                                       \
    COCOS_RS_PIN_AT(sizeof(CocosAction), Name, v3, v2, Cocos##Block, field);                  \
    static_assert(sizeof(COCOS_RS_NAMED(Name)) >= sizeof(CocosAction) + sizeof(Cocos##Block), \
                  #Name " must hold its whole block")

struct cocos_rs::ActionBridge {
    COCOS_RS_PIN_AT(0, ActionManager, _schedule, m_pSchedule, CocosActionManager, schedule);

    PIN_HEADER(_duration, m_fDuration, duration);
    PIN_HEADER(_elapsed, m_elapsed, elapsed);
    PIN_HEADER(_firstTick, m_bFirstTick, first_tick);
    PIN_HEADER(_done, m_bDone, done);
    PIN_HEADER(_tag, m_nTag, tag);
    PIN_HEADER(_flags, m_uFlags, flags);
    PIN_HEADER(_originalTarget, m_pOriginalTarget, original_target);
    PIN_HEADER(_target, m_pTarget, target);
    PIN_HEADER(_engine, m_engine, body);

    PIN(Speed, _innerAction, m_pInnerAction, SpeedAction, inner);
    PIN(Speed, _speed, m_fSpeed, SpeedAction, speed);
    PIN(Follow, _followedNode, m_pobFollowedNode, FollowAction, followed);
    PIN(Follow, _halfScreenSize, m_obHalfScreenSize, FollowAction, focus);
    PIN(Follow, _leftBoundary, m_fLeftBoundary, FollowAction, lowest);
    PIN(Follow, _rightBoundary, m_fRightBoundary, FollowAction, highest);
    PIN(Follow, _boundarySet, m_bBoundarySet, FollowAction, bounded);
    PIN(Follow, _boundaryFullyCovered, m_bBoundaryFullyCovered, FollowAction, fixed);
    PIN(Sequence, _actions, m_pActions, SequenceAction, first);
    PIN(Sequence, _split, m_split, SequenceAction, split);
    PIN(Sequence, _last, m_last, SequenceAction, last);
    PIN(Spawn, _one, m_pOne, SpawnAction, one);
    PIN(Spawn, _two, m_pTwo, SpawnAction, two);
    PIN(Repeat, _innerAction, m_pInnerAction, RepeatAction, inner);
    PIN(Repeat, _times, m_uTimes, RepeatAction, times);
    PIN(Repeat, _total, m_uTotal, RepeatAction, finished);
    PIN(Repeat, _actionInstant, m_bActionInstant, RepeatAction, inner_is_instant);
    PIN(RepeatForever, _innerAction, m_pInnerAction, ForeverAction, inner);
    PIN(ReverseTime, _other, m_pOther, ReverseTimeAction, inner);
    PIN(TargetedAction, _action, m_pAction, TargetedAction, inner);
    PIN(TargetedAction, _forcedTarget, m_pForcedTarget, TargetedAction, forced_target);
    PIN(ActionEase, _inner, m_pInner, EaseAction, inner);
    PIN(ActionEase, _shape, m_shape, EaseAction, curve.shape);
    PIN(ActionEase, _slowEnd, m_slowEnd, EaseAction, curve.end);
    PIN(ActionEase, _rate, m_fRate, EaseAction, curve.parameters);
    PIN(MoveBy, _positionDelta, m_positionDelta, MoveAction, delta);
    PIN(MoveBy, _startPosition, m_startPosition, MoveAction, start);
    PIN(MoveBy, _previousPosition, m_previousPosition, MoveAction, previous);
    PIN(MoveBy, _endPosition, m_endPosition, MoveAction, goal);
    PIN(MoveBy, _hasGoal, m_bHasGoal, MoveAction, has_goal);
    PIN(JumpBy, _startPosition, m_startPosition, JumpAction, origin.start);
    PIN(JumpBy, _delta, m_delta, JumpAction, delta);
    PIN(JumpBy, _height, m_height, JumpAction, height);
    PIN(JumpBy, _jumps, m_nJumps, JumpAction, jumps);
    PIN(JumpBy, _hasGoal, m_bHasGoal, JumpAction, has_goal);
    PIN(BezierBy, _startPosition, m_startPosition, BezierAction, origin.start);
    PIN(BezierBy, _config, m_sConfig, BezierAction, points);
    PIN(BezierBy, _toConfig, m_sToConfig, BezierAction, goal);
    PIN(BezierBy, _hasGoal, m_bHasGoal, BezierAction, has_goal);
    PIN(CardinalSplineTo, _points, m_pPoints, HostSpline, points);
    PIN(CardinalSplineTo, _tension, m_fTension, HostSpline, path.tension);
    PIN(CardinalSplineTo, _previousPosition, m_previousPosition, HostSpline, path.previous);
    PIN(CardinalSplineTo, _startPosition, m_startPosition, HostSpline, path.start);
    PIN(CardinalSplineTo, _hasGoal, m_bHasGoal, HostSpline, path.has_goal);
    PIN(RotateTo, _diffAngle, m_fDiffAngleX, RotateAction, delta);
    PIN(RotateTo, _dstAngle, m_fDstAngleX, RotateAction, goal);
    PIN(RotateTo, _hasGoal, m_bHasGoal, RotateAction, has_goal);
    PIN(RotateBy, _deltaAngle, m_fAngleX, RotateAction, delta);
    PIN(RotateBy, _is3D, m_bIs3D, RotateAction, three_dimensional);
    PIN(ScaleTo, _deltaX, m_fDeltaX, ScaleAction, delta);
    PIN(ScaleTo, _endScaleX, m_fEndScaleX, ScaleAction, end);
    PIN(ScaleTo, _hasGoal, m_bHasGoal, ScaleAction, has_goal);
    PIN(SkewTo, _deltaX, m_fDeltaX, SkewAction, delta);
    PIN(SkewTo, _skewX, m_fSkewX, SkewAction, amount);
    PIN(SkewTo, _endSkewX, m_fEndSkewX, SkewAction, goal);
    PIN(SkewTo, _hasGoal, m_bHasGoal, SkewAction, has_goal);
    PIN(Blink, _times, m_nTimes, BlinkAction, times);
    PIN(Blink, _originalState, m_bOriginalState, BlinkAction, was_visible);
    PIN(FadeTo, _toOpacity, m_toOpacity, FadeAction, to);
    PIN(FadeTo, _fromOpacity, m_fromOpacity, FadeAction, from);
    PIN(FadeTo, _goal, m_goal, FadeAction, goal);
    PIN(TintTo, _to, m_to, TintToAction, to);
    PIN(TintTo, _from, m_from, TintToAction, from);
    PIN(TintBy, _deltaR, m_deltaR, TintByAction, delta);
    PIN(TintBy, _fromR, m_fromR, TintByAction, from);
    PIN(Animate, _animation, m_pAnimation, AnimateAction, animation);
    PIN(Animate, _origFrame, m_pOrigFrame, AnimateAction, original_frame);
    PIN(Animate, _nextFrame, m_nNextFrame, AnimateAction, next_frame);
    PIN(Animate, _currFrameIndex, m_nCurrentFrame, AnimateAction, current_frame);
    PIN(Animate, _backwards, m_bBackwards, AnimateAction, backwards);
    PIN(ActionTween, _from, m_fFrom, HostTween, range.from);
    PIN(ActionTween, _delta, m_fDelta, HostTween, range.delta);
    PIN(CallFunc, _execute, m_pExecute, HostCall, execute);
    PIN(Show, _change, m_change, VisibilityAction, change);
    PIN(Hide, _change, m_change, VisibilityAction, change);
    PIN(ToggleVisibility, _change, m_change, VisibilityAction, change);
    PIN(RemoveSelf, _isNeedCleanUp, m_bIsNeedCleanUp, RemoveSelfAction, cleanup);
    PIN(FlipX, _flipX, m_bFlipX, FlipAction, flipped);
    PIN(FlipY, _flipY, m_bFlipY, FlipAction, flipped);
    PIN(Place, _position, m_tPosition, PlaceAction, position);
#if COCOS_RS_DIALECT == 3
    PIN(JumpBy, _endPosition, , JumpAction, goal);
    PIN(ResizeTo, _finalSize, , ResizeAction, goal);
    PIN(ResizeBy, _sizeDelta, , ResizeAction, delta);
    PIN(ActionFloat, _from, , HostTween, range.from);
#endif
};
