// The base classes of grid effects, and the actions that steer them.
#pragma once

#include "cocos_rs/accessors.h"
#include "cocos_rs/spelling.h"

#define COCOS_RS_GRID_AMPLITUDE                                                     \
    COCOS_RS_ACCESSORS(float, Amplitude, COCOS_RS_MEMBER(_amplitude, m_fAmplitude)) \
    COCOS_RS_ACCESSORS(float, AmplitudeRate, COCOS_RS_MEMBER(_amplitudeRate, m_fAmplitudeRate))

// An effect whose `create` and `initWithDuration` take these further parameters.
#define COCOS_RS_GRID_EFFECT(Name, ...)                                    \
    COCOS_RS_ACTION(COCOS_RS_NAMED(Name), COCOS_RS_NAMED(ActionInterval)); \
    static COCOS_RS_NAMED(Name) * create(float duration, __VA_ARGS__);     \
    bool initWithDuration(float duration, __VA_ARGS__)

namespace cocos2d {

// It gives its target a grid, which stays until a StopGrid.
class COCOS_RS_NAMED(GridAction) : public COCOS_RS_NAMED(ActionInterval) {
public:
    COCOS_RS_ACTION_FAMILY(COCOS_RS_NAMED(GridAction), COCOS_RS_NAMED(ActionInterval));

    bool initWithDuration(float duration, const cocos_rs::Size& gridSize);
    // The target's, once the action has started.
    COCOS_RS_NAMED(GridBase) * getGrid() const;

protected:
    unsigned _engineEffect;
    cocos_rs::Size COCOS_RS_MEMBER(_gridSize, m_sGridSize);
    unsigned COCOS_RS_MEMBER(_waves, m_nWaves);
    float COCOS_RS_MEMBER(_amplitude, m_fAmplitude);
    float COCOS_RS_MEMBER(_amplitudeRate, m_fAmplitudeRate);
    cocos_rs::Point COCOS_RS_MEMBER(_position, m_position);
    float COCOS_RS_MEMBER(_radius, m_fRadius);
    float COCOS_RS_MEMBER(_lensEffect, m_fLensEffect);
    int COCOS_RS_MEMBER(_randrange, m_nRandrange);
    unsigned COCOS_RS_MEMBER(_seed, m_nSeed);
    bool COCOS_RS_MEMBER(_shakeZ, m_bShakeZ);
    bool COCOS_RS_MEMBER(_concave, m_bConcave);
    bool COCOS_RS_MEMBER(_vertical, m_bVertical);
    bool COCOS_RS_MEMBER(_horizontal, m_bHorizontal);
    bool _engineHasApplied = false;
};

class COCOS_RS_NAMED(Grid3DAction) : public COCOS_RS_NAMED(GridAction) {
public:
    COCOS_RS_ACTION(COCOS_RS_NAMED(Grid3DAction), COCOS_RS_NAMED(ActionInterval));

    cocos_rs::Point3 getVertex(const cocos_rs::Point& place) const;
    cocos_rs::Point3 getOriginalVertex(const cocos_rs::Point& place) const;
    cocos_rs::Point3 vertex(const cocos_rs::Point& place) const { return getVertex(place); }
    cocos_rs::Point3 originalVertex(const cocos_rs::Point& place) const { return getOriginalVertex(place); }
    void setVertex(const cocos_rs::Point& place, const cocos_rs::Point3& vertex);
    cocos_rs::Rect getGridRect() const { return getGrid() ? getGrid()->getGridRect() : cocos_rs::Rect(); }
};

class COCOS_RS_NAMED(TiledGrid3DAction) : public COCOS_RS_NAMED(GridAction) {
public:
    COCOS_RS_GRID_EFFECT(TiledGrid3DAction, const cocos_rs::Size& gridSize);

    cocos_rs::Quad3 getTile(const cocos_rs::Point& place) const;
    cocos_rs::Quad3 getOriginalTile(const cocos_rs::Point& place) const;
    cocos_rs::Quad3 tile(const cocos_rs::Point& place) const { return getTile(place); }
    cocos_rs::Quad3 originalTile(const cocos_rs::Point& place) const { return getOriginalTile(place); }
    void setTile(const cocos_rs::Point& place, const cocos_rs::Quad3& corners);
};

// Plays an effect while its waves grow from nothing.
class COCOS_RS_NAMED(AccelAmplitude) : public COCOS_RS_NAMED(ActionInterval) {
public:
    COCOS_RS_ACTION_FAMILY(COCOS_RS_NAMED(AccelAmplitude), COCOS_RS_NAMED(AccelAmplitude));
    ~COCOS_RS_NAMED(AccelAmplitude)() override;

    static COCOS_RS_NAMED(AccelAmplitude) * create(COCOS_RS_NAMED(Action) * action, float duration);
    bool initWithAction(COCOS_RS_NAMED(Action) * action, float duration);
    COCOS_RS_ACCESSORS(float, Rate, COCOS_RS_MEMBER(_rate, m_fRate))

protected:
    COCOS_RS_NAMED(ActionInterval) * COCOS_RS_MEMBER(_other, m_pOther) = nullptr;
    float COCOS_RS_MEMBER(_rate, m_fRate) = 1;
    unsigned _engineSwell = 0;
};

class COCOS_RS_NAMED(DeccelAmplitude) : public COCOS_RS_NAMED(AccelAmplitude) {
public:
    COCOS_RS_ACTION(COCOS_RS_NAMED(DeccelAmplitude), COCOS_RS_NAMED(DeccelAmplitude));
    static COCOS_RS_NAMED(DeccelAmplitude) * create(COCOS_RS_NAMED(Action) * action, float duration);
};

class COCOS_RS_NAMED(AccelDeccelAmplitude) : public COCOS_RS_NAMED(AccelAmplitude) {
public:
    COCOS_RS_ACTION(COCOS_RS_NAMED(AccelDeccelAmplitude), COCOS_RS_NAMED(AccelDeccelAmplitude));
    static COCOS_RS_NAMED(AccelDeccelAmplitude) * create(COCOS_RS_NAMED(Action) * action, float duration);
};

// The next effects, so many of them, start from the grid's present shape.
class COCOS_RS_NAMED(ReuseGrid) : public COCOS_RS_NAMED(ActionInstant) {
public:
    COCOS_RS_ACTION_FAMILY(COCOS_RS_NAMED(ReuseGrid), COCOS_RS_NAMED(ReuseGrid));

    static COCOS_RS_NAMED(ReuseGrid) * create(int times);
    bool initWithTimes(int times) { return COCOS_RS_MEMBER(_times, m_nTimes) = times, true; }

protected:
    int COCOS_RS_MEMBER(_times, m_nTimes) = 0;
    bool _engineStops = false;
};

class COCOS_RS_NAMED(StopGrid) : public COCOS_RS_NAMED(ReuseGrid) {
public:
    COCOS_RS_ACTION(COCOS_RS_NAMED(StopGrid), COCOS_RS_NAMED(StopGrid));
    static COCOS_RS_NAMED(StopGrid) * create();
};

}  // namespace cocos2d
