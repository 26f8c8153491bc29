// The effects that bend one connected mesh.
#pragma once

#include "cocos_rs/accessors.h"
#include "cocos_rs/spelling.h"

namespace cocos2d {

class COCOS_RS_NAMED(Waves3D) : public COCOS_RS_NAMED(Grid3DAction) {
public:
    COCOS_RS_GRID_EFFECT(Waves3D, const cocos_rs::Size& gridSize, unsigned waves, float amplitude);
    COCOS_RS_GRID_AMPLITUDE
};

class COCOS_RS_NAMED(Lens3D) : public COCOS_RS_NAMED(Grid3DAction) {
public:
    COCOS_RS_GRID_EFFECT(Lens3D, const cocos_rs::Size& gridSize, const cocos_rs::Point& position, float radius);
    COCOS_RS_ACCESSORS(const cocos_rs::Point&, Position, COCOS_RS_MEMBER(_position, m_position))
    COCOS_RS_ACCESSORS(float, LensEffect, COCOS_RS_MEMBER(_lensEffect, m_fLensEffect))
    void setConcave(bool concave) { COCOS_RS_MEMBER(_concave, m_bConcave) = concave; }
};

class COCOS_RS_NAMED(Ripple3D) : public COCOS_RS_NAMED(Grid3DAction) {
public:
    COCOS_RS_GRID_EFFECT(Ripple3D, const cocos_rs::Size& gridSize, const cocos_rs::Point& position, float radius,
                         unsigned waves, float amplitude);
    COCOS_RS_ACCESSORS(const cocos_rs::Point&, Position, COCOS_RS_MEMBER(_position, m_position))
    COCOS_RS_GRID_AMPLITUDE
};

class COCOS_RS_NAMED(Shaky3D) : public COCOS_RS_NAMED(Grid3DAction) {
public:
    COCOS_RS_GRID_EFFECT(Shaky3D, const cocos_rs::Size& gridSize, int range, bool shakeZ);
};

class COCOS_RS_NAMED(Liquid) : public COCOS_RS_NAMED(Grid3DAction) {
public:
    COCOS_RS_GRID_EFFECT(Liquid, const cocos_rs::Size& gridSize, unsigned waves, float amplitude);
    COCOS_RS_GRID_AMPLITUDE
};

class COCOS_RS_NAMED(Waves) : public COCOS_RS_NAMED(Grid3DAction) {
public:
    COCOS_RS_GRID_EFFECT(Waves, const cocos_rs::Size& gridSize, unsigned waves, float amplitude, bool horizontal,
                         bool vertical);
    COCOS_RS_GRID_AMPLITUDE
};

class COCOS_RS_NAMED(Twirl) : public COCOS_RS_NAMED(Grid3DAction) {
public:
    COCOS_RS_GRID_EFFECT(Twirl, const cocos_rs::Size& gridSize, const cocos_rs::Point& position, unsigned waves,
                         float amplitude);
    COCOS_RS_ACCESSORS(const cocos_rs::Point&, Position, COCOS_RS_MEMBER(_position, m_position))
    COCOS_RS_GRID_AMPLITUDE
};

class COCOS_RS_NAMED(PageTurn3D) : public COCOS_RS_NAMED(Grid3DAction) {
public:
    COCOS_RS_GRID_EFFECT(PageTurn3D, const cocos_rs::Size& gridSize);
};

class COCOS_RS_NAMED(FlipX3D) : public COCOS_RS_NAMED(Grid3DAction) {
public:
    COCOS_RS_ACTION(COCOS_RS_NAMED(FlipX3D), COCOS_RS_NAMED(ActionInterval));
    static COCOS_RS_NAMED(FlipX3D) * create(float duration);
    bool initWithDuration(float duration) { return initWithSize(cocos_rs::Size(1, 1), duration); }
    // It refuses any size but one cell.
    bool initWithSize(const cocos_rs::Size& gridSize, float duration) {
        return gridSize.equals(cocos_rs::Size(1, 1)) &&
               COCOS_RS_NAMED(GridAction)::initWithDuration(duration, gridSize);
    }
};

class COCOS_RS_NAMED(FlipY3D) : public COCOS_RS_NAMED(FlipX3D) {
public:
    COCOS_RS_ACTION(COCOS_RS_NAMED(FlipY3D), COCOS_RS_NAMED(ActionInterval));
    static COCOS_RS_NAMED(FlipY3D) * create(float duration);
};

}  // namespace cocos2d
