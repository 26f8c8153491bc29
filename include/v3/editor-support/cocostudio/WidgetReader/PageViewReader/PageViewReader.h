#pragma once

#include "cocos_rs/studio_readers.h"
