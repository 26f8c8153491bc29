// The classes that Rust can make.
#include "common/ui/widget_bridge.h"
#include "ui/CocosGUI.h"

using namespace cocos2d::ui;

Widget* cocos_rs::createWidget(CocosWidgetKind kind) {
    switch (kind) {
        case CocosWidgetKind_Widget:
            return Widget::create();
        case CocosWidgetKind_Layout:
            return Layout::create();
        case CocosWidgetKind_ScrollView:
            return ScrollView::create();
        case CocosWidgetKind_ListView:
            return ListView::create();
        case CocosWidgetKind_PageView:
            return PageView::create();
        case CocosWidgetKind_Button:
            return Button::create();
        case CocosWidgetKind_CheckBox:
            return CheckBox::create();
        case CocosWidgetKind_RadioButton:
            return RadioButton::create();
        case CocosWidgetKind_RadioButtonGroup:
            return RadioButtonGroup::create();
        case CocosWidgetKind_ImageView:
            return ImageView::create();
        case CocosWidgetKind_LoadingBar:
            return LoadingBar::create();
        case CocosWidgetKind_Slider:
            return Slider::create();
        case CocosWidgetKind_Text:
            return cocos2d::ui::Text::create();
        case CocosWidgetKind_TextAtlas:
            return TextAtlas::create();
        case CocosWidgetKind_TextBmFont:
            return TextBMFont::create();
        case CocosWidgetKind_TextField:
            return TextField::create();
        case CocosWidgetKind_RichText:
            return RichText::create();
        case CocosWidgetKind_TabHeader:
            return TabHeader::create();
        case CocosWidgetKind_TabControl:
            return TabControl::create();
        default:
            return nullptr;
    }
}
