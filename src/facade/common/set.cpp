#include "box_classes.h"

namespace cocos_rs {
namespace boxes {

BasicSet::BasicSet(const BasicSet& other) : Object() {
    for (Object* object : other._objects) addObject(object);
}

BasicSet::~BasicSet() { removeAllObjects(); }

BasicSet& BasicSet::operator=(const BasicSet& other) {
    BasicSet incoming(other);
    _objects.swap(incoming._objects);
    return *this;
}

Set* BasicSet::create() { return autoreleased(new Set()); }
Set* BasicSet::copy() { return new Set(static_cast<Set&>(*this)); }
Object* BasicSet::anyObject() { return _objects.empty() ? nullptr : *begin(); }

void BasicSet::addObject(Object* object) {
    if (expect(object, "CCSet::addObject: the object is null") && _objects.insert(object).second) object->retain();
}

void BasicSet::removeObject(Object* object) {
    if (_objects.erase(object)) object->release();
}

void BasicSet::removeAllObjects() {
    while (Object* object = anyObject()) removeObject(object);
}

bool BasicSet::containsObject(Object* object) { return _objects.count(object) != 0; }
BasicSet::BasicSet() {}

}  // namespace boxes
}  // namespace cocos_rs
