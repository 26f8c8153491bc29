#pragma once

namespace cocos2d {

class CCObject;

// Carries the object that a subclass's copyWithZone has made up to its base classes, which fill in their part.
class CCZone {
public:
    CCZone(CCObject* copy = nullptr) : m_pCopyObject(copy) {}

    CCObject* m_pCopyObject;
};

}  // namespace cocos2d
