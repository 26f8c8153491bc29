// The 2.x names that 3.x still answers to. The platform's own headers have those of the application and the view.
#pragma once

#include "2d/CCAction.h"
#include "2d/CCLayer.h"
#include "2d/CCMenu.h"
#include "base/CCDirector.h"
#include "base/CCScheduler.h"
#include "deprecated/CCDeprecatedDrawing.h"
#include "deprecated/CCDeprecatedEffects.h"
#include "deprecated/CCDeprecatedKazmath.h"
#include "deprecated/CCDeprecatedParticles.h"
#include "deprecated/CCDeprecatedValues.h"
#include "deprecated/CCSet.h"
#include "platform/CCImage.h"
#include "renderer/CCTexture2D.h"
#include "renderer/ccGLStateCache.h"

// Macros, as in 3.x, so that a game may still write `class CCLabelTTF;`.
#define CCLabelBMFont LabelBMFont
#define CCLabelTTF LabelTTF

namespace cocos2d {

// Objects and services
using CCAcceleration = class Acceleration;
using CCComponent = class Component;
using CCConfiguration = class Configuration;
using CCData = class Data;
using CCDataVisitor = class DataVisitor;
using CCDirector = class Director;
using CCEvent = class Event;
using CCFileUtils = class FileUtils;
using CCImage = class Image;
using CCPrettyPrinter = class PrettyPrinter;
using CCScheduler = class Scheduler;
using CCTimer = class Timer;
using CCTouch = class Touch;
using CCUserDefault = class UserDefault;

// Nodes
using CCAtlasNode = class AtlasNode;
using CCBlendProtocol = class BlendProtocol;
using CCClippingNode = class ClippingNode;
using CCDrawNode = class DrawNode;
using CCMotionStreak = class MotionStreak;
using CCCamera = class Camera;
using CCLabelAtlas = class LabelAtlas;
using CCTileMapAtlas = class TileMapAtlas;
using CCLabelProtocol = class LabelProtocol;
using CCLayer = class Layer;
using CCLayerColor = class LayerColor;
using CCLayerGradient = class LayerGradient;
using CCLayerMultiplex = class LayerMultiplex;
using CCMenu = class Menu;
using CCMenuItem = class MenuItem;
using CCMenuItemAtlasFont = class MenuItemAtlasFont;
using CCMenuItemFont = class MenuItemFont;
using CCMenuItemImage = class MenuItemImage;
using CCMenuItemLabel = class MenuItemLabel;
using CCMenuItemSprite = class MenuItemSprite;
using CCMenuItemToggle = class MenuItemToggle;
using CCNode = class Node;
using CCScene = class Scene;
using CCTextFieldDelegate = class TextFieldDelegate;
using CCTextFieldTTF = class TextFieldTTF;
using CCTextureProtocol = class TextureProtocol;

// Sprites and textures
using CCAnimation = class Animation;
using CCAnimationCache = class AnimationCache;
using CCAnimationFrame = class AnimationFrame;
using CCSprite = class Sprite;
using CCSpriteBatchNode = class SpriteBatchNode;
using CCSpriteFrame = class SpriteFrame;
using CCSpriteFrameCache = class SpriteFrameCache;
using CCTexture2D = class Texture2D;
using CCTextureAtlas = class TextureAtlas;
using CCTextureCache = class TextureCache;

// Actions
using CCAction = class Action;
using CCActionCamera = class ActionCamera;
using CCActionInstant = class ActionInstant;
using CCActionInterval = class ActionInterval;
using CCActionManager = class ActionManager;
using CCActionTween = class ActionTween;
using CCAnimate = class Animate;
using CCBezierBy = class BezierBy;
using CCBezierTo = class BezierTo;
using CCBlink = class Blink;
using CCCallFunc = class CallFunc;
using CCCallFuncN = class CallFuncN;
using CCCardinalSplineBy = class CardinalSplineBy;
using CCCardinalSplineTo = class CardinalSplineTo;
using CCCatmullRomBy = class CatmullRomBy;
using CCCatmullRomTo = class CatmullRomTo;
using CCDelayTime = class DelayTime;
using CCFadeIn = class FadeIn;
using CCFadeOut = class FadeOut;
using CCFadeTo = class FadeTo;
using CCFiniteTimeAction = class FiniteTimeAction;
using CCFlipX = class FlipX;
using CCFlipY = class FlipY;
using CCFollow = class Follow;
using CCHide = class Hide;
using CCJumpBy = class JumpBy;
using CCJumpTo = class JumpTo;
using CCMoveBy = class MoveBy;
using CCMoveTo = class MoveTo;
using CCOrbitCamera = class OrbitCamera;
using CCPlace = class Place;
using CCPointArray = class PointArray;
using CCRemoveSelf = class RemoveSelf;
using CCRepeat = class Repeat;
using CCRepeatForever = class RepeatForever;
using CCRotateBy = class RotateBy;
using CCRotateTo = class RotateTo;
using CCScaleBy = class ScaleBy;
using CCScaleTo = class ScaleTo;
using CCSequence = class Sequence;
using CCShow = class Show;
using CCSkewBy = class SkewBy;
using CCSkewTo = class SkewTo;
using CCSpawn = class Spawn;
using CCSpeed = class Speed;
using CCTargetedAction = class TargetedAction;
using CCTintBy = class TintBy;
using CCTintTo = class TintTo;
using CCToggleVisibility = class ToggleVisibility;

// Easing
using CCActionEase = class ActionEase;
using CCEaseBackIn = class EaseBackIn;
using CCEaseBackInOut = class EaseBackInOut;
using CCEaseBackOut = class EaseBackOut;
using CCEaseBounce = class EaseBounce;
using CCEaseBounceIn = class EaseBounceIn;
using CCEaseBounceInOut = class EaseBounceInOut;
using CCEaseBounceOut = class EaseBounceOut;
using CCEaseElastic = class EaseElastic;
using CCEaseElasticIn = class EaseElasticIn;
using CCEaseElasticInOut = class EaseElasticInOut;
using CCEaseElasticOut = class EaseElasticOut;
using CCEaseExponentialIn = class EaseExponentialIn;
using CCEaseExponentialInOut = class EaseExponentialInOut;
using CCEaseExponentialOut = class EaseExponentialOut;
using CCEaseIn = class EaseIn;
using CCEaseInOut = class EaseInOut;
using CCEaseOut = class EaseOut;
using CCEaseRateAction = class EaseRateAction;
using CCEaseSineIn = class EaseSineIn;
using CCEaseSineInOut = class EaseSineInOut;
using CCEaseSineOut = class EaseSineOut;

// Names that changed by more than the prefix
using CCObject = Ref;
using Object = Ref;
using CCZone = void*;
using CCNodeRGBA = Node;
using CCRGBAProtocol = Node;
using NodeRGBA = __NodeRGBA;
using RGBAProtocol = __RGBAProtocol;
using CCLayerRGBA = Layer;
using LayerRGBA = __LayerRGBA;
using CCCallFuncND = class __CCCallFuncND;
using CCCallFuncO = class __CCCallFuncO;
using CCSetIterator = __SetIterator;
using SetIterator = __SetIterator;
typedef class __Array Array, CCArray;
typedef class __Bool Bool, CCBool;
typedef class __Dictionary Dictionary, CCDictionary;
typedef class __Double Double, CCDouble;
typedef class __Float Float, CCFloat;
typedef class __Integer Integer, CCInteger;
typedef class __NotificationCenter NotificationCenter, CCNotificationCenter;
typedef class __Set Set, CCSet;
typedef class __String String, CCString;

using ccDirectorProjection = Director::Projection;
const ccDirectorProjection kCCDirectorProjection2D = ccDirectorProjection::_2D;
const ccDirectorProjection kCCDirectorProjection3D = ccDirectorProjection::_3D;
const ccDirectorProjection kCCDirectorProjectionCustom = ccDirectorProjection::CUSTOM;
const ccDirectorProjection kCCDirectorProjectionDefault = ccDirectorProjection::DEFAULT;

using CCTexture2DPixelFormat = Texture2D::PixelFormat;
const CCTexture2DPixelFormat kCCTexture2DPixelFormat_A8 = CCTexture2DPixelFormat::A8;
const CCTexture2DPixelFormat kCCTexture2DPixelFormat_AI88 = CCTexture2DPixelFormat::AI88;
const CCTexture2DPixelFormat kCCTexture2DPixelFormat_Default = CCTexture2DPixelFormat::DEFAULT;
const CCTexture2DPixelFormat kCCTexture2DPixelFormat_I8 = CCTexture2DPixelFormat::I8;
const CCTexture2DPixelFormat kCCTexture2DPixelFormat_PVRTC2 = CCTexture2DPixelFormat::PVRTC2;
const CCTexture2DPixelFormat kCCTexture2DPixelFormat_PVRTC4 = CCTexture2DPixelFormat::PVRTC4;
const CCTexture2DPixelFormat kCCTexture2DPixelFormat_RGB565 = CCTexture2DPixelFormat::RGB565;
const CCTexture2DPixelFormat kCCTexture2DPixelFormat_RGB5A1 = CCTexture2DPixelFormat::RGB5A1;
const CCTexture2DPixelFormat kCCTexture2DPixelFormat_RGB888 = CCTexture2DPixelFormat::RGB888;
const CCTexture2DPixelFormat kCCTexture2DPixelFormat_RGBA4444 = CCTexture2DPixelFormat::RGBA4444;
const CCTexture2DPixelFormat kCCTexture2DPixelFormat_RGBA8888 = CCTexture2DPixelFormat::RGBA8888;

using tImageFormat = Image::Format;
const tImageFormat kCCImageFormatJPEG = tImageFormat::JPG;
const tImageFormat kCCImageFormatPNG = tImageFormat::PNG;

using tMenuState = Menu::State;
const tMenuState kCCMenuStateWaiting = tMenuState::WAITING;
const tMenuState kCCMenuStateTrackingTouch = tMenuState::TRACKING_TOUCH;

using ccTouchesMode = Touch::DispatchMode;
const ccTouchesMode kCCTouchesAllAtOnce = ccTouchesMode::ALL_AT_ONCE;
const ccTouchesMode kCCTouchesOneByOne = ccTouchesMode::ONE_BY_ONE;

const int kCCActionTagInvalid = Action::INVALID_TAG;
const int kCCNodeTagInvalid = Node::INVALID_TAG;
const int kCCPrioritySystem = INT_MIN;
const int kCCPriorityNonSystemMin = kCCPrioritySystem + 1;

const int kCCNodeOnEnter = kNodeOnEnter;
const int kCCNodeOnEnterTransitionDidFinish = kNodeOnEnterTransitionDidFinish;
const int kCCNodeOnExitTransitionDidStart = kNodeOnExitTransitionDidStart;
const int kCCNodeOnExit = kNodeOnExit;
const int kCCNodeOnCleanup = kNodeOnCleanup;

const int kCCVertexAttribFlag_None = GL::VERTEX_ATTRIB_FLAG_NONE;
const int kCCVertexAttribFlag_Position = GL::VERTEX_ATTRIB_FLAG_POSITION;
const int kCCVertexAttribFlag_Color = GL::VERTEX_ATTRIB_FLAG_COLOR;
const int kCCVertexAttribFlag_TexCoords = GL::VERTEX_ATTRIB_FLAG_TEX_COORD;
const int kCCVertexAttribFlag_PosColorTex = GL::VERTEX_ATTRIB_FLAG_POS_COLOR_TEX;

inline void ccGLBindTexture2D(GLuint name) { GL::bindTexture2D(name); }
inline void ccGLBindTexture2DN(GLuint unit, GLuint name) { GL::bindTexture2DN(unit, name); }
inline void ccGLBindVAO(GLuint name) { GL::bindVAO(name); }
inline void ccGLBlendFunc(GLenum source, GLenum destination) { GL::blendFunc(source, destination); }
inline void ccGLBlendResetToCache() { GL::blendResetToCache(); }
inline void ccGLDeleteProgram(GLuint program) { GL::deleteProgram(program); }
inline void ccGLDeleteTexture(GLuint name) { GL::deleteTexture(name); }
inline void ccGLDeleteTextureN(GLuint unit, GLuint name) { GL::deleteTextureN(unit, name); }
inline void ccGLEnableVertexAttribs(unsigned int flags) { GL::enableVertexAttribs(flags); }
inline void ccGLInvalidateStateCache() { GL::invalidateStateCache(); }
inline void ccGLUseProgram(GLuint program) { GL::useProgram(program); }
inline void ccSetProjectionMatrixDirty() { GL::setProjectionMatrixDirty(); }

}  // namespace cocos2d
