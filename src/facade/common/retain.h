// The body of a setter that retains.
#pragma once

namespace cocos_rs {

template <class T>
T* retained(T* object) {
    if (object) object->retain();
    return object;
}

// Retains the new object before it releases the old one, which may be the same.
template <class T, class U>
void replaceRetained(T*& member, U object) {
    T* old = member;
    member = retained<T>(object);
    if (old) old->release();
}

}  // namespace cocos_rs
