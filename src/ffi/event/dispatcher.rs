//! 3.x's `EventDispatcher`.

use std::ptr;
use std::rc::Rc;

use smallvec::SmallVec;

use super::{pin_touches, touch_phase};
use crate::event::{self, Dispatcher, Event, Handler, KeyCode, Listener, Message, MouseInput, Registry, Touch};
use crate::event::{TouchPhase, names};
use crate::host::{Counted, Cx, Str, enter};
use crate::node::Node;

/// How the engine calls an `EventListener`.
#[repr(C)]
pub struct ListenerClass {
    /// The name of the events that it wants. It runs no game code.
    pub name: extern "C" fn(&Listener) -> Str<'_>,
    /// Whether it has the callbacks that it needs.
    pub is_complete: extern "C-unwind" fn(&mut Cx, &Listener) -> bool,
    pub on_event: extern "C-unwind" fn(&mut Cx, &Listener, event: &Event),
    pub on_touch: extern "C-unwind" fn(&mut Cx, &Listener, event: &Event, phase: TouchPhase, touch: &Touch) -> bool,
    pub on_touches: extern "C-unwind" fn(
        &mut Cx,
        &Listener,
        event: &Event,
        phase: TouchPhase,
        touches: *const *const Touch,
        count: usize,
    ),
}

impl ListenerClass {
    fn handler(&'static self) -> Handler {
        Rc::new(|cx, listener, event, message| {
            match message {
                Message::Touch(phase, touch) => return (self.on_touch)(cx, listener, event, phase, touch),
                Message::Touches(phase, touches) => {
                    let touches: SmallVec<[_; 4]> = touches.iter().map(|touch| ptr::from_ref(&**touch)).collect();
                    (self.on_touches)(cx, listener, event, phase, touches.as_ptr(), touches.len());
                }
                _ => (self.on_event)(cx, listener, event),
            }
            false
        })
    }

    fn accepted<'a>(&self, cx: &mut Cx, call: &str, listener: Option<&'a Listener>) -> Option<&'a Listener> {
        match listener {
            Some(listener) if (self.is_complete)(cx, listener) => return Some(listener),
            Some(_) => log::error!("{call}: the listener lacks a callback that it needs, such as onTouchBegan"),
            None => log::error!("{call}: the listener is null"),
        }
        None
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_registry_new() -> Box<Registry> {
    Box::default()
}

/// Call it first in a destructor: the listeners' own destructors may still use the dispatcher.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_dispatcher_clear(dispatcher: &Dispatcher) {
    enter(|cx| dispatcher.clear(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_registry_free(registry: Box<Registry>) {
    enter(|_| drop(registry));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_dispatcher_add_for_node(
    dispatcher: &Dispatcher,
    class: &'static ListenerClass,
    listener: Option<&Listener>,
    node: Option<&Node>,
) {
    const CALL: &str = "addEventListenerWithSceneGraphPriority";
    enter(|cx| {
        let Some(node) = node else { return log::error!("{CALL}: the node is null") };
        if let Some(listener) = class.accepted(cx, CALL, listener) {
            dispatcher.add_for_node(cx, (class.name)(listener).bytes(), listener, class.handler(), node);
        }
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_dispatcher_add_with_priority(
    dispatcher: &Dispatcher,
    class: &'static ListenerClass,
    listener: Option<&Listener>,
    priority: i32,
) {
    enter(|cx| {
        if let Some(listener) = class.accepted(cx, "addEventListenerWithFixedPriority", listener) {
            dispatcher.add_with_priority(cx, (class.name)(listener).bytes(), listener, class.handler(), priority);
        }
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_dispatcher_listens_to(dispatcher: &Dispatcher, name: Str<'_>) -> bool {
    enter(|_| dispatcher.listens_to(name.bytes()))
}

/// The listener may have been freed.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_dispatcher_set_priority(dispatcher: &Dispatcher, listener: *const Listener, to: i32) {
    enter(|_| dispatcher.set_priority(listener.into(), to));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_dispatcher_set_paused(
    dispatcher: &Dispatcher,
    node: Option<&Node>,
    paused: bool,
    recursive: bool,
) {
    enter(|_| node.map(|node| dispatcher.set_paused(node, paused, recursive)));
}

/// The listener may have been freed.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_dispatcher_remove(dispatcher: &Dispatcher, listener: *const Listener) {
    enter(|cx| dispatcher.remove(cx, listener.into()));
}

/// Unless `recursive`, the node may have been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_dispatcher_remove_for_node(
    dispatcher: &Dispatcher,
    node: *const Node,
    recursive: bool,
) {
    if !recursive {
        return enter(|cx| dispatcher.remove(cx, node.into()));
    }
    // SAFETY: The caller promises that it is null or alive in this case.
    if let Some(root) = unsafe { node.as_ref() } {
        enter(|cx| dispatcher.pin().remove_for_subtree(cx, root));
    }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_dispatcher_remove_named(dispatcher: &Dispatcher, name: Str<'_>) {
    enter(|cx| dispatcher.remove_named(cx, name.bytes()));
}

/// The type is an `EventListener::Type`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_dispatcher_remove_of_type(dispatcher: &Dispatcher, listener_type: u32) {
    let name = match listener_type {
        1 => names::TOUCH_ONE_BY_ONE,
        2 => names::TOUCH_ALL_AT_ONCE,
        3 => names::KEYBOARD,
        4 => names::MOUSE,
        5 => names::ACCELERATION,
        _ => return log::error!("removeEventListenersForType: only touch, key, mouse and acceleration types can go"),
    };
    enter(|cx| dispatcher.remove_named(cx, name));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_dispatcher_remove_all(dispatcher: &Dispatcher) {
    enter(|cx| dispatcher.remove_all(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_listener_share_claims(listener: &Listener, clone: &Listener) {
    enter(|cx| event::share_claims(cx, listener, clone));
}

/// An event, the dispatcher that it goes through, and the running scene.
#[repr(C)]
pub struct EventRoute<'a> {
    pub event: &'a Event,
    pub dispatcher: &'a Dispatcher,
    pub scene: Option<&'a Node>,
}

impl EventRoute<'_> {
    fn send(self, cx: &mut Cx, message: Message<'_>) {
        let scene = self.scene.map(Node::pin);
        self.dispatcher.pin().dispatch(cx, scene.as_deref(), &self.event.pin(), message);
    }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_event_send_named(route: EventRoute<'_>, name: Str<'_>) {
    enter(|cx| {
        if route.dispatcher.listens_to(name.bytes()) {
            route.send(cx, Message::Custom(name.bytes()));
        }
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_event_send_key(route: EventRoute<'_>, code: i32, pressed: bool) {
    enter(|cx| route.send(cx, Message::Key { code: KeyCode::from_number(code), pressed }));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_event_send_mouse(route: EventRoute<'_>, input: MouseInput) {
    enter(|cx| route.send(cx, Message::Mouse(input)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_event_send_acceleration(route: EventRoute<'_>, x: f64, y: f64, z: f64) {
    enter(|cx| route.send(cx, Message::Acceleration([x, y, z])));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_event_send_touches(
    route: EventRoute<'_>,
    phase: u32,
    touches: *const *const Touch,
    count: usize,
) {
    let Some(phase) = touch_phase(phase) else { return };
    // SAFETY: The caller lends that many touches.
    enter(|cx| route.send(cx, Message::Touches(phase, &unsafe { pin_touches(touches, count) })));
}

/// Reports a null event, or one of a class that no listener is for.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_event_report_unsendable() {
    log::error!("dispatchEvent: the event is null, or is a bare Event; a game's own events derive from EventCustom");
}
