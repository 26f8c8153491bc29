#pragma once

#include "base/CCData.h"
#include "cocos_rs/boxes/user_default.h"

namespace cocos2d {

class UserDefault : public cocos_rs::boxes::BasicUserDefault {
public:
    static UserDefault* getInstance() { return sharedUserDefault(); }
    static void destroyInstance() { purgeSharedUserDefault(); }
    // Takes ownership.
    static void setDelegate(UserDefault* delegate) { replaceShared(delegate); }

    Data getDataForKey(const char* key) { return getDataForKey(key, Data::Null); }
    virtual Data getDataForKey(const char* key, const Data& defaultValue);
    virtual void setDataForKey(const char* key, const Data& value);
    virtual void deleteValueForKey(const char* key);
};

}  // namespace cocos2d
