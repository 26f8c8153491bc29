// The effects that move tiles.
#pragma once

#include "cocos_rs/accessors.h"
#include "cocos_rs/spelling.h"

namespace cocos2d {

class COCOS_RS_NAMED(ShakyTiles3D) : public COCOS_RS_NAMED(TiledGrid3DAction) {
public:
    COCOS_RS_GRID_EFFECT(ShakyTiles3D, const cocos_rs::Size& gridSize, int range, bool shakeZ);
};

class COCOS_RS_NAMED(ShatteredTiles3D) : public COCOS_RS_NAMED(TiledGrid3DAction) {
public:
    COCOS_RS_GRID_EFFECT(ShatteredTiles3D, const cocos_rs::Size& gridSize, int range, bool shakeZ);
};

class COCOS_RS_NAMED(ShuffleTiles) : public COCOS_RS_NAMED(TiledGrid3DAction) {
public:
    COCOS_RS_GRID_EFFECT(ShuffleTiles, const cocos_rs::Size& gridSize, unsigned seed);
};

class COCOS_RS_NAMED(FadeOutTRTiles) : public COCOS_RS_NAMED(TiledGrid3DAction) {
public:
    COCOS_RS_GRID_EFFECT(FadeOutTRTiles, const cocos_rs::Size& gridSize);
};

class COCOS_RS_NAMED(FadeOutBLTiles) : public COCOS_RS_NAMED(FadeOutTRTiles) {
public:
    COCOS_RS_GRID_EFFECT(FadeOutBLTiles, const cocos_rs::Size& gridSize);
};

class COCOS_RS_NAMED(FadeOutUpTiles) : public COCOS_RS_NAMED(FadeOutTRTiles) {
public:
    COCOS_RS_GRID_EFFECT(FadeOutUpTiles, const cocos_rs::Size& gridSize);
};

class COCOS_RS_NAMED(FadeOutDownTiles) : public COCOS_RS_NAMED(FadeOutUpTiles) {
public:
    COCOS_RS_GRID_EFFECT(FadeOutDownTiles, const cocos_rs::Size& gridSize);
};

class COCOS_RS_NAMED(TurnOffTiles) : public COCOS_RS_NAMED(TiledGrid3DAction) {
public:
    COCOS_RS_GRID_EFFECT(TurnOffTiles, const cocos_rs::Size& gridSize, unsigned seed);
    static COCOS_RS_NAMED(TurnOffTiles) * create(float duration, const cocos_rs::Size& gridSize) {
        return create(duration, gridSize, 0);
    }
};

class COCOS_RS_NAMED(WavesTiles3D) : public COCOS_RS_NAMED(TiledGrid3DAction) {
public:
    COCOS_RS_GRID_EFFECT(WavesTiles3D, const cocos_rs::Size& gridSize, unsigned waves, float amplitude);
    COCOS_RS_GRID_AMPLITUDE
};

class COCOS_RS_NAMED(JumpTiles3D) : public COCOS_RS_NAMED(TiledGrid3DAction) {
public:
    COCOS_RS_GRID_EFFECT(JumpTiles3D, const cocos_rs::Size& gridSize, unsigned waves, float amplitude);
    COCOS_RS_GRID_AMPLITUDE
};

class COCOS_RS_NAMED(SplitRows) : public COCOS_RS_NAMED(TiledGrid3DAction) {
public:
    COCOS_RS_GRID_EFFECT(SplitRows, unsigned rows);
};

class COCOS_RS_NAMED(SplitCols) : public COCOS_RS_NAMED(TiledGrid3DAction) {
public:
    COCOS_RS_GRID_EFFECT(SplitCols, unsigned columns);
};

}  // namespace cocos2d
