// What FileUtils and CCFileUtils share.
#pragma once

#include "cocos_rs/abi/files.h"
#include "common/bridge.h"

namespace cocos_rs {

inline std::vector<std::string> searchList(CocosSearchList list) {
    std::vector<std::string> names;
    cocos_files_get_list(list, into(names));
    return names;
}

inline void setSearchList(CocosSearchList list, const std::vector<std::string>& names) {
    std::vector<CocosStr> borrowed;
    for (const std::string& name : names) borrowed.push_back(abi(name));
    cocos_files_set_list(list, borrowed.data(), borrowed.size());
}

// The folder and the file name that one step of a search tries.
inline std::pair<std::string, std::string> placeOf(const std::string& name, const std::string& resolution,
                                                   const std::string& folder) {
    std::vector<std::string> parts;
    cocos_files_place(abi(name), abi(resolution), abi(folder), into(parts));
    return {parts[0], parts[1]};
}

// Searches through the virtual functions of either class.
struct FileSearchAccess {
    template <class Files>
    static CocosFileProbe probe(Files* files) {
        const auto rename = [](void* host, CocosStr name, CocosFileReply* reply) {
            cocos_files_reply(reply, abi(static_cast<Files*>(host)->getNewFilename(facade(name).c_str())));
        };
        const auto tryPlace = [](void* host, CocosStr name, CocosStr resolution, CocosStr folder,
                                 CocosFileReply* reply) {
            Files* files = static_cast<Files*>(host);
            cocos_files_reply(reply, abi(files->getPathForFilename(facade(name), facade(resolution), facade(folder))));
        };
        return {files, rename, tryPlace};
    }
};

}  // namespace cocos_rs
