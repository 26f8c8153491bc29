// All the widgets, and the names that they had before 2.2.2.
#pragma once

#include "CocoStudio/GUI/System/UITouchGroup.h"
#include "CocoStudio/GUI/UIWidgets/ScrollWidget/UIListView.h"
#include "CocoStudio/GUI/UIWidgets/ScrollWidget/UIPageView.h"
#include "CocoStudio/GUI/UIWidgets/UIButton.h"
#include "CocoStudio/GUI/UIWidgets/UICheckBox.h"
#include "CocoStudio/GUI/UIWidgets/UIImageView.h"
#include "CocoStudio/GUI/UIWidgets/UILabel.h"
#include "CocoStudio/GUI/UIWidgets/UILabelAtlas.h"
#include "CocoStudio/GUI/UIWidgets/UILabelBMFont.h"
#include "CocoStudio/GUI/UIWidgets/UILoadingBar.h"
#include "CocoStudio/GUI/UIWidgets/UIRichText.h"
#include "CocoStudio/GUI/UIWidgets/UISlider.h"
#include "CocoStudio/GUI/UIWidgets/UITextField.h"

namespace cocos2d {
namespace ui {

typedef Button UIButton;
typedef CheckBox UICheckBox;
typedef ImageView UIImageView;
typedef Label UILabel;
typedef LabelAtlas UILabelAtlas;
typedef LabelBMFont UILabelBMFont;
typedef Layout UILayout;
typedef LayoutParameter UILayoutParameter;
typedef LinearGravity UILinearGravity;
typedef LinearLayoutParameter UILinearLayoutParameter;
typedef ListView UIListView;
typedef LoadingBar UILoadingBar;
typedef Margin UIMargin;
typedef PageView UIPageView;
typedef RelativeAlign UIRelativeAlign;
typedef RelativeLayoutParameter UIRelativeLayoutParameter;
typedef ScrollView UIScrollView;
typedef Slider UISlider;
typedef TextField UITextField;
typedef Widget UIWidget;
typedef Button UITextButton;
typedef Layout UIPanel;
typedef ScrollView UIDragPanel;
typedef TouchGroup UILayer;

}  // namespace ui
}  // namespace cocos2d
