#pragma once

#include "platform/desktop/CCApplication.h"
