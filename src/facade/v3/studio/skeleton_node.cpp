#include "editor-support/cocostudio/ActionTimeline/CCSkeletonNode.h"
#include "timeline_bridge.h"

using namespace cocos_rs;
using cocos2d::Vector;

struct cocos_rs::SkeletonAccess {
    using Bone = cocostudio::timeline::BoneNode;

    static CocosSkeletonBone* block(Bone* bone) { return reinterpret_cast<CocosSkeletonBone*>(&bone->_blendFunc); }

    COCOS_RS_PIN_FIELD(Bone, _rackLength, offsetof(Bone, _blendFunc), CocosSkeletonBone, length);
    COCOS_RS_PIN_FIELD(Bone, _isSkeleton, offsetof(Bone, _blendFunc), CocosSkeletonBone, is_skeleton);
    COCOS_RS_PIN_FIELD(Bone, _bone, offsetof(Bone, _blendFunc), CocosSkeletonBone, engine);
};

namespace cocostudio {
namespace timeline {
namespace {

template <class T>
Vector<T*> under(const Node* bone, CocosSkeletonQuery query) {
    Vector<T*> found;
    cocos_skeleton_list(abi(bone), query, &found, [](void* list, const CocosNode* node) {
        static_cast<Vector<T*>*>(list)->pushBack(static_cast<T*>(facade(node)));
    });
    return found;
}

}  // namespace

BoneNode* BoneNode::create() { return COCOS_RS_CREATE(BoneNode, init()); }

BoneNode* BoneNode::create(int length) {
    BoneNode* bone = create();
    bone->setDebugDrawLength(length);
    return bone;
}

BoneNode::BoneNode(bool isSkeleton) {
    cocos_skeleton_bone_construct(abi(this), SkeletonAccess::block(this), isSkeleton);
}
BoneNode::~BoneNode() { cocos_skeleton_bone_destruct(abi(this), SkeletonAccess::block(this)); }

SkeletonNode* BoneNode::getRootSkeletonNode() const {
    return static_cast<SkeletonNode*>(facade(cocos_skeleton_of(abi(this))));
}

const Vector<BoneNode*>& BoneNode::getChildBones() const {
    return refresh(_bonesCopy, under<BoneNode>(this, CocosSkeletonQuery_ChildBones));
}

const Vector<SkinNode*>& BoneNode::getSkins() const {
    return refresh(_skinsCopy, under<SkinNode>(this, CocosSkeletonQuery_Skins));
}

Vector<BoneNode*> BoneNode::getAllSubBones() const { return under<BoneNode>(this, CocosSkeletonQuery_AllBones); }
Vector<SkinNode*> BoneNode::getVisibleSkins() const { return under<SkinNode>(this, CocosSkeletonQuery_VisibleSkins); }
Vector<SkinNode*> BoneNode::getAllSubSkins() const { return under<SkinNode>(this, CocosSkeletonQuery_AllSkins); }

void BoneNode::addSkin(SkinNode* skin, bool display, bool hideOthers) {
    cocos_skeleton_show_skin(abi(this), nullptr, hideOthers);
    addChild(skin);
    skin->setVisible(display);
}

void BoneNode::displaySkin(SkinNode* skin, bool hideOthers) {
    cocos_skeleton_show_skin(abi(this), abi(skin), hideOthers);
}

void BoneNode::displaySkin(const std::string& name, bool hideOthers) {
    cocos_skeleton_show_skin_named(abi(this), abi(name), hideOthers);
}

void BoneNode::setBlendFunc(const cocos2d::BlendFunc& blend) {
    cocos_skeleton_set_blend(abi(this), SkeletonAccess::block(this), {blend.src, blend.dst});
}

cocos2d::Rect BoneNode::getVisibleSkinsRect() const { return facade(cocos_skeleton_bounds(abi(this), false)); }

cocos2d::Rect BoneNode::getBoundingBox() const {
    const cocos2d::Rect own = facade(cocos_skeleton_bounds(abi(this), _isSkeleton));
    return cocos2d::RectApplyAffineTransform(own, getNodeToParentAffineTransform());
}

void BoneNode::updateDisplayedColor(const cocos2d::Color3B&) { cocos_skeleton_tint_skins(abi(this)); }
void BoneNode::updateDisplayedOpacity(GLubyte) { cocos_skeleton_tint_skins(abi(this)); }

SkeletonNode* SkeletonNode::create() { return COCOS_RS_CREATE(SkeletonNode, init()); }

BoneNode* SkeletonNode::getBoneNode(const std::string& name) {
    return static_cast<BoneNode*>(facade(cocos_skeleton_bone_named(abi(this), abi(name))));
}

const cocos2d::Map<std::string, BoneNode*>& SkeletonNode::getAllSubBonesMap() const {
    _bonesByName.clear();
    for (BoneNode* bone : getAllSubBones()) _bonesByName.insert(bone->getName(), bone);
    return _bonesByName;
}

void SkeletonNode::changeSkins(const std::map<std::string, std::string>& skins) {
    for (const auto& skin : skins) cocos_skeleton_show_skin_named(abi(getBoneNode(skin.first)), abi(skin.second), true);
}

void SkeletonNode::changeSkins(const std::string& groupName) {
    const auto group = _skinGroups.find(groupName);
    if (group != _skinGroups.end()) changeSkins(group->second);
}

void SkeletonNode::addSkinGroup(std::string groupName, std::map<std::string, std::string> skins) {
    _skinGroups.emplace(std::move(groupName), std::move(skins));
}

}  // namespace timeline
}  // namespace cocostudio
