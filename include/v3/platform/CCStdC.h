#pragma once

#include "cocos_rs/std_c.h"
#include "platform/CCPlatformMacros.h"

// Windows has macros of these names, and 3.x has functions and enumerators.
#ifdef _WIN32
#undef MessageBox
#undef ABSOLUTE
#undef RELATIVE
#undef DELETE
#endif
