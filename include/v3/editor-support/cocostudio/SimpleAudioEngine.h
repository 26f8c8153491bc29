#pragma once

#include "cocos_rs/simple_audio_engine.h"
