#pragma once

#include <map>

#include "base/CCMap.h"
#include "editor-support/cocostudio/ActionTimeline/CCBoneNode.h"

namespace cocostudio {
namespace timeline {

// Draws the skins of all its bones, in the order of the bones' z.
class SkeletonNode : public BoneNode {
public:
    static SkeletonNode* create();
    SkeletonNode() : BoneNode(true) {}

    BoneNode* getBoneNode(const std::string& boneName);
    const cocos2d::Map<std::string, BoneNode*>& getAllSubBonesMap() const;

    // The maps go from a bone's name to that of the one skin that it is to show.
    void changeSkins(const std::map<std::string, std::string>& boneSkinNameMap);
    void changeSkins(const std::string& skinGroupName);
    void addSkinGroup(std::string groupName, std::map<std::string, std::string> boneSkinNameMap);

private:
    mutable cocos2d::Map<std::string, BoneNode*> _bonesByName;
    std::map<std::string, std::map<std::string, std::string>> _skinGroups;
};

}  // namespace timeline
}  // namespace cocostudio
