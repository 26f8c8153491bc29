// A control's place with the touch dispatcher, and the containers of its targets and of a button's states.
#include "CCDirector.h"
#include "common/ext/control_bridge.h"
#include "common/retain.h"
#include "label_nodes/CCLabelBMFont.h"
#include "touch_dispatcher/CCTouchDispatcher.h"

using namespace cocos2d;
using namespace cocos2d::extension;
using cocos_rs::ControlBridge;

namespace {

template <class T>
T* objectForState(CCDictionary* table, CCControlState state) {
    CCObject* own = table->objectForKey(state);
    return static_cast<T*>(own ? own : table->objectForKey(CCControlStateNormal));
}

CCDictionary* facesOf(CCControlButton* button, CocosFaceKind kind) {
    return kind == CocosFaceKind_Title ? button->getTitleLabelDispatchTable()
                                       : button->getBackgroundSpriteDispatchTable();
}

const char* titleText(CCControlButton* button, CCControlState state) {
    CCString* title = button->getTitleForState(state);
    return title ? title->getCString() : "";
}

}  // namespace

CCLabelTTF* cocos_rs::systemLabel(std::string text, const char* font, float size) {
    return CCLabelTTF::create(text.c_str(), font, size);
}

void ControlBridge::initForTouches(CCControl* control) {
    control->CCControl::init();
    control->setTouchEnabled(true);
}

CCInvocation* ControlBridge::invocation(CCControl* control, uint32_t event, size_t index) {
    CCArray* list = control->dispatchListforControlEvent(event);
    return index < list->count() ? static_cast<CCInvocation*>(list->objectAtIndex(index)) : nullptr;
}

CCControl::CCControl() : m_pDispatchTable(new CCDictionary) {}
CCControl::~CCControl() { m_pDispatchTable->release(); }

bool CCControl::init() {
    CCLayer::init();
    setEnabled(true);
    setSelected(false);
    setHighlighted(false);
    setTouchPriority(1);
    return true;
}

void CCControl::registerWithTouchDispatcher() {
    CCDirector::sharedDirector()->getTouchDispatcher()->addTargetedDelegate(this, getTouchPriority(), true);
}

CCArray* CCControl::dispatchListforControlEvent(CCControlEvent event) {
    if (!m_pDispatchTable->objectForKey(event)) m_pDispatchTable->setObject(CCArray::create(), event);
    return static_cast<CCArray*>(m_pDispatchTable->objectForKey(event));
}

void CCControl::addTargetWithActionForControlEvent(CCObject* target, Handler action, CCControlEvent event) {
    dispatchListforControlEvent(event)->addObject(CCInvocation::create(target, action, event));
}

void CCControl::removeTargetWithActionForControlEvent(CCObject* target, Handler action, CCControlEvent event) {
    CCArray* list = dispatchListforControlEvent(event);
    for (unsigned int index = list->count(); index--;) {
        if (cocos_rs::matches(ControlBridge::invocation(this, event, index), target, action))
            list->removeObjectAtIndex(index);
    }
}

CCNode* ControlBridge::face(CCControlButton* button, CocosFaceKind kind, uint32_t state) {
    return static_cast<CCNode*>(facesOf(button, kind)->objectForKey(state));
}
void ControlBridge::storeFace(CCControlButton* button, CocosFaceKind kind, uint32_t state, CCNode* face) {
    facesOf(button, kind)->setObject(face, state);
}

void ControlBridge::showTitle(CCControlButton* button) {
    replaceRetained(button->m_currentTitle, button->getTitleForState(button->m_eState));
    auto label = dynamic_cast<CCLabelProtocol*>(button->m_titleLabel);
    if (label && button->m_currentTitle) label->setString(button->m_currentTitle->getCString());
}

void ControlBridge::copyTitle(CCControlButton* button, CCNode* label) {
    if (auto text = dynamic_cast<CCLabelProtocol*>(label))
        button->setTitleForState(CCString::create(text->getString()), CCControlStateNormal);
    if (auto tinted = dynamic_cast<CCRGBAProtocol*>(label))
        button->setTitleColorForState(tinted->getColor(), CCControlStateNormal);
}

CCControlButton::CCControlButton()
    : m_titleDispatchTable(new CCDictionary),
      m_titleColorDispatchTable(new CCDictionary),
      m_titleLabelDispatchTable(new CCDictionary),
      m_backgroundSpriteDispatchTable(new CCDictionary) {}

CCControlButton::~CCControlButton() {
    cocos_rs::releaseAll({m_titleLabel, m_backgroundSprite, m_currentTitle, m_titleDispatchTable,
                          m_titleColorDispatchTable, m_titleLabelDispatchTable, m_backgroundSpriteDispatchTable});
}

bool CCControlButton::initWithBackgroundSprite(CCScale9Sprite* background) {
    return initWithLabelAndBackgroundSprite(CCLabelTTF::create("", "Arial", 30), background);
}

bool CCControlButton::initWithLabelAndBackgroundSprite(CCNode* label, CCScale9Sprite* background) {
    ControlBridge::initButton(this, label, background, true);
    return true;
}

CCString* CCControlButton::getTitleForState(CCControlState state) {
    return objectForState<CCString>(m_titleDispatchTable, state);
}

void CCControlButton::setTitleForState(CCString* title, CCControlState state) {
    title ? m_titleDispatchTable->setObject(title, state) : m_titleDispatchTable->removeObjectForKey(state);
    cocos_control_button_changed_for(ControlBridge::view(this), state);
}

const ccColor3B CCControlButton::getTitleColorForState(CCControlState state) {
    auto color = objectForState<CCColor3bObject>(m_titleColorDispatchTable, state);
    return color ? color->value : ccWHITE;
}

void CCControlButton::setTitleColorForState(ccColor3B color, CCControlState state) {
    m_titleColorDispatchTable->setObject((new CCColor3bObject(color))->autorelease(), state);
    cocos_control_button_changed_for(ControlBridge::view(this), state);
}

const char* CCControlButton::getTitleTTFForState(CCControlState state) {
    auto label = dynamic_cast<CCLabelTTF*>(getTitleLabelForState(state));
    return label ? label->getFontName() : "";
}

void CCControlButton::setTitleTTFForState(const char* font, CCControlState state) {
    setTitleLabelForState(CCLabelTTF::create(titleText(this, state), font, 12), state);
}

float CCControlButton::getTitleTTFSizeForState(CCControlState state) {
    auto label = dynamic_cast<CCLabelTTF*>(getTitleLabelForState(state));
    return label ? label->getFontSize() : 0;
}

void CCControlButton::setTitleTTFSizeForState(float size, CCControlState state) {
    if (auto label = dynamic_cast<CCLabelTTF*>(getTitleLabelForState(state))) label->setFontSize(size);
}

const char* CCControlButton::getTitleBMFontForState(CCControlState state) {
    auto label = dynamic_cast<CCLabelBMFont*>(getTitleLabelForState(state));
    return label ? label->getFntFile() : "";
}

void CCControlButton::setTitleBMFontForState(const char* file, CCControlState state) {
    setTitleLabelForState(CCLabelBMFont::create(titleText(this, state), file), state);
}
