#pragma once

#include "platform/CCStdC.h"
