// It is there only where rapidjson is.
#pragma once

#if __has_include(<json/document.h>)
#define COCOS_RS_HAS_RAPIDJSON
#include "cocos_rs/bundled/json_members.h"

#define DICTOOL cocostudio::DictionaryHelper::getInstance()

namespace cocostudio {

class DictionaryHelper : public cocos_rs::JsonMembers {
public:
    static DictionaryHelper* getInstance() {
        static DictionaryHelper shared;
        return &shared;
    }
    // It has nothing to free.
    static void destroyInstance() {}
};

}  // namespace cocostudio
#endif
