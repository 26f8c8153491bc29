#pragma once

#include <map>
#include <string>
#include <vector>

#include "cocos_rs/box_names.h"
#include "platform/CCPlatformMacros.h"

namespace cocos_rs {
struct FileSearchAccess;
}

namespace cocos2d {

// Finds a name in each search path and each resolution folder in turn. Failing that, it forgives the wrong letter
// case and backslashes.
class CCFileUtils {
public:
    static CCFileUtils* sharedFileUtils();
    static void purgeFileUtils();

    virtual ~CCFileUtils();
    virtual bool init() { return true; }

    // The caller frees the result with delete[].
    virtual unsigned char* getFileData(const char* name, const char* mode, unsigned long* size);
    virtual unsigned char* getFileDataFromZip(const char* archivePath, const char* name, unsigned long* size);

    // The caller releases the result.
    virtual CCDictionary* createCCDictionaryWithContentsOfFile(const std::string& name);
    virtual CCArray* createCCArrayWithContentsOfFile(const std::string& name);
    virtual bool writeToFile(CCDictionary* dictionary, const std::string& path);

    // A name that is not found comes back as it is.
    virtual std::string fullPathForFilename(const char* name);
    // The result lasts until the autorelease pool is drained.
    virtual const char* fullPathFromRelativeFile(const char* name, const char* otherFile);
    virtual void purgeCachedEntries();

    virtual void loadFilenameLookupDictionaryFromFile(const char* name);
    virtual void setFilenameLookupDictionary(CCDictionary* aliases);

    virtual const std::vector<std::string>& getSearchResolutionsOrder();
    virtual void setSearchResolutionsOrder(const std::vector<std::string>& resolutions);
    virtual void addSearchResolutionsOrder(const char* resolution);

    virtual const std::vector<std::string>& getSearchPaths();
    virtual void setSearchPaths(const std::vector<std::string>& folders);
    virtual void addSearchPath(const char* folder);
    virtual void removeSearchPath(const char* folder);
    void removeAllPaths();

    virtual std::string getWritablePath();
    // A relative path starts at the resource root: the search paths are not used.
    virtual bool isFileExist(const std::string& path);
    virtual bool isAbsolutePath(const std::string& path);

    // Whether reading a missing file logs an error.
    virtual void setPopupNotify(bool notify) { m_bLogsMissing = notify; }
    virtual bool isPopupNotify() { return m_bLogsMissing; }

protected:
    virtual std::string getNewFilename(const char* name);
    virtual std::string getPathForFilename(const std::string& name, const std::string& resolution,
                                           const std::string& folder);
    virtual std::string getFullPathForDirectoryAndFilename(const std::string& folder, const std::string& name);

    static CCFileUtils* s_sharedFileUtils;
    CCDictionary* m_pFilenameLookupDict = nullptr;

private:
    friend struct cocos_rs::FileSearchAccess;

    // Copies of the engine's lists, for the getters to refer to.
    std::vector<std::string> m_searchPathArray;
    std::vector<std::string> m_searchResolutionsOrderArray;
    bool m_bLogsMissing = true;
};

}  // namespace cocos2d
