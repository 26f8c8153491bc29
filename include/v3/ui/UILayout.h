#pragma once

#include "ui/UILayoutManager.h"
#include "ui/UIWidget.h"

namespace cocos_rs {
struct ContainerAccess;
}

namespace cocos2d {

class LayerColor;
struct ResourceData;

namespace ui {

class Scale9Sprite;

class LayoutProtocol {
public:
    virtual ~LayoutProtocol() {}
    virtual LayoutManager* createLayoutManager() = 0;
    virtual Size getLayoutContentSize() const = 0;
    virtual const Vector<Node*>& getLayoutElements() const = 0;
    virtual void doLayout() = 0;
};

class Layout : public Widget, public LayoutProtocol {
    DECLARE_CLASS_GUI_INFO
public:
    enum class Type { ABSOLUTE, VERTICAL, HORIZONTAL, RELATIVE };
    enum class ClippingType { STENCIL, SCISSOR };
    enum class BackGroundColorType { NONE, SOLID, GRADIENT };

    static Layout* create();
    Layout();
    ~Layout() override;
    std::string getDescription() const override { return "Layout"; }
    void setGlobalZOrder(float globalZOrder) override;
    // These call the same class's fuller form, so a subclass can add to a scroll view itself with Layout::addChild.
    void addChild(Node* child) override { Layout::addChild(child, orderOf(child)); }
    void addChild(Node* child, int localZOrder) override { Layout::addChild(child, localZOrder, tagOf(child)); }
    using Widget::addChild;

    // Placing its children, which waits for the next visit.
    virtual void setLayoutType(Type type);
    virtual Type getLayoutType() const { return _layoutType; }
    virtual void requestDoLayout();
    virtual void forceDoLayout();
    void doLayout() override;

    virtual void setClippingEnabled(bool enabled) { _clippingEnabled = enabled; }
    virtual bool isClippingEnabled() const { return _clippingEnabled; }
    void setClippingType(ClippingType type) { _clippingType = type; }
    ClippingType getClippingType() const { return _clippingType; }

    // The colour behind.
    void setBackGroundColorType(BackGroundColorType type);
    BackGroundColorType getBackGroundColorType() const { return _colorType; }
    void setBackGroundColor(const Color3B& color);
    const Color3B& getBackGroundColor() const { return _cColor; }
    void setBackGroundColor(const Color3B& startColor, const Color3B& endColor);
    const Color3B& getBackGroundStartColor() const { return _gStartColor; }
    const Color3B& getBackGroundEndColor() const { return _gEndColor; }
    void setBackGroundColorOpacity(GLubyte opacity);
    GLubyte getBackGroundColorOpacity() const { return _cOpacity; }
    void setBackGroundColorVector(const Vec2& vector);
    const Vec2& getBackGroundColorVector() const { return _alongVector; }

    // The picture behind.
    void setBackGroundImage(const std::string& name, TextureResType type = TextureResType::LOCAL);
    void removeBackGroundImage();
    const Size& getBackGroundImageTextureSize() const { return _backGroundImageTextureSize; }
    void setBackGroundImageScale9Enabled(bool enabled);
    bool isBackGroundImageScale9Enabled() const { return _backGroundScale9Enabled; }
    void setBackGroundImageCapInsets(const Rect& capInsets);
    const Rect& getBackGroundImageCapInsets() const { return _backGroundImageCapInsets; }
    void setBackGroundImageColor(const Color3B& color);
    const Color3B& getBackGroundImageColor() const { return _backGroundImageColor; }
    void setBackGroundImageOpacity(GLubyte opacity);
    GLubyte getBackGroundImageOpacity() const { return _backGroundImageOpacity; }
    ResourceData getRenderFile();

    // The focus.
    void setLoopFocus(bool loop) { _loopFocus = loop; }
    bool isLoopFocus() const { return _loopFocus; }
    void setPassFocusToChild(bool pass) { _passFocusToChild = pass; }
    bool isPassFocusToChild() const { return _passFocusToChild; }
    // Gives the index of the child to focus when no widget has the focus yet.
    std::function<int(FocusDirection, Widget*)> onPassFocusToChild;

protected:
    LayoutManager* createLayoutManager() override;
    Size getLayoutContentSize() const override { return getContentSize(); }
    const Vector<Node*>& getLayoutElements() const override { return getChildren(); }
    const Rect& getClippingRect();
    static int orderOf(const Node* child) { return child ? child->getLocalZOrder() : 0; }
    static int tagOf(const Node* child) { return child ? child->getTag() : INVALID_TAG; }

    // From here to `_engineFocus` is the engine's CocosLayoutKind.
    Scale9Sprite* _backGroundImage;
    LayerColor* _colorRender;

private:
    void* _engineImageName;

protected:
    Rect _backGroundImageCapInsets;
    Size _backGroundImageTextureSize;
    Vec2 _alongVector;
    BackGroundColorType _colorType;
    TextureResType _bgImageTexType;
    Color3B _cColor;
    Color3B _gStartColor;
    Color3B _gEndColor;
    Color3B _backGroundImageColor;
    GLubyte _cOpacity;
    GLubyte _backGroundImageOpacity;
    bool _backGroundScale9Enabled;

private:
    bool _engineShadeIsSolid;

protected:
    Type _layoutType;
    ClippingType _clippingType;
    bool _clippingEnabled;
    bool _doLayoutDirty;
    bool _isInterceptTouch;
    bool _loopFocus;
    bool _passFocusToChild;

private:
    friend struct cocos_rs::ContainerAccess;
    char _engineFocus[3];
    Rect _clippingRect;
};

}  // namespace ui
}  // namespace cocos2d
