#pragma once

// The declarations serve both dialects.
#include "cocos_rs/classes/ext/control_values.h"
