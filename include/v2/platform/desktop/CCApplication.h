#pragma once

#include <string>

#include "platform/CCApplicationProtocol.h"

namespace cocos2d {

class CCApplication : public CCApplicationProtocol {
public:
    CCApplication();
    ~CCApplication() override;

    // Null while the game has no delegate.
    static CCApplication* sharedApplication() { return sm_pSharedApplication; }

    // Launches the game and runs frames. It returns only if the launch fails: ending the director ends the process.
    virtual int run();

    void setAnimationInterval(double interval) override;
    ccLanguageType getCurrentLanguage() override;
    TargetPlatform getTargetPlatform() override {
        return CC_TARGET_PLATFORM == CC_PLATFORM_WIN32 ? kTargetWindows : kTargetLinux;
    }

    void setResourceRootPath(const std::string& folder);
    const std::string& getResourceRootPath() { return m_resourceRootPath; }
#if CC_TARGET_PLATFORM == CC_PLATFORM_WIN32
    void setStartupScriptFilename(const std::string& file);
    const std::string& getStartupScriptFilename() { return m_startupScriptFilename; }
#endif

protected:
#if CC_TARGET_PLATFORM == CC_PLATFORM_WIN32
    std::string m_startupScriptFilename;
#endif
    std::string m_resourceRootPath;
    static CCApplication* sm_pSharedApplication;
};

}  // namespace cocos2d
