#include <memory>

#include "box_classes.h"
#include "common/plist_bridge.h"
#include "platform/CCFileUtils.h"

using cocos2d::CCFileUtils;

namespace cocos_rs {
namespace boxes {

Object* newCopy(Object* object) { return object->copy(); }
bool areEqual(Object* a, Object* b) { return a->isEqual(b); }

std::string& BasicString::text() const { return static_cast<String*>(const_cast<BasicString*>(this))->m_sString; }

String* BasicString::createWithContentsOfFile(Name file) {
    unsigned long size = 0;
    const std::unique_ptr<unsigned char[]> bytes(CCFileUtils::sharedFileUtils()->getFileData(file, "rb", &size));
    return createWithData(bytes.get(), size);
}

Array* BasicArray::createWithContentsOfFileThreadSafe(Name file) {
    return CCFileUtils::sharedFileUtils()->createCCArrayWithContentsOfFile(facade(abi(file)));
}

Dictionary* BasicDictionary::createWithContentsOfFileThreadSafe(const char* file) {
    return CCFileUtils::sharedFileUtils()->createCCDictionaryWithContentsOfFile(facade(abi(file)));
}

bool BasicDictionary::writeToFile(const char* path) {
    return CCFileUtils::sharedFileUtils()->writeToFile(static_cast<Dictionary*>(this), facade(abi(path)));
}

namespace {

// Numbers and booleans become strings, as 2.x games expect.
Object* newBox(CocosScalar value) {
    if (value.kind == CocosValueKind_Map) return new Dictionary();
    if (value.kind == CocosValueKind_Vector) return new Array();
    return new String(facade(value.text));
}

void* addBox(void* target, CocosStr key, CocosScalar value) {
    Object* container = static_cast<Object*>(target);
    Object* box = newBox(value);
    if (Array* array = dynamic_cast<Array*>(container)) {
        array->addObject(box);
    } else {
        static_cast<Dictionary*>(container)->setObject(box, facade(key));
    }
    box->release();
    return box;
}

template <class Container>
Container* newFilled(const CocosValue* plist, bool isDictionary) {
    std::unique_ptr<Container> container(new Container());
    const bool found = cocos_plist_copy(plist, isDictionary, static_cast<Object*>(container.get()), addBox);
    return found ? container.release() : nullptr;
}

}  // namespace
}  // namespace boxes

boxes::Dictionary* newDictionaryOf(const CocosValue* plist) { return boxes::newFilled<boxes::Dictionary>(plist, true); }
boxes::Array* newArrayOf(const CocosValue* plist) { return boxes::newFilled<boxes::Array>(plist, false); }

}  // namespace cocos_rs
