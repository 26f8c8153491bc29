#pragma once

// The declarations serve both dialects.
#include "cocos_rs/classes/ext/control_button.h"
