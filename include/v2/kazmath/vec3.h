#pragma once

#include "kazmath/kazmath.h"
