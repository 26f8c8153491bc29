#pragma once

#include "editor-support/cocostudio/CCActionObject.h"

namespace cocostudio {

// Has the animations of each layout that GUIReader has read, by the file's name without its folder.
class ActionManagerEx : public cocos2d::Ref {
public:
    static ActionManagerEx* getInstance();
    static void destroyInstance() { getInstance()->releaseActions(); }

    // Each gives null if there is no such animation.
    ActionObject* getActionByName(const char* jsonName, const char* actionName);
    ActionObject* playActionByName(const char* jsonName, const char* actionName);
    ActionObject* playActionByName(const char* jsonName, const char* actionName, cocos2d::CallFunc* onEnd);
    ActionObject* stopActionByName(const char* jsonName, const char* actionName);

    void releaseActions();
};

}  // namespace cocostudio
