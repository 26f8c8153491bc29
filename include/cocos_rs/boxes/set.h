// What CCSet and __Set have in common.
#pragma once

#include <set>

#include "cocos_rs/box_base.h"

namespace cocos_rs {
namespace boxes {

class BasicSet : public Object {
public:
    static Set* create();

    ~BasicSet() override;

    // The caller owns the copy, which shares its objects with this set.
    Set* copy();
    Set* mutableCopy() { return copy(); }

    int count() { return static_cast<int>(_objects.size()); }
    bool containsObject(Object* object);
    Object* anyObject();
    std::set<Object*>::iterator begin() { return _objects.begin(); }
    std::set<Object*>::iterator end() { return _objects.end(); }

    void addObject(Object* object);
    void removeObject(Object* object);
    void removeAllObjects();

protected:
    BasicSet();
    BasicSet(const BasicSet& other);
    BasicSet& operator=(const BasicSet& other);

private:
    std::set<Object*> _objects;
};

}  // namespace boxes
}  // namespace cocos_rs
