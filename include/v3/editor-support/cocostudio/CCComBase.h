// The macros that register a class of component with the ObjectFactory.
#pragma once

#include "base/ObjectFactory.h"

#define DECLARE_CLASS_COMPONENT_INFO           \
public:                                        \
    static cocos2d::ObjectFactory::TInfo Type; \
    static cocos2d::Ref* createInstance();

#define IMPLEMENT_CLASS_COMPONENT_INFO(className)                             \
    cocos2d::Ref* className::createInstance() { return className::create(); } \
    cocos2d::ObjectFactory::TInfo className::Type(#className, &className::createInstance);

#define CREATE_CLASS_COMPONENT_INFO(className) cocos2d::ObjectFactory::TInfo(#className, &className::createInstance)
