#include "armature_bridge.h"
#include "common/host_class.h"

#if COCOS_RS_DIALECT == 2
#include "cocoa/CCInteger.h"
#include "cocoa/CCString.h"
#include "draw_nodes/CCDrawingPrimitives.h"
#include "particle_nodes/CCParticleSystemQuad.h"
#else
#include "2d/CCDrawingPrimitives.h"
#include "2d/CCParticleSystemQuad.h"
#endif

using namespace cocos_rs::rig;
using cocos_rs::abi;
using cocos_rs::ArmatureBridge;
using cocos_rs::facade;
using cocos_rs::Point;

COCOS_RS_STUDIO_BEGIN

void CCProcessBase::pause() { *_clock = cocos_armature_clock_after(*_clock, CocosRigClockCommand_Pause); }
void CCProcessBase::resume() { *_clock = cocos_armature_clock_after(*_clock, CocosRigClockCommand_Resume); }
void CCProcessBase::stop() { *_clock = cocos_armature_clock_after(*_clock, CocosRigClockCommand_Stop); }
int CCProcessBase::getCurrentFrameIndex() const { return cocos_armature_clock_frame(*_clock); }
float CCProcessBase::getCurrentPercent() const { return _clock->progress; }
int CCProcessBase::getRawDuration() const { return _clock->duration; }
AnimationType CCProcessBase::getLoopType() const { return AnimationType(_clock->stage); }
float CCProcessBase::getProcessScale() const { return _clock->speed; }
void CCProcessBase::setProcessScale(float scale) { _clock->speed = scale; }
bool CCProcessBase::isPause() const { return _clock->paused; }
void CCProcessBase::setIsPause(bool paused) { _clock->paused = paused; }
bool CCProcessBase::isComplete() const { return _clock->complete; }
void CCProcessBase::setIsComplete(bool complete) { _clock->complete = complete; }
bool CCProcessBase::isPlaying() const { return _clock->playing; }
void CCProcessBase::setIsPlaying(bool playing) { _clock->playing = playing; }

void CCTween::gotoAndPlay(int frame) { cocos_bone_go_to_frame(abi(_bone), frame); }

COCOS_RS_NAMED(ArmatureAnimation)::COCOS_RS_NAMED(ArmatureAnimation)(CCArmature* armature, CocosArmatureFields* fields)
    : CCProcessBase(&fields->clock), _armature(armature), _fields(fields) {}

COCOS_RS_NAMED(ArmatureAnimation)::~COCOS_RS_NAMED(ArmatureAnimation)() {
    CC_SAFE_RELEASE(_data);
    CC_SAFE_RELEASE(_userObject);
}

#if COCOS_RS_DIALECT == 2
void CCArmatureAnimation::play(const char* name, int durationTo, int durationTween, int loop, int easing) {
    cocos_armature_play(abi(_armature), abi(name), {durationTo, durationTween, loop, easing});
}

void CCArmatureAnimation::playWithIndex(int index, int durationTo, int durationTween, int loop, int easing) {
    cocos_armature_play_index(abi(_armature), index, {durationTo, durationTween, loop, easing});
}

void CCArmatureAnimation::playWithArray(CCArray* names, int durationTo, bool loop) {
    std::vector<std::string> list;
    while (CCString* name = item<CCString>(*names, int(list.size()))) list.push_back(name->getCString());
    playWithNames(list, durationTo, loop);
}

void CCArmatureAnimation::playWithIndexArray(CCArray* indexes, int durationTo, bool loop) {
    std::vector<int> list;
    while (CCInteger* index = item<CCInteger>(*indexes, int(list.size()))) list.push_back(index->getValue());
    playWithIndexes(list, durationTo, loop);
}
#else
void CCArmatureAnimation::play(const std::string& name, int durationTo, int loop) {
    cocos_armature_play(abi(_armature), abi(name), {durationTo, -1, loop, cocos2d::tweenfunc::TWEEN_EASING_MAX});
}

void CCArmatureAnimation::playWithIndex(int index, int durationTo, int loop) {
    cocos_armature_play_index(abi(_armature), index, {durationTo, -1, loop, cocos2d::tweenfunc::TWEEN_EASING_MAX});
}
#endif

void CCArmatureAnimation::playWithNames(const std::vector<std::string>& names, int durationTo, bool loop) {
    std::vector<CocosStr> list;
    for (const std::string& name : names) list.push_back(abi(name));
    cocos_armature_play_names(abi(_armature), list.data(), list.size(), durationTo, loop);
}

void CCArmatureAnimation::playWithIndexes(const std::vector<int>& indexes, int durationTo, bool loop) {
    cocos_armature_play_indexes(abi(_armature), indexes.data(), indexes.size(), durationTo, loop);
}

