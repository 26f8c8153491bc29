#pragma once

#include "base/CCController.h"
#include "base/CCEventController.h"
#include "base/CCEventListenerController.h"
