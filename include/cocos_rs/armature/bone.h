// A bone of an armature. Its own position, scale, rotation and colour are added to those of the movement.
#pragma once

#include "cocos_rs/armature/animation.h"
#include "cocos_rs/armature/display.h"

COCOS_RS_STUDIO_BEGIN

// Its parent as a node is the armature. Its list of children holds the bones below it.
class COCOS_RS_NAMED(Bone) : public cocos_rs::rig::ColoredNode {
    friend struct cocos_rs::ArmatureBridge;
    CocosBoneFields* _fields;
    mutable CCDisplayManager _displays;
    // Each is made when it is first asked for.
    mutable std::unique_ptr<CCTween> _tween;
    mutable std::unique_ptr<CCFrameData> _tweenData;
    mutable std::unique_ptr<CCBaseData> _worldInfo;
    mutable CCBoneData* _data = nullptr;

public:
    static CCBone* create() { return create(""); }
    static CCBone* create(cocos_rs::rig::Text name);
    COCOS_RS_NAMED(Bone)();
    ~COCOS_RS_NAMED(Bone)() override;
    bool init() override { return init(""); }
    virtual bool init(cocos_rs::rig::Text name);

    // Displays.
    CCDisplayManager* getDisplayManager() const { return &_displays; }
    void addDisplay(CCDisplayData* data, int index) { _displays.addDisplay(data, index); }
    void addDisplay(cocos_rs::rig::Node* display, int index) { _displays.addDisplay(display, index); }
    void removeDisplay(int index) { _displays.removeDisplay(index); }
    void changeDisplayWithIndex(int index, bool force) { _displays.changeDisplayWithIndex(index, force); }
    void changeDisplayWithName(cocos_rs::rig::Text name, bool force) { _displays.changeDisplayWithName(name, force); }
    void changeDisplayByIndex(int index, bool force) { changeDisplayWithIndex(index, force); }
    void changeDisplayByName(cocos_rs::rig::Text name, bool force) { changeDisplayWithName(name, force); }
    cocos_rs::rig::Node* getDisplayRenderNode() { return _displays.getDisplayRenderNode(); }
    DisplayType getDisplayRenderNodeType() { return _displays.getDisplayRenderNodeType(); }
    CCArmature* getChildArmature() const;
    CCColliderDetector* getColliderDetector() const;
    // Whether it stays on show in a movement that has no keys for it.
    void setIgnoreMovementBoneData(bool ignore);
    bool isIgnoreMovementBoneData() const;
    bool getIgnoreMovementBoneData() const { return isIgnoreMovementBoneData(); }

    // The tree of bones.
    CCArmature* getArmature() const;
    CCBone* getParentBone() const;
    void addChildBone(CCBone* child);
    void removeChildBone(CCBone* child, bool recursion);
    using cocos_rs::rig::Node::removeFromParent;
    void removeFromParent(bool recursion);

    // Its pose.
    void update(float dt) override;
    void updateZOrder();
    void setTransformDirty(bool dirty);
    bool isTransformDirty() const;
    CCBoneData* getBoneData() const;
    CCTween* getTween() const;
    CCFrameData* getTweenData() const;
    CCBaseData* getWorldInfo() const;
    cocos_rs::rig::Transform COCOS_RS_MEMBER(getNodeToArmatureTransform, nodeToArmatureTransform)() const;
    cocos_rs::rig::Transform COCOS_RS_MEMBER(getNodeToWorldTransform, nodeToWorldTransform)() COCOS_RS_CONST override;

    // Its look.
    void updateColor() COCOS_RS_MEMBER(override, );
    void setBlendFunc(const cocos_rs::rig::Blend& blend);
    cocos_rs::rig::Blend getBlendFunc() const;
    void setBlendDirty(bool dirty);
    bool isBlendDirty() const;

#if COCOS_RS_DIALECT == 2
    virtual std::string getName() const { return m_strName; }
    virtual void setName(std::string name) { m_strName = std::move(name); }
    CCArray* getColliderBodyList();
    void setZOrder(int z) override;
    void setColor(const ccColor3B& color) override;
    void setOpacity(GLubyte opacity) override;
    // These two forget the bone's own.
    void updateDisplayedColor(const ccColor3B& parentColor) override;
    void updateDisplayedOpacity(GLubyte parentOpacity) override;

protected:
    std::string m_strName;
#endif
};

COCOS_RS_STUDIO_END
