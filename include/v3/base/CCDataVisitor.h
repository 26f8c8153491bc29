#pragma once

#include "cocos_rs/boxes/visitor.h"

namespace cocos2d {

class DataVisitor : public cocos_rs::boxes::BasicVisitor {};

class PrettyPrinter : public cocos_rs::boxes::BasicPrinter<DataVisitor> {
public:
    PrettyPrinter(int indentLevel = 0) : BasicPrinter(indentLevel) {}
};

}  // namespace cocos2d
