#pragma once

#include "extensions/GUI/CCControlExtension/CCScale9Sprite.h"
#include "extensions/GUI/CCEditBox/CCEditBox.h"
