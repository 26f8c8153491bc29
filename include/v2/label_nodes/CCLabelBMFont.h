#pragma once

#include <set>
#include <string>

#include "sprite_nodes/CCSpriteBatchNode.h"

struct CocosBitmapText;
struct CocosBmFontHandle;

namespace cocos2d {

enum { kCCLabelAutomaticWidth = -1 };

typedef struct _BMFontPadding {
    int left;
    int top;
    int right;
    int bottom;
} ccBMFontPadding;

// A parsed .fnt file.
class CCBMFontConfiguration : public CCObject {
public:
    static CCBMFontConfiguration* create(const char* file);

    CCBMFontConfiguration() {}
    ~CCBMFontConfiguration() override;
    bool initWithFNTfile(const char* file);

    const char* getAtlasName() { return m_sAtlasName.c_str(); }
    void setAtlasName(const char* image) { m_sAtlasName = image; }
    std::set<unsigned int>* getCharacterSet() const;
    const char* description();

    int m_nCommonHeight = 0;
    ccBMFontPadding m_tPadding = {0, 0, 0, 0};
    std::string m_sAtlasName;

private:
    friend struct BitmapTextHost;
    CCBMFontConfiguration(const CCBMFontConfiguration&) = delete;
    CCBMFontConfiguration& operator=(const CCBMFontConfiguration&) = delete;

    CocosBmFontHandle* m_pFont = nullptr;
    mutable std::set<unsigned int> m_characters;
};

// Loads a configuration once, until the cache is emptied.
CCBMFontConfiguration* FNTConfigLoadFile(const char* file);
void FNTConfigRemoveCache();

// Text in a bitmap font. Each character is a child sprite, tagged with its index in the text.
class CCLabelBMFont : public cocos_rs::WithColor<CCSpriteBatchNode>, public CCLabelProtocol {
public:
    static CCLabelBMFont* create();
    static CCLabelBMFont* create(const char* text, const char* file, float width = kCCLabelAutomaticWidth,
                                 CCTextAlignment across = kCCTextAlignmentLeft, CCPoint imageOffset = CCPointZero);
    static void purgeCachedData();

    CCLabelBMFont();
    ~CCLabelBMFont() override;
    bool init() override;
    bool initWithString(const char* text, const char* file, float width = kCCLabelAutomaticWidth,
                        CCTextAlignment across = kCCTextAlignmentLeft, CCPoint imageOffset = CCPointZero);

    void setString(const char* text) override;
    // Without `updateLabel`, the text is shown as it is: not wrapped, aligned or remembered.
    virtual void setString(const char* text, bool updateLabel);
    virtual void setCString(const char* text) { setString(text); }
    const char* getString() override { return m_sInitialStringUTF8.c_str(); }
    void setFntFile(const char* file);
    const char* getFntFile() { return m_sFntFile.c_str(); }
    CCBMFontConfiguration* getConfiguration() const { return m_pConfiguration; }

    void createFontChars();
    virtual void updateLabel();
    virtual void setAlignment(CCTextAlignment across);
    virtual void setWidth(float width);
    virtual void setLineBreakWithoutSpace(bool anywhere);
    void setAnchorPoint(const CCPoint& anchor) override;
    using CCSpriteBatchNode::setScale;
    void setScale(float scale) override;
    void setScaleX(float scale) override;
    void setScaleY(float scale) override;

    void updateDisplayedOpacity(GLubyte parentOpacity) override;
    void updateDisplayedColor(const ccColor3B& parentColor) override;
    // False whatever was set, so that a letter's own colour replaces the label's.
    bool isCascadeOpacityEnabled() override { return false; }
    bool isCascadeColorEnabled() override { return false; }
    bool isOpacityModifyRGB() override { return m_bIsOpacityModifyRGB; }
    void setOpacityModifyRGB(bool modify) override;

protected:
    std::string m_sInitialStringUTF8;
    std::string m_sFntFile;
    CCBMFontConfiguration* m_pConfiguration = nullptr;
    CCTextAlignment m_pAlignment = kCCTextAlignmentCenter;
    float m_fWidth = kCCLabelAutomaticWidth;
    CCPoint m_tImageOffset;
    bool m_bLineBreakWithoutSpaces = false;
    bool m_bIsOpacityModifyRGB = false;

private:
    friend struct BitmapTextHost;
    CCLabelBMFont(const CCLabelBMFont&) = delete;
    CCLabelBMFont& operator=(const CCLabelBMFont&) = delete;

    CocosBitmapText* m_pText;
};

}  // namespace cocos2d
