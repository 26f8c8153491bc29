#pragma once

#include "cocos_rs/boxes/set.h"

namespace cocos2d {

using __SetIterator = std::set<Ref*>::iterator;

class __Set : public cocos_rs::boxes::BasicSet {
public:
    virtual void acceptVisitor(DataVisitor& visitor) { visitor.visit(this); }
};

}  // namespace cocos2d
