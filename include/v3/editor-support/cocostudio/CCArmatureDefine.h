#pragma once

#include "cocos_rs/armature/names.h"
