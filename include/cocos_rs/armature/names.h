// The armature classes, and what each dialect calls the types that they use. These headers serve both dialects by
// using the CC-prefixed names, which 3.x keeps as typedefs.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cocos_rs/studio_namespace.h"

// clang-format off
#if COCOS_RS_DIALECT == 2
#include "CocoStudio/Armature/utils/CCTweenFunction.h"
#include "cocoa/CCDictionary.h"
#include "sprite_nodes/CCSprite.h"
#define COCOS_RS_ARMATURE_CLASS(Name) class CC##Name;
#else
#include "2d/CCSprite.h"
#include "2d/CCTweenFunction.h"
#include "base/CCMap.h"
#define COCOS_RS_ARMATURE_CLASS(Name) class Name; typedef Name CC##Name;
#endif
// clang-format on

#define VERSION_COMBINED 0.30f
#define VERSION_CHANGE_ROTATION_RANGE 1.0f
#define VERSION_COLOR_READING 1.1f
// Contours are placed for a game's own tests. They are not given to a physics library.
#define ENABLE_PHYSICS_BOX2D_DETECT 0
#define ENABLE_PHYSICS_CHIPMUNK_DETECT 0
#define ENABLE_PHYSICS_SAVE_CALCULATED_VERTEX 1

struct CocosArmatureFields;
struct CocosBoneFields;
struct CocosBoneFrame;
struct CocosBonePose;
struct CocosRig;
struct CocosRigClock;
struct CocosRigPicture;

COCOS_RS_STUDIO_BEGIN
COCOS_RS_ARMATURE_CLASS(AnimationData)
COCOS_RS_ARMATURE_CLASS(Armature)
COCOS_RS_ARMATURE_CLASS(ArmatureAnimation)
COCOS_RS_ARMATURE_CLASS(ArmatureData)
COCOS_RS_ARMATURE_CLASS(ArmatureDataManager)
COCOS_RS_ARMATURE_CLASS(ArmatureDisplayData)
COCOS_RS_ARMATURE_CLASS(BaseData)
COCOS_RS_ARMATURE_CLASS(BatchNode)
COCOS_RS_ARMATURE_CLASS(Bone)
COCOS_RS_ARMATURE_CLASS(BoneData)
COCOS_RS_ARMATURE_CLASS(ColliderDetector)
COCOS_RS_ARMATURE_CLASS(ContourData)
COCOS_RS_ARMATURE_CLASS(DataReaderHelper)
COCOS_RS_ARMATURE_CLASS(DecorativeDisplay)
COCOS_RS_ARMATURE_CLASS(DisplayData)
COCOS_RS_ARMATURE_CLASS(DisplayManager)
COCOS_RS_ARMATURE_CLASS(FrameData)
COCOS_RS_ARMATURE_CLASS(MovementBoneData)
COCOS_RS_ARMATURE_CLASS(MovementData)
COCOS_RS_ARMATURE_CLASS(ParticleDisplayData)
COCOS_RS_ARMATURE_CLASS(ProcessBase)
COCOS_RS_ARMATURE_CLASS(Skin)
COCOS_RS_ARMATURE_CLASS(SpriteDisplayData)
COCOS_RS_ARMATURE_CLASS(TextureData)
COCOS_RS_ARMATURE_CLASS(Tween)
#if COCOS_RS_DIALECT == 3
using cocos2d::tweenfunc::TweenType;
typedef TweenType CCTweenType;
#endif
inline const char* armatureVersion() { return "1.1.0.0"; }
COCOS_RS_STUDIO_END

namespace cocos_rs {

struct ArmatureBridge;

namespace rig {
#if COCOS_RS_DIALECT == 2
using Object = cocos2d::CCObject;
using Node = cocos2d::CCNode;
using ColoredNode = cocos2d::CCNodeRGBA;
using Blend = cocos2d::ccBlendFunc;
using Transform = cocos2d::CCAffineTransform;
using Text = const char*;
using Count = int;
template <class T>
using List = cocos2d::CCArray;
template <class T>
using Table = cocos2d::CCDictionary;
// How a getter gives one of those.
template <class Container>
using Lent = Container*;
#else
using Object = cocos2d::Ref;
using Node = cocos2d::Node;
using ColoredNode = cocos2d::Node;
using Blend = cocos2d::BlendFunc;
using Transform = cocos2d::Mat4;
using Text = const std::string&;
using Count = ssize_t;
template <class T>
using List = cocos2d::Vector<T*>;
template <class T>
using Table = cocos2d::Map<std::string, T*>;
template <class Container>
using Lent = const Container&;
#endif
using Shared = std::shared_ptr<const CocosRig>;

template <class T>
T* autoreleased(T* object) {
    object->autorelease();
    return object;
}
}  // namespace rig
}  // namespace cocos_rs
