// Layout parameters, LayoutComponent and Helper, and the table through which Rust makes the ui's objects.
#include "base/CCDirector.h"
#include "common/ui/widget_bridge.h"
#include "platform/CCGLView.h"
#include "ui/UIHelper.h"
#include "ui/UILayoutComponent.h"

using namespace cocos_rs;
using namespace cocos2d::ui;

struct cocos_rs::RulesAccess {
    using Axis = LayoutComponent::Axis;
    COCOS_RS_PIN_FIELD(Axis, nearMargin, 0, CocosAxisRules, near_margin);
    COCOS_RS_PIN_FIELD(Axis, farMargin, 0, CocosAxisRules, far_margin);
    COCOS_RS_PIN_FIELD(Axis, positionPercent, 0, CocosAxisRules, position_percent);
    COCOS_RS_PIN_FIELD(Axis, sizePercent, 0, CocosAxisRules, size_percent);
    COCOS_RS_PIN_FIELD(Axis, usesPositionPercent, 0, CocosAxisRules, uses_position_percent);
    COCOS_RS_PIN_FIELD(Axis, usesSizePercent, 0, CocosAxisRules, uses_size_percent);
    COCOS_RS_PIN_FIELD(Axis, stretches, 0, CocosAxisRules, stretches);
    COCOS_RS_PIN_FIELD(LayoutComponent, _inactive, offsetof(LayoutComponent, _across), CocosLayoutRules, inactive);

    static CocosLayoutRules* block(LayoutComponent* component) {
        return reinterpret_cast<CocosLayoutRules*>(&component->_across);
    }
};

static LayoutComponent* componentOf(Node* node) {
    return dynamic_cast<LayoutComponent*>(node->getComponent(__LAYOUT_COMPONENT_NAME));
}

static CocosRulesComponent view(LayoutComponent* component) {
    return {abi(component), abi(component->getOwner()), RulesAccess::block(component)};
}

void cocos_rs_offer_widgets() {
    static const CocosWidgetHost table = {
        [](CocosCx*, CocosWidgetKind kind) -> const CocosNode* { return abi(retained(createWidget(kind))); },
        [](CocosCx*, int kind) -> const CocosLayoutParameter* {
            switch (LayoutParameter::Type(kind)) {
                case LayoutParameter::Type::LINEAR:
                    return abi(new LinearLayoutParameter);
                case LayoutParameter::Type::RELATIVE:
                    return abi(new RelativeLayoutParameter);
                default:
                    return abi(new LayoutParameter);
            }
        },
        [](const CocosNode* node, CocosLayoutRules* rules) {
            LayoutComponent* component = componentOf(facade(node));
            if (component) std::memcpy(rules, RulesAccess::block(component), sizeof *rules);
            return component != nullptr;
        },
        [](CocosCx*, const CocosNode* node, const CocosLayoutRules* rules) {
            std::memcpy(RulesAccess::block(LayoutComponent::bindLayoutComponent(facade(node))), rules, sizeof *rules);
        },
        containerClass()};
    cocos_set_widget_host(&table);
}

