#include <memory>

#include "cocos_rs/boxes/misuse.h"
#include "common/create.h"
#include "common/retain.h"
#include "common/touch_bridge.h"
#include "touch_dispatcher/CCTouchHandler.h"

COCOS_RS_MIRROR_OBJECT(cocos2d::CCTouchHandler, CocosTouchHandler)

namespace cocos_rs {

using namespace cocos2d;

struct TouchHandlerBridge {
    COCOS_RS_PIN_FIELD(CCTouchHandler, m_pDelegate, 0, CocosTouchHandler, delegate);
    COCOS_RS_PIN_FIELD(CCTouchHandler, m_nPriority, 0, CocosTouchHandler, priority);
    COCOS_RS_PIN_FIELD(CCTouchHandler, m_bSwallowsTouches, 0, CocosTouchHandler, swallows);
};

namespace {

// The C++ side of one dispatch.
struct Dispatch {
    CCSet* rest;
    CCEvent* event;

    static Dispatch& of(void* context) { return *static_cast<Dispatch*>(context); }

    static CCSet* claims(const CocosTouchHandler* handler) {
        return static_cast<CCTargetedTouchHandler*>(facade(handler))->getClaimedTouches();
    }

    static bool sendTouch(CocosCx*, void* context, const CocosTouchHandler* handler, CocosTouchPhase phase,
                          const CocosTouch* touch) {
        static constexpr decltype(&CCTouchDelegate::ccTouchMoved) methods[] = {
            &CCTouchDelegate::ccTouchMoved, &CCTouchDelegate::ccTouchEnded, &CCTouchDelegate::ccTouchCancelled};
        CCTouchDelegate* delegate = facade(handler)->getDelegate();
        if (phase == CocosTouchPhase_Began) return delegate->ccTouchBegan(facade(touch), of(context).event);
        (delegate->*methods[phase - CocosTouchPhase_Moved])(facade(touch), of(context).event);
        return false;
    }

    static void sendRest(CocosCx*, void* context, const CocosTouchHandler* handler, CocosTouchPhase phase) {
        static constexpr decltype(&CCTouchDelegate::ccTouchesBegan) methods[] = {
            &CCTouchDelegate::ccTouchesBegan, &CCTouchDelegate::ccTouchesMoved, &CCTouchDelegate::ccTouchesEnded,
            &CCTouchDelegate::ccTouchesCancelled};
        (facade(handler)->getDelegate()->*methods[phase])(of(context).rest, of(context).event);
    }

    CocosTouchDispatch table() {
        using Handler = const CocosTouchHandler*;
        return {
            this,
            sendTouch,
            [](Handler handler, const CocosTouch* touch) { return claims(handler)->containsObject(facade(touch)); },
            [](CocosCx*, Handler handler, const CocosTouch* touch) { claims(handler)->addObject(facade(touch)); },
            [](CocosCx*, Handler handler, const CocosTouch* touch) { claims(handler)->removeObject(facade(touch)); },
            [](CocosCx*, void* context, const CocosTouch* touch) { of(context).rest->removeObject(facade(touch)); },
            sendRest};
    }
};

}  // namespace
}  // namespace cocos_rs

