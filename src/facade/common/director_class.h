// The way between a director and the engine's block inside it.
#pragma once

#include "director_bridge.h"

namespace cocos_rs {

inline CocosDirector* block(const Director* director) {
    char* start = reinterpret_cast<char*>(const_cast<Director*>(director));
    return reinterpret_cast<CocosDirector*>(start + DirectorBridge::blockOffset);
}

inline Director* owner(const CocosDirector* block) {
    char* start = reinterpret_cast<char*>(const_cast<CocosDirector*>(block));
    return reinterpret_cast<Director*>(start - DirectorBridge::blockOffset);
}

const CocosDirectorClass* directorClass();

}  // namespace cocos_rs
