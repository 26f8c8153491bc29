#pragma once

#include "cocoa/CCObject.h"

namespace cocos2d {

class CCPoolManager {
public:
    static CCPoolManager* sharedPoolManager();
    // Drains the frame's pool.
    static void purgePoolManager();

    void push();
    // Drains the current pool, and takes it off the stack unless it is the frame's.
    void pop();
    void finalize() { purgePoolManager(); }
    void addObject(CCObject* object);
    void removeObject(CCObject* object);
};

}  // namespace cocos2d
