#pragma once

#include "base/CCRef.h"
#include "base/ccMacros.h"
#include "cocos_rs/boxes/c_array.h"
