#include "box_classes.h"
#include "cocos_rs/abi/value.h"
#include "common/bridge.h"

namespace cocos_rs {
namespace boxes {
namespace {

CocosTableKey keyOf(const char* text) { return {false, 0, abi(text)}; }
CocosTableKey keyOf(intptr_t number) { return {true, number, abi("")}; }
CocosTableKey keyOf(const Element* element) {
    return {element->hasIntKey(), element->getIntKey(), abi(element->getStrKey())};
}

Object* boxedKey(const Element* element) {
    if (element->hasIntKey()) return Integer::create(static_cast<int>(element->getIntKey()));
    return String::create(element->getStrKey());
}

Object* objectOf(void* element) { return element ? static_cast<Element*>(element)->getObject() : nullptr; }

const String* stringOrEmpty(Object* object) {
    const String* string = dynamic_cast<String*>(object);
    return string ? string : String::create("");
}

// For an element that has left its table, or null.
void dispose(void* element) {
    Object* object = objectOf(element);
    delete static_cast<Element*>(element);
    CC_SAFE_RELEASE(object);
}

}  // namespace

BasicDictionary::BasicDictionary() : _table(cocos_keyed_table_new()) {}

BasicDictionary::BasicDictionary(const BasicDictionary& other) : BasicDictionary() {
    Element* element = nullptr;
    CCDICT_FOREACH(&other, element) { put(keyOf(element), element->getObject()); }
}

BasicDictionary::~BasicDictionary() {
    removeAllObjects();
    cocos_keyed_table_free(_table);
}

BasicDictionary& BasicDictionary::operator=(const BasicDictionary& other) {
    BasicDictionary incoming(other);
    std::swap(_table, incoming._table);
    return *this;
}

Dictionary* BasicDictionary::create() { return autoreleased(new Dictionary()); }

Dictionary* BasicDictionary::createWithDictionary(Dictionary* other) {
    const bool exists = expect(other, "CCDictionary::createWithDictionary: the dictionary is null");
    return exists ? autoreleased(other->newDeepCopy()) : create();
}

Dictionary* BasicDictionary::createWithContentsOfFile(const char* file) {
    return autoreleased(createWithContentsOfFileThreadSafe(file));
}

Dictionary* BasicDictionary::newDeepCopy() const {
    Dictionary* copies = new Dictionary();
    Element* element = nullptr;
    CCDICT_FOREACH(this, element) {
        if (Object* copy = newCopy(element->getObject())) {
            copies->put(keyOf(element), copy);
            copy->release();
        }
    }
    return copies;
}

unsigned int BasicDictionary::count() { return static_cast<unsigned int>(cocos_keyed_table_count(_table)); }

template <class Filter>
Array* BasicDictionary::keysWhere(Filter isWanted) {
    if (count() == 0) return nullptr;
    Array* keys = Array::create();
    Element* element = nullptr;
    CCDICT_FOREACH(this, element) {
        if (isWanted(element->getObject())) keys->addObject(boxedKey(element));
    }
    return keys;
}

Array* BasicDictionary::allKeys() {
    return keysWhere([](Object*) { return true; });
}
Array* BasicDictionary::allKeysForObject(Object* object) {
    return keysWhere([=](Object* other) { return other == object; });
}

Object* BasicDictionary::objectForKey(const std::string& key) {
    return objectOf(cocos_keyed_table_get(_table, keyOf(key.c_str())));
}
Object* BasicDictionary::objectForKey(intptr_t key) { return objectOf(cocos_keyed_table_get(_table, keyOf(key))); }
const String* BasicDictionary::valueForKey(const std::string& key) { return stringOrEmpty(objectForKey(key)); }
const String* BasicDictionary::valueForKey(intptr_t key) { return stringOrEmpty(objectForKey(key)); }
Object* BasicDictionary::randomObject() {
    return count() ? objectOf(cocos_keyed_table_nth(_table, randomIndex(count()))) : nullptr;
}

void BasicDictionary::setObject(Object* object, const std::string& key) { put(keyOf(key.c_str()), object); }
void BasicDictionary::setObject(Object* object, intptr_t key) { put(keyOf(key), object); }

void BasicDictionary::put(const CocosTableKey& key, Object* object) {
    if (!expect(object, "CCDictionary::setObject: the object is null")) return;
    if (objectOf(cocos_keyed_table_get(_table, key)) == object) return;
    Element* element = new Element();
    element->_hasNumber = key.is_number;
    element->_number = key.number;
    element->_text = facade(key.text);
    element->_object = object;
    object->retain();
    dispose(cocos_keyed_table_insert(_table, key, element));
}

void BasicDictionary::removeObjectForKey(const std::string& key) {
    dispose(cocos_keyed_table_remove(_table, keyOf(key.c_str())));
}
void BasicDictionary::removeObjectForKey(intptr_t key) { dispose(cocos_keyed_table_remove(_table, keyOf(key))); }

void BasicDictionary::removeObjectForElememt(Element* element) {
    if (element) dispose(cocos_keyed_table_remove(_table, keyOf(element)));
}

void BasicDictionary::removeObjectsForKeys(Array* keys) {
    Object* key = nullptr;
    CCARRAY_FOREACH(keys, key) {
        if (Integer* number = dynamic_cast<Integer*>(key)) removeObjectForKey(number->getValue());
        if (String* text = dynamic_cast<String*>(key)) removeObjectForKey(text->getCString());
    }
}

void BasicDictionary::removeAllObjects() {
    while (count() > 0) removeObjectForElememt(static_cast<Element*>(cocos_keyed_table_nth(_table, 0)));
}

DictionaryCursor::DictionaryCursor(const BasicDictionary* dictionary)
    : _dictionary(const_cast<BasicDictionary*>(dictionary)) {
    CC_SAFE_RETAIN(_dictionary);
}

DictionaryCursor::~DictionaryCursor() { CC_SAFE_RELEASE(_dictionary); }

Element* DictionaryCursor::next() {
    return _dictionary ? static_cast<Element*>(cocos_keyed_table_step(_dictionary->_table, &_position)) : nullptr;
}

}  // namespace boxes
}  // namespace cocos_rs
