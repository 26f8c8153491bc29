// Where the class was until 3.2.
#pragma once

#include "extensions/ExtensionMacros.h"
#include "ui/UIEditBox/UIEditBox.h"

NS_CC_EXT_BEGIN
typedef ui::EditBox EditBox;
typedef ui::EditBoxDelegate EditBoxDelegate;
NS_CC_EXT_END
