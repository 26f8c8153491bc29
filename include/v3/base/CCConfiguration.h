#pragma once

#include <string>

#include "base/CCRef.h"
#include "base/CCValue.h"

namespace cocos2d {

// What the graphics driver can do, and settings by name.
class Configuration : public Ref {
public:
    // The custom event that follows loadConfigFile.
    static const char* CONFIG_FILE_LOADED;

    static Configuration* getInstance();
    static void destroyInstance();
    static Configuration* sharedConfiguration() { return getInstance(); }
    static void purgeConfiguration() { destroyInstance(); }

    bool init();

    const Value& getValue(const std::string& key, const Value& defaultValue = Value::Null) const;
    void setValue(const std::string& key, const Value& value);
    std::string getInfo() const;
    const ValueMap& getInfoAsMap() const { return _valueDict; }
    // Adds the settings in a plist, except those that are already set.
    void loadConfigFile(const std::string& filename);

    // The director calls it when it gets a view. Until then, the answers below are zero or false.
    void gatherGPUInfo();
    bool checkForGLExtension(const std::string& searchName) const;
    int getMaxTextureSize() const { return _maxTextureSize; }
    int getMaxTextureUnits() const { return _maxTextureUnits; }
    // Always zero, as in cocos2d-x: the matrix stacks are not OpenGL's.
    int getMaxModelviewStackDepth() const { return 0; }
    bool supportsNPOT() const { return _maxTextureSize > 0; }
    bool supportsMapBuffer() const { return _maxTextureSize > 0; }
    bool supportsPVRTC() const { return checkForGLExtension("GL_IMG_texture_compression_pvrtc"); }
    bool supportsETC() const { return checkForGLExtension("GL_OES_compressed_ETC1_RGB8_texture"); }
    bool supportsS3TC() const { return checkForGLExtension("GL_EXT_texture_compression_s3tc"); }
    bool supportsATITC() const { return checkForGLExtension("GL_AMD_compressed_ATC_texture"); }
    bool supportsBGRA8888() const { return checkForGLExtension("GL_IMG_texture_format_BGRA8888"); }
    bool supportsDiscardFramebuffer() const { return checkForGLExtension("GL_EXT_discard_framebuffer"); }
    bool supportsShareableVAO() const { return checkForGLExtension("vertex_array_object"); }
    bool supportsOESDepth24() const { return checkForGLExtension("GL_OES_depth24"); }
    bool supportsOESPackedDepthStencil() const { return checkForGLExtension("GL_OES_packed_depth_stencil"); }

protected:
    int _maxTextureSize = 0;
    int _maxTextureUnits = 0;
    std::string _glExtensions;
    ValueMap _valueDict;

private:
    Configuration() = default;
};

}  // namespace cocos2d
