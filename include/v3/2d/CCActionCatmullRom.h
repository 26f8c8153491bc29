#pragma once

#include <utility>
#include <vector>

#include "2d/CCActionInterval.h"

namespace cocos2d {

class PointArray : public Ref, public Clonable {
public:
    static PointArray* create(ssize_t capacity);
    bool initWithCapacity(ssize_t capacity);
    PointArray* clone() const override;
    PointArray* reverse() const;
    void reverseInline();

    ssize_t count() const { return _controlPoints.size(); }
    // An index past either end gives the point at that end.
    const Vec2& getControlPointAtIndex(ssize_t index) const;
    void addControlPoint(const Vec2& point);
    void insertControlPoint(const Vec2& point, ssize_t index);
    void replaceControlPoint(const Vec2& point, ssize_t index);
    void removeControlPointAtIndex(ssize_t index);

    const std::vector<Vec2>& getControlPoints() const { return _controlPoints; }
    void setControlPoints(std::vector<Vec2> points);

private:
    std::vector<Vec2> _controlPoints;
};

class CardinalSplineTo : public ActionInterval {
    const void* _splineClass;

public:
    COCOS_RS_ACTION_FAMILY(CardinalSplineTo, CardinalSplineTo);
    ~CardinalSplineTo() override;

    static CardinalSplineTo* create(float duration, PointArray* points, float tension);
    bool initWithDuration(float duration, PointArray* points, float tension);

    virtual void updatePosition(const Vec2& position);

    PointArray* getPoints() { return _points; }
    void setPoints(PointArray* points);

protected:
    PointArray* _points = nullptr;
    float _deltaT = 0;
    float _tension = 0;
    Vec2 _previousPosition, _accumulatedDiff, _startPosition;
    bool _hasGoal = true;
};

class CardinalSplineBy : public CardinalSplineTo {
public:
    COCOS_RS_ACTION(CardinalSplineBy, CardinalSplineBy);

    static CardinalSplineBy* create(float duration, PointArray* points, float tension);
};

class CatmullRomTo : public CardinalSplineTo {
public:
    COCOS_RS_ACTION(CatmullRomTo, CatmullRomTo);

    static CatmullRomTo* create(float duration, PointArray* points);
    bool initWithDuration(float duration, PointArray* points);
};

class CatmullRomBy : public CardinalSplineBy {
public:
    COCOS_RS_ACTION(CatmullRomBy, CatmullRomBy);

    static CatmullRomBy* create(float duration, PointArray* points);
    bool initWithDuration(float duration, PointArray* points);
};

// A place between `p1` and `p2`.
Vec2 ccCardinalSplineAt(const Vec2& p0, const Vec2& p1, const Vec2& p2, const Vec2& p3, float tension, float time);

}  // namespace cocos2d
