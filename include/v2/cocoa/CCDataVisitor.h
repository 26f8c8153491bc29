#pragma once

#include "cocos_rs/boxes/visitor.h"

namespace cocos2d {

class CCDataVisitor : public cocos_rs::boxes::BasicVisitor {};

class CCPrettyPrinter : public cocos_rs::boxes::BasicPrinter<CCDataVisitor> {
public:
    CCPrettyPrinter(int indentLevel = 0) : BasicPrinter(indentLevel) {}
};

}  // namespace cocos2d
