#pragma once

#include "cocos_rs/boxes/number.h"

namespace cocos2d {

class __Double : public cocos_rs::boxes::BasicNumber<__Double, double>, public Clonable {
public:
    using BasicNumber::BasicNumber;

    __Double* clone() const override { return create(getValue()); }
    virtual void acceptVisitor(DataVisitor& visitor) { visitor.visit(this); }
};

}  // namespace cocos2d
