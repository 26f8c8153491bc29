#pragma once

#define CC_GUI_DLL
