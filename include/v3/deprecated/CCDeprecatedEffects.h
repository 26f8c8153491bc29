// The 2.x names of transitions, grids, progress timers and render textures.
#pragma once

#include "2d/CCActionGrid3D.h"
#include "2d/CCActionProgressTimer.h"
#include "2d/CCActionTiledGrid.h"
#include "2d/CCProgressTimer.h"
#include "2d/CCRenderTexture.h"
#include "2d/CCTransition.h"

namespace cocos2d {

using CCAccelAmplitude = AccelAmplitude;
using CCAccelDeccelAmplitude = AccelDeccelAmplitude;
using CCDeccelAmplitude = DeccelAmplitude;
using CCFadeOutBLTiles = FadeOutBLTiles;
using CCFadeOutDownTiles = FadeOutDownTiles;
using CCFadeOutTRTiles = FadeOutTRTiles;
using CCFadeOutUpTiles = FadeOutUpTiles;
using CCFlipX3D = FlipX3D;
using CCFlipY3D = FlipY3D;
using CCGrid3D = Grid3D;
using CCGrid3DAction = Grid3DAction;
using CCGridAction = GridAction;
using CCGridBase = GridBase;
using CCJumpTiles3D = JumpTiles3D;
using CCLens3D = Lens3D;
using CCLiquid = Liquid;
using CCPageTurn3D = PageTurn3D;
using CCProgressFromTo = ProgressFromTo;
using CCProgressTimer = ProgressTimer;
using CCProgressTo = ProgressTo;
using CCRenderTexture = RenderTexture;
using CCReuseGrid = ReuseGrid;
using CCRipple3D = Ripple3D;
using CCShaky3D = Shaky3D;
using CCShakyTiles3D = ShakyTiles3D;
using CCShatteredTiles3D = ShatteredTiles3D;
using CCShuffleTiles = ShuffleTiles;
using CCSplitCols = SplitCols;
using CCSplitRows = SplitRows;
using CCStopGrid = StopGrid;
using CCTiledGrid3D = TiledGrid3D;
using CCTiledGrid3DAction = TiledGrid3DAction;
using CCTransitionCrossFade = TransitionCrossFade;
using CCTransitionEaseScene = TransitionEaseScene;
using CCTransitionFade = TransitionFade;
using CCTransitionFadeBL = TransitionFadeBL;
using CCTransitionFadeDown = TransitionFadeDown;
using CCTransitionFadeTR = TransitionFadeTR;
using CCTransitionFadeUp = TransitionFadeUp;
using CCTransitionFlipAngular = TransitionFlipAngular;
using CCTransitionFlipX = TransitionFlipX;
using CCTransitionFlipY = TransitionFlipY;
using CCTransitionJumpZoom = TransitionJumpZoom;
using CCTransitionMoveInB = TransitionMoveInB;
using CCTransitionMoveInL = TransitionMoveInL;
using CCTransitionMoveInR = TransitionMoveInR;
using CCTransitionMoveInT = TransitionMoveInT;
using CCTransitionPageTurn = TransitionPageTurn;
using CCTransitionProgress = TransitionProgress;
using CCTransitionProgressHorizontal = TransitionProgressHorizontal;
using CCTransitionProgressInOut = TransitionProgressInOut;
using CCTransitionProgressOutIn = TransitionProgressOutIn;
using CCTransitionProgressRadialCCW = TransitionProgressRadialCCW;
using CCTransitionProgressRadialCW = TransitionProgressRadialCW;
using CCTransitionProgressVertical = TransitionProgressVertical;
using CCTransitionRotoZoom = TransitionRotoZoom;
using CCTransitionScene = TransitionScene;
using CCTransitionSceneOriented = TransitionSceneOriented;
using CCTransitionShrinkGrow = TransitionShrinkGrow;
using CCTransitionSlideInB = TransitionSlideInB;
using CCTransitionSlideInL = TransitionSlideInL;
using CCTransitionSlideInR = TransitionSlideInR;
using CCTransitionSlideInT = TransitionSlideInT;
using CCTransitionSplitCols = TransitionSplitCols;
using CCTransitionSplitRows = TransitionSplitRows;
using CCTransitionTurnOffTiles = TransitionTurnOffTiles;
using CCTransitionZoomFlipAngular = TransitionZoomFlipAngular;
using CCTransitionZoomFlipX = TransitionZoomFlipX;
using CCTransitionZoomFlipY = TransitionZoomFlipY;
using CCTurnOffTiles = TurnOffTiles;
using CCTwirl = Twirl;
using CCWaves = Waves;
using CCWaves3D = Waves3D;
using CCWavesTiles3D = WavesTiles3D;

using CCProgressTimerType = ProgressTimer::Type;
const CCProgressTimerType kCCProgressTimerTypeRadial = CCProgressTimerType::RADIAL;
const CCProgressTimerType kCCProgressTimerTypeBar = CCProgressTimerType::BAR;

using tOrientation = TransitionScene::Orientation;
const tOrientation kCCTransitionOrientationLeftOver = tOrientation::LEFT_OVER;
const tOrientation kCCTransitionOrientationRightOver = tOrientation::RIGHT_OVER;
const tOrientation kCCTransitionOrientationUpOver = tOrientation::UP_OVER;
const tOrientation kCCTransitionOrientationDownOver = tOrientation::DOWN_OVER;

}  // namespace cocos2d
