#pragma once

#include <cstdarg>
#include <functional>
#include <string>

#include "2d/CCNode.h"
#include "base/CCProtocols.h"
#include "base/CCVector.h"

#define kItemSize 32

namespace cocos_rs {
struct MenuBridge;
}

namespace cocos2d {

class Label;
class LabelAtlas;
class Sprite;
class SpriteFrame;

typedef std::function<void(Ref*)> ccMenuCallback;

// Wherever an item takes a target and a selector, it does not retain the target.
class MenuItem : public Node {
public:
    static MenuItem* create();
    static MenuItem* create(const ccMenuCallback& callback);
    static MenuItem* create(Ref* target, SEL_MenuHandler selector);

    MenuItem();
    MenuItem(const MenuItem&) = delete;
    MenuItem& operator=(const MenuItem&) = delete;
    bool initWithCallback(const ccMenuCallback& callback);
    bool initWithTarget(Ref* target, SEL_MenuHandler selector);
    std::string getDescription() const override;

    void setCallback(const ccMenuCallback& callback);
    void setTarget(Ref* target, SEL_MenuHandler selector);

    // In the parent's space, with no regard to scale or rotation.
    Rect rect() const;

    virtual void activate();
    virtual void selected() { _selected = true; }
    virtual void unselected() { _selected = false; }
    virtual bool isSelected() const { return _selected; }
    virtual bool isEnabled() const { return _enabled; }
    virtual void setEnabled(bool enabled) { _enabled = enabled; }

protected:
    bool _selected = false;
    bool _enabled = false;
    ccMenuCallback _callback;

private:
    friend struct cocos_rs::MenuBridge;
};

// Grows while it is pressed, and is grey while it is disabled.
class MenuItemLabel : public MenuItem {
public:
    static MenuItemLabel* create(Node* label);
    static MenuItemLabel* create(Node* label, const ccMenuCallback& callback);
    static MenuItemLabel* create(Node* label, Ref* target, SEL_MenuHandler selector);

    bool initWithLabel(Node* label, const ccMenuCallback& callback);
    bool initWithLabel(Node* label, Ref* target, SEL_MenuHandler selector);

    Node* getLabel() const { return _label; }
    void setLabel(Node* label);
    std::string getString() const;
    void setString(const std::string& text);
    const Color3B& getDisabledColor() const { return _disabledColor; }
    void setDisabledColor(const Color3B& color) { _disabledColor = color; }

    void activate() override;
    void selected() override;
    void unselected() override;
    void setEnabled(bool enabled) override;

protected:
    Node* _label = nullptr;
    float _originalScale = 0;
    Color3B _colorBackup;
    Color3B _disabledColor;

private:
    friend struct cocos_rs::MenuBridge;
};

class MenuItemAtlasFont : public MenuItemLabel {
public:
    static MenuItemAtlasFont* create(const std::string& value, const std::string& charMapFile, int itemWidth,
                                     int itemHeight, char startCharMap, const ccMenuCallback& callback = nullptr);
    static MenuItemAtlasFont* create(const std::string& value, const std::string& charMapFile, int itemWidth,
                                     int itemHeight, char startCharMap, Ref* target, SEL_MenuHandler selector);

    bool initWithString(const std::string& value, const std::string& charMapFile, int itemWidth, int itemHeight,
                        char startCharMap, const ccMenuCallback& callback);
    bool initWithString(const std::string& value, const std::string& charMapFile, int itemWidth, int itemHeight,
                        char startCharMap, Ref* target, SEL_MenuHandler selector);
};

class MenuItemFont : public MenuItemLabel {
public:
    static MenuItemFont* create(const std::string& value = "", const ccMenuCallback& callback = nullptr);
    static MenuItemFont* create(const std::string& value, Ref* target, SEL_MenuHandler selector);

    // The font of the items that are made from now on.
    static void setFontSize(int size);
    static int getFontSize();
    static int fontSize() { return getFontSize(); }
    static void setFontName(const std::string& name);
    static const std::string& getFontName();
    static const std::string& fontName() { return getFontName(); }

    bool initWithString(const std::string& value, const ccMenuCallback& callback);
    bool initWithString(const std::string& value, Ref* target, SEL_MenuHandler selector);

    // The font of this item.
    void setFontSizeObj(int size);
    int getFontSizeObj() const { return _fontSize; }
    int fontSizeObj() const { return _fontSize; }
    void setFontNameObj(const std::string& name);
    const std::string& getFontNameObj() const { return _fontName; }
    const std::string& fontNameObj() const { return _fontName; }

protected:
    int _fontSize = 0;
    std::string _fontName;
};

// Shows one of three nodes. The normal one gives the item its size, and stands in for any that is missing.
class MenuItemSprite : public MenuItem {
public:
    static MenuItemSprite* create(Node* normalSprite, Node* selectedSprite, Node* disabledSprite = nullptr);
    static MenuItemSprite* create(Node* normalSprite, Node* selectedSprite, const ccMenuCallback& callback);
    static MenuItemSprite* create(Node* normalSprite, Node* selectedSprite, Ref* target, SEL_MenuHandler selector);
    static MenuItemSprite* create(Node* normalSprite, Node* selectedSprite, Node* disabledSprite,
                                  const ccMenuCallback& callback);
    static MenuItemSprite* create(Node* normalSprite, Node* selectedSprite, Node* disabledSprite, Ref* target,
                                  SEL_MenuHandler selector);

