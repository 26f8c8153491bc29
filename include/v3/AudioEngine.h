#pragma once

#include "audio/include/AudioEngine.h"
