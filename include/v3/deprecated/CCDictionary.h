#pragma once

#include "cocos_rs/boxes/dictionary.h"
#include "deprecated/CCArray.h"
#include "deprecated/CCString.h"

namespace cocos2d {

class DictElement : public cocos_rs::boxes::BasicElement {};

class __Dictionary : public cocos_rs::boxes::BasicDictionary, public Clonable {
public:
    bool init() { return true; }

    __Dictionary* clone() const override { return static_cast<__Dictionary*>(newDeepCopy()->autorelease()); }
    virtual void acceptVisitor(DataVisitor& visitor) { visitor.visit(this); }
};

}  // namespace cocos2d
