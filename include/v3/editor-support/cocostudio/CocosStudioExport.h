#pragma once

#define CC_STUDIO_DLL
