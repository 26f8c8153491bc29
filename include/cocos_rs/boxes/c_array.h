// The C arrays of both dialects: ccArray retains its objects, and ccCArray holds plain pointers.
#pragma once

#include <climits>
#include <cstdlib>
#include <cstring>

#include "cocos_rs/box_names.h"

#define CCARRAYDATA_FOREACH(array, object) \
    for (unsigned int i = 0; i < unsigned((array)->num) && ((object) = (array)->arr[i]); ++i)

namespace cocos2d {

typedef struct _ccArray {
    cocos_rs::boxes::Count num, max;
    cocos_rs::boxes::Object** arr;
    std::size_t engineSkipped;
} ccArray;

typedef struct _ccCArray {
    cocos_rs::boxes::Count num, max;
    void** arr;
    std::size_t engineSkipped;
} ccCArray;

ccArray* ccArrayNew(cocos_rs::boxes::Index capacity);
void ccArrayFree(ccArray*& array);
void ccArrayDoubleCapacity(ccArray* array);
void ccArrayEnsureExtraCapacity(ccArray* array, cocos_rs::boxes::Index extra);
void ccArrayShrink(ccArray* array);
cocos_rs::boxes::Index ccArrayGetIndexOfObject(ccArray* array, cocos_rs::boxes::Object* object);
bool ccArrayContainsObject(ccArray* array, cocos_rs::boxes::Object* object);
void ccArrayAppendObject(ccArray* array, cocos_rs::boxes::Object* object);
void ccArrayAppendObjectWithResize(ccArray* array, cocos_rs::boxes::Object* object);
void ccArrayAppendArray(ccArray* array, ccArray* added);
void ccArrayAppendArrayWithResize(ccArray* array, ccArray* added);
void ccArrayInsertObjectAtIndex(ccArray* array, cocos_rs::boxes::Object* object, cocos_rs::boxes::Index index);
void ccArraySwapObjectsAtIndexes(ccArray* array, cocos_rs::boxes::Index first, cocos_rs::boxes::Index second);
void ccArrayRemoveAllObjects(ccArray* array);
void ccArrayRemoveObjectAtIndex(ccArray* array, cocos_rs::boxes::Index index, bool release = true);
void ccArrayRemoveObject(ccArray* array, cocos_rs::boxes::Object* object, bool release = true);
// A fast removal fills the gap with the last element.
void ccArrayFastRemoveObjectAtIndex(ccArray* array, cocos_rs::boxes::Index index);
void ccArrayFastRemoveObject(ccArray* array, cocos_rs::boxes::Object* object);
// Removes one occurrence for each entry of `removed`; the full removal takes every occurrence.
void ccArrayRemoveArray(ccArray* array, ccArray* removed);
void ccArrayFullRemoveArray(ccArray* array, ccArray* removed);

ccCArray* ccCArrayNew(cocos_rs::boxes::Index capacity);
void ccCArrayFree(ccCArray* array);
void ccCArrayDoubleCapacity(ccCArray* array);
void ccCArrayEnsureExtraCapacity(ccCArray* array, cocos_rs::boxes::Index extra);
cocos_rs::boxes::Index ccCArrayGetIndexOfValue(ccCArray* array, void* value);
bool ccCArrayContainsValue(ccCArray* array, void* value);
void ccCArrayInsertValueAtIndex(ccCArray* array, void* value, cocos_rs::boxes::Index index);
void ccCArrayAppendValue(ccCArray* array, void* value);
void ccCArrayAppendValueWithResize(ccCArray* array, void* value);
void ccCArrayAppendArray(ccCArray* array, ccCArray* added);
void ccCArrayAppendArrayWithResize(ccCArray* array, ccCArray* added);
void ccCArrayRemoveAllValues(ccCArray* array);
void ccCArrayRemoveValueAtIndex(ccCArray* array, cocos_rs::boxes::Index index);
void ccCArrayFastRemoveValueAtIndex(ccCArray* array, cocos_rs::boxes::Index index);
void ccCArrayRemoveValue(ccCArray* array, void* value);
void ccCArrayRemoveArray(ccCArray* array, ccCArray* removed);
void ccCArrayFullRemoveArray(ccCArray* array, ccCArray* removed);

}  // namespace cocos2d
