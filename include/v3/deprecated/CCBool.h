#pragma once

#include "cocos_rs/boxes/number.h"

namespace cocos2d {

class __Bool : public cocos_rs::boxes::BasicNumber<__Bool, bool>, public Clonable {
public:
    using BasicNumber::BasicNumber;

    __Bool* clone() const override { return create(getValue()); }
    virtual void acceptVisitor(DataVisitor& visitor) { visitor.visit(this); }
};

}  // namespace cocos2d
