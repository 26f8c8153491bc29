#pragma once

#include "cocos_rs/armature/data.h"
