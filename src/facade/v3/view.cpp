#include <algorithm>

#include "2d/CCScene.h"
#include "base/CCEventDispatcher.h"
#include "base/CCEventKeyboard.h"
#include "base/CCEventMouse.h"
#include "base/CCEventTouch.h"
#include "base/CCTouch.h"
#include "common/view_bridge.h"
#include "platform/desktop/CCGLViewImpl-desktop.h"

using namespace cocos2d;
using cocos_rs::abi;
using cocos_rs::facade;
using cocos_rs::ViewBridge;

namespace {

EventDispatcher* dispatcher() { return Director::getInstance()->getEventDispatcher(); }
Touch* touchOf(const CocosObject* touch) { return static_cast<Touch*>(facade(touch)); }

void deliverTouches(CocosCx*, void*, uint32_t phase, const CocosObject* const* objects, size_t count) {
    std::vector<Touch*> touches(count);
    std::transform(objects, objects + count, touches.begin(), touchOf);
    EventTouch event;
    event.setEventCode(static_cast<EventTouch::EventCode>(phase));
    event.setTouches(touches);
    dispatcher()->dispatchEvent(&event);
}

void deliverMouse(CocosCx*, CocosMouseReport report) {
    EventMouse event(static_cast<EventMouse::MouseEventType>(report.action));
    event.setMouseButton(static_cast<EventMouse::MouseButton>(report.button));
    event.setCursorPosition(report.position.x, report.position.y);
    event.setScrollData(report.scroll.x, report.scroll.y);
    dispatcher()->dispatchEvent(&event);
}

void deliverKey(CocosCx*, int32_t code, bool pressed) {
    EventKeyboard event(static_cast<EventKeyboard::KeyCode>(code), pressed);
    dispatcher()->dispatchEvent(&event);
}

void deliverFocus(CocosCx*, bool focused) {
    dispatcher()->dispatchCustomEvent(focused ? GLViewImpl::EVENT_WINDOW_FOCUSED : GLViewImpl::EVENT_WINDOW_UNFOCUSED);
}

void refit(CocosCx*, void* self, CocosSize frame) {
    GLView* view = ViewBridge::view(self);
    const Size design = view->getDesignResolutionSize();
    view->setFrameSize(frame.width, frame.height);
    view->setDesignResolutionSize(design.width, design.height, view->getResolutionPolicy());
}

}  // namespace

CocosViewLayout* ViewBridge::layout(const GLView* view) {
    const size_t start = offsetof(GLView, _screenSize);
    COCOS_RS_PIN_FIELD(GLView, _designResolutionSize, start, CocosViewLayout, design_size);
    COCOS_RS_PIN_FIELD(GLView, _viewPortRect, start, CocosViewLayout, viewport);
    COCOS_RS_PIN_FIELD(GLView, _resolutionPolicy, start, CocosViewLayout, policy);
    COCOS_RS_PIN_FIELD(GLView, _frameZoomFactor, start, CocosViewLayout, zoom);
    return reinterpret_cast<CocosViewLayout*>(const_cast<Size*>(&view->_screenSize));
}

CocosViewClass ViewBridge::dialectEntries() {
    CocosViewClass table = {};
    table.new_touch = [](const CocosSlot_Object* slot) {
        *const_cast<CocosSlot_Object*>(slot) = abi(static_cast<Ref*>(new Touch));
    };
    table.place_touch = [](const CocosObject* touch, int32_t index, CocosVec2 point, float force, float maxForce) {
        touchOf(touch)->setTouchInfo(index, point.x, point.y, force, maxForce);
    };
    table.deliver_touches = deliverTouches;
    table.mouse = deliverMouse;
    table.key = deliverKey;
    table.focused = deliverFocus;
    table.resized = refit;
    table.announce_resize = [](CocosCx*) { dispatcher()->dispatchCustomEvent(GLViewImpl::EVENT_WINDOW_RESIZED); };
    table.poll_events = [](CocosCx*, void* self) { view(self)->pollEvents(); };
    table.should_close = [](CocosCx*, void* self) { return view(self)->windowShouldClose(); };
    return table;
}

namespace cocos2d {

GLContextAttrs GLView::_glContextAttrs = {8, 8, 8, 8, 24, 8, 0};

GLView::GLView() { cocos_view_construct(this, ViewBridge::layout(this), ViewBridge::table()); }
GLView::~GLView() { cocos_view_destruct(this); }

GLView* GLView::create(const std::string& viewName) { return GLViewImpl::create(viewName); }

GLView* GLView::createWithRect(const std::string& viewName, Rect rect, float frameZoomFactor) {
    return GLViewImpl::createWithRect(viewName, rect, frameZoomFactor);
}

GLView* GLView::createWithFullScreen(const std::string& viewName) { return GLViewImpl::createWithFullScreen(viewName); }

void GLView::updateDesignResolutionSize() {
    GLView::setDesignResolutionSize(_designResolutionSize.width, _designResolutionSize.height, _resolutionPolicy);
}

void GLView::renderScene(Scene* scene, Renderer* renderer) { scene->render(renderer, Mat4::IDENTITY); }

Rect GLView::getVisibleRect() const { return Rect(getVisibleOrigin(), getVisibleSize()); }
Rect GLView::getScissorRect() const { return facade(cocos_view_scissor(ViewBridge::layout(this))); }

void GLView::handleTouchesMove(int count, intptr_t ids[], float xs[], float ys[], float forces[], float maxForces[]) {
    cocos_view_handle_touches(CocosTouchPhase_Moved, count, ids, xs, ys, forces, maxForces);
}

std::vector<Touch*> GLView::getAllTouches() const {
    std::vector<Touch*> touches;
    cocos_view_for_each_touch(
        [](void* list, const CocosObject* touch) {
            static_cast<std::vector<Touch*>*>(list)->push_back(touchOf(touch));
        },
        &touches);
    return touches;
}

}  // namespace cocos2d
