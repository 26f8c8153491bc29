// It is there only where rapidjson is.
#pragma once

#if __has_include(<json/document.h>)
#include "cocoa/CCDictionary.h"
#include "cocoa/CCString.h"
#include "cocos_rs/bundled/json_members.h"

#define DICTOOL cocos2d::extension::DictionaryHelper::shareHelper()

namespace cocos2d {
namespace extension {

// What is missing, or of another class, reads as null or zero.
class DictionaryHelper : public cocos_rs::JsonMembers {
public:
    static DictionaryHelper* shareHelper() {
        static DictionaryHelper shared;
        return &shared;
    }
    // It has nothing to free.
    static void purgeDictionaryHelper() {}

    CCObject* checkObjectExist(CCDictionary* root, const char* key) { return root ? root->objectForKey(key) : nullptr; }
    CCDictionary* getSubDictionary(CCDictionary* root, const char* key) {
        return dynamic_cast<CCDictionary*>(checkObjectExist(root, key));
    }
    CCArray* getArrayValue(CCDictionary* root, const char* key) { return objectToCCArray(checkObjectExist(root, key)); }
    int getIntValue(CCDictionary* root, const char* key) { return objectToIntValue(checkObjectExist(root, key)); }
    float getFloatValue(CCDictionary* root, const char* key) { return objectToFloatValue(checkObjectExist(root, key)); }
    bool getBooleanValue(CCDictionary* root, const char* key) { return getIntValue(root, key); }
    const char* getStringValue(CCDictionary* root, const char* key) {
        return objectToStringValue(checkObjectExist(root, key));
    }

    CCArray* objectToCCArray(CCObject* object) { return dynamic_cast<CCArray*>(object); }
    int objectToIntValue(CCObject* object) { return text(object) ? text(object)->intValue() : 0; }
    float objectToFloatValue(CCObject* object) { return text(object) ? text(object)->floatValue() : 0; }
    bool objectToBooleanValue(CCObject* object) { return objectToIntValue(object); }
    const char* objectToStringValue(CCObject* object) { return text(object) ? text(object)->getCString() : nullptr; }

private:
    static CCString* text(CCObject* object) { return dynamic_cast<CCString*>(object); }
};

}  // namespace extension
}  // namespace cocos2d
#endif
