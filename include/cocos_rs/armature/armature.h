// Cocos Studio's skeletal animation: pictures on a tree of bones.
#pragma once

#include "cocos_rs/armature/bone.h"
#include "cocos_rs/armature/manager.h"

COCOS_RS_STUDIO_BEGIN

class COCOS_RS_NAMED(Armature) : public cocos_rs::rig::ColoredNode, public cocos2d::COCOS_RS_NAMED(BlendProtocol) {
    friend struct cocos_rs::ArmatureBridge;
    CocosArmatureFields* _fields;
    CCArmatureAnimation _player;
    mutable cocos_rs::rig::Table<CCBone> _bones;

public:
    // With no name it has no bones. An unknown name is logged, and gives null.
    static CCArmature* create();
    static CCArmature* create(cocos_rs::rig::Text name);
    static CCArmature* create(cocos_rs::rig::Text name, CCBone* parentBone);
    COCOS_RS_NAMED(Armature)();
    ~COCOS_RS_NAMED(Armature)() override;
    bool init() override { return init(""); }
    virtual bool init(cocos_rs::rig::Text name);
    virtual bool init(cocos_rs::rig::Text name, CCBone* parentBone);

    virtual CCArmatureAnimation* getAnimation() COCOS_RS_CONST { return COCOS_RS_MEMBER(_animation, m_pAnimation); }
    virtual CCArmatureData* getArmatureData() const { return COCOS_RS_MEMBER(_armatureData, m_pArmatureData); }
    CCBatchNode* getBatchNode() const;

    // Bones.
    virtual void addBone(CCBone* bone, cocos_rs::rig::Text parentName);
    virtual void changeBoneParent(CCBone* bone, cocos_rs::rig::Text parentName);
    virtual void removeBone(CCBone* bone, bool recursion);
    virtual CCBone* getBone(cocos_rs::rig::Text name) const;
    cocos_rs::rig::Lent<cocos_rs::rig::Table<CCBone>> getBoneDic() const {
        return COCOS_RS_MEMBER(_boneDic, m_pBoneDic);
    }
    // The point is in the world's space.
    CCBone* getBoneAtPoint(float x, float y) const;
    // The bone of another armature that shows this one.
    virtual void setParentBone(CCBone* bone);
    virtual CCBone* getParentBone() COCOS_RS_CONST;

    // The box follows the pose. The content is the box as it was at the last `updateOffsetPoint`.
    cocos_rs::Rect COCOS_RS_MEMBER(getBoundingBox, boundingBox)() COCOS_RS_CONST override;
    virtual void updateOffsetPoint();
    const cocos_rs::Point& getOffsetPoints() const;
    void setAnchorPoint(const cocos_rs::Point& anchor) override;
    const cocos_rs::Point& getAnchorPointInPoints() COCOS_RS_CONST override;

    void onEnter() override;
    void onExit() override;
    void update(float dt) override;
    // Outlines the contours with the drawing primitives, in the parent's space.
    virtual void drawContour();

#if COCOS_RS_DIALECT == 2
    virtual std::string getName() const { return m_strName; }
    virtual void setName(std::string name) { m_strName = std::move(name); }
    void setContentSize(const CCSize& size) override;
    void setBlendFunc(ccBlendFunc blend) override { m_sBlendFunc = blend; }
    ccBlendFunc getBlendFunc() override { return m_sBlendFunc; }
    COCOS_RS_ENGINE_DRAWS

protected:
    std::string m_strName;
    CCDictionary* const m_pBoneDic = &_bones;
#else
    void setBlendFunc(const cocos2d::BlendFunc& blend) override { _blendFunc = blend; }
    const cocos2d::BlendFunc& getBlendFunc() const override { return _blendFunc; }
    using Node::draw;
    void draw(cocos2d::Renderer* renderer, const cocos2d::Mat4& transform, uint32_t flags) override;

protected:
    const cocos2d::Map<std::string, Bone*>& _boneDic = _bones;
#endif
    CCArmatureAnimation* const COCOS_RS_MEMBER(_animation, m_pAnimation) = &_player;
    CCArmatureData* COCOS_RS_MEMBER(_armatureData, m_pArmatureData) = nullptr;
    cocos_rs::rig::Blend& COCOS_RS_MEMBER(_blendFunc, m_sBlendFunc);
};

// Armatures that share a texture are drawn together under any parent, so this is a plain node.
class COCOS_RS_NAMED(BatchNode) : public cocos_rs::rig::Node {
public:
    static CCBatchNode* create() { return cocos_rs::rig::autoreleased(new CCBatchNode); }
};

COCOS_RS_STUDIO_END
