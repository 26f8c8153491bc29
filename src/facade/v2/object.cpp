#include "common/object.h"

#include <typeinfo>

#include "cocoa/CCAutoreleasePool.h"
#include "cocoa/CCDataVisitor.h"
#include "common/script.h"
#include "platform/CCCommon.h"

using namespace cocos_rs;

struct cocos_rs::ObjectAccess {
    COCOS_RS_PIN_FIELD(Ref, m_uReference, 0, CocosObject, count);
    COCOS_RS_PIN_FIELD(Ref, m_uAutoReleaseCount, 0, CocosObject, pooled);
    COCOS_RS_PIN_FIELD(Ref, m_uID, 0, CocosObject, serial);
    COCOS_RS_PIN_FIELD(Ref, m_nLuaID, 0, CocosObject, script_id);
};

namespace cocos2d {

CCObject* CCCopying::copyWithZone(CCZone*) {
    CCLog("cocos-rs: %s cannot be copied: it does not override copyWithZone", typeid(*this).name());
    return nullptr;
}

CCObject::CCObject() { constructObject(this); }
CCObject::~CCObject() {
    scripts::callWhen(scripts::knows(m_nLuaID), &CCScriptEngineProtocol::removeScriptObjectByCCObject, this);
    cocos_object_destruct(abi(this));
}
void CCObject::retain() { cocos_object_retain(abi(this)); }
// Not through `abi`, since the check has a better name for this fault.
void CCObject::release() { cocos_object_release(reinterpret_cast<CocosObject*>(this)); }
void CCObject::acceptVisitor(CCDataVisitor& visitor) { visitor.visitObject(this); }

CCObject* CCObject::autorelease() {
    cocos_object_autorelease(abi(this));
    return this;
}

CCPoolManager* CCPoolManager::sharedPoolManager() {
    static CCPoolManager manager;
    return &manager;
}

void CCPoolManager::purgePoolManager() { cocos_pool_drain(0); }
void CCPoolManager::push() { cocos_pool_push(); }
void CCPoolManager::pop() { cocos_pool_pop(cocos_pool_current()); }
void CCPoolManager::addObject(CCObject* object) { cocos_object_autorelease(abi(object)); }
void CCPoolManager::removeObject(CCObject* object) { cocos_pool_remove(cocos_pool_current(), abi(object)); }

}  // namespace cocos2d
