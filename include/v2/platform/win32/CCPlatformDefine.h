#pragma once

#include "cocos_rs/class_macros.h"
