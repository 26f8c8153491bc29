// A control's listener, and the containers of its targets and of a button's states.
#include "base/CCEventDispatcher.h"
#include "common/ext/control_bridge.h"
#include "layer_touches.h"

using namespace cocos2d;
using namespace cocos2d::extension;
using cocos_rs::abi;
using cocos_rs::ControlBridge;

namespace {

template <class T>
T valueForState(const std::unordered_map<int, T>& table, Control::State state, T otherwise) {
    auto found = table.find(int(table.count(int(state)) ? state : Control::State::NORMAL));
    return found == table.end() ? otherwise : found->second;
}

Label* labelFor(ControlButton* button, Control::State state) {
    return dynamic_cast<Label*>(button->getTitleLabelForState(state));
}

const std::string& noName() {
    static const std::string& name = *new std::string;
    return name;
}

}  // namespace

Label* cocos_rs::systemLabel(const std::string& text, const std::string& font, float size) {
    return Label::createWithSystemFont(text, font, size);
}

void ControlBridge::initForTouches(Control* control) { control->Control::init(); }

Invocation* ControlBridge::invocation(Control* control, uint32_t event, size_t index) {
    auto& list = control->_dispatchTable[event];
    return ssize_t(index) < list.size() ? list.at(index) : nullptr;
}

Control::Control() {}
Control::~Control() {}

bool Control::init() {
    Layer::init();
    setEnabled(true);
    setSelected(false);
    setHighlighted(false);
    _eventDispatcher->addEventListenerWithSceneGraphPriority(cocos_rs::touchListenerFor(this, true), this);
    return true;
}

void Control::addTargetWithActionForControlEvent(Ref* target, Handler action, EventType event) {
    dispatchListforControlEvent(event).pushBack(Invocation::create(target, action, event));
}

void Control::removeTargetWithActionForControlEvent(Ref* target, Handler action, EventType event) {
    auto& list = dispatchListforControlEvent(event);
    for (ssize_t index = list.size(); index--;) {
        if (cocos_rs::matches(list.at(index), target, action)) list.erase(index);
    }
}

Node* ControlBridge::face(ControlButton* button, CocosFaceKind kind, uint32_t state) {
    return kind == CocosFaceKind_Title ? button->_titleLabelDispatchTable.at(state)
                                       : button->_backgroundSpriteDispatchTable.at(state);
}

void ControlBridge::storeFace(ControlButton* button, CocosFaceKind kind, uint32_t state, Node* face) {
    if (kind == CocosFaceKind_Title) return button->_titleLabelDispatchTable.insert(state, face);
    button->_backgroundSpriteDispatchTable.insert(state, static_cast<ui::Scale9Sprite*>(face));
}

void ControlBridge::showTitle(ControlButton* button) {
    button->_currentTitle = button->getTitleForState(button->_state);
    auto label = dynamic_cast<LabelProtocol*>(button->_titleLabel);
    if (label && !button->_currentTitle.empty()) label->setString(button->_currentTitle);
}

void ControlBridge::copyTitle(ControlButton* button, Node* label) {
    if (auto text = dynamic_cast<LabelProtocol*>(label)) {
        button->setTitleForState(text->getString(), Control::State::NORMAL);
        button->setTitleColorForState(label->getColor(), Control::State::NORMAL);
    }
}

ControlButton::ControlButton() {}
ControlButton::~ControlButton() { cocos_rs::releaseAll({_titleLabel, _backgroundSprite}); }

ControlButton* ControlButton::create(Node* label, ui::Scale9Sprite* background, bool adjustsBackground) {
    return COCOS_RS_CREATE(ControlButton, initWithLabelAndBackgroundSprite(label, background, adjustsBackground));
}

bool ControlButton::initWithBackgroundSprite(ui::Scale9Sprite* background) {
    return initWithLabelAndBackgroundSprite(Label::createWithSystemFont("", "Arial", 30), background, false);
}

bool ControlButton::initWithLabelAndBackgroundSprite(Node* label, ui::Scale9Sprite* background) {
    return initWithLabelAndBackgroundSprite(label, background, true);
}

bool ControlButton::initWithLabelAndBackgroundSprite(Node* label, ui::Scale9Sprite* background,
                                                     bool adjustsBackground) {
    ControlBridge::initButton(this, label, background, adjustsBackground);
    return true;
}

std::string ControlButton::getTitleForState(State state) { return valueForState(_titleDispatchTable, state, noName()); }

void ControlButton::setTitleForState(const std::string& title, State state) {
    title.empty() ? (void)_titleDispatchTable.erase(int(state)) : (void)(_titleDispatchTable[int(state)] = title);
    cocos_control_button_changed_for(ControlBridge::view(this), uint32_t(state));
}

Color3B ControlButton::getTitleColorForState(State state) const {
    return valueForState(_titleColorDispatchTable, state, Color3B::WHITE);
}

void ControlButton::setTitleColorForState(const Color3B& color, State state) {
    _titleColorDispatchTable[int(state)] = color;
    cocos_control_button_changed_for(ControlBridge::view(this), uint32_t(state));
}

const std::string& ControlButton::getTitleTTFForState(State state) {
    Label* label = labelFor(this, state);
    return label ? label->getSystemFontName() : noName();
}

void ControlButton::setTitleTTFForState(const std::string& font, State state) {
    setTitleLabelForState(Label::createWithSystemFont(getTitleForState(state), font, 12), state);
}

float ControlButton::getTitleTTFSizeForState(State state) {
    Label* label = labelFor(this, state);
    return label ? label->getSystemFontSize() : 0;
}

void ControlButton::setTitleTTFSizeForState(float size, State state) {
    if (Label* label = labelFor(this, state)) label->setSystemFontSize(size);
}

const std::string& ControlButton::getTitleBMFontForState(State state) {
    Label* label = labelFor(this, state);
    return label ? label->getBMFontFilePath() : noName();
}

void ControlButton::setTitleBMFontForState(const std::string& file, State state) {
    setTitleLabelForState(Label::createWithBMFont(file, getTitleForState(state)), state);
}

void ControlButton::updateDisplayedOpacity(GLubyte parentOpacity) {
    Control::updateDisplayedOpacity(parentOpacity);
    cocos_control_button_hand_down_opacity(ControlBridge::view(this), parentOpacity);
}

void ControlButton::updateDisplayedColor(const Color3B& parentColor) {
    Control::updateDisplayedColor(parentColor);
    cocos_control_button_hand_down_color(ControlBridge::view(this), abi(parentColor));
}
