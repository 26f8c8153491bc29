#include "action_bridge.h"
#include "grid_bridge.h"
#include COCOS_RS_ACTION_HEADER(CCActionGrid3D.h)
#include COCOS_RS_ACTION_HEADER(CCActionTiledGrid.h)

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::block;
using cocos_rs::facade;
using Point = cocos_rs::Point;
using Size = cocos_rs::Size;

static_assert(sizeof(COCOS_RS_NAMED(GridAction)) == (sizeof(CocosAction) + sizeof(CocosGridAction) + 7) / 8 * 8,
              "the members must be the block");

COCOS_RS_DEFINE_REWOUND_ACTION(GridAction, Grid, block<CocosGridAction>(this)->settings = cocos_grid_default_settings())
COCOS_RS_DEFINE_STEPS(GridAction)
COCOS_RS_DEFINE_REWOUND_ACTION(Grid3DAction, Grid, )

bool COCOS_RS_NAMED(GridAction)::initWithDuration(float duration, const cocos_rs::Size& gridSize) {
    COCOS_RS_MEMBER(_gridSize, m_sGridSize) = gridSize;
    return ActionInterval::initWithDuration(duration);
}

COCOS_RS_NAMED(GridBase) * COCOS_RS_NAMED(GridAction)::getGrid() const {
    return facade(cocos_grid_of(abi(COCOS_RS_MEMBER(_target, m_pTarget))));
}

cocos_rs::Point3 COCOS_RS_NAMED(Grid3DAction)::getVertex(const cocos_rs::Point& place) const {
    return cocos_rs::vertexOf(getGrid(), place, false);
}
cocos_rs::Point3 COCOS_RS_NAMED(Grid3DAction)::getOriginalVertex(const cocos_rs::Point& place) const {
    return cocos_rs::vertexOf(getGrid(), place, true);
}
void COCOS_RS_NAMED(Grid3DAction)::setVertex(const cocos_rs::Point& place, const cocos_rs::Point3& vertex) {
    cocos_rs::moveVertex(getGrid(), place, vertex);
}

cocos_rs::Quad3 COCOS_RS_NAMED(TiledGrid3DAction)::getTile(const cocos_rs::Point& place) const {
    return facade(cocos_grid_get(abi(getGrid()), abi(place), false));
}
cocos_rs::Quad3 COCOS_RS_NAMED(TiledGrid3DAction)::getOriginalTile(const cocos_rs::Point& place) const {
    return facade(cocos_grid_get(abi(getGrid()), abi(place), true));
}
void COCOS_RS_NAMED(TiledGrid3DAction)::setTile(const cocos_rs::Point& place, const cocos_rs::Quad3& corners) {
    cocos_grid_set(abi(getGrid()), abi(place), abi(corners));
}

#define UNWRAP(...) __VA_ARGS__
#define DEFINE_KIND(Name) COCOS_RS_DEFINE_REWOUND_ACTION(Name, Grid, _engineEffect = CocosGridEffect_##Name)

// The last arguments store the parameters in `own`.
#define DEFINE_EFFECT(Name, parameters, arguments, ...)                                             \
    DEFINE_KIND(Name)                                                                               \
    COCOS_RS_NAMED(Name) * COCOS_RS_NAMED(Name)::create(float duration, UNWRAP parameters) {        \
        return COCOS_RS_CREATE(COCOS_RS_NAMED(Name), initWithDuration(duration, UNWRAP arguments)); \
    }                                                                                               \
    bool COCOS_RS_NAMED(Name)::initWithDuration(float duration, UNWRAP parameters) {                \
        CocosGridSettings& own = block<CocosGridAction>(this)->settings;                            \
        return __VA_ARGS__, ActionInterval::initWithDuration(duration);                             \
    }

const CocosGridEffect CocosGridEffect_TiledGrid3DAction = CocosGridEffect_OwnTiles;

DEFINE_EFFECT(TiledGrid3DAction, (const Size& gridSize), (gridSize), own.size = abi(gridSize))
DEFINE_EFFECT(Waves3D, (const Size& gridSize, unsigned waves, float amplitude), (gridSize, waves, amplitude),
              own.count = waves, own.amplitude = amplitude, own.size = abi(gridSize))
DEFINE_EFFECT(Lens3D, (const Size& gridSize, const Point& position, float radius), (gridSize, position, radius),
              own.center = abi(position), own.radius = radius, own.size = abi(gridSize))
DEFINE_EFFECT(Ripple3D, (const Size& gridSize, const Point& position, float radius, unsigned waves, float amplitude),
              (gridSize, position, radius, waves, amplitude), own.center = abi(position), own.radius = radius,
              own.count = waves, own.amplitude = amplitude, own.size = abi(gridSize))
DEFINE_EFFECT(Shaky3D, (const Size& gridSize, int range, bool shakeZ), (gridSize, range, shakeZ), own.range = range,
              own.shakes_z = shakeZ, own.size = abi(gridSize))
DEFINE_EFFECT(Liquid, (const Size& gridSize, unsigned waves, float amplitude), (gridSize, waves, amplitude),
              own.count = waves, own.amplitude = amplitude, own.size = abi(gridSize))
