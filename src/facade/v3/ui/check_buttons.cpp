// Check boxes, radio buttons and tabs.
#include <cmath>

#include "kind_bridge.h"
#include "ui/UICheckBox.h"
#include "ui/UIRadioButton.h"
#include "ui/UITabControl.h"

using namespace cocos_rs;

namespace cocos2d {
namespace ui {
namespace {

using Name = const std::string&;

template <class Edit>
void restyle(TabControl* tabs, Edit edit) {
    CocosTabStyle style = cocos_ui_tabs_style(abi(tabs));
    edit(style);
    cocos_ui_tabs_set_style(abi(tabs), style);
}

}  // namespace

AbstractCheckButton::AbstractCheckButton() {
    using Self = AbstractCheckButton;
    COCOS_RS_PIN_KIND(Self, _backGroundBoxRenderer, _isSelected, CocosUiCheck, selected);
    static const CocosUiCheckClass table = {
        [](CocosCx*, const CocosNode* node, bool selected) { widgetOf<Self>(node)->setSelected(selected); },
        [](CocosCx*, const CocosNode* node, bool selected) {
            widgetOf<Self>(node)->dispatchSelectChangedEvent(selected);
        },
    };
    cocos_ui_check_construct(abi(this), blockAt<CocosUiCheck>(&_backGroundBoxRenderer), &table);
    setTouchEnabled(true);
}

AbstractCheckButton::~AbstractCheckButton() {
    cocos_ui_check_destruct(abi(this), blockAt<CocosUiCheck>(&_backGroundBoxRenderer));
}

bool AbstractCheckButton::init(Name box, Name pressedBox, Name mark, Name disabledBox, Name disabledMark,
                               TextureResType type) {
    Widget::init();
    loadTextures(box, pressedBox, mark, disabledBox, disabledMark, type);
    return true;
}

void AbstractCheckButton::loadTextures(Name box, Name pressedBox, Name mark, Name disabledBox, Name disabledMark,
                                       TextureResType type) {
    loadTextureBackGround(box, type);
    loadTextureBackGroundSelected(pressedBox, type);
    loadTextureFrontCross(mark, type);
    loadTextureBackGroundDisabled(disabledBox, type);
    loadTextureFrontCrossDisabled(disabledMark, type);
}

void AbstractCheckButton::setSelected(bool selected) { cocos_ui_check_set_selected(abi(this), selected); }
void AbstractCheckButton::dispatchSelectChangedEvent(bool selected) { cocos_ui_check_announce(abi(this), selected); }

IMPLEMENT_CLASS_GUI_INFO(CheckBox)

CheckBox::CheckBox() { cocos_ui_check_box_construct(abi(this)); }
CheckBox* CheckBox::create() { return COCOS_RS_CREATE(CheckBox, init()); }
CheckBox* CheckBox::create(Name box, Name pressedBox, Name mark, Name disabledBox, Name disabledMark,
                           TextureResType type) {
    return COCOS_RS_CREATE(CheckBox, init(box, pressedBox, mark, disabledBox, disabledMark, type));
}

void CheckBox::callListeners(int, int eventType) {
    callCopy(_checkBoxEventCallback, this, EventType(eventType));
    callSelector(_checkBoxEventListener, _checkBoxEventSelector, this, CheckBoxEventType(eventType));
}

void CheckBox::copySpecialProperties(Widget* model) {
    Widget::copySpecialProperties(model);
    if (auto* other = dynamic_cast<CheckBox*>(model)) {
        addEventListenerCheckBox(other->_checkBoxEventListener, other->_checkBoxEventSelector);
        _checkBoxEventCallback = other->_checkBoxEventCallback;
        _ccEventCallback = other->_ccEventCallback;
    }
}

IMPLEMENT_CLASS_GUI_INFO(RadioButton)

RadioButton::RadioButton() { cocos_ui_radio_construct(abi(this)); }
RadioButton* RadioButton::create() { return COCOS_RS_CREATE(RadioButton, init()); }
RadioButton* RadioButton::create(Name box, Name pressedBox, Name mark, Name disabledBox, Name disabledMark,
                                 TextureResType type) {
    return COCOS_RS_CREATE(RadioButton, init(box, pressedBox, mark, disabledBox, disabledMark, type));
}
void RadioButton::callListeners(int, int eventType) { callCopy(_radioButtonEventCallback, this, EventType(eventType)); }

void RadioButton::copySpecialProperties(Widget* model) {
    Widget::copySpecialProperties(model);
    if (auto* other = dynamic_cast<RadioButton*>(model)) {
        _radioButtonEventCallback = other->_radioButtonEventCallback;
        _ccEventCallback = other->_ccEventCallback;
    }
}

RadioButtonGroup::RadioButtonGroup() { cocos_ui_radio_group_construct(abi(this)); }
RadioButtonGroup* RadioButtonGroup::create() { return COCOS_RS_CREATE(RadioButtonGroup, init()); }
void RadioButtonGroup::addRadioButton(RadioButton* button) { cocos_ui_radio_group_add(abi(this), abi(button)); }
void RadioButtonGroup::removeRadioButton(RadioButton* button) { cocos_ui_radio_group_remove(abi(this), abi(button)); }
void RadioButtonGroup::removeAllRadioButtons() { cocos_ui_radio_group_remove_all(abi(this)); }
ssize_t RadioButtonGroup::getNumberOfRadioButtons() const { return cocos_ui_radio_group_count(abi(this)); }
int RadioButtonGroup::getSelectedButtonIndex() const { return cocos_ui_radio_group_selected_index(abi(this)); }
void RadioButtonGroup::setAllowedNoSelection(bool allowed) { cocos_ui_radio_group_set_allows_none(abi(this), allowed); }
bool RadioButtonGroup::isAllowedNoSelection() const { return cocos_ui_radio_group_allows_none(abi(this)); }
RadioButton* RadioButtonGroup::getRadioButtonByIndex(int index) const {
    return widgetOf<RadioButton>(cocos_ui_radio_group_button(abi(this), index));
}
void RadioButtonGroup::setSelectedButton(RadioButton* button) {
    cocos_ui_radio_group_select(abi(this), abi(button), true);
}
void RadioButtonGroup::setSelectedButtonWithoutEvent(RadioButton* button) {
    cocos_ui_radio_group_select(abi(this), abi(button), false);
}

void RadioButtonGroup::callListeners(int, int) {
    callCopy(_radioButtonGroupEventCallback, widgetOf<RadioButton>(cocos_ui_radio_group_selected(abi(this))),
             getSelectedButtonIndex(), EventType::SELECT_CHANGED);
}

void RadioButtonGroup::copySpecialProperties(Widget* model) {
    Widget::copySpecialProperties(model);
    if (auto* other = dynamic_cast<RadioButtonGroup*>(model)) {
        _radioButtonGroupEventCallback = other->_radioButtonGroupEventCallback;
        _ccEventCallback = other->_ccEventCallback;
    }
}

TabHeader::TabHeader() {
    COCOS_RS_PIN_KIND(TabHeader, _tabLabelRender, _tabLabelFontSize, CocosUiTabHeader, font_size);
    cocos_ui_tab_header_construct(abi(this), blockAt<CocosUiTabHeader>(&_tabLabelRender));
}

TabHeader::~TabHeader() { cocos_ui_tab_header_destruct(abi(this), blockAt<CocosUiTabHeader>(&_tabLabelRender)); }

TabHeader* TabHeader::create(Name title, Name box, Name pressedBox, Name mark, Name disabledBox, Name disabledMark,
                             TextureResType type) {
    TabHeader* header = COCOS_RS_CREATE(TabHeader, init(box, pressedBox, mark, disabledBox, disabledMark, type));
    header->_tabLabelRender->setString(title);
    header->setAnchorPoint(Vec2::ANCHOR_MIDDLE_BOTTOM);
    return header;
}

int TabHeader::getIndexInTabControl() const { return cocos_ui_tab_header_index(abi(this)); }
void TabHeader::setTitleText(const std::string& text) { cocos_ui_tab_header_set_text(abi(this), abi(text)); }
void TabHeader::setTitleFontSize(float size) { cocos_ui_tab_header_set_font_size(abi(this), size); }
void TabHeader::setTitleFontName(Name font) { cocos_ui_tab_header_set_font(abi(this), abi(font)); }
std::string TabHeader::getTitleFontName() const { return stringFrom(cocos_caption_font, abi(_tabLabelRender)); }

TabControl::TabControl() { cocos_ui_tabs_construct(abi(this)); }
TabControl* TabControl::create() { return COCOS_RS_CREATE(TabControl, init()); }
void TabControl::insertTab(int index, TabHeader* header, Layout* container) {
    cocos_ui_tabs_insert(abi(this), index, abi(header), reinterpret_cast<CocosNode*>(container));
}
void TabControl::removeTab(int index) { cocos_ui_tabs_remove(abi(this), index); }
size_t TabControl::getTabCount() const { return cocos_ui_tabs_count(abi(this)); }
TabHeader* TabControl::getTabHeader(int index) const {
    return widgetOf<TabHeader>(cocos_ui_tabs_header(abi(this), index));
}
Layout* TabControl::getTabContainer(int index) const {
    return reinterpret_cast<Layout*>(facade(cocos_ui_tabs_page(abi(this), index)));
}
int TabControl::indexOfTabHeader(const TabHeader* header) const {
    return cocos_ui_tabs_index_of(abi(this), abi(header));
}
int TabControl::getSelectedTabIndex() const { return cocos_ui_tabs_selected(abi(this)); }
void TabControl::setSelectTab(int index) { cocos_ui_tabs_select(abi(this), index); }
void TabControl::setSelectTab(TabHeader* header) {
    if (header != getTabHeader(getSelectedTabIndex())) setSelectTab(indexOfTabHeader(header));
}
void TabControl::callListeners(int, int) {
    callCopy(_tabChangedCallback, getSelectedTabIndex(), EventType::SELECT_CHANGED);
}

float TabControl::getHeaderWidth() const { return cocos_ui_tabs_style(abi(this)).header_size.width; }
int TabControl::getHeaderHeight() const { return int(cocos_ui_tabs_style(abi(this)).header_size.height); }
bool TabControl::isIgnoreHeadersTextureSize() const { return cocos_ui_tabs_style(abi(this)).scales_headers; }
float TabControl::getHeaderSelectedZoom() const { return cocos_ui_tabs_style(abi(this)).zoom; }
TabControl::Dock TabControl::getHeaderDockPlace() const { return Dock(cocos_ui_tabs_style(abi(this)).dock); }

void TabControl::setHeaderWidth(float width) {
    restyle(this, [=](CocosTabStyle& style) { style.header_size.width = std::trunc(width); });
}
void TabControl::setHeaderHeight(float height) {
    restyle(this, [=](CocosTabStyle& style) { style.header_size.height = std::trunc(height); });
}
void TabControl::ignoreHeadersTextureSize(bool ignore) {
    restyle(this, [=](CocosTabStyle& style) { style.scales_headers = ignore; });
}
void TabControl::setHeaderSelectedZoom(float zoom) {
    restyle(this, [=](CocosTabStyle& style) { style.zoom = zoom; });
}
void TabControl::setHeaderDockPlace(Dock dock) {
    restyle(this, [=](CocosTabStyle& style) { style.dock = int(dock); });
}

}  // namespace ui
}  // namespace cocos2d
