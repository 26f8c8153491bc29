#include "common/action_bridge.h"
#include COCOS_RS_ACTION_HEADER(CCActionCatmullRom.h)

using namespace cocos_rs;

namespace cocos2d {

COCOS_RS_ALIAS(CardinalSplineBy)
COCOS_RS_ALIAS(CardinalSplineTo)
COCOS_RS_ALIAS(CatmullRomBy)
COCOS_RS_ALIAS(CatmullRomTo)
COCOS_RS_ALIAS(PointArray)

namespace {

const float catmullRomTension = 0.5f;

size_t count(const CocosObject* points) { return static_cast<PointArray*>(facade(points))->count(); }

CocosVec2 point(const CocosObject* points, size_t index) {
    return abi(static_cast<PointArray*>(facade(points))->getControlPointAtIndex(index));
}

void setPoints(CocosCx*, const CocosAction* action, const CocosVec2* points, size_t count) {
    PointArray* array = PointArray::create(count);
    for (size_t i = 0; i < count; ++i) array->addControlPoint(facade(points[i]));
    static_cast<CardinalSplineTo*>(facade(action))->setPoints(array);
}

void updatePosition(CocosCx*, const CocosAction* action, CocosVec2 position) {
    Point changeable = facade(position);
    static_cast<CardinalSplineTo*>(facade(action))->updatePosition(changeable);
}

const CocosSplineClass splineClass = {count, point, setPoints, updatePosition};

}  // namespace

COCOS_RS_DEFINE_ACTION(CardinalSplineTo, Spline, CardinalSplineTo,
                       COCOS_RS_MEMBER(_splineClass, m_pSplineClass) = &splineClass)
COCOS_RS_DEFINE_STEPS(CardinalSplineTo)
COCOS_RS_DEFINE_ACTION(CardinalSplineBy, Spline, CardinalSplineBy, COCOS_RS_MEMBER(_hasGoal, m_bHasGoal) = false)
COCOS_RS_DEFINE_ACTION(CatmullRomTo, Spline, CatmullRomTo, )
COCOS_RS_DEFINE_ACTION(CatmullRomBy, Spline, CatmullRomBy, )

CardinalSplineTo::~COCOS_RS_NAMED(CardinalSplineTo)() { setPoints(nullptr); }

CardinalSplineTo* CardinalSplineTo::create(float duration, PointArray* points, float tension) {
    return COCOS_RS_CREATE(CardinalSplineTo, initWithDuration(duration, points, tension));
}

CardinalSplineBy* CardinalSplineBy::create(float duration, PointArray* points, float tension) {
    return COCOS_RS_CREATE(CardinalSplineBy, initWithDuration(duration, points, tension));
}

CatmullRomTo* CatmullRomTo::create(float duration, PointArray* points) {
    return COCOS_RS_CREATE(CatmullRomTo, initWithDuration(duration, points));
}

CatmullRomBy* CatmullRomBy::create(float duration, PointArray* points) {
    return COCOS_RS_CREATE(CatmullRomBy, initWithDuration(duration, points));
}

bool CardinalSplineTo::initWithDuration(float duration, PointArray* points, float tension) {
    setPoints(points);
    COCOS_RS_MEMBER(_tension, m_fTension) = tension;
    return ActionInterval::initWithDuration(duration);
}

bool CatmullRomTo::initWithDuration(float duration, PointArray* points) {
    return CardinalSplineTo::initWithDuration(duration, points, catmullRomTension);
}

bool CatmullRomBy::initWithDuration(float duration, PointArray* points) {
    return CardinalSplineTo::initWithDuration(duration, points, catmullRomTension);
}

void CardinalSplineTo::setPoints(PointArray* points) { replaceRetained(COCOS_RS_MEMBER(_points, m_pPoints), points); }

void CardinalSplineTo::updatePosition(COCOS_RS_CONST Point& position) {
    cocos_action_update_spline_position(abi(this), block<CocosHostSpline>(this), abi(position));
}

Point ccCardinalSplineAt(const Point& p0, const Point& p1, const Point& p2, const Point& p3, float tension,
                         float time) {
    return facade(cocos_spline_at(abi(p0), abi(p1), abi(p2), abi(p3), tension, time));
}

}  // namespace cocos2d
