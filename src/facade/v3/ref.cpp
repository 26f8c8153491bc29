#include <map>

#include "base/CCAutoreleasePool.h"
#include "common/object.h"
#include "common/script.h"

using namespace cocos_rs;

struct cocos_rs::ObjectAccess {
    COCOS_RS_PIN_FIELD(Ref, _referenceCount, 0, CocosObject, count);
    COCOS_RS_PIN_FIELD(Ref, _ID, 0, CocosObject, serial);
    COCOS_RS_PIN_FIELD(Ref, _luaID, 0, CocosObject, script_id);
};

namespace cocos2d {
namespace {

const CocosPoolId framePool = 0;

// Never destroyed, since a game's static pool may outlive it.
std::map<CocosPoolId, AutoreleasePool*>& poolsById() {
    static auto* pools = new std::map<CocosPoolId, AutoreleasePool*>;
    return *pools;
}

}  // namespace

Ref::Ref() { constructObject(this); }
Ref::~Ref() {
    scripts::callWhen(scripts::knows(_luaID), &ScriptEngineProtocol::removeScriptObjectByObject, this);
    cocos_object_destruct(abi(this));
}
void Ref::retain() { cocos_object_retain(abi(this)); }
// Not through `abi`, since the check has a better name for this fault.
void Ref::release() { cocos_object_release(reinterpret_cast<CocosObject*>(this)); }

Ref* Ref::autorelease() {
    cocos_object_autorelease(abi(this));
    return this;
}

AutoreleasePool::AutoreleasePool(const std::string& name) : AutoreleasePool(name, cocos_pool_push()) {}
AutoreleasePool::AutoreleasePool(const std::string& name, std::uint64_t id) : _name(name), _id(id) {
    poolsById()[id] = this;
}

AutoreleasePool::~AutoreleasePool() {
    cocos_pool_pop(_id);
    poolsById().erase(_id);
}

void AutoreleasePool::addObject(Ref* object) { cocos_pool_add(_id, abi(object)); }
void AutoreleasePool::clear() { cocos_pool_drain(_id); }
bool AutoreleasePool::isClearing() const { return cocos_pool_is_draining(_id); }
bool AutoreleasePool::contains(Ref* object) const { return cocos_pool_contains(_id, abi(object)); }
void AutoreleasePool::dump() {
    log("autorelease pool %s\n%s", _name.c_str(), stringFrom(cocos_pool_describe, _id).c_str());
}

PoolManager* PoolManager::getInstance() {
    static PoolManager manager;
    return &manager;
}

void PoolManager::destroyInstance() { cocos_pool_drain(framePool); }
bool PoolManager::isObjectInPools(Ref* object) const { return cocos_object_is_pooled(abi(object)); }

AutoreleasePool* PoolManager::getCurrentPool() const {
    const CocosPoolId id = cocos_pool_current();
    AutoreleasePool* pool = poolsById()[id];
    return pool ? pool : new AutoreleasePool("frame", id);
}

}  // namespace cocos2d