void CCArmatureAnimation::gotoAndPlay(int frame) { cocos_armature_go_to_frame(abi(_armature), frame, false); }
void CCArmatureAnimation::gotoAndPause(int frame) { cocos_armature_go_to_frame(abi(_armature), frame, true); }
void CCArmatureAnimation::pause() { cocos_armature_command(abi(_armature), CocosRigClockCommand_Pause); }
void CCArmatureAnimation::resume() { cocos_armature_command(abi(_armature), CocosRigClockCommand_Resume); }
void CCArmatureAnimation::stop() { cocos_armature_command(abi(_armature), CocosRigClockCommand_Stop); }
void CCArmatureAnimation::update(float dt) { cocos_armature_advance(abi(_armature), dt); }
void CCArmatureAnimation::setSpeedScale(float scale) { cocos_armature_set_speed(abi(_armature), scale); }
float CCArmatureAnimation::getSpeedScale() const { return _fields->speed; }
void CCArmatureAnimation::setUserObject(Object* object) { cocos_rs::replaceRetained(_userObject, object); }

std::string CCArmatureAnimation::getCurrentMovementID() const {
    return cocos_rs::stringFrom(cocos_armature_movement_name, abi(_armature));
}

Count CCArmatureAnimation::getMovementCount() const {
    return Count(cocos_rig_view(cocos_armature_rig(abi(_armature))).movements);
}

CCAnimationData* CCArmatureAnimation::getAnimationData() const {
    const CocosRig* rig = cocos_armature_rig(abi(_armature));
    if (!ArmatureBridge::shows(_data, rig)) cocos_rs::replaceRetained(_data, ArmatureBridge::animationData(rig));
    return _data;
}

void CCArmatureAnimation::setMovementEventCallFunc(Object* target, SEL_MovementEventCallFunc method) {
    _movementMethod = method;
    cocos_armature_set_movement_target(abi(_armature), abi(method ? target : nullptr));
}

void CCArmatureAnimation::setFrameEventCallFunc(Object* target, SEL_FrameEventCallFunc method) {
    _frameMethod = method;
    cocos_armature_set_key_target(abi(_armature), abi(method ? target : nullptr));
}

CCArmature* CCArmature::create() { return COCOS_RS_CREATE(CCArmature, init()); }
CCArmature* CCArmature::create(Text name) { return COCOS_RS_CREATE(CCArmature, init(name)); }
CCArmature* CCArmature::create(Text name, CCBone* parentBone) {
    return COCOS_RS_CREATE(CCArmature, init(name, parentBone));
}

COCOS_RS_NAMED(Armature)::COCOS_RS_NAMED(Armature)()
    : _fields(const_cast<CocosArmatureFields*>(cocos_armature_construct(abi(this), ArmatureBridge::table()))),
      _player(this, _fields),
      COCOS_RS_MEMBER(_blendFunc, m_sBlendFunc)(reinterpret_cast<Blend&>(_fields->blend)) {}

COCOS_RS_NAMED(Armature)::~COCOS_RS_NAMED(Armature)() {
    CC_SAFE_RELEASE(COCOS_RS_MEMBER(_armatureData, m_pArmatureData));
}

bool CCArmature::init(Text name) {
    if (!cocos_armature_build(abi(this), abi(name))) return false;
    CCArmatureData* data = ArmatureBridge::armatureData(cocos_armature_rig(abi(this)));
    cocos_rs::replaceRetained(COCOS_RS_MEMBER(_armatureData, m_pArmatureData), data);
    COCOS_RS_MEMBER(_name, m_strName) = data->name;
    updateOffsetPoint();
    return true;
}

bool CCArmature::init(Text name, CCBone* parentBone) {
    CCArmature::setParentBone(parentBone);
    return init(name);
}

CCBatchNode* CCArmature::getBatchNode() const {
    return dynamic_cast<CCBatchNode*>(COCOS_RS_MEMBER(_parent, m_pParent));
}

void CCArmature::addBone(CCBone* bone, Text parentName) {
    cocos_armature_add_bone(abi(this), abi(bone), abi(bone->getName()), abi(parentName));
}

void CCArmature::changeBoneParent(CCBone* bone, Text parentName) {
    cocos_armature_hang_bone(abi(this), abi(bone), abi(parentName));
}
void CCArmature::removeBone(CCBone* bone, bool recursion) {
    cocos_armature_remove_bone(abi(this), abi(bone), recursion);
}
CCBone* CCArmature::getBone(Text name) const { return find<CCBone>(_bones, string(name)); }

CCBone* CCArmature::getBoneAtPoint(float x, float y) const {
    return static_cast<CCBone*>(facade(cocos_armature_bone_at(abi(this), {x, y})));
}

void CCArmature::setParentBone(CCBone* bone) { cocos_armature_set_holder(abi(this), abi(bone)); }
CCBone* CCArmature::getParentBone() COCOS_RS_CONST {
    return dynamic_cast<CCBone*>(facade(cocos_armature_holder(abi(this))));
}

cocos_rs::Rect CCArmature::COCOS_RS_MEMBER(getBoundingBox, boundingBox)() COCOS_RS_CONST {
    return facade(cocos_armature_bounding_box(abi(this)));
}

