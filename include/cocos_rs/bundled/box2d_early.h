// 2.x carried Box2D 2.2.1, and its games are tuned to that. cmake/Box2D.cmake has 2.3.1 ask here where the two differ.
#pragma once

#include <limits>

inline bool& b2ActsAs221() {
    static bool isSo;
    return isSo;
}

#if __has_include(<cocoa/CCObject.h>)
static const bool b2WasIncludedBy2x = b2ActsAs221() = true;
using namespace std;
#endif

// What is left of a speed after a step.
inline float b2DampingFactor(float loss) { return !b2ActsAs221() ? 1 / (1 + loss) : loss < 1 ? 1 - loss : 0; }

// 2.2.1 took corners as they came, however near. 2.3.1's hull still mends those that run clockwise.
template <class Polygon, class Corner>
bool b2TakesCornersAsGiven(Polygon& polygon, const Corner* corners, int count) {
    float area = 0;
    for (int index = 0; index < count; ++index) {
        const Corner &here = corners[index], &next = corners[(index + 1) % count];
        area += b2Cross(here, next);
        polygon.m_vertices[index] = here;
        polygon.m_normals[index] = b2Cross(next - here, 1.0f);
        polygon.m_normals[index].Normalize();
    }
    polygon.m_count = count;
    return area > 0;
}
