#pragma once

#include "2d/CCTransition.h"
