#include <cstdio>

#include "cocoa/CCSet.h"
#include "keypad_dispatcher/CCKeypadDispatcher.h"
#include "touch_dispatcher/CCTouch.h"
#include "touch_dispatcher/CCTouchDispatcher.h"
#include "view_window.h"

using namespace cocos2d;
using cocos_rs::abi;
using cocos_rs::facade;
using cocos_rs::ViewBridge;

CocosViewLayout* ViewBridge::layout(const CCEGLViewProtocol* view) {
    const size_t start = offsetof(CCEGLViewProtocol, m_obScreenSize);
    COCOS_RS_PIN_FIELD(CCEGLViewProtocol, m_obDesignResolutionSize, start, CocosViewLayout, design_size);
    COCOS_RS_PIN_FIELD(CCEGLViewProtocol, m_obViewPortRect, start, CocosViewLayout, viewport);
    COCOS_RS_PIN_FIELD(CCEGLViewProtocol, m_eResolutionPolicy, start, CocosViewLayout, policy);
    COCOS_RS_PIN_FIELD(CCEGLViewProtocol, m_fFrameZoomFactor, start, CocosViewLayout, zoom);
    return reinterpret_cast<CocosViewLayout*>(const_cast<CCSize*>(&view->m_obScreenSize));
}

CocosViewClass ViewBridge::dialectEntries() {
    CocosViewClass table = {};
    table.new_touch = [](const CocosSlot_Object* slot) {
        *const_cast<CocosSlot_Object*>(slot) = abi(static_cast<CCObject*>(new CCTouch));
    };
    table.place_touch = [](const CocosObject* touch, int32_t index, CocosVec2 point, float, float) {
        static_cast<CCTouch*>(facade(touch))->setTouchInfo(index, point.x, point.y);
    };
    table.deliver_touches = [](CocosCx*, void* self, uint32_t phase, const CocosObject* const* touches, size_t count) {
        static void (EGLTouchDelegate::*const deliver[])(CCSet*, CCEvent*) = {
            &EGLTouchDelegate::touchesBegan, &EGLTouchDelegate::touchesMoved, &EGLTouchDelegate::touchesEnded,
            &EGLTouchDelegate::touchesCancelled};
        CCSet set;
        for (size_t i = 0; i < count; ++i) set.addObject(facade(touches[i]));
        if (EGLTouchDelegate* delegate = view(self)->m_pDelegate) (delegate->*deliver[phase])(&set, nullptr);
    };
    table.keypad = [](CocosCx*, CocosKeypadButton button) {
        director()->getKeypadDispatcher()->dispatchKeypadMSG(static_cast<ccKeypadMSGType>(button));
    };
    table.poll_events = [](CocosCx*, void*) { cocos_window_poll_events(); };
    return table;
}

namespace cocos2d {

CCEGLViewProtocol::CCEGLViewProtocol() : m_pDelegate(nullptr), m_szViewName() {
    cocos_view_construct(this, ViewBridge::layout(this), ViewBridge::table());
}

CCEGLViewProtocol::~CCEGLViewProtocol() { cocos_view_destruct(this); }

CCRect CCEGLViewProtocol::getScissorRect() { return facade(cocos_view_scissor(ViewBridge::layout(this))); }

void CCEGLViewProtocol::setViewName(const char* viewName) {
    if (abi(viewName).length > 0) std::snprintf(m_szViewName, sizeof m_szViewName, "%s", std::string(viewName).c_str());
}

CCEGLView* CCEGLView::s_pEglView = nullptr;

CCEGLView::CCEGLView() { s_pEglView = this; }

CCEGLView::~CCEGLView() {
    if (s_pEglView == this) s_pEglView = nullptr;
}

CCEGLView* CCEGLView::sharedOpenGLView() { return s_pEglView ? s_pEglView : new CCEGLView; }

void CCEGLView::setFrameSize(float width, float height) {
    cocos_window_open({width, height}, m_fFrameZoomFactor, abi(m_szViewName), cocos_rs::windowBits,
                      CocosWindowMode_FixedSize);
    CCEGLViewProtocol::setFrameSize(width, height);
    cocos_rs::windowWasSized(this);
}

void CCEGLView::setFrameZoomFactor(float zoomFactor) {
    cocos_view_set_zoom(ViewBridge::layout(this), zoomFactor);
    cocos_window_fit(abi(m_obScreenSize), m_fFrameZoomFactor);
    cocos_rs::windowWasSized(this);
    CCDirector* director = CCDirector::sharedDirector();
    director->setProjection(director->getProjection());
}

void CCEGLView::setViewName(const char* viewName) {
    CCEGLViewProtocol::setViewName(viewName);
    cocos_window_set_title(abi(m_szViewName));
}

void CCEGLView::resize(int width, int height) {
    cocos_window_fit(abi(CCSize(width, height)), 1.0f);
    cocos_rs::windowWasSized(this);
}

void CCEGLView::centerWindow() { cocos_window_center(); }
void CCEGLView::end() { cocos_window_close(); }
bool CCEGLView::isOpenGLReady() { return cocos_window_is_open(); }
void CCEGLView::swapBuffers() { cocos_window_present(); }
void CCEGLView::setIMEKeyboardState(bool open) { cocos_window_allow_input_method(open); }

}  // namespace cocos2d
