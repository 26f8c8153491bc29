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
    TargetPlatform getTargetPlatform() override { return kTargetLinux; }

    void setResourceRootPath(const std::string& folder);
    const std::string& getResourceRootPath() { return m_resourceRootPath; }

protected:
    std::string m_resourceRootPath;
    static CCApplication* sm_pSharedApplication;
};

}  // namespace cocos2d
