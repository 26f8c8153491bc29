#pragma once

#include "ccTypes.h"

namespace cocos2d {

class CCTexture2D;

class CCRGBAProtocol {
public:
    virtual const ccColor3B& getColor() = 0;
    virtual void setColor(const ccColor3B& color) = 0;
    virtual const ccColor3B& getDisplayedColor() = 0;
    virtual void updateDisplayedColor(const ccColor3B& parentColor) = 0;
    virtual bool isCascadeColorEnabled() = 0;
    virtual void setCascadeColorEnabled(bool enabled) = 0;

    virtual GLubyte getOpacity() = 0;
    virtual void setOpacity(GLubyte opacity) = 0;
    virtual GLubyte getDisplayedOpacity() = 0;
    virtual void updateDisplayedOpacity(GLubyte parentOpacity) = 0;
    virtual bool isCascadeOpacityEnabled() = 0;
    virtual void setCascadeOpacityEnabled(bool enabled) = 0;

    virtual bool isOpacityModifyRGB() = 0;
    virtual void setOpacityModifyRGB(bool modify) = 0;
};

class CCBlendProtocol {
public:
    virtual ccBlendFunc getBlendFunc() = 0;
    virtual void setBlendFunc(ccBlendFunc blend) = 0;
};

class CCTextureProtocol : public CCBlendProtocol {
public:
    virtual CCTexture2D* getTexture() = 0;
    virtual void setTexture(CCTexture2D* texture) = 0;
};

class CCLabelProtocol {
public:
    virtual const char* getString() = 0;
    virtual void setString(const char* text) = 0;
};

class CCDirectorDelegate {
public:
    virtual void updateProjection() = 0;
};

}  // namespace cocos2d