namespace cocos2d {
namespace ui {

const Margin Margin::ZERO;

void RelativeLayoutParameter::setRelativeToWidgetName(const std::string& name) {
    cocos_layout_parameter_set_name(abi(this), true, abi(name));
}
const std::string& RelativeLayoutParameter::getRelativeToWidgetName() const {
    return _relativeWidgetName = stringFrom(cocos_layout_parameter_name, abi(this), true);
}
void RelativeLayoutParameter::setRelativeName(const std::string& name) {
    cocos_layout_parameter_set_name(abi(this), false, abi(name));
}
const std::string& RelativeLayoutParameter::getRelativeName() const {
    return _relativeLayoutName = stringFrom(cocos_layout_parameter_name, abi(this), false);
}

LayoutComponent* LayoutComponent::create() { return COCOS_RS_CREATE(LayoutComponent, init()); }
LayoutComponent::LayoutComponent() { _name = __LAYOUT_COMPONENT_NAME; }

LayoutComponent* LayoutComponent::bindLayoutComponent(Node* node) {
    LayoutComponent* component = componentOf(node);
    if (!component) node->addComponent(component = create());
    return component;
}

static const bool ACROSS = false, UP = true;

void LayoutComponent::refreshLayout() { cocos_rules_apply(view(this)); }
void LayoutComponent::setAnchorPosition(const Vec2& anchor) { cocos_rules_set_anchor(view(this), abi(anchor)); }
void LayoutComponent::setPosition(const Vec2& position) { cocos_rules_set_position(view(this), abi(position)); }
void LayoutComponent::setHorizontalEdge(HorizontalEdge edge) { cocos_rules_set_edge(view(this), ACROSS, int(edge)); }
void LayoutComponent::setVerticalEdge(VerticalEdge edge) { cocos_rules_set_edge(view(this), UP, int(edge)); }
void LayoutComponent::setPositionPercentX(float x) { cocos_rules_set_position_percent(view(this), ACROSS, x); }
void LayoutComponent::setPositionPercentY(float y) { cocos_rules_set_position_percent(view(this), UP, y); }
void LayoutComponent::setSize(const Size& size) { cocos_rules_set_size(view(this), &size.width, &size.height); }
void LayoutComponent::setSizeWidth(float width) { cocos_rules_set_size(view(this), &width, nullptr); }
void LayoutComponent::setSizeHeight(float height) { cocos_rules_set_size(view(this), nullptr, &height); }
void LayoutComponent::setPercentWidth(float percent) { cocos_rules_set_size_percent(view(this), ACROSS, percent); }
void LayoutComponent::setPercentHeight(float percent) { cocos_rules_set_size_percent(view(this), UP, percent); }

void LayoutComponent::setPercentContentSize(const Vec2& percent) {
    setPercentWidth(percent.x);
    setPercentHeight(percent.y);
}

#define SWITCH(name, axis, which) \
    void LayoutComponent::name(bool on) { cocos_rules_switch(view(this), axis, CocosRuleSwitch_##which, on); }
SWITCH(setPositionPercentXEnabled, ACROSS, PositionPercent)
SWITCH(setPositionPercentYEnabled, UP, PositionPercent)
SWITCH(setPercentWidthEnabled, ACROSS, SizePercent)
SWITCH(setPercentHeightEnabled, UP, SizePercent)
SWITCH(setStretchWidthEnabled, ACROSS, Stretch)
SWITCH(setStretchHeightEnabled, UP, Stretch)

Widget* Helper::seekWidgetByTag(Widget* root, int tag) { return widgetOf(cocos_widget_seek_tag(abi(root), tag)); }
Widget* Helper::seekWidgetByName(Widget* root, const std::string& name) {
    return widgetOf(cocos_widget_seek_name(abi(root), abi(name)));
}
Widget* Helper::seekActionWidgetByActionTag(Widget* root, int tag) {
    return widgetOf(cocos_widget_seek_action_tag(abi(root), tag));
}
void Helper::doLayout(Node* root) { cocos_rules_lay_out_children(abi(root)); }
void Helper::changeLayoutSystemActiveState(bool active) { cocos_rules_set_active(active); }
std::string Helper::getSubStringOfUTF8String(const std::string& text, std::size_t start, std::size_t length) {
    return stringFrom(cocos_widget_substring, abi(text), start, length);
}
Rect Helper::restrictCapInsetRect(const Rect& capInsets, const Size& textureSize) {
    return facade(cocos_widget_restrict_insets(abi(capInsets), abi(textureSize)));
}

Rect Helper::convertBoundingBoxToScreen(Node* node) {
    const Director* director = Director::getInstance();
    const GLView* glView = Director::getInstance()->getOpenGLView();
    const Size frame = glView->getFrameSize(), window = director->getWinSize();
    const Vec2 low = node->convertToWorldSpace(Vec2::ZERO), high = node->convertToWorldSpace(node->getContentSize());
    const float across = glView->getScaleX(), down = glView->getScaleY();
    return Rect(frame.width / 2 + (low.x - window.width / 2) * across,
                frame.height / 2 + (window.height / 2 - high.y) * down, (high.x - low.x) * across,
                (high.y - low.y) * down);
}

}  // namespace ui
}  // namespace cocos2d
