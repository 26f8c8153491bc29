#pragma once

#include "base/ccCArray.h"
#include "cocos_rs/boxes/array.h"

namespace cocos2d {

class __Array : public cocos_rs::boxes::BasicArray, public Clonable {
public:
    __Array() : BasicArray(1) {}

    ssize_t getIndexOfObject(Ref* object) const { return indexOfObject(object); }
    Ref* getObjectAtIndex(ssize_t index) { return objectAtIndex(index); }
    Ref* getLastObject() { return lastObject(); }
    Ref* getRandomObject() { return randomObject(); }
    void setObject(Ref* object, ssize_t index) { replaceObjectAtIndex(index, object); }
    // Neither retains nor releases.
    void fastSetObject(Ref* object, ssize_t index) { data->arr[index] = object; }
    void swap(ssize_t first, ssize_t second) { exchangeObjectAtIndex(first, second); }
    Ref** begin() { return data->arr; }
    Ref** end() { return data->arr + data->num; }

    __Array* clone() const override { return static_cast<__Array*>(newDeepCopy()->autorelease()); }
    virtual void acceptVisitor(DataVisitor& visitor) { visitor.visit(this); }
};

}  // namespace cocos2d
