//! 2.x's touch and keypad dispatchers. A delegate is only an address here, and may have been freed.

use std::ffi::c_void;
use std::ptr;

use super::{pin_touches, touch_phase};
use crate::event::{DelegateKind, KeypadDelegates, Touch, TouchDelegates, TouchHandler, TouchPhase, TouchReceiver};
use crate::host::{Counted, Cx, Object, enter};

/// The host's side of one dispatch of touches. Each function is given `context`.
#[repr(C)]
pub struct TouchDispatch {
    pub context: *mut c_void,
    pub send_touch: extern "C-unwind" fn(&mut Cx, *mut c_void, &TouchHandler, phase: TouchPhase, &Touch) -> bool,
    pub has_claim: extern "C" fn(&TouchHandler, &Touch) -> bool,
    pub claim: extern "C-unwind" fn(&mut Cx, &TouchHandler, &Touch),
    pub unclaim: extern "C-unwind" fn(&mut Cx, &TouchHandler, &Touch),
    /// Leaves a touch out of those that `send_rest` sends.
    pub withhold: extern "C-unwind" fn(&mut Cx, *mut c_void, &Touch),
    pub send_rest: extern "C-unwind" fn(&mut Cx, *mut c_void, &TouchHandler, phase: TouchPhase),
}

impl TouchReceiver for TouchDispatch {
    fn send_touch(&self, cx: &mut Cx, handler: &TouchHandler, phase: TouchPhase, touch: &Touch) -> bool {
        (self.send_touch)(cx, self.context, handler, phase, touch)
    }

    fn has_claim(&self, handler: &TouchHandler, touch: &Touch) -> bool {
        (self.has_claim)(handler, touch)
    }

    fn set_claim(&self, cx: &mut Cx, handler: &TouchHandler, touch: &Touch, claimed: bool) {
        (if claimed { self.claim } else { self.unclaim })(cx, handler, touch);
    }

    fn withhold(&self, cx: &mut Cx, touch: &Touch) {
        (self.withhold)(cx, self.context, touch);
    }

    fn send_rest(&self, cx: &mut Cx, handler: &TouchHandler, phase: TouchPhase) {
        (self.send_rest)(cx, self.context, handler, phase);
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_touch_delegates_new() -> Box<TouchDelegates> {
    Box::default()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_touch_delegates_free(delegates: Box<TouchDelegates>) {
    enter(|_| drop(delegates));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_touch_delegates_add(
    delegates: &TouchDelegates,
    kind: DelegateKind,
    handler: Option<&TouchHandler>,
) {
    let Some(handler) = handler else { return log::error!("CCTouchDispatcher: the delegate to add is null") };
    enter(|cx| delegates.add(cx, kind, handler));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_touch_delegates_remove(delegates: &TouchDelegates, delegate: *const c_void) {
    enter(|cx| delegates.remove(cx, delegate.into()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_touch_delegates_remove_all(delegates: &TouchDelegates) {
    enter(|cx| delegates.remove_all(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_touch_delegates_find(
    delegates: &TouchDelegates,
    delegate: *const c_void,
) -> *const TouchHandler {
    enter(|_| delegates.find(delegate.into()).as_deref().map_or(ptr::null(), ptr::from_ref))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_touch_delegates_set_priority(
    delegates: &TouchDelegates,
    delegate: *const c_void,
    priority: i32,
) {
    enter(|_| delegates.set_priority(delegate.into(), priority));
}

/// `owner` is the object that `delegates` belongs to.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_touch_delegates_dispatch(
    owner: &Object,
    delegates: &TouchDelegates,
    host: &TouchDispatch,
    phase: u32,
    touches: *const *const Touch,
    count: usize,
) {
    let Some(phase) = touch_phase(phase) else { return };
    enter(|cx| {
        let _owner = owner.pin();
        // SAFETY: The caller lends that many touches.
        let mut touches = unsafe { pin_touches(touches, count) };
        // A set orders them by address, which differs from run to run.
        touches.sort_by_key(|touch| touch.id.get());
        delegates.dispatch(cx, host, phase, &touches);
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_keypad_delegates_new() -> Box<KeypadDelegates> {
    Box::default()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_keypad_delegates_free(delegates: Box<KeypadDelegates>) {
    enter(|_| drop(delegates));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_keypad_delegates_clear(delegates: &KeypadDelegates) {
    enter(|_| delegates.clear());
}

/// A null handler is ignored.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_keypad_delegates_add(
    delegates: &KeypadDelegates,
    delegate: *const c_void,
    handler: Option<&Object>,
    at_once: bool,
) {
    enter(|_| handler.map(|handler| delegates.add(delegate.into(), handler, at_once)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_keypad_delegates_remove(
    delegates: &KeypadDelegates,
    delegate: *const c_void,
    at_once: bool,
) {
    enter(|_| delegates.remove(delegate.into(), at_once));
}

/// `owner` is the object that `delegates` belongs to. The key is a `ccKeypadMSGType`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_keypad_delegates_dispatch(
    owner: &Object,
    delegates: &KeypadDelegates,
    key: u32,
    on_back: extern "C-unwind" fn(&mut Cx, handler: &Object),
    on_menu: extern "C-unwind" fn(&mut Cx, handler: &Object),
) {
    let send = match key {
        1 => on_back,
        2 => on_menu,
        _ => return log::error!("dispatchKeypadMSG: {key} is neither kTypeBackClicked nor kTypeMenuClicked"),
    };
    enter(|cx| {
        let _owner = owner.pin();
        delegates.dispatch(cx, |cx, handler| send(cx, handler));
    });
}
