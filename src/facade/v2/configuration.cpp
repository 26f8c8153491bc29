#include "CCConfiguration.h"
#include "CCDirector.h"
#include "cocoa/CCBool.h"
#include "cocoa/CCDataVisitor.h"
#include "cocoa/CCDictionary.h"
#include "cocoa/CCDouble.h"
#include "cocoa/CCInteger.h"
#include "cocoa/CCString.h"
#include "cocos2d.h"
#include "cocos_rs/abi/director.h"
#include "common/driver_info.h"
#include "common/retain.h"
#include "platform/CCCommon.h"

using cocos_rs::driverLimit;
using cocos_rs::driverText;

namespace cocos2d {
namespace {
CCConfiguration* theConfiguration = nullptr;
}

CCConfiguration* CCConfiguration::sharedConfiguration() {
    if (!theConfiguration) {
        theConfiguration = new CCConfiguration();
        theConfiguration->init();
    }
    return theConfiguration;
}

void CCConfiguration::purgeConfiguration() { cocos_rs::replaceRetained(theConfiguration, nullptr); }

CCConfiguration::CCConfiguration() : m_pValueDict(new CCDictionary()) {}
CCConfiguration::~CCConfiguration() { m_pValueDict->release(); }

bool CCConfiguration::init() {
    setObject("cocos2d.x.version", CCString::create(cocos2dVersion()));
    setObject("cocos2d.x.compiled_with_profiler", CCBool::create(false));
    setObject("cocos2d.x.compiled_with_gl_state_cache", CCBool::create(CC_ENABLE_GL_STATE_CACHE != 0));
    return true;
}

const char* CCConfiguration::getCString(const char* key, const char* defaultValue) const {
    auto* text = dynamic_cast<CCString*>(getObject(key));
    return text ? text->getCString() : defaultValue;
}

bool CCConfiguration::getBool(const char* key, bool defaultValue) const {
    CCObject* value = getObject(key);
    if (auto* flag = dynamic_cast<CCBool*>(value)) return flag->getValue();
    if (auto* text = dynamic_cast<CCString*>(value)) return text->boolValue();
    return defaultValue;
}

double CCConfiguration::getNumber(const char* key, double defaultValue) const {
    CCObject* value = getObject(key);
    if (auto* real = dynamic_cast<CCDouble*>(value)) return real->getValue();
    if (auto* integer = dynamic_cast<CCInteger*>(value)) return integer->getValue();
    if (auto* text = dynamic_cast<CCString*>(value)) return text->doubleValue();
    return defaultValue;
}

CCObject* CCConfiguration::getObject(const char* key) const { return m_pValueDict->objectForKey(key); }
void CCConfiguration::setObject(const char* key, CCObject* value) { m_pValueDict->setObject(value, key); }

void CCConfiguration::dumpInfo() const {
    CCPrettyPrinter printer;
    m_pValueDict->acceptVisitor(printer);
    CCLog("%s", printer.getResult().c_str());
}

void CCConfiguration::loadConfigFile(const char* filename) {
    if (!cocos_configuration_file_is_valid(cocos_rs::abi(filename))) return;
    auto* settings = static_cast<CCDictionary*>(CCDictionary::createWithContentsOfFile(filename)->objectForKey("data"));
    CCDictElement* setting = nullptr;
    CCDICT_FOREACH(settings, setting) {
        if (!getObject(setting->getStrKey())) setObject(setting->getStrKey(), setting->getObject());
    }
    CCDirector::sharedDirector()->setDefaultValues();
}

void CCConfiguration::gatherGPUInfo() {
    m_sGlExtensions = driverText(GL_EXTENSIONS);
    m_nMaxTextureSize = driverLimit(GL_MAX_TEXTURE_SIZE);
    m_nMaxTextureUnits = driverLimit(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS);
    setObject("gl.vendor", CCString::create(driverText(GL_VENDOR)));
    setObject("gl.renderer", CCString::create(driverText(GL_RENDERER)));
    setObject("gl.version", CCString::create(driverText(GL_VERSION)));
    setObject("gl.max_texture_size", CCInteger::create(m_nMaxTextureSize));
    setObject("gl.max_texture_units", CCInteger::create(m_nMaxTextureUnits));
    setObject("gl.supports_NPOT", CCBool::create(supportsNPOT()));
    setObject("gl.supports_PVRTC", CCBool::create(supportsPVRTC()));
    setObject("gl.supports_BGRA8888", CCBool::create(supportsBGRA8888()));
    setObject("gl.supports_discard_framebuffer", CCBool::create(supportsDiscardFramebuffer()));
    setObject("gl.supports_vertex_array_object", CCBool::create(supportsShareableVAO()));
}

bool CCConfiguration::checkForGLExtension(const std::string& searchName) const {
    return m_sGlExtensions.find(searchName) != std::string::npos;
}

}  // namespace cocos2d
