#pragma once

#include <string>

#include "cocoa/CCObject.h"

namespace cocos2d {

class CCDictionary;

typedef enum _ccConfigurationType {
    ConfigurationError,
    ConfigurationString,
    ConfigurationInt,
    ConfigurationDouble,
    ConfigurationBoolean
} ccConfigurationType;

// What the graphics driver can do, and settings by name.
class CCConfiguration : public CCObject {
public:
    static CCConfiguration* sharedConfiguration();
    static void purgeConfiguration();

    virtual ~CCConfiguration();
    bool init();

    // These give the default if the key is missing, or its value is of another kind.
    const char* getCString(const char* key, const char* defaultValue = nullptr) const;
    bool getBool(const char* key, bool defaultValue = false) const;
    double getNumber(const char* key, double defaultValue = 0.0) const;
    CCObject* getObject(const char* key) const;
    void setObject(const char* key, CCObject* value);
    void dumpInfo() const;
    // Adds the settings in a plist, except those that are already set, and has the director take its defaults again.
    void loadConfigFile(const char* filename);

    // The director calls it when it gets a view. Until then, the answers below are zero or false.
    void gatherGPUInfo();
    bool checkForGLExtension(const std::string& searchName) const;
    int getMaxTextureSize() const { return m_nMaxTextureSize; }
    int getMaxTextureUnits() const { return m_nMaxTextureUnits; }
    // Always zero, as in cocos2d-x: the matrix stacks are not OpenGL's.
    int getMaxModelviewStackDepth() const { return 0; }
    bool supportsNPOT() const { return m_nMaxTextureSize > 0; }
    bool supportsPVRTC() const { return checkForGLExtension("GL_IMG_texture_compression_pvrtc"); }
    bool supportsBGRA8888() const { return checkForGLExtension("GL_IMG_texture_format_BGRA888"); }
    bool supportsDiscardFramebuffer() const { return checkForGLExtension("GL_EXT_discard_framebuffer"); }
    bool supportsShareableVAO() const { return checkForGLExtension("vertex_array_object"); }

protected:
    int m_nMaxTextureSize = 0;
    int m_nMaxTextureUnits = 0;
    std::string m_sGlExtensions;
    CCDictionary* m_pValueDict;

private:
    CCConfiguration();
};

}  // namespace cocos2d
