// What CCDictionary and __Dictionary have in common.
#pragma once

#include <cstdint>
#include <string>

#include "cocos_rs/box_base.h"

struct CocosKeyedTable;
struct CocosTableKey;

// Goes in order of insertion. The loop may remove any element.
#define CCDICT_FOREACH(dictionary, element) \
    for (cocos_rs::boxes::DictionaryCursor cocosRsCursor((dictionary)); ((element) = cocosRsCursor.next());)

namespace cocos_rs {
namespace boxes {

class BasicElement {
public:
    const char* getStrKey() const { return _text.c_str(); }
    intptr_t getIntKey() const { return _number; }
    Object* getObject() const { return _object; }
    // An addition: cocos2d-x leaves it to the game to know.
    bool hasIntKey() const { return _hasNumber; }

private:
    friend class BasicDictionary;

    bool _hasNumber = false;
    std::string _text;
    intptr_t _number = 0;
    Object* _object = nullptr;
};

// Objects under string or integer keys, in order of insertion.
class BasicDictionary : public Object {
public:
    static Dictionary* create();
    // The new dictionary holds copies of the objects.
    static Dictionary* createWithDictionary(Dictionary* other);
    static Dictionary* createWithContentsOfFile(const char* file);
    // The caller releases the result.
    static Dictionary* createWithContentsOfFileThreadSafe(const char* file);

    ~BasicDictionary() override;

    unsigned int count();
    // Both give null for an empty dictionary.
    Array* allKeys();
    Array* allKeysForObject(Object* object);

    Object* objectForKey(const std::string& key);
    Object* objectForKey(intptr_t key);
    // An empty string unless the key holds one.
    const String* valueForKey(const std::string& key);
    const String* valueForKey(intptr_t key);
    Object* randomObject();

    void setObject(Object* object, const std::string& key);
    void setObject(Object* object, intptr_t key);

    void removeObjectForKey(const std::string& key);
    void removeObjectForKey(intptr_t key);
    void removeObjectsForKeys(Array* keys);
    void removeObjectForElememt(Element* element);
    void removeAllObjects();

    bool writeToFile(const char* path);

protected:
    BasicDictionary();
    BasicDictionary(const BasicDictionary& other);
    BasicDictionary& operator=(const BasicDictionary& other);

    // The caller owns the result.
    Dictionary* newDeepCopy() const;

private:
    friend class DictionaryCursor;

    void put(const CocosTableKey& key, Object* object);
    template <class Filter>
    Array* keysWhere(Filter isWanted);

    CocosKeyedTable* _table;
};

class DictionaryCursor {
public:
    explicit DictionaryCursor(const BasicDictionary* dictionary);
    DictionaryCursor(const DictionaryCursor&) = delete;
    ~DictionaryCursor();

    // Null at the end.
    Element* next();

private:
    BasicDictionary* _dictionary;
    uint64_t _position = 0;
};

}  // namespace boxes
}  // namespace cocos_rs
