#include "cocos_rs/abi/event.h"
#include "common/create.h"
#include "common/retain.h"
#include "dialect.h"
#include "keypad_dispatcher/CCKeypadDispatcher.h"

namespace cocos2d {

using cocos_rs::abi;

CCKeypadHandler* CCKeypadHandler::handlerWithDelegate(CCKeypadDelegate* delegate) {
    return COCOS_RS_CREATE(CCKeypadHandler, initWithDelegate(delegate));
}

CCKeypadHandler::~CCKeypadHandler() { setDelegate(nullptr); }

bool CCKeypadHandler::initWithDelegate(CCKeypadDelegate* delegate) {
    setDelegate(delegate);
    return delegate != nullptr;
}

void CCKeypadHandler::setDelegate(CCKeypadDelegate* delegate) {
    m_pDelegate = delegate;
    cocos_rs::replaceRetained(_retainedDelegate, dynamic_cast<CCObject*>(delegate));
}

CCKeypadDispatcher::CCKeypadDispatcher() : _delegates(cocos_keypad_delegates_new()) {}

// The delegates go first, since their destructors may still use the dispatcher.
CCKeypadDispatcher::~CCKeypadDispatcher() {
    cocos_keypad_delegates_clear(_delegates);
    cocos_keypad_delegates_free(_delegates);
}

void CCKeypadDispatcher::addDelegate(CCKeypadDelegate* delegate) {
    cocos_keypad_delegates_add(_delegates, delegate, abi(CCKeypadHandler::handlerWithDelegate(delegate)), false);
}

void CCKeypadDispatcher::forceAddDelegate(CCKeypadDelegate* delegate) {
    cocos_keypad_delegates_add(_delegates, delegate, abi(CCKeypadHandler::handlerWithDelegate(delegate)), true);
}

void CCKeypadDispatcher::removeDelegate(CCKeypadDelegate* delegate) {
    cocos_keypad_delegates_remove(_delegates, delegate, false);
}

void CCKeypadDispatcher::forceRemoveDelegate(CCKeypadDelegate* delegate) {
    cocos_keypad_delegates_remove(_delegates, delegate, true);
}

template <void (CCKeypadDelegate::*method)()>
static void send(CocosCx*, const CocosObject* handler) {
    (static_cast<CCKeypadHandler*>(cocos_rs::facade(handler))->getDelegate()->*method)();
}

bool CCKeypadDispatcher::dispatchKeypadMSG(ccKeypadMSGType key) {
    cocos_keypad_delegates_dispatch(abi(this), _delegates, key, send<&CCKeypadDelegate::keyBackClicked>,
                                    send<&CCKeypadDelegate::keyMenuClicked>);
    return true;
}

}  // namespace cocos2d
