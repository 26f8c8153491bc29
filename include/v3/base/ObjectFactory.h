#pragma once

#include <functional>
#include <string>
#include <unordered_map>

#include "base/CCRef.h"

namespace cocos2d {

// Makes objects by the name of their class.
class ObjectFactory {
public:
    typedef Ref* (*Instance)();
    typedef std::function<Ref*()> InstanceFunc;

    // One that is given a name registers itself.
    struct TInfo {
        TInfo() {}
        TInfo(const std::string& type, Instance make = nullptr) : _class(type), _fun(make) {
            getInstance()->registerType(*this);
        }
        TInfo(const std::string& type, InstanceFunc make) : _class(type), _func(make) {
            getInstance()->registerType(*this);
        }

        std::string _class;
        Instance _fun = nullptr;
        InstanceFunc _func;
    };
    typedef std::unordered_map<std::string, TInfo> FactoryMap;

    static ObjectFactory* getInstance();
    static void destroyInstance() { getInstance()->removeAll(); }

    // Null if no class has the name.
    Ref* createObject(const std::string& name);
    // The first class of a name keeps it.
    void registerType(const TInfo& type);
    void removeAll() { _typeMap.clear(); }

private:
    FactoryMap _typeMap;
};

}  // namespace cocos2d
