#include <algorithm>

#include "box_classes.h"
#include "common/c_array_bridge.h"
#include "common/create.h"

namespace cocos_rs {
namespace boxes {
namespace {

cocos2d::ccArray* dataOf(const BasicArray* array) { return array ? array->data : nullptr; }

}  // namespace

BasicArray::BasicArray(Index capacity) : data(cocos2d::ccArrayNew(capacity)) {}
BasicArray::BasicArray(const BasicArray& other) : BasicArray(other.count()) { ccArrayAppendArray(data, other.data); }
BasicArray::~BasicArray() { ccArrayFree(data); }

BasicArray& BasicArray::operator=(const BasicArray& other) {
    BasicArray incoming(other);
    std::swap(*data, *incoming.data);
    return *this;
}

Array* BasicArray::create() { return autoreleased(new Array()); }
Array* BasicArray::createWithObject(Object* only) { return COCOS_RS_CREATE(Array, initWithObject(only)); }
Array* BasicArray::createWithCapacity(Index capacity) { return COCOS_RS_CREATE(Array, initWithCapacity(capacity)); }
Array* BasicArray::createWithContentsOfFile(Name file) {
    return autoreleased(createWithContentsOfFileThreadSafe(file));
}

Array* BasicArray::create(Object* first, ...) {
    va_list rest;
    va_start(rest, first);
    Array* array = COCOS_RS_CREATE(Array, initWithList(first, rest));
    va_end(rest);
    return array;
}

Array* BasicArray::createWithArray(Array* other) {
    return expect(other, "CCArray::createWithArray: the array is null") ? autoreleased(other->newDeepCopy()) : create();
}

bool BasicArray::initWithCapacity(Index capacity) {
    removeAllObjects();
    cocos2d::ccArray* sized = cocos2d::ccArrayNew(capacity);
    std::swap(*data, *sized);
    ccArrayFree(sized);
    return true;
}

bool BasicArray::initWithObject(Object* object) {
    init();
    addObject(object);
    return true;
}

bool BasicArray::initWithObjects(Object* first, ...) {
    va_list rest;
    va_start(rest, first);
    const bool hasAny = initWithList(first, rest);
    va_end(rest);
    return hasAny;
}

bool BasicArray::initWithList(Object* first, va_list rest) {
    removeAllObjects();
    for (Object* object = first; object; object = va_arg(rest, Object*)) addObject(object);
    return first != nullptr;
}

bool BasicArray::initWithArray(Array* other) {
    if (!expect(other, "CCArray::initWithArray: the array is null")) return false;
    *this = *other;
    return true;
}

Array* BasicArray::newDeepCopy() const {
    Array* copies = new Array();
    copies->initWithCapacity(count());
    Object* object = nullptr;
    CCARRAY_FOREACH(this, object) {
        if (Object* copy = newCopy(object)) {
            copies->addObject(copy);
            copy->release();
        }
    }
    return copies;
}

Index BasicArray::indexOfObject(Object* object) const { return ccArrayGetIndexOfObject(data, object); }
bool BasicArray::containsObject(Object* object) const { return ccArrayContainsObject(data, object); }
Object* BasicArray::objectAtIndex(Index index) { return static_cast<Object*>(cocos_array_get(abi(data), index)); }
Object* BasicArray::lastObject() { return count() ? objectAtIndex(count() - 1) : nullptr; }
Object* BasicArray::randomObject() { return count() ? objectAtIndex(randomIndex(count())) : nullptr; }

bool BasicArray::isEqualToArray(Array* other) {
    return other && other->count() == count() && std::equal(data->arr, data->arr + count(), other->data->arr, areEqual);
}

void BasicArray::addObject(Object* object) { ccArrayAppendObject(data, object); }
void BasicArray::addObjectsFromArray(Array* other) { ccArrayAppendArray(data, dataOf(other)); }
void BasicArray::insertObject(Object* object, Index index) { ccArrayInsertObjectAtIndex(data, object, index); }
// cocos2d-x releases the old object whatever the last argument says, and games' counts balance on that.
void BasicArray::replaceObjectAtIndex(Index index, Object* object, bool) {
    cocos_array_replace(abi(data), index, object);
}

void BasicArray::removeLastObject(bool release) { removeObjectAtIndex(count() - 1, release); }
void BasicArray::removeObject(Object* object, bool release) { ccArrayRemoveObject(data, object, release); }
void BasicArray::removeObjectAtIndex(Index index, bool release) { ccArrayRemoveObjectAtIndex(data, index, release); }
void BasicArray::removeObjectsInArray(Array* other) { ccArrayRemoveArray(data, dataOf(other)); }
void BasicArray::removeAllObjects() { ccArrayRemoveAllObjects(data); }
void BasicArray::fastRemoveObject(Object* object) { ccArrayFastRemoveObject(data, object); }
void BasicArray::fastRemoveObjectAtIndex(Index index) { ccArrayFastRemoveObjectAtIndex(data, index); }

void BasicArray::exchangeObject(Object* first, Object* second) { cocos_array_swap_items(abi(data), first, second); }
void BasicArray::exchangeObjectAtIndex(Index first, Index second) { ccArraySwapObjectsAtIndexes(data, first, second); }
void BasicArray::reverseObjects() { std::reverse(data->arr, data->arr + count()); }
void BasicArray::reduceMemoryFootprint() { ccArrayShrink(data); }

ArrayCursor::ArrayCursor(const BasicArray* array, int step)
    : _array(const_cast<BasicArray*>(array)),
      _remaining(array ? array->count() : 0),
      _index(step > 0 ? 0 : _remaining - 1),
      _step(step) {
    CC_SAFE_RETAIN(_array);
}

ArrayCursor::~ArrayCursor() { CC_SAFE_RELEASE(_array); }

Object* ArrayCursor::leftover() const { return static_cast<Object*>(cocos_array_leftover(abi(_array->data), _index)); }

}  // namespace boxes
}  // namespace cocos_rs
