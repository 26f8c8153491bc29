#include "platform/CCFileUtils.h"

#include "cocoa/CCDictionary.h"
#include "common/file_search.h"
#include "common/plist_bridge.h"
#include "common/retain.h"
#include "support/user_default/CCUserDefault.h"

using namespace cocos_rs;

std::string boxes::BasicUserDefault::writableFolder() {
    return cocos2d::CCFileUtils::sharedFileUtils()->getWritablePath();
}

namespace cocos2d {
namespace {

struct NewBuffer {
    unsigned char* bytes = nullptr;
    size_t length = 0;

    // A zero follows the bytes, since games read them as a C string.
    CocosStringSink sink() {
        return {this, [](void* target, CocosStr bytes) {
                    NewBuffer* buffer = static_cast<NewBuffer*>(target);
                    buffer->bytes = new unsigned char[bytes.length + 1]();
                    buffer->length = bytes.length;
                    std::memcpy(buffer->bytes, bytes.data, bytes.length);
                }};
    }

    unsigned char* handOver(unsigned long* size) const {
        if (size) *size = length;
        return bytes;
    }
};

// Left alone if it is up to date, since a game may be walking it.
const std::vector<std::string>& refreshed(std::vector<std::string>& copy, CocosSearchList list) {
    const std::vector<std::string> current = searchList(list);
    if (copy != current) copy = current;
    return copy;
}

}  // namespace

CCFileUtils* CCFileUtils::s_sharedFileUtils = nullptr;

CCFileUtils* CCFileUtils::sharedFileUtils() {
    if (!s_sharedFileUtils) s_sharedFileUtils = new CCFileUtils();
    return s_sharedFileUtils;
}

void CCFileUtils::purgeFileUtils() {
    CC_SAFE_DELETE(s_sharedFileUtils);
    cocos_files_reset();
}

CCFileUtils::~CCFileUtils() { CC_SAFE_RELEASE(m_pFilenameLookupDict); }

unsigned char* CCFileUtils::getFileData(const char* name, const char*, unsigned long* size) {
    NewBuffer buffer;
    cocos_files_read(abi(name), abi(fullPathForFilename(name)), isPopupNotify(), buffer.sink());
    return buffer.handOver(size);
}

unsigned char* CCFileUtils::getFileDataFromZip(const char* archivePath, const char* name, unsigned long* size) {
    NewBuffer buffer;
    cocos_files_read_from_zip(abi(archivePath), abi(name), buffer.sink());
    return buffer.handOver(size);
}

CCDictionary* CCFileUtils::createCCDictionaryWithContentsOfFile(const std::string& name) {
    return newDictionaryOf(Plist(cocos_plist_load(abi(name))).get());
}
CCArray* CCFileUtils::createCCArrayWithContentsOfFile(const std::string& name) {
    return newArrayOf(Plist(cocos_plist_load(abi(name))).get());
}
bool CCFileUtils::writeToFile(CCDictionary* dictionary, const std::string& path) {
    return cocos_plist_save(plistOf(dictionary).get(), abi(path));
}

std::string CCFileUtils::fullPathForFilename(const char* name) {
    std::string path = facade(abi(name));
    cocos_files_find(abi(name), FileSearchAccess::probe(this), into(path));
    return path;
}

const char* CCFileUtils::fullPathFromRelativeFile(const char* name, const char* otherFile) {
    return CCString::create(stringFrom(cocos_files_beside, abi(getNewFilename(name)), abi(otherFile)))->getCString();
}

std::string CCFileUtils::getNewFilename(const char* name) { return stringFrom(cocos_files_alias, abi(name)); }

std::string CCFileUtils::getPathForFilename(const std::string& name, const std::string& resolution,
                                            const std::string& folder) {
    const auto place = placeOf(name, resolution, folder);
    return getFullPathForDirectoryAndFilename(place.first, place.second);
}

std::string CCFileUtils::getFullPathForDirectoryAndFilename(const std::string& folder, const std::string& name) {
    return cocos_files_exists(abi(folder + name), CocosPathTest_ExactEntry) ? folder + name : "";
}

void CCFileUtils::purgeCachedEntries() { cocos_files_purge(); }

void CCFileUtils::loadFilenameLookupDictionaryFromFile(const char* name) {
    if (CCDictionary* aliases = newDictionaryOf(Plist(cocos_plist_load_aliases(abi(name))).get())) {
        setFilenameLookupDictionary(aliases);
        aliases->release();
    }
}

void CCFileUtils::setFilenameLookupDictionary(CCDictionary* aliases) {
    replaceRetained(m_pFilenameLookupDict, aliases);
    cocos_files_set_aliases(plistOf(aliases).get());
}

const std::vector<std::string>& CCFileUtils::getSearchResolutionsOrder() {
    return refreshed(m_searchResolutionsOrderArray, CocosSearchList_Resolutions);
}
void CCFileUtils::setSearchResolutionsOrder(const std::vector<std::string>& resolutions) {
    setSearchList(CocosSearchList_Resolutions, resolutions);
}
void CCFileUtils::addSearchResolutionsOrder(const char* resolution) {
    cocos_files_add_resolution(abi(resolution), false);
}

const std::vector<std::string>& CCFileUtils::getSearchPaths() {
    return refreshed(m_searchPathArray, CocosSearchList_Folders);
}
void CCFileUtils::setSearchPaths(const std::vector<std::string>& folders) {
    setSearchList(CocosSearchList_Folders, folders);
}
void CCFileUtils::addSearchPath(const char* folder) { cocos_files_add_folder(abi(folder), false); }
void CCFileUtils::removeSearchPath(const char* folder) { cocos_files_remove_folder(abi(folder)); }
void CCFileUtils::removeAllPaths() { cocos_files_remove_all_folders(); }

std::string CCFileUtils::getWritablePath() { return stringFrom(cocos_files_writable_folder); }
bool CCFileUtils::isAbsolutePath(const std::string& path) { return cocos_files_is_absolute(abi(path)); }
bool CCFileUtils::isFileExist(const std::string& path) { return cocos_files_exists(abi(path), CocosPathTest_Entry); }

}  // namespace cocos2d
