// What `Ref` and `CCObject` have in common.
#pragma once

#include "dialect.h"

namespace cocos_rs {
void constructObject(Ref* object);
}  // namespace cocos_rs
