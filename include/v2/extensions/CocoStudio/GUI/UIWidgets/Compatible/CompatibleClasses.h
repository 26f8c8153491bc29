#pragma once

#include "CocoStudio/GUI/System/CocosGUI.h"
