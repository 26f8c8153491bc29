#include "base/CCConfiguration.h"
#include "base/CCDirector.h"
#include "base/CCEventDispatcher.h"
#include "cocos2d.h"
#include "cocos_rs/abi/director.h"
#include "common/driver_info.h"
#include "common/retain.h"
#include "platform/CCFileUtils.h"

using cocos_rs::driverLimit;
using cocos_rs::driverText;

namespace cocos2d {
namespace {
Configuration* theConfiguration = nullptr;
}

const char* Configuration::CONFIG_FILE_LOADED = "config_file_loaded";

Configuration* Configuration::getInstance() {
    if (!theConfiguration) {
        theConfiguration = new Configuration();
        theConfiguration->init();
    }
    return theConfiguration;
}

void Configuration::destroyInstance() { cocos_rs::replaceRetained(theConfiguration, nullptr); }

bool Configuration::init() {
    _valueDict["cocos2d.x.version"] = cocos2dVersion();
    _valueDict["cocos2d.x.build_type"] = "RELEASE";
    _valueDict["cocos2d.x.compiled_with_profiler"] = false;
    _valueDict["cocos2d.x.compiled_with_gl_state_cache"] = CC_ENABLE_GL_STATE_CACHE != 0;
    return true;
}

const Value& Configuration::getValue(const std::string& key, const Value& defaultValue) const {
    auto found = _valueDict.find(key);
    return found == _valueDict.end() ? defaultValue : found->second;
}

std::string Configuration::getInfo() const { return Value(_valueDict).getDescription(); }

void Configuration::loadConfigFile(const std::string& filename) {
    if (!cocos_configuration_file_is_valid(cocos_rs::abi(filename))) return;
    ValueMap file = FileUtils::getInstance()->getValueMapFromFile(filename);
    const ValueMap& settings = file["data"].asValueMap();
    _valueDict.insert(settings.begin(), settings.end());
    Director::getInstance()->getEventDispatcher()->dispatchCustomEvent(CONFIG_FILE_LOADED);
}

void Configuration::gatherGPUInfo() {
    _glExtensions = driverText(GL_EXTENSIONS);
    _valueDict["gl.vendor"] = driverText(GL_VENDOR);
    _valueDict["gl.renderer"] = driverText(GL_RENDERER);
    _valueDict["gl.version"] = driverText(GL_VERSION);
    _valueDict["gl.max_texture_size"] = _maxTextureSize = driverLimit(GL_MAX_TEXTURE_SIZE);
    _valueDict["gl.max_texture_units"] = _maxTextureUnits = driverLimit(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS);
    _valueDict["gl.supports_NPOT"] = supportsNPOT();
    _valueDict["gl.supports_PVRTC"] = supportsPVRTC();
    _valueDict["gl.supports_ETC1"] = supportsETC();
    _valueDict["gl.supports_S3TC"] = supportsS3TC();
    _valueDict["gl.supports_ATITC"] = supportsATITC();
    _valueDict["gl.supports_BGRA8888"] = supportsBGRA8888();
    _valueDict["gl.supports_discard_framebuffer"] = supportsDiscardFramebuffer();
    _valueDict["gl.supports_vertex_array_object"] = supportsShareableVAO();
    _valueDict["gl.supports_OES_map_buffer"] = checkForGLExtension("GL_OES_mapbuffer");
    _valueDict["gl.supports_OES_depth24"] = supportsOESDepth24();
    _valueDict["gl.supports_OES_packed_depth_stencil"] = supportsOESPackedDepthStencil();
}

bool Configuration::checkForGLExtension(const std::string& searchName) const {
    return _glExtensions.find(searchName) != std::string::npos;
}

void Configuration::setValue(const std::string& key, const Value& value) { _valueDict[key] = value; }

}  // namespace cocos2d
