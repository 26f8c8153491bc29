#pragma once

#include "cocos_rs/boxes/number.h"

namespace cocos2d {

class __Integer : public cocos_rs::boxes::BasicNumber<__Integer, int>, public Clonable {
public:
    using BasicNumber::BasicNumber;

    __Integer* clone() const override { return create(getValue()); }
    virtual void acceptVisitor(DataVisitor& visitor) { visitor.visit(this); }
};

}  // namespace cocos2d
