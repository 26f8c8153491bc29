// The end of every `create` function.
#pragma once

namespace cocos_rs {

// Autoreleases a new object if `init` accepts it, and otherwise destroys it and returns null.
template <class T, class Init>
T* created(T* object, Init init) {
    if (!init(object)) {
        object->release();
        return nullptr;
    }
    object->autorelease();
    return object;
}

}  // namespace cocos_rs

// For example, COCOS_RS_CREATE(Sprite, initWithFile(name)).
#define COCOS_RS_CREATE(Class, initCall) cocos_rs::created(new Class(), [&](Class* object) { return object->initCall; })
