#pragma once

#include <functional>
#include <string>
#include <type_traits>
#include <unordered_map>
#include <vector>

#include "base/CCData.h"
#include "base/CCValue.h"
#include "platform/CCPlatformMacros.h"
#include "platform/CCResizableBuffer.h"

namespace cocos_rs {
struct FileSearchAccess;
}

namespace cocos2d {

// Finds a name in each search path and each resolution folder in turn. Failing that, it forgives the wrong letter
// case and backslashes. An overload with a callback works on another thread, and calls back on the engine's.
class FileUtils {
public:
    enum class Status {
        OK,
        NotExists,
        OpenFailed,
        ReadFailed,
        NotInitialized,
        TooLarge,
        ObtainSizeFailed,
        NotRegularFileType
    };

    static FileUtils* getInstance();
    static void destroyInstance();
    // Takes ownership. From then on the engine finds files with its fullPathForFilename, and reads them with its
    // getDataFromFile.
    static void setDelegate(FileUtils* delegate);
    static FileUtils* sharedFileUtils() { return getInstance(); }
    static void purgeFileUtils() { destroyInstance(); }

    virtual ~FileUtils() {}
    virtual bool init() { return true; }

    // Reading

    virtual Status getContents(const std::string& name, ResizableBuffer* buffer) const;
    template <class T,
              class = typename std::enable_if<std::is_base_of<ResizableBuffer, ResizableBufferAdapter<T>>::value>::type>
    Status getContents(const std::string& name, T* container) const {
        ResizableBufferAdapter<T> buffer(container);
        return getContents(name, &buffer);
    }
    virtual std::string getStringFromFile(const std::string& name) const;
    virtual void getStringFromFile(const std::string& name, std::function<void(std::string)> callback) const;
    virtual Data getDataFromFile(const std::string& name) const;
    virtual void getDataFromFile(const std::string& name, std::function<void(Data)> callback) const;
    // The caller frees the result with free().
    virtual unsigned char* getFileData(const std::string& name, const char* mode, ssize_t* size) const;
    virtual unsigned char* getFileDataFromZip(const std::string& archivePath, const std::string& name,
                                              ssize_t* size) const;
    virtual ValueMap getValueMapFromFile(const std::string& name) const;
    virtual ValueMap getValueMapFromData(const char* bytes, int size) const;
    virtual ValueVector getValueVectorFromFile(const std::string& name) const;

    // Writing. A file is replaced in one step, so a failure leaves the old one.

    virtual bool writeStringToFile(const std::string& text, const std::string& path) const;
    virtual void writeStringToFile(std::string text, const std::string& path, std::function<void(bool)> callback) const;
    virtual bool writeDataToFile(const Data& data, const std::string& path) const;
    virtual void writeDataToFile(Data data, const std::string& path, std::function<void(bool)> callback) const;
    virtual bool writeToFile(const ValueMap& values, const std::string& path) const;
    virtual bool writeValueMapToFile(const ValueMap& values, const std::string& path) const;
    virtual void writeValueMapToFile(ValueMap values, const std::string& path,
                                     std::function<void(bool)> callback) const;
    virtual bool writeValueVectorToFile(const ValueVector& values, const std::string& path) const;
    virtual void writeValueVectorToFile(ValueVector values, const std::string& path,
                                        std::function<void(bool)> callback) const;

    // Finding

    // Empty if a relative name is not found.
    virtual std::string fullPathForFilename(const std::string& name) const;
    virtual std::string fullPathForDirectory(const std::string& name) const;
    virtual std::string fullPathFromRelativeFile(const std::string& name, const std::string& otherFile) const;
    const std::unordered_map<std::string, std::string> getFullPathCache() const;
    virtual void purgeCachedEntries();

    virtual std::string getNewFilename(const std::string& name) const;
    virtual void setFilenameLookupDictionary(const ValueMap& aliases);
    virtual void loadFilenameLookupDictionaryFromFile(const std::string& name);

    virtual const std::vector<std::string> getSearchResolutionsOrder() const;
    virtual void setSearchResolutionsOrder(const std::vector<std::string>& resolutions);
    virtual void addSearchResolutionsOrder(const std::string& resolution, bool front = false);

    virtual const std::vector<std::string> getSearchPaths() const;
    virtual const std::vector<std::string> getOriginalSearchPaths() const;
    virtual void setSearchPaths(const std::vector<std::string>& folders);
    void addSearchPath(const std::string& folder, bool front = false);
    const std::string getDefaultResourceRootPath() const;
    void setDefaultResourceRootPath(const std::string& folder);

    virtual std::string getWritablePath() const;
    virtual void setWritablePath(const std::string& folder);

    // Whether reading a missing file logs an error.
    virtual void setPopupNotify(bool notify) { _logsMissing = notify; }
    virtual bool isPopupNotify() const { return _logsMissing; }

    // Paths, files and folders

    virtual bool isAbsolutePath(const std::string& path) const;
    virtual std::string getSuitableFOpen(const std::string& path) const;
    // With its dot, in lower case.
    virtual std::string getFileExtension(const std::string& path) const;

    virtual bool isFileExist(const std::string& name) const;
    virtual void isFileExist(const std::string& name, std::function<void(bool)> callback) const;
    virtual long getFileSize(const std::string& name) const;
    virtual void getFileSize(const std::string& name, std::function<void(long)> callback) const;
    virtual bool removeFile(const std::string& path) const;
    virtual void removeFile(const std::string& name, std::function<void(bool)> callback) const;
    virtual bool renameFile(const std::string& oldPath, const std::string& newPath) const;
    virtual void renameFile(const std::string& oldPath, const std::string& newPath,
                            std::function<void(bool)> callback) const;
    virtual bool renameFile(const std::string& folder, const std::string& oldName, const std::string& newName) const;
    virtual void renameFile(const std::string& folder, const std::string& oldName, const std::string& newName,
                            std::function<void(bool)> callback) const;

    virtual bool isDirectoryExist(const std::string& name) const;
    virtual void isDirectoryExist(const std::string& name, std::function<void(bool)> callback) const;
    virtual bool createDirectory(const std::string& path) const;
    virtual void createDirectory(const std::string& path, std::function<void(bool)> callback) const;
    virtual bool removeDirectory(const std::string& path) const;
    virtual void removeDirectory(const std::string& path, std::function<void(bool)> callback) const;
    virtual std::vector<std::string> listFiles(const std::string& name) const;
    virtual void listFilesAsync(const std::string& name, std::function<void(std::vector<std::string>)> callback) const;
    virtual void listFilesRecursively(const std::string& name, std::vector<std::string>* paths) const;
    virtual void listFilesRecursivelyAsync(const std::string& name,
                                           std::function<void(std::vector<std::string>)> callback) const;

protected:
    virtual bool isFileExistInternal(const std::string& path) const;
    virtual bool isDirectoryExistInternal(const std::string& path) const;
    virtual std::string getPathForFilename(const std::string& name, const std::string& resolution,
                                           const std::string& folder) const;
    virtual std::string getFullPathForFilenameWithinDirectory(const std::string& folder, const std::string& name) const;

    static FileUtils* s_sharedFileUtils;

private:
    friend struct cocos_rs::FileSearchAccess;

    std::string pathOrName(const std::string& name) const;

    bool _logsMissing = true;
};

}  // namespace cocos2d
