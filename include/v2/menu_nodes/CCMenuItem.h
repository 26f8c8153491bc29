#pragma once

#include <cstdarg>
#include <string>

#include "CCProtocols.h"
#include "base_nodes/CCNode.h"
#include "cocoa/CCArray.h"

#define kCCItemSize 32

namespace cocos_rs {
struct MenuBridge;
}

namespace cocos2d {

class CCLabelAtlas;
class CCLabelTTF;
class CCSprite;
class CCSpriteFrame;

// Wherever an item takes a target and a selector, it does not retain the target.
class CCMenuItem : public CCNodeRGBA {
public:
    static CCMenuItem* create();
    static CCMenuItem* create(CCObject* target, SEL_MenuHandler selector);

    ~CCMenuItem() override;
    bool initWithTarget(CCObject* target, SEL_MenuHandler selector);
    void setTarget(CCObject* target, SEL_MenuHandler selector);

    // In the parent's space, with no regard to scale or rotation.
    CCRect rect();

    virtual void activate();
    virtual void selected() { m_bSelected = true; }
    virtual void unselected() { m_bSelected = false; }
    virtual bool isSelected() { return m_bSelected; }
    virtual bool isEnabled() { return m_bEnabled; }
    virtual void setEnabled(bool enabled) { m_bEnabled = enabled; }

    virtual void registerScriptTapHandler(int handler);
    virtual void unregisterScriptTapHandler();
    int getScriptTapHandler() { return m_nScriptTapHandler; }

protected:
    bool m_bSelected = false;
    bool m_bEnabled = false;
    CCObject* m_pListener = nullptr;
    SEL_MenuHandler m_pfnSelector = nullptr;
    int m_nScriptTapHandler = 0;

private:
    friend struct cocos_rs::MenuBridge;
};

// Grows while it is pressed, and is grey while it is disabled.
class CCMenuItemLabel : public CCMenuItem {
public:
    static CCMenuItemLabel* create(CCNode* label);
    static CCMenuItemLabel* create(CCNode* label, CCObject* target, SEL_MenuHandler selector);

    bool initWithLabel(CCNode* label, CCObject* target, SEL_MenuHandler selector);

    virtual CCNode* getLabel() { return m_pLabel; }
    virtual void setLabel(CCNode* label);
    void setString(const char* text);
    virtual const ccColor3B& getDisabledColor() { return m_tDisabledColor; }
    virtual void setDisabledColor(const ccColor3B& color) { m_tDisabledColor = color; }

    void activate() override;
    void selected() override;
    void unselected() override;
    void setEnabled(bool enabled) override;

protected:
    CCNode* m_pLabel = nullptr;
    float m_fOriginalScale = 0;
    ccColor3B m_tColorBackup = {};
    ccColor3B m_tDisabledColor = {};

private:
    friend struct cocos_rs::MenuBridge;
};

class CCMenuItemAtlasFont : public CCMenuItemLabel {
public:
    static CCMenuItemAtlasFont* create(const char* value, const char* charMapFile, int itemWidth, int itemHeight,
                                       char startCharMap);
    static CCMenuItemAtlasFont* create(const char* value, const char* charMapFile, int itemWidth, int itemHeight,
                                       char startCharMap, CCObject* target, SEL_MenuHandler selector);

    bool initWithString(const char* value, const char* charMapFile, int itemWidth, int itemHeight, char startCharMap,
                        CCObject* target, SEL_MenuHandler selector);
};

class CCMenuItemFont : public CCMenuItemLabel {
public:
    static CCMenuItemFont* create(const char* value);
    static CCMenuItemFont* create(const char* value, CCObject* target, SEL_MenuHandler selector);

    // The font of the items that are made from now on.
    static void setFontSize(unsigned int size);
    static unsigned int fontSize();
    static void setFontName(const char* name);
    static const char* fontName();

    bool initWithString(const char* value, CCObject* target, SEL_MenuHandler selector);

    // The font of this item.
    void setFontSizeObj(unsigned int size);
    unsigned int fontSizeObj() { return m_uFontSize; }
    void setFontNameObj(const char* name);
    const char* fontNameObj() { return m_strFontName.c_str(); }

protected:
    void recreateLabel();

