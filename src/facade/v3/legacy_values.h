// The value types under their 2.x names, for sources that both dialects compile.
#pragma once

#include "deprecated/CCDeprecatedKazmath.h"
#include "deprecated/CCDeprecatedValues.h"
#include "values.h"

namespace cocos_rs {
constexpr CocosDialect mathsDialect = CocosDialect_V3;
}