    bool initWithNormalSprite(Node* normalSprite, Node* selectedSprite, Node* disabledSprite,
                              const ccMenuCallback& callback);
    bool initWithNormalSprite(Node* normalSprite, Node* selectedSprite, Node* disabledSprite, Ref* target,
                              SEL_MenuHandler selector);

    Node* getNormalImage() const { return _normalImage; }
    void setNormalImage(Node* image);
    Node* getSelectedImage() const { return _selectedImage; }
    void setSelectedImage(Node* image);
    Node* getDisabledImage() const { return _disabledImage; }
    void setDisabledImage(Node* image);

    void selected() override;
    void unselected() override;
    void setEnabled(bool enabled) override;

protected:
    virtual void updateImagesVisibility();

    Node* _normalImage = nullptr;
    Node* _selectedImage = nullptr;
    Node* _disabledImage = nullptr;

private:
    friend struct cocos_rs::MenuBridge;
};

// Takes the names of image files. An empty name means no image.
class MenuItemImage : public MenuItemSprite {
public:
    static MenuItemImage* create();
    static MenuItemImage* create(const std::string& normalImage, const std::string& selectedImage);
    static MenuItemImage* create(const std::string& normalImage, const std::string& selectedImage,
                                 const ccMenuCallback& callback);
    static MenuItemImage* create(const std::string& normalImage, const std::string& selectedImage, Ref* target,
                                 SEL_MenuHandler selector);
    static MenuItemImage* create(const std::string& normalImage, const std::string& selectedImage,
                                 const std::string& disabledImage);
    static MenuItemImage* create(const std::string& normalImage, const std::string& selectedImage,
                                 const std::string& disabledImage, const ccMenuCallback& callback);
    static MenuItemImage* create(const std::string& normalImage, const std::string& selectedImage,
                                 const std::string& disabledImage, Ref* target, SEL_MenuHandler selector);

    bool init() override;
    bool initWithNormalImage(const std::string& normalImage, const std::string& selectedImage,
                             const std::string& disabledImage, const ccMenuCallback& callback);
    bool initWithNormalImage(const std::string& normalImage, const std::string& selectedImage,
                             const std::string& disabledImage, Ref* target, SEL_MenuHandler selector);

    void setNormalSpriteFrame(SpriteFrame* frame);
    void setSelectedSpriteFrame(SpriteFrame* frame);
    void setDisabledSpriteFrame(SpriteFrame* frame);
};

// Shows one of several items, and moves on to the next when it is activated. Lists of items end with a null pointer.
class MenuItemToggle : public MenuItem {
public:
    static MenuItemToggle* create(MenuItem* item = nullptr);
    static MenuItemToggle* createWithCallback(const ccMenuCallback& callback, const Vector<MenuItem*>& menuItems);
    static MenuItemToggle* createWithCallback(const ccMenuCallback& callback, MenuItem* item, ...);
    static MenuItemToggle* createWithTarget(Ref* target, SEL_MenuHandler selector, const Vector<MenuItem*>& menuItems);
    static MenuItemToggle* createWithTarget(Ref* target, SEL_MenuHandler selector, MenuItem* item, ...);

    bool initWithItem(MenuItem* item);
    bool initWithCallback(const ccMenuCallback& callback, MenuItem* item, va_list args);
    bool initWithTarget(Ref* target, SEL_MenuHandler selector, MenuItem* item, va_list args);

    void addSubItem(MenuItem* item);
    const Vector<MenuItem*>& getSubItems() const { return _subItems; }
    Vector<MenuItem*>& getSubItems() { return _subItems; }
    void setSubItems(const Vector<MenuItem*>& items);

    unsigned int getSelectedIndex() const { return _selectedIndex; }
    void setSelectedIndex(unsigned int index);
    MenuItem* getSelectedItem() { return selectedItem(); }
    MenuItem* selectedItem();

    void activate() override;
    void selected() override;
    void unselected() override;
    void setEnabled(bool enabled) override;
    void cleanup() override;

protected:
    unsigned int _selectedIndex = 0;
    MenuItem* _selectedItem = nullptr;
    Vector<MenuItem*> _subItems;

private:
    friend struct cocos_rs::MenuBridge;
    bool initWithItems(const ccMenuCallback& callback, const Vector<MenuItem*>& items);
};

}  // namespace cocos2d
