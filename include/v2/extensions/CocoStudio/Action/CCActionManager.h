#pragma once

#include "CocoStudio/Action/CCActionObject.h"
