#pragma once

#include "platform/desktop/CCEGLView.h"