void CCArmature::updateOffsetPoint() { cocos_armature_fit(abi(this), abi(boundingBox())); }
const Point& CCArmature::getOffsetPoints() const { return reinterpret_cast<const Point&>(_fields->offset); }
const Point& CCArmature::getAnchorPointInPoints() COCOS_RS_CONST {
    return reinterpret_cast<const Point&>(_fields->anchor_in_points);
}

void CCArmature::setAnchorPoint(const Point& anchor) {
    ColoredNode::setAnchorPoint(anchor);
    cocos_armature_place_anchor(abi(this));
}

void CCArmature::onEnter() { ColoredNode::onEnter(), scheduleUpdate(); }
void CCArmature::onExit() { ColoredNode::onExit(), unscheduleUpdate(); }
void CCArmature::update(float dt) { cocos_armature_update(abi(this), dt); }

void CCArmature::drawContour() {
    for (const std::string& name : keys(_bones)) {
        CCColliderDetector* detector = find<CCBone>(_bones, name)->getColliderDetector();
        if (!detector) continue;
        auto&& bodies = COCOS_RS_MEMBER(, *) detector->getColliderBodyList();
        for (int index = 0; ColliderBody* body = item<ColliderBody>(bodies, index); ++index) {
            const std::vector<Point> outline = points(body->getCalculatedVertexList());
            cocos2d::ccDrawPoly(outline.data(), unsigned(outline.size()), true);
        }
    }
}

#if COCOS_RS_DIALECT == 2
void CCArmature::setContentSize(const CCSize& size) {
    CCNode::setContentSize(size);
    cocos_armature_place_anchor(abi(this));
}
#else
void CCArmature::draw(cocos2d::Renderer*, const cocos2d::Mat4& transform, uint32_t flags) {
    cocos_armature_draw(abi(this), abi(transform), flags);
}
#endif

COCOS_RS_STUDIO_END

namespace cocos_rs {
namespace {

CCArmature* armatureOf(const CocosNode* node) { return static_cast<CCArmature*>(facade(node)); }
CCBone* boneOf(const CocosNode* node) { return static_cast<CCBone*>(facade(node)); }

// A game goes on using an armature that one of its listeners has removed.
void keepIf(bool isHeard, CCArmature* armature) {
    if (isHeard) retained(armature)->autorelease();
}

}  // namespace

void ArmatureBridge::tellMovement(CocosCx*, const CocosNode* node, const CocosObject* target, CocosMovementPhase phase,
                                  CocosStr name) {
    CCArmature* armature = armatureOf(node);
    // A copy, since it may replace itself.
    const auto listener = armature->_player._movementListener;
    keepIf(target || listener, armature);
    if (target)
        (facade(target)->*armature->_player._movementMethod)(armature, MovementEventType(phase), text(facade(name)));
    if (listener) listener(armature, MovementEventType(phase), facade(name));
}

void ArmatureBridge::tellFrame(CocosCx*, const CocosNode* node, const CocosObject* target, const CocosNode* bone,
                               CocosStr name, int keyedAt, int seenAt) {
    CCArmature* armature = armatureOf(node);
    const auto listener = armature->_player._frameListener;
    keepIf(target || listener, armature);
    if (target) (facade(target)->*armature->_player._frameMethod)(boneOf(bone), text(facade(name)), keyedAt, seenAt);
    if (listener) listener(boneOf(bone), facade(name), keyedAt, seenAt);
}

const CocosRigClass* ArmatureBridge::table() {
    static const CocosRigClass table = {
        [](CocosCx*, CocosStr name) { return handOver(CCBone::create(text(facade(name)))); },
        [](CocosCx*, CocosStr frame) {
            return handOver(frame.length ? CCSkin::createWithSpriteFrameName(text(facade(frame))) : CCSkin::create());
        },
        [](CocosCx*, CocosStr rig, const CocosNode* holder) {
            return handOver(CCArmature::create(text(facade(rig)), boneOf(holder)));
        },
        [](CocosCx*, CocosStr file) {
            return handOver(cocos2d::COCOS_RS_NAMED(ParticleSystemQuad)::create(text(facade(file))));
        },
        [](const CocosNode* armature, const CocosNode* bone, CocosStr name, bool listed) {
            auto& bones = armatureOf(armature)->_bones;
            listed ? put(bones, facade(name), boneOf(bone)) : erase(bones, facade(name));
        },
        [](const CocosNode* parent, const CocosNode* child, bool listed) {
#if COCOS_RS_DIALECT == 2
            cocos2d::CCArray*& children = boneOf(parent)->m_pChildren;
            if (!children) children = new cocos2d::CCArray;
            listed ? children->addObject(facade(child)) : children->removeObject(facade(child));
#else
            auto& children = boneOf(parent)->_children;
            listed ? children.pushBack(facade(child)) : children.eraseObject(facade(child));
#endif
        },
        tellMovement,
        tellFrame,
    };
    return &table;
}

}  // namespace cocos_rs
