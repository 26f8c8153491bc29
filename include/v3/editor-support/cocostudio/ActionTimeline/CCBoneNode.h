#pragma once

#include "base/CCProtocols.h"
#include "editor-support/cocostudio/ActionTimeline/CCSkinNode.h"

namespace cocos_rs {
struct SkeletonAccess;
}

namespace cocostudio {
namespace timeline {

class SkeletonNode;

class BoneNode : public cocos2d::Node, public cocos2d::BlendProtocol {
public:
    static BoneNode* create();
    static BoneNode* create(int length);
    BoneNode() : BoneNode(false) {}
    ~BoneNode() override;

    virtual SkeletonNode* getRootSkeletonNode() const;
    virtual const cocos2d::Vector<BoneNode*>& getChildBones() const;
    cocos2d::Vector<BoneNode*> getAllSubBones() const;

    virtual void addSkin(SkinNode* skin, bool display) { addSkin(skin, display, false); }
    virtual void addSkin(SkinNode* skin, bool display, bool hideOthers);
    virtual void displaySkin(SkinNode* skin, bool hideOthers);
    virtual void displaySkin(const std::string& skinName, bool hideOthers);
    virtual const cocos2d::Vector<SkinNode*>& getSkins() const;
    virtual cocos2d::Vector<SkinNode*> getVisibleSkins() const;
    cocos2d::Vector<SkinNode*> getAllSubSkins() const;

    // Its skins take it on.
    const cocos2d::BlendFunc& getBlendFunc() const override { return _blendFunc; }
    void setBlendFunc(const cocos2d::BlendFunc& blendFunc) override;
    // As long as the editor draws it.
    virtual float getDebugDrawLength() const { return _rackLength; }
    virtual void setDebugDrawLength(float length) { _rackLength = length; }

    virtual cocos2d::Rect getVisibleSkinsRect() const;
    cocos2d::Rect getBoundingBox() const override;

    void updateDisplayedColor(const cocos2d::Color3B& parentColor) override;
    void updateDisplayedOpacity(GLubyte parentOpacity) override;

protected:
    friend struct cocos_rs::SkeletonAccess;

    explicit BoneNode(bool isSkeleton);

    alignas(8) cocos2d::BlendFunc _blendFunc;
    float _rackLength;

private:
    bool _isSkeleton;
    std::uint64_t _bone[4];
    mutable cocos2d::Vector<BoneNode*> _bonesCopy;
    mutable cocos2d::Vector<SkinNode*> _skinsCopy;
};

}  // namespace timeline
}  // namespace cocostudio
