// The macros that register a reader with the ObjectFactory.
#pragma once

#include "ui/GUIDefine.h"

#define DECLARE_CLASS_NODE_READER_INFO DECLARE_CLASS_WIDGET_READER_INFO
#define IMPLEMENT_CLASS_NODE_READER_INFO(Class) COCOS_RS_REGISTER_CLASS(Class, getInstance)
#define CREATE_CLASS_NODE_READER_INFO(Class) CREATE_CLASS_GUI_INFO(Class)
