#include "common/ui/widget_bridge.h"
#include "editor-support/cocostudio/CocosStudioExtension.h"
#include "ui/UIHBox.h"
#include "ui/UIRelativeBox.h"
#include "ui/UIVBox.h"

using namespace cocos_rs;

namespace cocos2d {
namespace ui {
namespace {

// Places the children as the layout's type says.
class StockLayoutManager : public LayoutManager {
    void doLayout(LayoutProtocol* protocol) override {
        if (Layout* layout = dynamic_cast<Layout*>(protocol)) cocos_layout_arrange(abi(layout));
    }
};

}  // namespace

LayoutManager* Layout::createLayoutManager() {
    static LayoutManager* const stock = new StockLayoutManager;
    return stock;
}

void Layout::setLayoutType(Type type) { cocos_layout_set_arrangement(abi(this), int(type)); }
void Layout::requestDoLayout() { cocos_layout_request(abi(this)); }
void Layout::doLayout() { cocos_layout_do(abi(this)); }
const Rect& Layout::getClippingRect() { return _clippingRect = facade(cocos_layout_scissor_area(abi(this))); }

void Layout::forceDoLayout() {
    requestDoLayout();
    doLayout();
}

void Layout::setGlobalZOrder(float globalZOrder) {
    Widget::setGlobalZOrder(globalZOrder);
    for (Node* child : _children) child->setGlobalZOrder(globalZOrder);
}

void Layout::setBackGroundColorType(BackGroundColorType type) {
    _colorType = type;
    cocos_layout_repaint(abi(this));
}

void Layout::setBackGroundColor(const Color3B& color) {
    _cColor = color;
    cocos_layout_repaint(abi(this));
}

void Layout::setBackGroundColor(const Color3B& startColor, const Color3B& endColor) {
    _gStartColor = startColor;
    _gEndColor = endColor;
    cocos_layout_repaint(abi(this));
}

void Layout::setBackGroundColorOpacity(GLubyte opacity) {
    _cOpacity = opacity;
    cocos_layout_repaint(abi(this));
}

void Layout::setBackGroundColorVector(const Vec2& vector) {
    _alongVector = vector;
    cocos_layout_repaint(abi(this));
}

void Layout::setBackGroundImage(const std::string& name, TextureResType type) {
    cocos_layout_set_image(abi(this), {abi(name), int(type)});
}
void Layout::removeBackGroundImage() { cocos_layout_remove_image(abi(this)); }
void Layout::setBackGroundImageScale9Enabled(bool enabled) { cocos_layout_set_sliced(abi(this), enabled); }
void Layout::setBackGroundImageCapInsets(const Rect& capInsets) { cocos_layout_set_insets(abi(this), abi(capInsets)); }
ResourceData Layout::getRenderFile() {
    return ResourceData(int(_bgImageTexType), stringFrom(cocos_layout_image_name, abi(this)), "");
}

void Layout::setBackGroundImageColor(const Color3B& color) {
    _backGroundImageColor = color;
    cocos_layout_tint_image(abi(this));
}

void Layout::setBackGroundImageOpacity(GLubyte opacity) {
    _backGroundImageOpacity = opacity;
    cocos_layout_tint_image(abi(this));
}

#define DEFINE_BOX(Box, type)                                                               \
    Box* Box::create() { return COCOS_RS_CREATE(Box, init()); }                             \
    Box* Box::create(const Size& size) { return COCOS_RS_CREATE(Box, initWithSize(size)); } \
    bool Box::init() { return Layout::init() && (setLayoutType(Type::type), true); }        \
    bool Box::initWithSize(const Size& size) { return init() && (setContentSize(size), true); }

DEFINE_BOX(HBox, HORIZONTAL)
DEFINE_BOX(VBox, VERTICAL)
DEFINE_BOX(RelativeBox, RELATIVE)

}  // namespace ui
}  // namespace cocos2d
