#pragma once

#include <cstdint>

#include "platform/CCPlatformMacros.h"

namespace cocos_rs {
struct ObjectAccess;
}

namespace cocos2d {

class CCDataVisitor;
class CCEvent;
class CCNode;
class CCObject;
class CCZone;

class CCCopying {
public:
    // Logs an error and returns null: a class that can be copied overrides this.
    virtual CCObject* copyWithZone(CCZone* zone);
};

class CCObject : public CCCopying {
public:
    CCObject();
    // A copy is a new object: it has a count and an identity of its own.
    CCObject(const CCObject&) : CCObject() {}
    CCObject& operator=(const CCObject&) { return *this; }
    virtual ~CCObject();

    void retain();
    void release();
    CCObject* autorelease();
    CCObject* copy() { return copyWithZone(nullptr); }
    bool isSingleReference() const { return m_uReference == 1; }
    unsigned int retainCount() const { return m_uReference; }
    virtual bool isEqual(const CCObject* other) { return this == other; }
    virtual void acceptVisitor(CCDataVisitor& visitor);
    virtual void update(float) {}

    // The members are the engine's CocosObject.
protected:
    unsigned int m_uReference;
    unsigned int m_uAutoReleaseCount;

private:
    friend struct cocos_rs::ObjectAccess;
    std::uint64_t m_engineWords[3];

public:
    unsigned int m_uID;
    int m_nLuaID;
};

typedef void (CCObject::*SEL_SCHEDULE)(float);
typedef void (CCObject::*SEL_CallFunc)();
typedef void (CCObject::*SEL_CallFuncN)(CCNode*);
typedef void (CCObject::*SEL_CallFuncND)(CCNode*, void*);
typedef void (CCObject::*SEL_CallFuncO)(CCObject*);
typedef void (CCObject::*SEL_MenuHandler)(CCObject*);
typedef void (CCObject::*SEL_EventHandler)(CCEvent*);
typedef int (CCObject::*SEL_Compare)(CCObject*);

}  // namespace cocos2d

#define schedule_selector(method) (cocos2d::SEL_SCHEDULE)(&method)
#define callfunc_selector(method) (cocos2d::SEL_CallFunc)(&method)
#define callfuncN_selector(method) (cocos2d::SEL_CallFuncN)(&method)
#define callfuncND_selector(method) (cocos2d::SEL_CallFuncND)(&method)
#define callfuncO_selector(method) (cocos2d::SEL_CallFuncO)(&method)
#define menu_selector(method) (cocos2d::SEL_MenuHandler)(&method)
#define event_selector(method) (cocos2d::SEL_EventHandler)(&method)
#define compare_selector(method) (cocos2d::SEL_Compare)(&method)
