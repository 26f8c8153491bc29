// Macros that register a class with the ObjectFactory.
#pragma once

#include "base/ObjectFactory.h"

#define DECLARE_CLASS_GUI_INFO                   \
public:                                          \
    static cocos2d::ObjectFactory::TInfo __Type; \
    static cocos2d::Ref* createInstance();

#define COCOS_RS_REGISTER_CLASS(Class, make)                        \
    cocos2d::Ref* Class::createInstance() { return Class::make(); } \
    cocos2d::ObjectFactory::TInfo Class::__Type(#Class, &Class::createInstance);

#define IMPLEMENT_CLASS_GUI_INFO(Class) COCOS_RS_REGISTER_CLASS(Class, create)
#define CREATE_CLASS_GUI_INFO(Class) cocos2d::ObjectFactory::TInfo(#Class, &Class::createInstance)

#define DECLARE_CLASS_WIDGET_READER_INFO DECLARE_CLASS_GUI_INFO
#define IMPLEMENT_CLASS_WIDGET_READER_INFO(Class) COCOS_RS_REGISTER_CLASS(Class, getInstance)
#define CREATE_CLASS_WIDGET_READER_INFO(Class) CREATE_CLASS_GUI_INFO(Class)

#define __LAYOUT_COMPONENT_NAME "__ui_layout"
