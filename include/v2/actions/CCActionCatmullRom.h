#pragma once

#include <vector>

#include "actions/CCActionInterval.h"

namespace cocos2d {

class CCPointArray : public CCObject {
public:
    CCPointArray();
    CCPointArray(const CCPointArray&) = delete;
    CCPointArray& operator=(const CCPointArray&) = delete;
    ~CCPointArray() override;

    static CCPointArray* create(unsigned int capacity);
    bool initWithCapacity(unsigned int capacity);
    CCObject* copyWithZone(CCZone* zone) override;
    CCPointArray* reverse();
    void reverseInline();

    unsigned int count() { return m_pControlPoints->size(); }
    // An index past the end gives the last point.
    CCPoint getControlPointAtIndex(unsigned int index);
    void addControlPoint(CCPoint point);
    void insertControlPoint(const CCPoint& point, unsigned int index);
    void replaceControlPoint(const CCPoint& point, unsigned int index);
    void removeControlPointAtIndex(unsigned int index);

    const std::vector<CCPoint*>* getControlPoints() { return m_pControlPoints; }
    // It takes over the vector and the points, and will delete them.
    void setControlPoints(std::vector<CCPoint*>* points);

private:
    std::vector<CCPoint*>* m_pControlPoints;
};

class CCCardinalSplineTo : public CCActionInterval {
    const void* m_pSplineClass;

public:
    COCOS_RS_ACTION_FAMILY(CCCardinalSplineTo, CCActionInterval);
    ~CCCardinalSplineTo() override;

    static CCCardinalSplineTo* create(float duration, CCPointArray* points, float tension);
    bool initWithDuration(float duration, CCPointArray* points, float tension);

    virtual void updatePosition(CCPoint& position);

    CCPointArray* getPoints() { return m_pPoints; }
    void setPoints(CCPointArray* points);

protected:
    CCPointArray* m_pPoints = nullptr;
    float m_fDeltaT = 0;
    float m_fTension = 0;
    CCPoint m_previousPosition, m_accumulatedDiff, m_startPosition;
    bool m_bHasGoal = true;
};

class CCCardinalSplineBy : public CCCardinalSplineTo {
public:
    COCOS_RS_ACTION(CCCardinalSplineBy, CCActionInterval);

    static CCCardinalSplineBy* create(float duration, CCPointArray* points, float tension);
};

class CCCatmullRomTo : public CCCardinalSplineTo {
public:
    COCOS_RS_ACTION(CCCatmullRomTo, CCActionInterval);

    static CCCatmullRomTo* create(float duration, CCPointArray* points);
    bool initWithDuration(float duration, CCPointArray* points);
};

class CCCatmullRomBy : public CCCardinalSplineBy {
public:
    COCOS_RS_ACTION(CCCatmullRomBy, CCActionInterval);

    static CCCatmullRomBy* create(float duration, CCPointArray* points);
    bool initWithDuration(float duration, CCPointArray* points);
};

// A place between `p1` and `p2`.
CCPoint ccCardinalSplineAt(const CCPoint& p0, const CCPoint& p1, const CCPoint& p2, const CCPoint& p3, float tension,
                           float time);

}  // namespace cocos2d
