#pragma once

// The declarations serve both dialects.
#include "cocos_rs/classes/ext/scroll_view.h"
