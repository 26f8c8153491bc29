#pragma once

#include "actions/CCActionGrid3D.h"