namespace cocos2d {

using cocos_rs::abi;

CCTouchHandler* CCTouchHandler::handlerWithDelegate(CCTouchDelegate* delegate, int priority) {
    return COCOS_RS_CREATE(CCTouchHandler, initWithDelegate(delegate, priority));
}

CCTouchHandler::~CCTouchHandler() { setDelegate(nullptr); }

bool CCTouchHandler::initWithDelegate(CCTouchDelegate* delegate, int priority) {
    setDelegate(delegate);
    m_nPriority = priority;
    return delegate != nullptr;
}

void CCTouchHandler::setDelegate(CCTouchDelegate* delegate) {
    m_pDelegate = delegate;
    cocos_rs::replaceRetained(_retainedDelegate, dynamic_cast<CCObject*>(delegate));
}

CCStandardTouchHandler* CCStandardTouchHandler::handlerWithDelegate(CCTouchDelegate* delegate, int priority) {
    return COCOS_RS_CREATE(CCStandardTouchHandler, initWithDelegate(delegate, priority));
}

CCTargetedTouchHandler* CCTargetedTouchHandler::handlerWithDelegate(CCTouchDelegate* delegate, int priority,
                                                                    bool swallowsTouches) {
    return COCOS_RS_CREATE(CCTargetedTouchHandler, initWithDelegate(delegate, priority, swallowsTouches));
}

bool CCTargetedTouchHandler::initWithDelegate(CCTouchDelegate* delegate, int priority, bool swallowsTouches) {
    m_bSwallowsTouches = swallowsTouches;
    return CCTouchHandler::initWithDelegate(delegate, priority);
}

CCTouchDispatcher::CCTouchDispatcher() : m_bDispatchEvents(true), _delegates(cocos_touch_delegates_new()) {}

// The delegates go first, since their destructors may still use the dispatcher.
CCTouchDispatcher::~CCTouchDispatcher() {
    removeAllDelegates();
    cocos_touch_delegates_free(_delegates);
}

bool CCTouchDispatcher::init() {
    m_bDispatchEvents = true;
    return true;
}

void CCTouchDispatcher::addStandardDelegate(CCTouchDelegate* delegate, int priority) {
    cocos_touch_delegates_add(_delegates, CocosDelegateKind_Standard,
                              abi(CCStandardTouchHandler::handlerWithDelegate(delegate, priority)));
}

void CCTouchDispatcher::addTargetedDelegate(CCTouchDelegate* delegate, int priority, bool swallowsTouches) {
    cocos_touch_delegates_add(_delegates, CocosDelegateKind_Targeted,
                              abi(CCTargetedTouchHandler::handlerWithDelegate(delegate, priority, swallowsTouches)));
}

void CCTouchDispatcher::removeDelegate(CCTouchDelegate* delegate) {
    cocos_touch_delegates_remove(_delegates, delegate);
}
void CCTouchDispatcher::removeAllDelegates() { cocos_touch_delegates_remove_all(_delegates); }

void CCTouchDispatcher::setPriority(int priority, CCTouchDelegate* delegate) {
    cocos_touch_delegates_set_priority(_delegates, delegate, priority);
}

CCTouchHandler* CCTouchDispatcher::findHandler(CCTouchDelegate* delegate) {
    return cocos_rs::facade(cocos_touch_delegates_find(_delegates, delegate));
}

void CCTouchDispatcher::touches(CCSet* touches, CCEvent* event, unsigned int phase) {
    if (!cocos_rs::boxes::expect(touches, "CCTouchDispatcher::touches: the set is null")) return;
    const std::vector<CCObject*> list(touches->begin(), touches->end());
    const std::unique_ptr<CCSet, void (*)(CCSet*)> rest(touches->copy(), [](CCSet* set) { set->release(); });
    cocos_rs::Dispatch dispatch = {rest.get(), event};
    const CocosTouchDispatch table = dispatch.table();
    cocos_touch_delegates_dispatch(abi(this), _delegates, &table, phase,
                                   reinterpret_cast<const CocosTouch* const*>(list.data()), list.size());
}

void CCTouchDispatcher::touchesIfDispatching(CCSet* set, CCEvent* event, unsigned int phase) {
    if (m_bDispatchEvents) touches(set, event, phase);
}

void CCTouchDispatcher::touchesBegan(CCSet* set, CCEvent* event) { touchesIfDispatching(set, event, CCTOUCHBEGAN); }
void CCTouchDispatcher::touchesMoved(CCSet* set, CCEvent* event) { touchesIfDispatching(set, event, CCTOUCHMOVED); }
void CCTouchDispatcher::touchesEnded(CCSet* set, CCEvent* event) { touchesIfDispatching(set, event, CCTOUCHENDED); }

void CCTouchDispatcher::touchesCancelled(CCSet* set, CCEvent* event) {
    touchesIfDispatching(set, event, CCTOUCHCANCELLED);
}

}  // namespace cocos2d
