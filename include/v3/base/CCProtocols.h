#pragma once

#include <string>

#include "base/ccTypes.h"

namespace cocos2d {

class Texture2D;

class __RGBAProtocol {
public:
    virtual ~__RGBAProtocol() {}

    virtual const Color3B& getColor() const = 0;
    virtual void setColor(const Color3B& color) = 0;
    virtual const Color3B& getDisplayedColor() const = 0;
    virtual void updateDisplayedColor(const Color3B& parentColor) = 0;
    virtual bool isCascadeColorEnabled() const = 0;
    virtual void setCascadeColorEnabled(bool enabled) = 0;

    virtual GLubyte getOpacity() const = 0;
    virtual void setOpacity(GLubyte opacity) = 0;
    virtual GLubyte getDisplayedOpacity() const = 0;
    virtual void updateDisplayedOpacity(GLubyte parentOpacity) = 0;
    virtual bool isCascadeOpacityEnabled() const = 0;
    virtual void setCascadeOpacityEnabled(bool enabled) = 0;

    virtual bool isOpacityModifyRGB() const = 0;
    virtual void setOpacityModifyRGB(bool modify) = 0;
};

class BlendProtocol {
public:
    virtual ~BlendProtocol() {}
    virtual const BlendFunc& getBlendFunc() const = 0;
    virtual void setBlendFunc(const BlendFunc& blend) = 0;
};

class TextureProtocol : public BlendProtocol {
public:
    virtual Texture2D* getTexture() const = 0;
    virtual void setTexture(Texture2D* texture) = 0;
};

class LabelProtocol {
public:
    virtual ~LabelProtocol() {}
    virtual const std::string& getString() const = 0;
    virtual void setString(const std::string& text) = 0;
};

class DirectorDelegate {
public:
    virtual ~DirectorDelegate() {}
    virtual void updateProjection() = 0;
};

class PlayableProtocol {
public:
    virtual ~PlayableProtocol() {}
    virtual void start() = 0;
    virtual void stop() = 0;
};

}  // namespace cocos2d
