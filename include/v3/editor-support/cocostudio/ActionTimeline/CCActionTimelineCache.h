#pragma once

#include "base/CCData.h"
#include "editor-support/cocostudio/ActionTimeline/CCActionTimeline.h"

namespace cocostudio {
namespace timeline {

// Keeps one timeline for each .csb file. A `load` function gives that one, and a `create` function a copy of it.
// Both give null, and log why, if the file cannot be read.
class ActionTimelineCache {
public:
    static ActionTimelineCache* getInstance();
    static void destroyInstance() { getInstance()->purge(); }

    void purge();
    void removeAction(const std::string& fileName);

    static ActionTimeline* createAction(const std::string& fileName);
    ActionTimeline* createActionWithFlatBuffersFile(const std::string& fileName) { return createAction(fileName); }
    ActionTimeline* createActionWithDataBuffer(cocos2d::Data data, const std::string& fileName);
    ActionTimeline* loadAnimationActionWithFlatBuffersFile(const std::string& fileName);
    ActionTimeline* loadAnimationWithDataBuffer(const cocos2d::Data& data, const std::string& fileName);
};

}  // namespace timeline
}  // namespace cocostudio
