#include "platform/CCFileUtils.h"

#include <algorithm>

#include "common/file_search.h"
#include "common/plist_bridge.h"
#include "data_bridge.h"

using namespace cocos_rs;

namespace cocos2d {
namespace {

static_assert(int(FileUtils::Status::NotRegularFileType) == CocosReadStatus_NotRegularFile,
              "the engine's statuses must follow FileUtils::Status");

void fillBuffer(void* target, CocosStr bytes) {
    ResizableBuffer* buffer = static_cast<ResizableBuffer*>(target);
    buffer->resize(bytes.length);
    std::copy_n(bytes.data, bytes.length, static_cast<char*>(buffer->buffer()));
}

void resolveThroughDelegate(CocosStr name, CocosFileReply* reply) {
    const FileUtils* files = FileUtils::getInstance();
    const std::string path = files->fullPathForFilename(facade(name));
    if (files->isFileExist(path)) cocos_files_reply(reply, abi(path));
}

void readThroughDelegate(CocosStr path, CocosFileReply* reply) {
    cocos_files_reply(reply, abi(FileUtils::getInstance()->getDataFromFile(facade(path))));
}

}  // namespace

FileUtils* FileUtils::s_sharedFileUtils = nullptr;

FileUtils* FileUtils::getInstance() {
    if (!s_sharedFileUtils) s_sharedFileUtils = new FileUtils();
    return s_sharedFileUtils;
}

void FileUtils::destroyInstance() {
    cocos_files_finish_background();
    CC_SAFE_DELETE(s_sharedFileUtils);
    cocos_files_reset();
}

void FileUtils::setDelegate(FileUtils* delegate) {
    cocos_files_finish_background();
    if (delegate != s_sharedFileUtils) delete s_sharedFileUtils;
    s_sharedFileUtils = delegate;
    cocos_files_set_provider({resolveThroughDelegate, readThroughDelegate});
}

FileUtils::Status FileUtils::getContents(const std::string& name, ResizableBuffer* buffer) const {
    const std::string path = getSuitableFOpen(fullPathForFilename(name));
    return Status(cocos_files_read(abi(name), abi(path), isPopupNotify(), {buffer, fillBuffer}));
}

std::string FileUtils::getStringFromFile(const std::string& name) const {
    std::string text;
    getContents(name, &text);
    return text;
}

Data FileUtils::getDataFromFile(const std::string& name) const {
    Data data;
    getContents(name, &data);
    return data;
}

unsigned char* FileUtils::getFileData(const std::string& name, const char*, ssize_t* size) const {
    return FileUtils::getDataFromFile(name).takeBuffer(size);
}

unsigned char* FileUtils::getFileDataFromZip(const std::string& archivePath, const std::string& name,
                                             ssize_t* size) const {
    Data data;
    ResizableBufferAdapter<Data> adapter(&data);
    cocos_files_read_from_zip(abi(archivePath), abi(name), {static_cast<ResizableBuffer*>(&adapter), fillBuffer});
    return data.takeBuffer(size);
}

ValueMap FileUtils::getValueMapFromFile(const std::string& name) const {
    return valueMapOf(Plist(cocos_plist_load(abi(name))).get());
}
ValueMap FileUtils::getValueMapFromData(const char* bytes, int size) const {
    return valueMapOf(Plist(cocos_plist_parse({bytes, size_t(std::max(size, 0))})).get());
}
ValueVector FileUtils::getValueVectorFromFile(const std::string& name) const {
    return valueVectorOf(Plist(cocos_plist_load(abi(name))).get());
}

bool FileUtils::writeStringToFile(const std::string& text, const std::string& path) const {
    Data data;
    data.copy(reinterpret_cast<const unsigned char*>(text.data()), text.size());
    return writeDataToFile(data, path);
}

bool FileUtils::writeDataToFile(const Data& data, const std::string& path) const {
    return cocos_files_write(abi(getSuitableFOpen(path)), abi(data));
}
bool FileUtils::writeToFile(const ValueMap& values, const std::string& path) const {
    return writeValueMapToFile(values, path);
}
bool FileUtils::writeValueMapToFile(const ValueMap& values, const std::string& path) const {
    return cocos_plist_save(plistOf(values).get(), abi(getSuitableFOpen(path)));
}
bool FileUtils::writeValueVectorToFile(const ValueVector& values, const std::string& path) const {
    return cocos_plist_save(plistOf(values).get(), abi(getSuitableFOpen(path)));
}

std::string FileUtils::getSuitableFOpen(const std::string& path) const {
    return cocos_rs::stringFrom([&](CocosStringSink out) { cocos_files_name_for_c(abi(path), out); });
}

std::string FileUtils::fullPathForFilename(const std::string& name) const {
    return stringFrom(cocos_files_find, abi(name), FileSearchAccess::probe(const_cast<FileUtils*>(this)));
}
std::string FileUtils::fullPathForDirectory(const std::string& name) const {
    return stringFrom(cocos_files_find_folder, abi(name));
}
std::string FileUtils::fullPathFromRelativeFile(const std::string& name, const std::string& otherFile) const {
    return stringFrom(cocos_files_beside, abi(getNewFilename(name)), abi(otherFile));
}

std::string FileUtils::getPathForFilename(const std::string& name, const std::string& resolution,
                                          const std::string& folder) const {
    const auto place = placeOf(name, resolution, folder);
    return getFullPathForFilenameWithinDirectory(place.first, place.second);
}

std::string FileUtils::getFullPathForFilenameWithinDirectory(const std::string& folder, const std::string& name) const {
    const std::string path = stringFrom(cocos_files_join, abi(folder), abi(name));
    return isFileExistInternal(path) ? path : "";
}

const std::unordered_map<std::string, std::string> FileUtils::getFullPathCache() const {
    std::vector<std::string> names, paths;
    cocos_files_cached(into(names), into(paths));
    std::unordered_map<std::string, std::string> cache;
    for (size_t index = 0; index < names.size(); ++index) cache.emplace(names[index], paths[index]);
    return cache;
}

void FileUtils::purgeCachedEntries() { cocos_files_purge(); }

std::string FileUtils::getNewFilename(const std::string& name) const {
    return stringFrom(cocos_files_alias, abi(name));
}
void FileUtils::setFilenameLookupDictionary(const ValueMap& aliases) {
    cocos_files_set_aliases(plistOf(aliases).get());
}

void FileUtils::loadFilenameLookupDictionaryFromFile(const std::string& name) {
    const Plist aliases(cocos_plist_load_aliases(abi(name)));
    if (aliases) setFilenameLookupDictionary(valueMapOf(aliases.get()));
}

const std::vector<std::string> FileUtils::getSearchResolutionsOrder() const {
    return searchList(CocosSearchList_Resolutions);
}
void FileUtils::setSearchResolutionsOrder(const std::vector<std::string>& resolutions) {
    setSearchList(CocosSearchList_Resolutions, resolutions);
}
void FileUtils::addSearchResolutionsOrder(const std::string& resolution, bool front) {
    cocos_files_add_resolution(abi(resolution), front);
}

const std::vector<std::string> FileUtils::getSearchPaths() const { return searchList(CocosSearchList_Folders); }
const std::vector<std::string> FileUtils::getOriginalSearchPaths() const {
    return searchList(CocosSearchList_GivenFolders);
}
void FileUtils::setSearchPaths(const std::vector<std::string>& folders) {
    setSearchList(CocosSearchList_Folders, folders);
}
void FileUtils::addSearchPath(const std::string& folder, bool front) { cocos_files_add_folder(abi(folder), front); }
const std::string FileUtils::getDefaultResourceRootPath() const { return stringFrom(cocos_files_root); }
void FileUtils::setDefaultResourceRootPath(const std::string& folder) { cocos_files_set_root(abi(folder)); }

std::string FileUtils::getWritablePath() const { return stringFrom(cocos_files_writable_folder); }
void FileUtils::setWritablePath(const std::string& folder) { cocos_files_set_writable_folder(abi(folder)); }

std::string FileUtils::getFileExtension(const std::string& path) const {
    return stringFrom(cocos_files_extension, abi(path));
}

bool FileUtils::isAbsolutePath(const std::string& path) const { return cocos_files_is_absolute(abi(path)); }

bool FileUtils::isFileExist(const std::string& name) const {
    const std::string path = fullPathForFilename(name);
    return isAbsolutePath(name) ? isFileExistInternal(path) : !path.empty();
}

bool FileUtils::isFileExistInternal(const std::string& path) const {
    return cocos_files_exists(abi(path), CocosPathTest_ExactFile);
}
long FileUtils::getFileSize(const std::string& name) const { return cocos_files_size(abi(fullPathForFilename(name))); }
bool FileUtils::removeFile(const std::string& path) const { return cocos_files_remove(abi(path), false); }
bool FileUtils::renameFile(const std::string& oldPath, const std::string& newPath) const {
    return cocos_files_rename(abi(oldPath), abi(newPath));
}
bool FileUtils::renameFile(const std::string& folder, const std::string& oldName, const std::string& newName) const {
    return renameFile(folder + oldName, folder + newName);
}

bool FileUtils::isDirectoryExist(const std::string& name) const {
    return isDirectoryExistInternal(fullPathForDirectory(name));
}
bool FileUtils::isDirectoryExistInternal(const std::string& path) const {
    return cocos_files_exists(abi(path), CocosPathTest_Folder);
}
bool FileUtils::createDirectory(const std::string& path) const {
    return isDirectoryExist(path) || cocos_files_create_folder(abi(path));
}
bool FileUtils::removeDirectory(const std::string& path) const { return cocos_files_remove(abi(path), true); }

std::vector<std::string> FileUtils::listFiles(const std::string& name) const {
    std::vector<std::string> paths;
    cocos_files_list(abi(fullPathForDirectory(name)), false, into(paths));
    return paths;
}

void FileUtils::listFilesRecursively(const std::string& name, std::vector<std::string>* paths) const {
    cocos_files_list(abi(fullPathForDirectory(name)), true, into(*paths));
}

}  // namespace cocos2d
