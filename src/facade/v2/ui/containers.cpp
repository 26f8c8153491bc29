#include <algorithm>
#include <cmath>

#include "classic_bridge.h"

using namespace cocos_rs;

#define LAYOUT MEMBERS(Layout, LayoutKind)
#define BACKGROUND LAYOUT.background
#define SCROLL MEMBERS(ScrollView, ScrollKind)
#define LIST MEMBERS(ListView, ListKind)

namespace cocos2d {
namespace ui {

template <class T>
static T* itemAt(CCArray* items, unsigned int index) {
    return index < items->count() ? dynamic_cast<T*>(items->objectAtIndex(index)) : nullptr;
}

DEFINE_WIDGET(Layout, Layout, _widgetType = WidgetTypeContainer;)

void Layout::setLayoutType(LayoutType type) { cocos_layout_set_arrangement(abi(this), type); }

LayoutType Layout::getLayoutType() const {
    const Layout* holder = widgetOf<Layout>(cocos_classic_holder(abi(this)));
    return holder == this ? LayoutType(LAYOUT.arrangement) : holder->getLayoutType();
}

void Layout::requestDoLayout() { cocos_layout_request(abi(this)); }
void Layout::doLayout() { cocos_layout_do(abi(this)); }
void Layout::setClippingEnabled(bool enabled) { LAYOUT.clips = enabled; }
bool Layout::isClippingEnabled() { return LAYOUT.clips; }
void Layout::setClippingType(LayoutClippingType type) { LAYOUT.clipping_type = type; }
LayoutClippingType Layout::getClippingType() { return LayoutClippingType(LAYOUT.clipping_type); }

void Layout::setBackGroundImage(const char* name, TextureResType type) {
    cocos_layout_set_image(abi(this), {abi(name), type});
}
void Layout::removeBackGroundImage() { cocos_layout_remove_image(abi(this)); }
const CCSize& Layout::getBackGroundImageTextureSize() const { return lent(BACKGROUND.picture_size); }
void Layout::setBackGroundImageScale9Enabled(bool enabled) { cocos_layout_set_sliced(abi(this), enabled); }
bool Layout::isBackGroundImageScale9Enabled() { return BACKGROUND.sliced; }
void Layout::setBackGroundImageCapInsets(const CCRect& insets) { cocos_layout_set_insets(abi(this), abi(insets)); }
const CCRect& Layout::getBackGroundImageCapInsets() { return lent(BACKGROUND.insets); }
void Layout::setBackGroundImageColor(const ccColor3B& color) {
    BACKGROUND.image_color = abi(color), cocos_layout_tint_image(abi(this));
}
const ccColor3B& Layout::getBackGroundImageColor() { return lent(BACKGROUND.image_color); }
void Layout::setBackGroundImageOpacity(GLubyte opacity) {
    BACKGROUND.image_opacity = opacity, cocos_layout_tint_image(abi(this));
}
GLubyte Layout::getBackGroundImageOpacity() { return BACKGROUND.image_opacity; }

void Layout::setBackGroundColorType(LayoutBackGroundColorType type) {
    BACKGROUND.shade_type = type, cocos_layout_repaint(abi(this));
}
LayoutBackGroundColorType Layout::getBackGroundColorType() { return LayoutBackGroundColorType(BACKGROUND.shade_type); }
void Layout::setBackGroundColor(const ccColor3B& color) {
    BACKGROUND.color = abi(color), cocos_layout_repaint(abi(this));
}
const ccColor3B& Layout::getBackGroundColor() { return lent(BACKGROUND.color); }
const ccColor3B& Layout::getBackGroundStartColor() { return lent(BACKGROUND.start_color); }
const ccColor3B& Layout::getBackGroundEndColor() { return lent(BACKGROUND.end_color); }
void Layout::setBackGroundColorOpacity(GLubyte opacity) {
    BACKGROUND.opacity = opacity, cocos_layout_repaint(abi(this));
}
GLubyte Layout::getBackGroundColorOpacity() { return BACKGROUND.opacity; }
void Layout::setBackGroundColorVector(const CCPoint& direction) {
    BACKGROUND.direction = abi(direction), cocos_layout_repaint(abi(this));
}
const CCPoint& Layout::getBackGroundColorVector() { return lent(BACKGROUND.direction); }

void Layout::setBackGroundColor(const ccColor3B& start, const ccColor3B& end) {
    BACKGROUND.start_color = abi(start);
    BACKGROUND.end_color = abi(end);
    cocos_layout_repaint(abi(this));
}

DEFINE_WIDGET(ScrollView, ScrollView, )

void ScrollView::initRenderer() {
    Layout::initRenderer();
    _innerContainer = widgetOf<Layout>(SCROLL.container);
}

void ScrollView::setDirection(SCROLLVIEW_DIR direction) { cocos_ui_scroll_set_direction(abi(this), direction); }
SCROLLVIEW_DIR ScrollView::getDirection() { return SCROLLVIEW_DIR(SCROLL.direction); }
void ScrollView::setInnerContainerSize(const CCSize& size) { cocos_ui_scroll_set_inner_size(abi(this), abi(size)); }
void ScrollView::setBounceEnabled(bool enabled) { SCROLL.bounces = enabled; }
bool ScrollView::isBounceEnabled() const { return SCROLL.bounces; }
void ScrollView::setInertiaScrollEnabled(bool enabled) { SCROLL.has_inertia = enabled; }
bool ScrollView::isInertiaScrollEnabled() const { return SCROLL.has_inertia; }
void ScrollView::addEventListenerScrollView(CCObject* target, SEL_ScrollViewEvent selector) {
    listenTo(CocosWidgetSignal_Scroll, target, selector);
}

// The engine leaves an axis alone if its percentage is not a number.
void ScrollView::scrollToPercentVertical(float percent, float time, bool attenuated) {
    scrollToPercentBothDirection(CCPoint(NAN, percent), time, attenuated);
}
void ScrollView::scrollToPercentHorizontal(float percent, float time, bool attenuated) {
    scrollToPercentBothDirection(CCPoint(percent, NAN), time, attenuated);
}
void ScrollView::scrollToPercentBothDirection(const CCPoint& percent, float time, bool attenuated) {
    cocos_ui_scroll_glide_to_percent(abi(this), percent.x, percent.y, time, attenuated);
}
void ScrollView::jumpToPercentVertical(float percent) { jumpToPercentBothDirection(CCPoint(NAN, percent)); }
void ScrollView::jumpToPercentHorizontal(float percent) { jumpToPercentBothDirection(CCPoint(percent, NAN)); }
void ScrollView::jumpToPercentBothDirection(const CCPoint& percent) {
    cocos_ui_scroll_jump_to_percent(abi(this), percent.x, percent.y);
}

DEFINE_WIDGET(ListView, ListView, )

void ListView::setItemModel(Widget* model) {
    replaceRetained(reinterpret_cast<Widget*&>(const_cast<CocosNode*&>(LIST.model)), model);
}
void ListView::pushBackDefaultItem() { cocos_ui_list_add_default(abi(this), nullptr); }
void ListView::pushBackCustomItem(Widget* item) { cocos_ui_list_push(abi(this), abi(item)); }
void ListView::insertCustomItem(Widget* item, int index) { cocos_ui_list_insert(abi(this), index, abi(item)); }
void ListView::removeItem(int index) { cocos_ui_list_remove(abi(this), index); }
Widget* ListView::getItem(unsigned int index) { return itemAt<Widget>(getItems(), index); }
void ListView::setGravity(ListViewGravity gravity) { LIST.gravity = gravity, requestRefreshView(); }
void ListView::setItemsMargin(float margin) { LIST.gap = margin, requestRefreshView(); }
float ListView::getItemsMargin() { return LIST.gap; }
int ListView::getCurSelectedIndex() const { return std::max(int(LIST.selected), 0); }
void ListView::addEventListenerListView(CCObject* target, SEL_ListViewEvent selector) {
    listenTo(CocosWidgetSignal_List, target, selector);
}

void ListView::insertDefaultItem(int index) {
    const std::ptrdiff_t place = index;
    cocos_ui_list_add_default(abi(this), &place);
}

DEFINE_WIDGET(PageView, PageView, )

void PageView::addPage(Layout* page) { cocos_ui_list_push(abi(this), abi(page)); }
void PageView::insertPage(Layout* page, int index) { cocos_ui_list_insert(abi(this), index, abi(page)); }
void PageView::removePageAtIndex(int index) { cocos_ui_list_remove(abi(this), index); }
Layout* PageView::getPage(int index) { return itemAt<Layout>(getPages(), index); }
void PageView::scrollToPage(int index) { cocos_classic_turn_to_page(abi(this), index); }
int PageView::getCurPageIndex() const { return cocos_classic_current_page(abi(this)); }
void PageView::addEventListenerPageView(CCObject* target, SEL_PageViewEvent selector) {
    listenTo(CocosWidgetSignal_Scroll, target, selector);
}

void PageView::addWidgetToPage(Widget* widget, int index, bool forceCreate) {
    Layout* page = getPage(index);
    if (!page && forceCreate && index >= 0) addPage(page = Layout::create());
    if (page) page->addChild(widget);
}

}  // namespace ui
}  // namespace cocos2d

Widget* cocos_rs::createWidget(CocosWidgetKind kind) {
#define CREATE(Kind, Class)      \
    case CocosWidgetKind_##Kind: \
        return cocos2d::ui::Class::create()
    switch (kind) {
        CREATE(Widget, Widget);
        CREATE(Layout, Layout);
        CREATE(ScrollView, ScrollView);
        CREATE(ListView, ListView);
        CREATE(PageView, PageView);
        CREATE(Button, Button);
        CREATE(CheckBox, CheckBox);
        CREATE(ImageView, ImageView);
        CREATE(LoadingBar, LoadingBar);
        CREATE(Slider, Slider);
        CREATE(Text, Label);
        CREATE(TextAtlas, LabelAtlas);
        CREATE(TextBmFont, LabelBMFont);
        CREATE(TextField, TextField);
        CREATE(RichText, RichText);
        default:
            return nullptr;
    }
}
