#pragma once

#include "cocos_rs/armature/manager.h"
