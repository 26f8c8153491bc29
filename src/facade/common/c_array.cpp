#include "common/c_array_bridge.h"

using cocos_rs::abi;
using cocos_rs::boxes::Index;
using cocos_rs::boxes::Object;

namespace cocos2d {
namespace {

COCOS_RS_PIN_FIELD(ccArray, num, 0, CocosPointerArray, length);
COCOS_RS_PIN_FIELD(ccArray, max, 0, CocosPointerArray, capacity);
COCOS_RS_PIN_FIELD(ccArray, arr, 0, CocosPointerArray, slots);
static_assert(sizeof(ccCArray) == sizeof(ccArray), "the two arrays must have one layout");

const CocosArrayItems retained = CocosArrayItems_Retained;
const CocosArrayItems plain = CocosArrayItems_Plain;
const bool ordered = true;
const bool fast = false;

CocosArrayItems releasing(bool release) { return release ? retained : plain; }
CocosPointerArray* block(ccCArray* array) { return reinterpret_cast<CocosPointerArray*>(array); }

}  // namespace

ccArray* ccArrayNew(Index capacity) { return cocos_rs::facade(cocos_array_new(capacity)); }

void ccArrayFree(ccArray*& array) {
    cocos_array_free(abi(array), retained);
    array = nullptr;
}

void ccArrayDoubleCapacity(ccArray* array) { ccArrayEnsureExtraCapacity(array, array->max * 2 - array->num); }
void ccArrayEnsureExtraCapacity(ccArray* array, Index extra) { cocos_array_reserve(abi(array), extra); }
void ccArrayShrink(ccArray* array) { cocos_array_shrink(abi(array)); }
Index ccArrayGetIndexOfObject(ccArray* array, Object* object) { return cocos_array_find(abi(array), object); }
bool ccArrayContainsObject(ccArray* array, Object* object) { return cocos_array_find(abi(array), object) >= 0; }
void ccArrayAppendObject(ccArray* array, Object* object) { ccArrayInsertObjectAtIndex(array, object, array->num); }
void ccArrayAppendObjectWithResize(ccArray* array, Object* object) { ccArrayAppendObject(array, object); }
void ccArrayAppendArray(ccArray* array, ccArray* added) { cocos_array_append(abi(array), abi(added), retained); }
void ccArrayAppendArrayWithResize(ccArray* array, ccArray* added) { ccArrayAppendArray(array, added); }
void ccArrayInsertObjectAtIndex(ccArray* array, Object* object, Index index) {
    cocos_array_insert(abi(array), index, object, retained);
}
void ccArraySwapObjectsAtIndexes(ccArray* array, Index first, Index second) {
    cocos_array_swap(abi(array), first, second);
}
void ccArrayRemoveAllObjects(ccArray* array) { cocos_array_clear(abi(array), retained); }
void ccArrayRemoveObjectAtIndex(ccArray* array, Index index, bool release) {
    cocos_array_remove_at(abi(array), index, ordered, releasing(release));
}
void ccArrayRemoveObject(ccArray* array, Object* object, bool release) {
    cocos_array_remove(abi(array), object, ordered, releasing(release));
}
void ccArrayFastRemoveObjectAtIndex(ccArray* array, Index index) {
    cocos_array_remove_at(abi(array), index, fast, retained);
}
void ccArrayFastRemoveObject(ccArray* array, Object* object) { cocos_array_remove(abi(array), object, fast, retained); }
void ccArrayRemoveArray(ccArray* array, ccArray* removed) {
    cocos_array_subtract(abi(array), abi(removed), false, retained);
}
void ccArrayFullRemoveArray(ccArray* array, ccArray* removed) {
    cocos_array_subtract(abi(array), abi(removed), true, retained);
}

ccCArray* ccCArrayNew(Index capacity) { return reinterpret_cast<ccCArray*>(cocos_array_new(capacity)); }
void ccCArrayFree(ccCArray* array) { cocos_array_free(block(array), plain); }
void ccCArrayDoubleCapacity(ccCArray* array) { ccCArrayEnsureExtraCapacity(array, array->max * 2 - array->num); }
void ccCArrayEnsureExtraCapacity(ccCArray* array, Index extra) { cocos_array_reserve(block(array), extra); }
Index ccCArrayGetIndexOfValue(ccCArray* array, void* value) { return cocos_array_find(block(array), value); }
bool ccCArrayContainsValue(ccCArray* array, void* value) { return cocos_array_find(block(array), value) >= 0; }
void ccCArrayInsertValueAtIndex(ccCArray* array, void* value, Index index) {
    cocos_array_insert(block(array), index, value, plain);
}
void ccCArrayAppendValue(ccCArray* array, void* value) { ccCArrayInsertValueAtIndex(array, value, array->num); }
void ccCArrayAppendValueWithResize(ccCArray* array, void* value) { ccCArrayAppendValue(array, value); }
void ccCArrayAppendArray(ccCArray* array, ccCArray* added) { cocos_array_append(block(array), block(added), plain); }
void ccCArrayAppendArrayWithResize(ccCArray* array, ccCArray* added) { ccCArrayAppendArray(array, added); }
void ccCArrayRemoveAllValues(ccCArray* array) { cocos_array_clear(block(array), plain); }
void ccCArrayRemoveValueAtIndex(ccCArray* array, Index index) {
    cocos_array_remove_at(block(array), index, ordered, plain);
}
void ccCArrayFastRemoveValueAtIndex(ccCArray* array, Index index) {
    cocos_array_remove_at(block(array), index, fast, plain);
}
void ccCArrayRemoveValue(ccCArray* array, void* value) { cocos_array_remove(block(array), value, ordered, plain); }
void ccCArrayRemoveArray(ccCArray* array, ccCArray* removed) {
    cocos_array_subtract(block(array), block(removed), false, plain);
}
void ccCArrayFullRemoveArray(ccCArray* array, ccCArray* removed) {
    cocos_array_subtract(block(array), block(removed), true, plain);
}

}  // namespace cocos2d
