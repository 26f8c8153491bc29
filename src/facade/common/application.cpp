#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "cocos_rs/abi/app.h"
#include "platform/CCDevice.h"
#include "platform/CCFileUtils.h"
#include "view_bridge.h"

#if COCOS_RS_DIALECT == 2
#include "CCApplication.h"
// A macro, since a constructor and a destructor cannot be defined through an alias.
#define Application CCApplication
#else
#include "base/CCAutoreleasePool.h"
#include "platform/CCApplication.h"
#endif

using cocos_rs::abi;
using cocos_rs::ViewBridge;

namespace cocos2d {
namespace {

const CocosAppClass* appClass() {
    static const CocosAppClass table = {
        [](CocosCx*) { return Application::sharedApplication()->applicationDidFinishLaunching(); },
        [](CocosCx*) { Application::sharedApplication()->applicationDidEnterBackground(); },
        [](CocosCx*) { Application::sharedApplication()->applicationWillEnterForeground(); },
        [](CocosCx*) { ViewBridge::director()->mainLoop(); },
        [](CocosCx*) { ViewBridge::director()->end(); },
    };
    return &table;
}

// Makes the folder the first that is searched, and returns it with a slash at its end.
template <class Files>
std::string searchFirst(Files* files, const std::string& folder) {
    const std::string root = folder.empty() || folder.back() == '/' ? folder : folder + '/';
    std::vector<std::string> paths = files->getSearchPaths();
    paths.insert(paths.begin(), root);
    files->setSearchPaths(paths);
    return root;
}

}  // namespace

Application* Application::sm_pSharedApplication = nullptr;

Application::Application() {
    sm_pSharedApplication = this;
    cocos_app_set_class(appClass());
}

Application::~Application() {
    if (sm_pSharedApplication != this) return;
    sm_pSharedApplication = nullptr;
    cocos_app_set_class(nullptr);
}

LanguageType Application::getCurrentLanguage() { return static_cast<LanguageType>(cocos_app_language()); }

#if COCOS_RS_DIALECT == 2

int CCApplication::run() {
    cocos_app_run(appClass());
    return EXIT_SUCCESS;
}

void CCApplication::setAnimationInterval(double interval) { cocos_app_set_animation_interval(interval); }

void CCApplication::setResourceRootPath(const std::string& folder) {
    m_resourceRootPath = searchFirst(CCFileUtils::sharedFileUtils(), folder);
}

int CCDevice::getDPI() { return cocos_window_dpi(); }
void CCLuaLog(const char* text) { std::puts(cocos_rs::facade(abi(text)).c_str()); }
void CCMessageBox(const char* message, const char* title) { cocos_app_message_box(abi(title), abi(message)); }

#else

ApplicationProtocol::~ApplicationProtocol() { PoolManager::destroyInstance(); }

int Application::run() {
    initGLContextAttrs();
    cocos_app_run(appClass());
    return EXIT_SUCCESS;
}

void Application::setAnimationInterval(float interval) { cocos_app_set_animation_interval(interval); }
bool Application::openURL(const std::string& url) { return cocos_app_open_url(abi(url)); }

std::string Application::getVersion() { return cocos_rs::stringFrom(cocos_app_version); }

const char* Application::getCurrentLanguageCode() {
    static char code[4];
    std::snprintf(code, sizeof code, "%s", cocos_rs::stringFrom(cocos_app_language_code).c_str());
    return code;
}

void Application::setResourceRootPath(const std::string& folder) {
    _resourceRootPath = searchFirst(FileUtils::getInstance(), folder);
}

int Device::getDPI() { return cocos_window_dpi(); }
void LuaLog(const char* text) { std::puts(cocos_rs::facade(abi(text)).c_str()); }
void MessageBox(const char* message, const char* title) { cocos_app_message_box(abi(title), abi(message)); }
void ccMessageBox(const char* message, const char* title) { MessageBox(message, title); }

#endif

#if CC_TARGET_PLATFORM == CC_PLATFORM_WIN32
void Application::setStartupScriptFilename(const std::string& file) {
    std::string& name = const_cast<std::string&>(getStartupScriptFilename()) = file;
    std::replace(name.begin(), name.end(), '\\', '/');
}
#endif

}  // namespace cocos2d
