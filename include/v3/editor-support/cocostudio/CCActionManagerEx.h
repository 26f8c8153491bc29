#pragma once

#include "editor-support/cocostudio/CCActionObject.h"
