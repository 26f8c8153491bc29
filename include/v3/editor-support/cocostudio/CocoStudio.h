#pragma once

#include "cocostudio/CCArmature.h"