    unsigned int m_uFontSize = 0;
    std::string m_strFontName;
};

// Shows one of three nodes. The normal one gives the item its size, and stands in for any that is missing.
class CCMenuItemSprite : public CCMenuItem {
public:
    static CCMenuItemSprite* create(CCNode* normalSprite, CCNode* selectedSprite, CCNode* disabledSprite = nullptr);
    static CCMenuItemSprite* create(CCNode* normalSprite, CCNode* selectedSprite, CCObject* target,
                                    SEL_MenuHandler selector);
    static CCMenuItemSprite* create(CCNode* normalSprite, CCNode* selectedSprite, CCNode* disabledSprite,
                                    CCObject* target, SEL_MenuHandler selector);

    bool initWithNormalSprite(CCNode* normalSprite, CCNode* selectedSprite, CCNode* disabledSprite, CCObject* target,
                              SEL_MenuHandler selector);

    virtual CCNode* getNormalImage() { return m_pNormalImage; }
    virtual void setNormalImage(CCNode* image);
    virtual CCNode* getSelectedImage() { return m_pSelectedImage; }
    virtual void setSelectedImage(CCNode* image);
    virtual CCNode* getDisabledImage() { return m_pDisabledImage; }
    virtual void setDisabledImage(CCNode* image);

    void selected() override;
    void unselected() override;
    void setEnabled(bool enabled) override;

protected:
    virtual void updateImagesVisibility();

    CCNode* m_pNormalImage = nullptr;
    CCNode* m_pSelectedImage = nullptr;
    CCNode* m_pDisabledImage = nullptr;

private:
    friend struct cocos_rs::MenuBridge;
};

// Takes the names of image files. A null name means no image.
class CCMenuItemImage : public CCMenuItemSprite {
public:
    static CCMenuItemImage* create();
    static CCMenuItemImage* create(const char* normalImage, const char* selectedImage,
                                   const char* disabledImage = nullptr);
    static CCMenuItemImage* create(const char* normalImage, const char* selectedImage, CCObject* target,
                                   SEL_MenuHandler selector);
    static CCMenuItemImage* create(const char* normalImage, const char* selectedImage, const char* disabledImage,
                                   CCObject* target, SEL_MenuHandler selector);

    bool init() override;
    bool initWithNormalImage(const char* normalImage, const char* selectedImage, const char* disabledImage,
                             CCObject* target, SEL_MenuHandler selector);

    void setNormalSpriteFrame(CCSpriteFrame* frame);
    void setSelectedSpriteFrame(CCSpriteFrame* frame);
    void setDisabledSpriteFrame(CCSpriteFrame* frame);
};

// Shows one of several items, and moves on to the next when it is activated. Lists of items end with a null pointer.
class CCMenuItemToggle : public CCMenuItem {
public:
    static CCMenuItemToggle* create(CCMenuItem* item = nullptr);
    static CCMenuItemToggle* createWithTarget(CCObject* target, SEL_MenuHandler selector, CCMenuItem* item, ...);
    // The result is not autoreleased. That is so in cocos2d-x, and games that noticed release it themselves.
    static CCMenuItemToggle* createWithTarget(CCObject* target, SEL_MenuHandler selector, CCArray* menuItems);

    CCMenuItemToggle();
    ~CCMenuItemToggle() override;
    bool initWithItem(CCMenuItem* item);
    bool initWithTarget(CCObject* target, SEL_MenuHandler selector, CCMenuItem* item, va_list args);

    void addSubItem(CCMenuItem* item);
    virtual CCArray* getSubItems() { return m_pSubItems; }
    virtual void setSubItems(CCArray* items);

    virtual unsigned int getSelectedIndex() { return m_uSelectedIndex; }
    virtual void setSelectedIndex(unsigned int index);
    CCMenuItem* selectedItem();

    void activate() override;
    void selected() override;
    void unselected() override;
    void setEnabled(bool enabled) override;

protected:
    unsigned int m_uSelectedIndex;
    CCArray* m_pSubItems;

private:
    friend struct cocos_rs::MenuBridge;
    bool initWithSubItems(CCObject* target, SEL_MenuHandler selector);

    CCMenuItem* _shownItem;
};

}  // namespace cocos2d
