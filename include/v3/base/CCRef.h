#pragma once

#include <cstdint>

#include "base/ccConfig.h"
#include "platform/CCPlatformMacros.h"

namespace cocos_rs {
struct ObjectAccess;
}

namespace cocos2d {

class Node;

class Clonable {
public:
    virtual Clonable* clone() const = 0;
    virtual ~Clonable() {}
};

class Ref {
public:
    Ref();
    // A copy is a new object: it has a count and an identity of its own.
    Ref(const Ref&) : Ref() {}
    Ref& operator=(const Ref&) { return *this; }
    virtual ~Ref();

    void retain();
    void release();
    Ref* autorelease();
    unsigned int getReferenceCount() const { return _referenceCount; }

    // The members are the engine's CocosObject.
protected:
    unsigned int _referenceCount;

private:
    friend struct cocos_rs::ObjectAccess;
    std::uint32_t _engineCounts[3];
    std::uint64_t _engineWords[2];

public:
    unsigned int _ID;
    int _luaID;
};

typedef void (Ref::*SEL_CallFunc)();
typedef void (Ref::*SEL_CallFuncN)(Node*);
typedef void (Ref::*SEL_CallFuncND)(Node*, void*);
typedef void (Ref::*SEL_CallFuncO)(Ref*);
typedef void (Ref::*SEL_MenuHandler)(Ref*);
typedef void (Ref::*SEL_SCHEDULE)(float);

}  // namespace cocos2d

#define CC_CALLFUNC_SELECTOR(method) static_cast<cocos2d::SEL_CallFunc>(&method)
#define CC_CALLFUNCN_SELECTOR(method) static_cast<cocos2d::SEL_CallFuncN>(&method)
#define CC_CALLFUNCND_SELECTOR(method) static_cast<cocos2d::SEL_CallFuncND>(&method)
#define CC_CALLFUNCO_SELECTOR(method) static_cast<cocos2d::SEL_CallFuncO>(&method)
#define CC_MENU_SELECTOR(method) static_cast<cocos2d::SEL_MenuHandler>(&method)
#define CC_SCHEDULE_SELECTOR(method) static_cast<cocos2d::SEL_SCHEDULE>(&method)

#define callfunc_selector(method) CC_CALLFUNC_SELECTOR(method)
#define callfuncN_selector(method) CC_CALLFUNCN_SELECTOR(method)
#define callfuncND_selector(method) CC_CALLFUNCND_SELECTOR(method)
#define callfuncO_selector(method) CC_CALLFUNCO_SELECTOR(method)
#define menu_selector(method) CC_MENU_SELECTOR(method)
#define schedule_selector(method) CC_SCHEDULE_SELECTOR(method)
