// The names that 3.0 had for enums and their values.
#pragma once

#include "ui/UILoadingBar.h"
#include "ui/UIPageView.h"
#include "ui/UIRichText.h"

namespace cocos2d {
namespace ui {

typedef Widget::PositionType PositionType;
const PositionType POSITION_ABSOLUTE = PositionType::ABSOLUTE;
const PositionType POSITION_PERCENT = PositionType::PERCENT;

typedef Widget::SizeType SizeType;
const SizeType SIZE_ABSOLUTE = SizeType::ABSOLUTE;
const SizeType SIZE_PERCENT = SizeType::PERCENT;

typedef Widget::TextureResType TextureResType;
const TextureResType UI_TEX_TYPE_LOCAL = TextureResType::LOCAL;
const TextureResType UI_TEX_TYPE_PLIST = TextureResType::PLIST;

typedef Widget::BrightStyle BrightStyle;
const BrightStyle BRIGHT_NONE = BrightStyle::NONE;
const BrightStyle BRIGHT_NORMAL = BrightStyle::NORMAL;
const BrightStyle BRIGHT_HIGHLIGHT = BrightStyle::HIGHLIGHT;

typedef Layout::ClippingType LayoutClippingType;
const LayoutClippingType LAYOUT_CLIPPING_STENCIL = LayoutClippingType::STENCIL;
const LayoutClippingType LAYOUT_CLIPPING_SCISSOR = LayoutClippingType::SCISSOR;

typedef Layout::Type LayoutType;
const LayoutType LAYOUT_ABSOLUTE = LayoutType::ABSOLUTE;
const LayoutType LAYOUT_LINEAR_VERTICAL = LayoutType::VERTICAL;
const LayoutType LAYOUT_LINEAR_HORIZONTAL = LayoutType::HORIZONTAL;
const LayoutType LAYOUT_RELATIVE = LayoutType::RELATIVE;

typedef Layout::BackGroundColorType LayoutBackGroundColorType;
const LayoutBackGroundColorType LAYOUT_COLOR_NONE = LayoutBackGroundColorType::NONE;
const LayoutBackGroundColorType LAYOUT_COLOR_SOLID = LayoutBackGroundColorType::SOLID;
const LayoutBackGroundColorType LAYOUT_COLOR_GRADIENT = LayoutBackGroundColorType::GRADIENT;

typedef LayoutParameter::Type LayoutParameterType;
const LayoutParameterType LAYOUT_PARAMETER_NONE = LayoutParameterType::NONE;
const LayoutParameterType LAYOUT_PARAMETER_LINEAR = LayoutParameterType::LINEAR;
const LayoutParameterType LAYOUT_PARAMETER_RELATIVE = LayoutParameterType::RELATIVE;

typedef LinearLayoutParameter::LinearGravity LinearGravity;
const LinearGravity LINEAR_GRAVITY_NONE = LinearGravity::NONE;
const LinearGravity LINEAR_GRAVITY_LEFT = LinearGravity::LEFT;
const LinearGravity LINEAR_GRAVITY_TOP = LinearGravity::TOP;
const LinearGravity LINEAR_GRAVITY_RIGHT = LinearGravity::RIGHT;
const LinearGravity LINEAR_GRAVITY_BOTTOM = LinearGravity::BOTTOM;
const LinearGravity LINEAR_GRAVITY_CENTER_VERTICAL = LinearGravity::CENTER_VERTICAL;
const LinearGravity LINEAR_GRAVITY_CENTER_HORIZONTAL = LinearGravity::CENTER_HORIZONTAL;

typedef RelativeLayoutParameter::RelativeAlign RelativeAlign;
const RelativeAlign RELATIVE_ALIGN_NONE = RelativeAlign::NONE;
const RelativeAlign RELATIVE_ALIGN_PARENT_TOP_LEFT = RelativeAlign::PARENT_TOP_LEFT;
const RelativeAlign RELATIVE_ALIGN_PARENT_TOP_CENTER_HORIZONTAL = RelativeAlign::PARENT_TOP_CENTER_HORIZONTAL;
const RelativeAlign RELATIVE_ALIGN_PARENT_TOP_RIGHT = RelativeAlign::PARENT_TOP_RIGHT;
const RelativeAlign RELATIVE_ALIGN_PARENT_LEFT_CENTER_VERTICAL = RelativeAlign::PARENT_LEFT_CENTER_VERTICAL;
const RelativeAlign RELATIVE_ALIGN_PARENT_RIGHT_CENTER_VERTICAL = RelativeAlign::PARENT_RIGHT_CENTER_VERTICAL;
const RelativeAlign RELATIVE_ALIGN_PARENT_LEFT_BOTTOM = RelativeAlign::PARENT_LEFT_BOTTOM;
const RelativeAlign RELATIVE_ALIGN_PARENT_BOTTOM_CENTER_HORIZONTAL = RelativeAlign::PARENT_BOTTOM_CENTER_HORIZONTAL;
const RelativeAlign RELATIVE_ALIGN_PARENT_RIGHT_BOTTOM = RelativeAlign::PARENT_RIGHT_BOTTOM;
const RelativeAlign RELATIVE_CENTER_IN_PARENT = RelativeAlign::CENTER_IN_PARENT;
const RelativeAlign RELATIVE_LOCATION_ABOVE_LEFTALIGN = RelativeAlign::LOCATION_ABOVE_LEFTALIGN;
const RelativeAlign RELATIVE_LOCATION_ABOVE_CENTER = RelativeAlign::LOCATION_ABOVE_CENTER;
const RelativeAlign RELATIVE_LOCATION_ABOVE_RIGHTALIGN = RelativeAlign::LOCATION_ABOVE_RIGHTALIGN;
const RelativeAlign RELATIVE_LOCATION_LEFT_OF_TOPALIGN = RelativeAlign::LOCATION_LEFT_OF_TOPALIGN;
const RelativeAlign RELATIVE_LOCATION_LEFT_OF_CENTER = RelativeAlign::LOCATION_LEFT_OF_CENTER;
const RelativeAlign RELATIVE_LOCATION_LEFT_OF_BOTTOMALIGN = RelativeAlign::LOCATION_LEFT_OF_BOTTOMALIGN;
const RelativeAlign RELATIVE_LOCATION_RIGHT_OF_TOPALIGN = RelativeAlign::LOCATION_RIGHT_OF_TOPALIGN;
const RelativeAlign RELATIVE_LOCATION_RIGHT_OF_CENTER = RelativeAlign::LOCATION_RIGHT_OF_CENTER;
const RelativeAlign RELATIVE_LOCATION_RIGHT_OF_BOTTOMALIGN = RelativeAlign::LOCATION_RIGHT_OF_BOTTOMALIGN;
const RelativeAlign RELATIVE_LOCATION_BELOW_LEFTALIGN = RelativeAlign::LOCATION_BELOW_LEFTALIGN;
const RelativeAlign RELATIVE_LOCATION_BELOW_CENTER = RelativeAlign::LOCATION_BELOW_CENTER;
const RelativeAlign RELATIVE_LOCATION_BELOW_RIGHTALIGN = RelativeAlign::LOCATION_BELOW_RIGHTALIGN;

typedef ListView::Gravity ListViewGravity;
const ListViewGravity LISTVIEW_GRAVITY_LEFT = ListViewGravity::LEFT;
const ListViewGravity LISTVIEW_GRAVITY_RIGHT = ListViewGravity::RIGHT;
const ListViewGravity LISTVIEW_GRAVITY_CENTER_HORIZONTAL = ListViewGravity::CENTER_HORIZONTAL;
const ListViewGravity LISTVIEW_GRAVITY_TOP = ListViewGravity::TOP;
const ListViewGravity LISTVIEW_GRAVITY_BOTTOM = ListViewGravity::BOTTOM;
const ListViewGravity LISTVIEW_GRAVITY_CENTER_VERTICAL = ListViewGravity::CENTER_VERTICAL;

typedef ScrollView::Direction SCROLLVIEW_DIR;
const SCROLLVIEW_DIR SCROLLVIEW_DIR_NONE = SCROLLVIEW_DIR::NONE;
const SCROLLVIEW_DIR SCROLLVIEW_DIR_VERTICAL = SCROLLVIEW_DIR::VERTICAL;
const SCROLLVIEW_DIR SCROLLVIEW_DIR_HORIZONTAL = SCROLLVIEW_DIR::HORIZONTAL;
const SCROLLVIEW_DIR SCROLLVIEW_DIR_BOTH = SCROLLVIEW_DIR::BOTH;

typedef PageView::TouchDirection PVTouchDir;
const PVTouchDir PAGEVIEW_TOUCHLEFT = PVTouchDir::LEFT;
const PVTouchDir PAGEVIEW_TOUCHRIGHT = PVTouchDir::RIGHT;

typedef LoadingBar::Direction LoadingBarType;
const LoadingBarType LoadingBarTypeLeft = LoadingBarType::LEFT;
const LoadingBarType LoadingBarTypeRight = LoadingBarType::RIGHT;

typedef RichElement::Type RichElementType;
const RichElementType RICH_TEXT = RichElementType::TEXT;
const RichElementType RICH_IMAGE = RichElementType::IMAGE;
const RichElementType RICH_CUSTOM = RichElementType::CUSTOM;

constexpr Margin MarginZero;

}  // namespace ui
}  // namespace cocos2d
