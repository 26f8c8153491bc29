#pragma once

#include "platform/linux/CCApplication-linux.h"
