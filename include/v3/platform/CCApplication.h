#pragma once

#include "platform/desktop/CCApplication-desktop.h"
