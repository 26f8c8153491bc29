#pragma once

#include "cocos_rs/extension_macros.h"
