// Starts as the projects of Visual Studio start.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <tchar.h>

#include "CCStdC.h"

#define SAY(...) (printf(__VA_ARGS__), puts(""), fflush(stdout))

inline void sayClientSize(const char* name, HWND window) {
    RECT area;
    GetClientRect(window, &area);
    SAY("%s %ldx%ld", name, area.right, area.bottom);
}
