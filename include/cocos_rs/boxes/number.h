// What the boxed numbers of both dialects have in common.
#pragma once

#include "cocos_rs/box_base.h"

namespace cocos_rs {
namespace boxes {

template <class Box, class Number>
class BasicNumber : public Object {
public:
    static Box* create(Number value) { return static_cast<Box*>((new Box(value))->autorelease()); }

    BasicNumber(Number value) : _value(value) {}

    Number getValue() const { return _value; }

private:
    Number _value;
};

}  // namespace boxes
}  // namespace cocos_rs
