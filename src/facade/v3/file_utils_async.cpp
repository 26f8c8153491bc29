#include <memory>

#include "base/CCDirector.h"
#include "base/CCScheduler.h"
#include "cocos_rs/abi/files.h"
#include "platform/CCFileUtils.h"

namespace cocos2d {
namespace {

using Job = std::function<void()>;
using Paths = std::vector<std::string>;
using Done = std::function<void(bool)>;

void runJob(void* job) { (*std::unique_ptr<Job>(static_cast<Job*>(job)))(); }

template <class Result, class Work>
void inBackground(std::function<void(Result)> callback, Work work) {
    Scheduler* scheduler = Director::getInstance()->getScheduler();
    scheduler->retain();
    // Held by pointer, so that whatever the callback captured is destroyed on the engine's thread.
    auto* pending = new std::function<void(Result)>(std::move(callback));
    const Job job = [=] {
        const auto result = std::make_shared<Result>(work());
        scheduler->performFunctionInCocosThread([=] {
            const std::unique_ptr<std::function<void(Result)>> callback(pending);
            scheduler->release();
            if (*callback) (*callback)(std::move(*result));
        });
    };
    cocos_files_in_background(new Job(job), runJob);
}

}  // namespace

// A file is looked up at once, since the search paths may change before the work is done.

void FileUtils::getStringFromFile(const std::string& name, std::function<void(std::string)> callback) const {
    const std::string path = pathOrName(name);
    inBackground(std::move(callback), [=] { return getStringFromFile(path); });
}

void FileUtils::getDataFromFile(const std::string& name, std::function<void(Data)> callback) const {
    const std::string path = pathOrName(name);
    inBackground(std::move(callback), [=] { return getDataFromFile(path); });
}

void FileUtils::isFileExist(const std::string& name, Done callback) const {
    const std::string path = pathOrName(name);
    inBackground(std::move(callback), [=] { return isFileExist(path); });
}

void FileUtils::getFileSize(const std::string& name, std::function<void(long)> callback) const {
    const std::string path = pathOrName(name);
    inBackground(std::move(callback), [=] { return getFileSize(path); });
}

void FileUtils::removeFile(const std::string& name, Done callback) const {
    const std::string path = fullPathForFilename(name);
    inBackground(std::move(callback), [=] { return removeFile(path); });
}

// A name that is not found is kept, so that an error can show it.
std::string FileUtils::pathOrName(const std::string& name) const {
    const std::string path = fullPathForFilename(name);
    return path.empty() ? name : path;
}

void FileUtils::writeStringToFile(std::string text, const std::string& path, Done callback) const {
    inBackground(std::move(callback), [=] { return writeStringToFile(text, path); });
}

void FileUtils::writeDataToFile(Data data, const std::string& path, Done callback) const {
    inBackground(std::move(callback), [=] { return writeDataToFile(data, path); });
}

void FileUtils::writeValueMapToFile(ValueMap values, const std::string& path, Done callback) const {
    inBackground(std::move(callback), [=] { return writeValueMapToFile(values, path); });
}

void FileUtils::writeValueVectorToFile(ValueVector values, const std::string& path, Done callback) const {
    inBackground(std::move(callback), [=] { return writeValueVectorToFile(values, path); });
}

void FileUtils::renameFile(const std::string& oldPath, const std::string& newPath, Done callback) const {
    inBackground(std::move(callback), [=] { return renameFile(oldPath, newPath); });
}

void FileUtils::renameFile(const std::string& folder, const std::string& oldName, const std::string& newName,
                           Done callback) const {
    inBackground(std::move(callback), [=] { return renameFile(folder, oldName, newName); });
}

void FileUtils::isDirectoryExist(const std::string& name, Done callback) const {
    inBackground(std::move(callback), [=] { return isDirectoryExist(name); });
}

void FileUtils::createDirectory(const std::string& path, Done callback) const {
    inBackground(std::move(callback), [=] { return createDirectory(path); });
}

void FileUtils::removeDirectory(const std::string& path, Done callback) const {
    inBackground(std::move(callback), [=] { return removeDirectory(path); });
}

void FileUtils::listFilesAsync(const std::string& name, std::function<void(Paths)> callback) const {
    inBackground(std::move(callback), [=] { return listFiles(name); });
}

void FileUtils::listFilesRecursivelyAsync(const std::string& name, std::function<void(Paths)> callback) const {
    inBackground(std::move(callback), [=] {
        Paths paths;
        listFilesRecursively(name, &paths);
        return paths;
    });
}

}  // namespace cocos2d
