#pragma once

namespace cocos2d {

// The lowest power of two that is no less than the value.
unsigned long ccNextPOT(unsigned long value);

}  // namespace cocos2d
