#pragma once

#include "cocos_rs/armature/armature.h"
