// For programs of either dialect, after their harness.
#pragma once

#include <fstream>

// Draws a frame in which no time passes, and traces one of its pixels.
inline void trace_frame_pixel(const char* what, int x, int y) {
    snapshot("probed");
    std::ifstream file(paths().output + "/probed.ppm", std::ios::binary);
    unsigned char pixel[3] = {};
    file.seekg(-3 * (kWidth * (y + 1) - x), std::ios::end).read(reinterpret_cast<char*>(pixel), 3);
    trace("%s: ~%d ~%d ~%d", what, pixel[0], pixel[1], pixel[2]);
}
