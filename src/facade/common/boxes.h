// What the shared sources of the boxes ask of each dialect.
#pragma once

#include <cstdlib>

#include "cocos_rs/box_names.h"

namespace cocos_rs {
namespace boxes {

// A copy that the caller owns, or null after logging that the object cannot be copied.
Object* newCopy(Object* object);

// As the dialect compares the elements of two arrays.
bool areEqual(Object* a, Object* b);

// Null stays null.
template <class T>
T* autoreleased(T* object) {
    if (object) object->autorelease();
    return object;
}

// Below a count that is not zero. It draws from rand(), which games seed.
inline size_t randomIndex(size_t count) { return static_cast<size_t>(count * (std::rand() / float(RAND_MAX))) % count; }

}  // namespace boxes
}  // namespace cocos_rs
