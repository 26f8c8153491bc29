#pragma once

#include "cocos_rs/classes/ext/control_button.h"
#include "cocos_rs/classes/ext/control_pickers.h"
#include "cocos_rs/classes/ext/control_values.h"
