#include "base/ObjectFactory.h"
#include "common/call_if_set.h"

namespace cocos2d {

ObjectFactory* ObjectFactory::getInstance() {
    // Static constructors and destructors use it, so it is never destroyed.
    static ObjectFactory* const shared = new ObjectFactory;
    return shared;
}

void ObjectFactory::registerType(const TInfo& type) { _typeMap.emplace(type._class, type); }

Ref* ObjectFactory::createObject(const std::string& name) {
    const auto found = _typeMap.find(name);
    if (found == _typeMap.end()) return nullptr;
    const TInfo type = found->second;
    return type._fun ? type._fun() : cocos_rs::callIfSet(type._func);
}

}  // namespace cocos2d
