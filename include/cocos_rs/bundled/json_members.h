// Reads a rapidjson value's members, with a default for those that are missing or of another type.
#pragma once

#include <json/document.h>

namespace cocos_rs {

class JsonMembers {
    using Json = rapidjson::Value;

public:
    const Json& getSubDictionary_json(const Json& root, const char* key) { return at(root, key); }
    const Json& getSubDictionary_json(const Json& root, int index) { return at(root, index); }
    const Json& getSubDictionary_json(const Json& root, const char* key, int index) { return at(at(root, key), index); }
    const Json& getDictionaryFromArray_json(const Json& root, const char* key, int index) {
        return at(at(root, key), index);
    }

    bool checkObjectExist_json(const Json& root) { return !root.IsNull(); }
    bool checkObjectExist_json(const Json& root, const char* key) { return &at(root, key) != &missing(); }
    bool checkObjectExist_json(const Json& root, int index) { return &at(root, index) != &missing(); }

    int getArrayCount_json(const Json& root, const char* key, int def = 0) {
        return at(root, key).IsArray() ? at(root, key).Size() : def;
    }

#define COCOS_RS_JSON_GETTERS(Type, Name, NameInArray)                                                        \
    Type get##Name##Value_json(const Json& root, const char* key, Type def = {}) {                            \
        return valueOr(at(root, key), def);                                                                   \
    }                                                                                                         \
    Type get##NameInArray##ValueFromArray_json(const Json& root, const char* key, int index, Type def = {}) { \
        return valueOr(at(at(root, key), index), def);                                                        \
    }
    COCOS_RS_JSON_GETTERS(int, Int, Int)
    COCOS_RS_JSON_GETTERS(float, Float, Float)
    COCOS_RS_JSON_GETTERS(bool, Boolean, Bool)
    COCOS_RS_JSON_GETTERS(const char*, String, String)
#undef COCOS_RS_JSON_GETTERS

private:
    static const Json& missing() {
        static const Json null;
        return null;
    }
    static const Json& at(const Json& root, const char* key) {
        return root.IsObject() && root.HasMember(key) ? root[key] : missing();
    }
    static const Json& at(const Json& root, int index) {
        return root.IsArray() && rapidjson::SizeType(index) < root.Size() ? root[index] : missing();
    }

    template <class Number>
    static Number valueOr(const Json& value, Number def) {
        return value.IsNumber() ? Number(value.GetDouble()) : def;
    }
    static bool valueOr(const Json& value, bool def) { return value.IsBool() ? value.GetBool() : def; }
    static const char* valueOr(const Json& value, const char* def) {
        return value.IsString() ? value.GetString() : def;
    }
};

}  // namespace cocos_rs
