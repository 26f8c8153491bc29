#include "base/CCUserDefault.h"
#include "cocos_rs/abi/files.h"
#include "data_bridge.h"
#include "platform/CCFileUtils.h"

using cocos_rs::abi;

std::string cocos_rs::boxes::BasicUserDefault::writableFolder() {
    return cocos2d::FileUtils::getInstance()->getWritablePath();
}

namespace cocos2d {

Data UserDefault::getDataForKey(const char* key, const Data& defaultValue) {
    Data data;
    cocos_saves_data(abi(key), abi(defaultValue), cocos_rs::into(data));
    return data;
}

void UserDefault::setDataForKey(const char* key, const Data& value) { cocos_saves_set_data(abi(key), abi(value)); }
void UserDefault::deleteValueForKey(const char* key) { cocos_saves_remove(abi(key)); }

}  // namespace cocos2d
