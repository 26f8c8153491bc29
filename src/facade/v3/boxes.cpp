#include "box_classes.h"
#include "common/plist_bridge.h"
#include "common/printf.h"
#include "common/retain.h"
#include "platform/CCFileUtils.h"

using namespace cocos2d;

namespace cocos_rs {
namespace boxes {
namespace {

// The caller owns the result. Numbers and booleans become strings.
Object* newBox(const Value& value);

Array* newBox(const ValueVector& values) {
    Array* array = new Array();
    for (const Value& value : values) {
        Object* box = newBox(value);
        array->addObject(box);
        box->release();
    }
    return array;
}

Dictionary* newBox(const ValueMap& values) {
    Dictionary* dictionary = new Dictionary();
    for (const auto& entry : values) {
        Object* box = newBox(entry.second);
        dictionary->setObject(box, entry.first);
        box->release();
    }
    return dictionary;
}

Object* newBox(const Value& value) {
    if (value.getType() == Value::Type::MAP) return newBox(value.asValueMap());
    if (value.getType() == Value::Type::VECTOR) return newBox(value.asValueVector());
    return new String(value.asString());
}

}  // namespace

Object* newCopy(Object* object) {
    const Clonable* clonable = dynamic_cast<Clonable*>(object);
    if (!expect(clonable, "clone: an element that is not Clonable is left out")) return nullptr;
    return retained(dynamic_cast<Object*>(clonable->clone()));
}

bool areEqual(Object* a, Object* b) { return a == b; }

std::string& BasicString::text() const { return static_cast<String*>(const_cast<BasicString*>(this))->_string; }

String* BasicString::createWithContentsOfFile(Name file) {
    return create(FileUtils::getInstance()->getStringFromFile(file));
}

Array* BasicArray::createWithContentsOfFileThreadSafe(Name file) {
    return newBox(FileUtils::getInstance()->getValueVectorFromFile(file));
}

Dictionary* BasicDictionary::createWithContentsOfFileThreadSafe(const char* file) {
    return newBox(FileUtils::getInstance()->getValueMapFromFile(facade(abi(file))));
}

bool BasicDictionary::writeToFile(const char* path) {
    return FileUtils::getInstance()->writeToFile(valueMapOf(plistOf(this).get()), facade(abi(path)));
}

}  // namespace boxes
}  // namespace cocos_rs

namespace cocos2d {

void __String::appendWithFormat(const char* format, ...) {
    COCOS_RS_PRINT_ARGUMENTS(printed, format);
    append(printed);
}

__Array* __String::componentsSeparatedByString(const char* separators) {
    __Array* pieces = __Array::create();
    const auto add = [](void* array, CocosStr piece) {
        static_cast<__Array*>(array)->addObject(create(cocos_rs::facade(piece)));
    };
    cocos_value_split(cocos_rs::abi(_string), cocos_rs::abi(separators), {pieces, add});
    return pieces;
}

}  // namespace cocos2d
