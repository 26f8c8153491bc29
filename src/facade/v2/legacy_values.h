// The value types under their 2.x names, for sources that both dialects compile.
#pragma once

#include "ccMacros.h"
#include "support/CCPointExtension.h"
#include "values.h"

namespace cocos_rs {
constexpr CocosDialect mathsDialect = CocosDialect_V2;
}
