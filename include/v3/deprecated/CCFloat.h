#pragma once

#include "cocos_rs/boxes/number.h"

namespace cocos2d {

class __Float : public cocos_rs::boxes::BasicNumber<__Float, float>, public Clonable {
public:
    using BasicNumber::BasicNumber;

    __Float* clone() const override { return create(getValue()); }
    virtual void acceptVisitor(DataVisitor& visitor) { visitor.visit(this); }
};

}  // namespace cocos2d
