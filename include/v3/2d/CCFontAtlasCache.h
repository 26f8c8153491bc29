#pragma once

#include <string>

#include "math/Vec2.h"

namespace cocos2d {

class FontAtlasCache {
public:
    // Forgets every font. Labels keep those that they are using.
    static void purgeCachedData();
    // After these, a new label reads the font's file again, whatever its size or offset.
    static void unloadFontAtlasTTF(const std::string& file);
    static void reloadFontAtlasFNT(const std::string& file, const Vec2& imageOffset = Vec2::ZERO);
};

}  // namespace cocos2d
