// What CCArray and __Array have in common.
#pragma once

#include <cstdarg>

#include "cocos_rs/box_base.h"
#include "cocos_rs/boxes/c_array.h"
#include "cocos_rs/boxes/misuse.h"

#define COCOS_RS_WALK_ARRAY(array, object, step)                    \
    for (cocos_rs::boxes::ArrayCursor cocosRsCursor((array), step); \
         cocosRsCursor.advance() && ((object) = cocosRsCursor.current());)

#define CCARRAY_FOREACH(array, object) COCOS_RS_WALK_ARRAY(array, object, 1)
#define CCARRAY_FOREACH_REVERSE(array, object) COCOS_RS_WALK_ARRAY(array, object, -1)

#define COCOS_RS_FOR_EACH_ELEMENT(array, Type, statement) \
    do {                                                  \
        cocos_rs::boxes::Object* cocosRsObject = nullptr; \
        CCARRAY_FOREACH(array, cocosRsObject) {           \
            Type cocosRsElement = (Type)cocosRsObject;    \
            statement;                                    \
        }                                                 \
    } while (false)

#define arrayMakeObjectsPerformSelector(array, function, Type) \
    COCOS_RS_FOR_EACH_ELEMENT(array, Type, cocosRsElement->function())
#define arrayMakeObjectsPerformSelectorWithObject(array, function, argument, Type) \
    COCOS_RS_FOR_EACH_ELEMENT(array, Type, cocosRsElement->function(argument))
#define CCARRAY_VERIFY_TYPE(array, Type)                                                             \
    COCOS_RS_FOR_EACH_ELEMENT(array, cocos_rs::boxes::Object*,                                       \
                              cocos_rs::boxes::expect(dynamic_cast<Type>(cocosRsElement) != nullptr, \
                                                      "CCARRAY_VERIFY_TYPE: an element is not a " #Type))

namespace cocos_rs {
namespace boxes {

class BasicArray : public Object {
public:
    static Array* create();
    // The list ends with null.
    static Array* create(Object* first, ...);
    static Array* createWithObject(Object* object);
    static Array* createWithCapacity(Index capacity);
    // The new array holds copies of the objects.
    static Array* createWithArray(Array* other);
    static Array* createWithContentsOfFile(Name file);
    // The caller releases the result.
    static Array* createWithContentsOfFileThreadSafe(Name file);

    ~BasicArray() override;

    bool init() { return initWithCapacity(1); }
    bool initWithObject(Object* object);
    bool initWithObjects(Object* first, ...);
    bool initWithCapacity(Index capacity);
    bool initWithArray(Array* other);

    Index count() const { return data->num; }
    Index capacity() const { return data->max; }
    Index indexOfObject(Object* object) const;
    bool containsObject(Object* object) const;
    Object* objectAtIndex(Index index);
    Object* lastObject();
    Object* randomObject();
    bool isEqualToArray(Array* other);

    void addObject(Object* object);
    void addObjectsFromArray(Array* other);
    void insertObject(Object* object, Index index);
    void replaceObjectAtIndex(Index index, Object* object, bool release = true);

    void removeLastObject(bool release = true);
    void removeObject(Object* object, bool release = true);
    void removeObjectAtIndex(Index index, bool release = true);
    void removeObjectsInArray(Array* other);
    void removeAllObjects();
    void fastRemoveObject(Object* object);
    void fastRemoveObjectAtIndex(Index index);

    void exchangeObject(Object* first, Object* second);
    void exchangeObjectAtIndex(Index first, Index second);
    void reverseObjects();
    void reduceMemoryFootprint();

    cocos2d::ccArray* data;

protected:
    explicit BasicArray(Index capacity);
    BasicArray(const BasicArray& other);
    BasicArray& operator=(const BasicArray& other);

    // The caller owns the result.
    Array* newDeepCopy() const;

private:
    bool initWithList(Object* first, va_list rest);
};

// Walks the slots that an array had when the loop began, as cocos2d-x does, but follows the array when it grows,
// keeps it alive, and never gives an object that has been removed.
class ArrayCursor {
public:
    ArrayCursor(const BasicArray* array, int step);
    ArrayCursor(const ArrayCursor&) = delete;
    ~ArrayCursor();

    Object* current() const { return _current; }

    bool advance() {
        loadAhead();
        for (_current = nullptr; !_current && _remaining > 0; --_remaining, _index += _step) {
            _current = _index < _array->data->num ? _array->data->arr[_index] : leftover();
        }
        return _current != nullptr;
    }

private:
    Object* leftover() const;

    // A loop's body nearly always reads the start of its object, which may lie anywhere in memory.
    void loadAhead() const {
#ifdef __GNUC__
        const Count later = _index + 16 * _step;
        if (_remaining > 16 && later < _array->data->num) {
            __builtin_prefetch(_array->data->arr[later]);
            __builtin_prefetch(reinterpret_cast<const char*>(_array->data->arr[later]) + 63);
        }
#endif
    }

    BasicArray* _array;
    Object* _current = nullptr;
    Count _remaining;
    Count _index;
    int _step;
};

}  // namespace boxes
}  // namespace cocos_rs
