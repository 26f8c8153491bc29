#pragma once

#include "2d/CCActionGrid3D.h"