DEFINE_EFFECT(Waves, (const Size& gridSize, unsigned waves, float amplitude, bool horizontal, bool vertical),
              (gridSize, waves, amplitude, horizontal, vertical), own.count = waves, own.amplitude = amplitude,
              own.horizontal = horizontal, own.vertical = vertical, own.size = abi(gridSize))
DEFINE_EFFECT(Twirl, (const Size& gridSize, const Point& position, unsigned waves, float amplitude),
              (gridSize, position, waves, amplitude), own.center = abi(position), own.count = waves,
              own.amplitude = amplitude, own.size = abi(gridSize))
DEFINE_EFFECT(PageTurn3D, (const Size& gridSize), (gridSize), own.size = abi(gridSize))
DEFINE_EFFECT(ShakyTiles3D, (const Size& gridSize, int range, bool shakeZ), (gridSize, range, shakeZ),
              own.range = range, own.shakes_z = shakeZ, own.size = abi(gridSize))
DEFINE_EFFECT(ShatteredTiles3D, (const Size& gridSize, int range, bool shakeZ), (gridSize, range, shakeZ),
              own.range = range, own.shakes_z = shakeZ, own.size = abi(gridSize))
DEFINE_EFFECT(ShuffleTiles, (const Size& gridSize, unsigned seed), (gridSize, seed), own.seed = seed,
              own.size = abi(gridSize))
DEFINE_EFFECT(FadeOutTRTiles, (const Size& gridSize), (gridSize), own.size = abi(gridSize))
DEFINE_EFFECT(FadeOutBLTiles, (const Size& gridSize), (gridSize), own.size = abi(gridSize))
DEFINE_EFFECT(FadeOutUpTiles, (const Size& gridSize), (gridSize), own.size = abi(gridSize))
DEFINE_EFFECT(FadeOutDownTiles, (const Size& gridSize), (gridSize), own.size = abi(gridSize))
DEFINE_EFFECT(TurnOffTiles, (const Size& gridSize, unsigned seed), (gridSize, seed), own.seed = seed,
              own.size = abi(gridSize))
DEFINE_EFFECT(WavesTiles3D, (const Size& gridSize, unsigned waves, float amplitude), (gridSize, waves, amplitude),
              own.count = waves, own.amplitude = amplitude, own.size = abi(gridSize))
DEFINE_EFFECT(JumpTiles3D, (const Size& gridSize, unsigned waves, float amplitude), (gridSize, waves, amplitude),
              own.count = waves, own.amplitude = amplitude, own.size = abi(gridSize))
DEFINE_EFFECT(SplitRows, (unsigned rows), (rows), own.size = abi(Size(1, rows)))
DEFINE_EFFECT(SplitCols, (unsigned columns), (columns), own.size = abi(Size(columns, 1)))

DEFINE_KIND(FlipX3D)
DEFINE_KIND(FlipY3D)
COCOS_RS_NAMED(FlipX3D) * COCOS_RS_NAMED(FlipX3D)::create(float duration) {
    return COCOS_RS_CREATE(COCOS_RS_NAMED(FlipX3D), initWithDuration(duration));
}
COCOS_RS_NAMED(FlipY3D) * COCOS_RS_NAMED(FlipY3D)::create(float duration) {
    return COCOS_RS_CREATE(COCOS_RS_NAMED(FlipY3D), initWithDuration(duration));
}

#define DEFINE_AMPLITUDE(Name, Swell)                                                     \
    COCOS_RS_DEFINE_ACTION(Name, Amplitude, Name, _engineSwell = CocosSwell_##Swell)      \
    COCOS_RS_NAMED(Name) * COCOS_RS_NAMED(Name)::create(Action* action, float duration) { \
        return COCOS_RS_CREATE(COCOS_RS_NAMED(Name), initWithAction(action, duration));   \
    }

DEFINE_AMPLITUDE(AccelAmplitude, Accel)
DEFINE_AMPLITUDE(DeccelAmplitude, Deccel)
DEFINE_AMPLITUDE(AccelDeccelAmplitude, AccelDeccel)
COCOS_RS_DEFINE_STEPS(AccelAmplitude)
COCOS_RS_NAMED(AccelAmplitude)::~COCOS_RS_NAMED(AccelAmplitude)() {
    cocos_rs::replaceRetained(COCOS_RS_MEMBER(_other, m_pOther), nullptr);
}

bool COCOS_RS_NAMED(AccelAmplitude)::initWithAction(Action* action, float duration) {
    return cocos_action_wrap(abi("AccelAmplitude"), abi(this), &block<CocosAmplitudeAction>(this)->inner,
                             abi(action)) &&
           initWithDuration(duration);
}

COCOS_RS_DEFINE_FAMILY(ReuseGrid, GridControl)
COCOS_RS_DEFINE_ACTION(StopGrid, GridControl, StopGrid, _engineStops = true)
COCOS_RS_NAMED(ReuseGrid) * COCOS_RS_NAMED(ReuseGrid)::create(int times) {
    return COCOS_RS_CREATE(COCOS_RS_NAMED(ReuseGrid), initWithTimes(times));
}
COCOS_RS_NAMED(StopGrid) * COCOS_RS_NAMED(StopGrid)::create() {
    return COCOS_RS_CREATE(COCOS_RS_NAMED(StopGrid), initWithTimes(0));
}

}  // namespace cocos2d
