#pragma once

#include "ui/UIAbstractCheckButton.h"
#include "ui/UIButton.h"
#include "ui/UICheckBox.h"
#include "ui/UIDeprecated.h"
#include "ui/UIEditBox/UIEditBox.h"
#include "ui/UIHBox.h"
#include "ui/UIHelper.h"
#include "ui/UIImageView.h"
#include "ui/UILayout.h"
#include "ui/UILayoutComponent.h"
#include "ui/UILayoutParameter.h"
#include "ui/UIListView.h"
#include "ui/UILoadingBar.h"
#include "ui/UIPageView.h"
#include "ui/UIRadioButton.h"
#include "ui/UIRelativeBox.h"
#include "ui/UIRichText.h"
#include "ui/UIScale9Sprite.h"
#include "ui/UIScrollView.h"
#include "ui/UISlider.h"
#include "ui/UITabControl.h"
#include "ui/UIText.h"
#include "ui/UITextAtlas.h"
#include "ui/UITextBMFont.h"
#include "ui/UITextField.h"
#include "ui/UIVBox.h"
#include "ui/UIWidget.h"

namespace cocos2d {
namespace ui {

inline const char* CocosGUIVersion() { return "CocosGUI v1.0.0.0"; }

}  // namespace ui
}  // namespace cocos2d
