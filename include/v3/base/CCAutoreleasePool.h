#pragma once

#include <cstdint>
#include <string>

#include "base/CCRef.h"

namespace cocos2d {

// While one exists, it takes what is autoreleased.
class AutoreleasePool {
public:
    AutoreleasePool() : AutoreleasePool("") {}
    AutoreleasePool(const std::string& name);
    AutoreleasePool(const AutoreleasePool&) = delete;
    AutoreleasePool& operator=(const AutoreleasePool&) = delete;
    ~AutoreleasePool();

    void addObject(Ref* object);
    void clear();
    bool isClearing() const;
    bool contains(Ref* object) const;
    void dump();

private:
    friend class PoolManager;
    AutoreleasePool(const std::string& name, std::uint64_t id);

    std::string _name;
    std::uint64_t _id;
};

class PoolManager {
public:
    static PoolManager* getInstance();
    // Drains the frame's pool.
    static void destroyInstance();
    static PoolManager* sharedPoolManager() { return getInstance(); }
    static void purgePoolManager() { destroyInstance(); }

    AutoreleasePool* getCurrentPool() const;
    bool isObjectInPools(Ref* object) const;
};

}  // namespace cocos2d
