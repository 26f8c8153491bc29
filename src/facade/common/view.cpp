// What GLView and CCEGLViewProtocol have in common.
#include <algorithm>

#include "view_bridge.h"

using namespace cocos_rs;

void View::setFrameSize(float width, float height) {
    cocos_view_set_frame_size(ViewBridge::layout(this), {width, height});
}

void View::setDesignResolutionSize(float width, float height, ResolutionPolicy policy) {
    if (cocos_view_set_design_size(ViewBridge::layout(this), {width, height}, static_cast<int>(policy))) {
        ViewBridge::director()->viewSizeChanged();
    }
}

Size View::getVisibleSize() const { return facade(cocos_view_visible_rect(ViewBridge::layout(this)).size); }
Point View::getVisibleOrigin() const { return facade(cocos_view_visible_rect(ViewBridge::layout(this)).origin); }

void View::setViewPortInPoints(float x, float y, float width, float height) {
    cocos_view_set_viewport(ViewBridge::layout(this), {{x, y}, {width, height}});
}

void View::setScissorInPoints(float x, float y, float width, float height) {
    cocos_view_set_scissor(ViewBridge::layout(this), {{x, y}, {width, height}});
}

bool View::isScissorEnabled() { return cocos_view_is_scissor_enabled(); }

namespace {

void handle(CocosTouchPhase phase, int count, const TouchId* ids, const float* xs, const float* ys) {
    // The engine follows no more fingers than this, and 2.x's ids must be widened.
    intptr_t wideIds[32];
    count = std::max(0, std::min(count, 32));
    std::copy_n(ids, count, wideIds);
    cocos_view_handle_touches(phase, count, wideIds, xs, ys, nullptr, nullptr);
}

}  // namespace

void View::handleTouchesBegin(int count, TouchId ids[], float xs[], float ys[]) {
    handle(CocosTouchPhase_Began, count, ids, xs, ys);
}

void View::handleTouchesMove(int count, TouchId ids[], float xs[], float ys[]) {
#if COCOS_RS_DIALECT == 2
    handle(CocosTouchPhase_Moved, count, ids, xs, ys);
#else
    handleTouchesMove(count, ids, xs, ys, nullptr, nullptr);
#endif
}

void View::handleTouchesEnd(int count, TouchId ids[], float xs[], float ys[]) {
    handle(CocosTouchPhase_Ended, count, ids, xs, ys);
}

void View::handleTouchesCancel(int count, TouchId ids[], float xs[], float ys[]) {
    handle(CocosTouchPhase_Cancelled, count, ids, xs, ys);
}
