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
    Platform getTargetPlatform() override { return Platform::OS_LINUX; }
    // A Linux executable has no manifest, so this is empty.
    std::string getVersion() override { return std::string(); }
    bool openURL(const std::string& url) override;

    void setResourceRootPath(const std::string& folder);
    const std::string& getResourceRootPath() { return _resourceRootPath; }

protected:
    std::string _resourceRootPath;
    static Application* sm_pSharedApplication;
};

typedef Application CCApplication;

}  // namespace cocos2d
