#pragma once

#include <string>

namespace cocos2d {

// Where a picture comes from. The type is 0 for a file, and 1 for a frame of a sheet.
struct ResourceData {
    ResourceData() : type(0) {}
    ResourceData(int kind, std::string name, std::string sheet) : type(kind), file(name), plist(sheet) {}

    int type;
    std::string file;
    std::string plist;
};

}  // namespace cocos2d
