#pragma once

#include "case3.h"

// The node as it looks at one point.
inline void trace_pixel(const char* what, Node* node, int x, int y, float scale = 1) {
    Image* image = utils::captureNode(node, scale);
    const unsigned char* pixel = image->getData() + ((image->getHeight() - 1 - y) * image->getWidth() + x) * 4;
    trace("%s: %d %d %d of %d x %d", what, pixel[0], pixel[1], pixel[2], image->getWidth(), image->getHeight());
    image->release();
}
