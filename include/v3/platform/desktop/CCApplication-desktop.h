#pragma once

#include <string>

#include "platform/CCApplicationProtocol.h"

namespace cocos2d {

class Application : public ApplicationProtocol {
public:
    Application();
    ~Application() override;

    // Null while the game has no delegate.
    static Application* getInstance() { return sm_pSharedApplication; }
    static Application* sharedApplication() { return getInstance(); }

    // Launches the game and runs frames until the window closes or the director ends.
    int run();

    void setAnimationInterval(float interval) override;
    LanguageType getCurrentLanguage() override;
    const char* getCurrentLanguageCode() override;
    Platform getTargetPlatform() override {
        return CC_TARGET_PLATFORM == CC_PLATFORM_WIN32 ? Platform::OS_WINDOWS : Platform::OS_LINUX;
    }
    // That of a Windows executable's resources, or else empty.
    std::string getVersion() override;
    bool openURL(const std::string& url) override;

    void setResourceRootPath(const std::string& folder);
    const std::string& getResourceRootPath() { return _resourceRootPath; }
#if CC_TARGET_PLATFORM == CC_PLATFORM_WIN32
    void setStartupScriptFilename(const std::string& file);
    const std::string& getStartupScriptFilename() { return _startupScriptFilename; }
#endif

protected:
#if CC_TARGET_PLATFORM == CC_PLATFORM_WIN32
    std::string _startupScriptFilename;
#endif
    std::string _resourceRootPath;
    static Application* sm_pSharedApplication;
};

typedef Application CCApplication;

}  // namespace cocos2d
