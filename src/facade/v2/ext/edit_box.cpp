#include "common/create.h"
#include "common/edit_text.inl"

using namespace cocos2d;
using namespace cocos2d::extension;
using cocos_rs::abi;
using cocos_rs::EditBoxBridge;

void EditBoxBridge::pass(CCEditBox* box, CocosEditNews news, CocosEditEnd) {
    if (news == CocosEditNews_Began) tell(box, &CCEditBoxDelegate::editBoxEditingDidBegin);
    if (news == CocosEditNews_Changed) tell(box, &CCEditBoxDelegate::editBoxTextChanged, box->m_strText);
    if (news != CocosEditNews_Ended) return;
    tell(box, &CCEditBoxDelegate::editBoxEditingDidEnd);
    tell(box, &CCEditBoxDelegate::editBoxReturn);
}

CCEditBox* CCEditBox::create(const CCSize& size, CCScale9Sprite* normal, CCScale9Sprite* pressed,
                             CCScale9Sprite* disabled) {
    CCEditBox* box = COCOS_RS_CREATE(CCEditBox, initWithSizeAndBackgroundSprite(size, normal));
    if (pressed) box->setBackgroundSpriteForState(pressed, CCControlStateHighlighted);
    if (disabled) box->setBackgroundSpriteForState(disabled, CCControlStateDisabled);
    return box;
}

CCEditBox::CCEditBox() : EditText(this) {}

bool CCEditBox::initWithSizeAndBackgroundSprite(const CCSize& size, CCScale9Sprite* background) {
    CCControlButton::initWithBackgroundSprite(background);
    setZoomOnTouchDown(false);
    setPreferredSize(size);
    addTargetWithActionForControlEvent(this, cccontrol_selector(CCEditBox::touchDownAction),
                                       CCControlEventTouchUpInside);
    EditBoxBridge::attach(this, size.height);
    return true;
}

void CCEditBox::setContentSize(const CCSize& size) {
    CCControlButton::setContentSize(size);
    applySettings();
}

void CCEditBox::setEnabled(bool enabled) {
    CCControlButton::setEnabled(enabled);
    if (!enabled) cocos_edit_box_drop_keyboard(abi(this));
}

void CCEditBox::touchDownAction(CCObject*, CCControlEvent) { cocos_edit_box_begin(abi(this)); }
