#pragma once

#include "CocoStudio/GUI/Layouts/UILayoutParameter.h"
