#pragma once

#include "cocos_rs/boxes/set.h"

namespace cocos2d {

using CCSetIterator = std::set<CCObject*>::iterator;

class CCSet : public cocos_rs::boxes::BasicSet {
public:
    void acceptVisitor(CCDataVisitor& visitor) override { visitor.visit(this); }
};

}  // namespace cocos2d
