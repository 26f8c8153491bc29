#include "2d/CCCamera.h"
#include "common/ui/widget_bridge.h"
#include "renderer/CCGLProgram.h"
#include "renderer/CCGLProgramState.h"
#include "ui/UILayoutComponent.h"

using namespace cocos_rs;

namespace cocos2d {
namespace ui {

Widget* Widget::create() { return COCOS_RS_CREATE(Widget, init()); }

bool Widget::init() {
    cocos_widget_run(abi(this), CocosWidgetHook_Init);
    return true;
}

void Widget::onEnter() {
    cocos_widget_run(abi(this), CocosWidgetHook_WillEnter);
    ProtectedNode::onEnter();
    cocos_widget_run(abi(this), CocosWidgetHook_DidEnter);
}

void Widget::onExit() {
    unscheduleUpdate();
    ProtectedNode::onExit();
    cocos_widget_run(abi(this), CocosWidgetHook_DidExit);
}

Widget* Widget::clone() { return widgetOf(cocos_widget_clone(abi(this))); }
Widget* Widget::createCloneInstance() { return widgetOf(cocos_widget_new_like(abi(this))); }
void Widget::copyProperties(Widget* model) { cocos_widget_copy(abi(this), abi(model), CocosWidgetCopy_Properties); }
void Widget::copySpecialProperties(Widget* model) { cocos_widget_copy(abi(this), abi(model), CocosWidgetCopy_Special); }
void Widget::copyClonedWidgetChildren(Widget* model) {
    cocos_widget_copy(abi(this), abi(model), CocosWidgetCopy_Children);
}

void Widget::setEnabled(bool enabled) { cocos_widget_set_enabled(abi(this), enabled); }
void Widget::setBright(bool bright) { cocos_widget_set_bright(abi(this), bright); }
void Widget::setBrightStyle(BrightStyle style) { cocos_widget_set_bright_style(abi(this), int(style)); }
void Widget::setHighlighted(bool highlighted) { cocos_widget_set_highlighted(abi(this), highlighted); }
void Widget::onPressStateChangedToNormal() { cocos_widget_press_state_changed(abi(this), CocosPressState_Normal); }
void Widget::onPressStateChangedToPressed() { cocos_widget_press_state_changed(abi(this), CocosPressState_Pressed); }
void Widget::onPressStateChangedToDisabled() { cocos_widget_press_state_changed(abi(this), CocosPressState_Disabled); }
void Widget::initRenderer() { cocos_widget_run(abi(this), CocosWidgetHook_InitRenderer); }
void Widget::adaptRenderers() { cocos_widget_run(abi(this), CocosWidgetHook_AdaptRenderers); }
Node* Widget::getVirtualRenderer() { return facade(cocos_widget_renderer(abi(this))); }
Size Widget::getVirtualRendererSize() const { return facade(cocos_widget_renderer_size(abi(this))); }

void Widget::updateChildrenDisplayedRGBA() {
    setColor(getColor());
    setOpacity(getOpacity());
}

GLProgramState* Widget::getNormalGLProgramState(Texture2D* texture) const {
    return GLProgramState::getOrCreateWithGLProgramName(GLProgram::SHADER_NAME_POSITION_TEXTURE_COLOR_NO_MVP, texture);
}
GLProgramState* Widget::getGrayGLProgramState(Texture2D* texture) const {
    return GLProgramState::getOrCreateWithGLProgramName(GLProgram::SHADER_NAME_POSITION_GRAYSCALE, texture);
}

void Widget::setContentSize(const Size& size) { cocos_widget_set_content_size(abi(this), abi(size)); }
void Widget::onSizeChanged() { cocos_widget_run(abi(this), CocosWidgetHook_SizeChanged); }
void Widget::updateContentSizeWithTextureSize(const Size& size) { cocos_widget_content_resized(abi(this), abi(size)); }
void Widget::ignoreContentAdaptWithSize(bool ignore) { cocos_widget_ignore_content_size(abi(this), ignore); }
void Widget::setSizePercent(const Vec2& percent) { cocos_widget_set_size_percent(abi(this), abi(percent)); }
void Widget::setSizeType(SizeType type) { cocos_widget_set_size_type(abi(this), int(type)); }
void Widget::setPositionPercent(const Vec2& percent) { cocos_widget_set_position_percent(abi(this), abi(percent)); }
void Widget::setPositionType(PositionType type) { cocos_widget_set_position_type(abi(this), int(type)); }
void Widget::updateSizeAndPosition() { cocos_widget_fit(abi(this), nullptr); }
LayoutComponent* Widget::getOrCreateLayoutComponent() { return LayoutComponent::bindLayoutComponent(this); }

void Widget::setPosition(const Vec2& position) {
    cocos_widget_note_position(abi(this), abi(position));
    ProtectedNode::setPosition(position);
}

void Widget::updateSizeAndPosition(const Size& parentSize) {
    const CocosSize whole = abi(parentSize);
    cocos_widget_fit(abi(this), &whole);
}

const Vec2& Widget::getSizePercent() {
    cocos_widget_read_percents_from_rules(abi(this));
    return _sizePercent;
}

const Vec2& Widget::getPositionPercent() {
    cocos_widget_read_percents_from_rules(abi(this));
    return _positionPercent;
}

void Widget::setLayoutParameter(LayoutParameter* parameter) { cocos_widget_set_parameter(abi(this), abi(parameter)); }
LayoutParameter* Widget::getLayoutParameter() const { return facade(cocos_widget_parameter(abi(this))); }
LayoutParameter* Widget::getLayoutParameter(LayoutParameter::Type type) {
    return facade(cocos_widget_parameter_of(abi(this), int(type)));
}

void Widget::setFlippedX(bool flipped) { cocos_widget_set_flipped(abi(this), flipped, _flippedY); }
void Widget::setFlippedY(bool flipped) { cocos_widget_set_flipped(abi(this), _flippedX, flipped); }

void Widget::setScale(float scale) {
    Widget::setScale(scale, scale);
    setScaleZ(scale);
}

void Widget::setScale(float scaleX, float scaleY) {
    setScaleX(scaleX);
    setScaleY(scaleY);
}

void Widget::setTouchEnabled(bool enabled) { cocos_widget_set_touch_enabled(abi(this), enabled); }
void Widget::setSwallowTouches(bool swallow) { cocos_widget_set_swallows(abi(this), swallow); }
bool Widget::isSwallowTouches() const { return cocos_widget_swallows(abi(this)); }
bool Widget::isClippingParentContainsPoint(const Vec2& point) {
    return cocos_widget_is_within_clips(abi(this), abi(point));
}
bool Widget::isAncestorsEnabled() { return cocos_widget_are_ancestors_enabled(abi(this)); }
bool Widget::isAncestorsVisible(Node* node) { return cocos_widget_are_ancestors_visible(abi(node)); }
Widget* Widget::getAncestorWidget(Node* node) { return widgetOf(cocos_widget_above(abi(node))); }

bool Widget::hitTest(const Vec2& point) { return hitTest(point, Camera::getVisitingCamera(), nullptr); }
bool Widget::hitTest(const Vec2& point, const Camera* camera, Vec3* hit) const {
    if (hit) isScreenPointInRect(point, camera, getWorldToNodeTransform(), Rect(Vec2::ZERO, _contentSize), hit);
    return cocos_widget_hit_test(abi(this), abi(point), abi(camera));
}

bool Widget::onTouchBegan(Touch* touch, Event*) {
    return cocos_widget_touch_as(abi(this), CocosWidgetKind_Widget, CocosTouchPhase_Began, abi(touch));
}
void Widget::onTouchMoved(Touch* touch, Event*) {
    cocos_widget_touch_as(abi(this), CocosWidgetKind_Widget, CocosTouchPhase_Moved, abi(touch));
}
void Widget::onTouchEnded(Touch* touch, Event*) {
    cocos_widget_touch_as(abi(this), CocosWidgetKind_Widget, CocosTouchPhase_Ended, abi(touch));
}
void Widget::onTouchCancelled(Touch* touch, Event*) {
    cocos_widget_touch_as(abi(this), CocosWidgetKind_Widget, CocosTouchPhase_Cancelled, abi(touch));
}
void Widget::interceptTouchEvent(TouchEventType event, Widget* sender, Touch* touch) {
    cocos_widget_intercept_touch_as(abi(this), CocosWidgetKind_Widget, CocosTouchPhase(event), abi(sender), abi(touch));
}
void Widget::propagateTouchEvent(TouchEventType event, Widget* sender, Touch* touch) {
    cocos_widget_relay_touch(abi(this), false, CocosTouchPhase(event), abi(sender), abi(touch));
}
void Widget::pushDownEvent() { cocos_widget_emit(abi(this), CocosWidgetSignal_Touch, CocosTouchPhase_Began); }
void Widget::moveEvent() { cocos_widget_emit(abi(this), CocosWidgetSignal_Touch, CocosTouchPhase_Moved); }
void Widget::releaseUpEvent() { cocos_widget_run(abi(this), CocosWidgetHook_Released); }
void Widget::cancelUpEvent() { cocos_widget_run(abi(this), CocosWidgetHook_Cancelled); }

Widget* Widget::getCurrentFocusedWidget() { return widgetOf(cocos_focus_holder()); }
void Widget::enableDpadNavigation(bool enabled) { cocos_focus_enable_dpad(enabled); }
void Widget::setFocused(bool focused) { cocos_widget_set_focused(abi(this), focused); }
void Widget::requestFocus() { cocos_widget_request_focus(abi(this)); }
void Widget::onFocusChange(Widget* lost, Widget* gained) { cocos_focus_swap(abi(lost), abi(gained)); }
void Widget::dispatchFocusEvent(Widget* lost, Widget* gained) { cocos_focus_move(abi(lost), abi(gained)); }
Widget* Widget::findNextFocusedWidget(FocusDirection direction, Widget* current) {
    return widgetOf(cocos_widget_next_focus(abi(this), int(direction), abi(current)));
}

}  // namespace ui
}  // namespace cocos2d
