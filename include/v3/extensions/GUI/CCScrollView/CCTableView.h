#pragma once

// The declarations serve both dialects.
#include "cocos_rs/classes/ext/table_view.h"
