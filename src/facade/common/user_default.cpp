#include "box_classes.h"
#include "cocos_rs/abi/files.h"
#include "common/scalar.h"

namespace cocos_rs {
namespace boxes {
namespace {

UserDefault* sharedStore = nullptr;

}  // namespace

UserDefault* BasicUserDefault::sharedUserDefault() {
    if (!sharedStore) {
        cocos_saves_open(abi(writableFolder()));
        sharedStore = new UserDefault();
    }
    return sharedStore;
}

void BasicUserDefault::replaceShared(UserDefault* replacement) {
    if (replacement != sharedStore) delete sharedStore;
    sharedStore = replacement;
}

const std::string& BasicUserDefault::getXMLFilePath() {
    // Never destroyed, since games save from their own static destructors.
    static const std::string* path = new std::string(stringFrom(cocos_saves_path));
    return *path;
}

bool BasicUserDefault::isXMLFileExist() { return cocos_files_exists(abi(getXMLFilePath()), CocosPathTest_ExactFile); }

bool BasicUserDefault::getBoolForKey(const char* key, bool defaultValue) {
    return cocos_saves_number(abi(key), CocosValueKind_Boolean, defaultValue) != 0;
}
int BasicUserDefault::getIntegerForKey(const char* key, int defaultValue) {
    return static_cast<int>(cocos_saves_number(abi(key), CocosValueKind_Integer, defaultValue));
}
float BasicUserDefault::getFloatForKey(const char* key, float defaultValue) {
    return static_cast<float>(getDoubleForKey(key, defaultValue));
}
double BasicUserDefault::getDoubleForKey(const char* key, double defaultValue) {
    return cocos_saves_number(abi(key), CocosValueKind_Double, defaultValue);
}
std::string BasicUserDefault::getStringForKey(const char* key, const std::string& defaultValue) {
    return stringFrom(cocos_saves_text, abi(key), abi(defaultValue));
}

void BasicUserDefault::setBoolForKey(const char* key, bool value) {
    setStringForKey(key, stringFrom(cocos_scalar_string, scalar(CocosValueKind_Boolean, value)));
}
void BasicUserDefault::setIntegerForKey(const char* key, int value) {
    cocos_saves_set(abi(key), scalar(CocosValueKind_Integer, value));
}
void BasicUserDefault::setFloatForKey(const char* key, float value) {
    cocos_saves_set(abi(key), scalar(CocosValueKind_Float, value));
}
void BasicUserDefault::setDoubleForKey(const char* key, double value) {
    cocos_saves_set(abi(key), scalar(CocosValueKind_Double, value));
}
void BasicUserDefault::setStringForKey(const char* key, const std::string& value) {
    cocos_saves_set(abi(key), scalar(value));
}

void BasicUserDefault::flush() { cocos_saves_flush(); }

}  // namespace boxes
}  // namespace cocos_rs
