//! Timers and input. They run only while their node is in the running scene.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::ffi::{CString, c_char, c_void};
use std::rc::{Rc, Weak};

use super::pointers::{Closure, FreeData, Node};
use super::status::attempt;
use crate::api::{self, KeyEvent, Listener, NodeHandle, Result, Timer, TouchPhase, Vec2};
use crate::node::Attachment;

/// Names one timer or listener of a node. It is never zero.
pub type CallbackId = u64;

/// A finger, or the mouse with its left button down. Its points are the world's.
#[repr(C)]
pub struct Touch {
    /// What has just happened to it.
    pub phase: TouchPhase,
    /// Tells apart the fingers that are down at once.
    pub id: i32,
    /// Where it is.
    pub position: Vec2,
    /// Where it was at its last event.
    pub previous: Vec2,
}

/// Gets the node that it was given to.
pub type NodeCallback = Option<extern "C-unwind" fn(node: Node, data: *mut c_void)>;
/// Gets the seconds since the last frame.
pub type UpdateCallback = Option<extern "C-unwind" fn(node: Node, seconds: f32, data: *mut c_void)>;
/// Returns true for a touch that begins, to get the rest of it and keep it from the nodes behind.
pub type TouchCallback = Option<extern "C-unwind" fn(node: Node, touch: &Touch, data: *mut c_void) -> bool>;
/// Gets a key's name, such as "A", "Digit1", "Space", "Enter", "Escape", "LeftArrow" or "F1".
pub type KeyCallback = Option<extern "C-unwind" fn(node: Node, key: *const c_char, pressed: bool, data: *mut c_void)>;

#[derive(Clone, Copy)]
enum Registered {
    Timer(Timer),
    Listener(Listener),
}

type Entry = (CallbackId, Weak<dyn Any>, Registered);

#[derive(Default)]
struct Registry {
    last_id: Cell<CallbackId>,
    entries: RefCell<Vec<Entry>>,
}

impl Attachment for Registry {}

/// The registry watches the closure, so that it can forget a callback that has ended.
fn register<F: 'static>(
    node: Node,
    closure: Result<Closure<F>>,
    add: impl FnOnce(&api::Node, Rc<Closure<F>>) -> Registered,
) -> Result<CallbackId> {
    let (node, closure) = (node.get()?, Rc::new(closure?));
    let (registry, alive) = (node.engine().attachment_or_default::<Registry>(), Rc::downgrade(&closure));
    let (id, registered) = (registry.last_id.get() + 1, add(&node, closure));
    registry.last_id.set(id);
    let entries = &mut *registry.entries.borrow_mut();
    entries.retain(|(_, alive, _)| alive.strong_count() > 0);
    entries.push((id, alive, registered));
    Ok(id)
}

/// Calls a function in every frame, until the node is removed.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_on_update(
    node: Node,
    callback: UpdateCallback,
    data: *mut c_void,
    free_data: FreeData,
) -> CallbackId {
    attempt(|| {
        register(node, Closure::new(callback, data, free_data), |node, closure| {
            Registered::Timer(
                node.on_update(move |node, seconds| {
                    closure.call(|call, data| call(Node::borrowed(node), seconds, data))
                }),
            )
        })
    })
}

/// Calls a function again and again, this many seconds apart, until the node is removed.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_every(
    node: Node,
    seconds: f32,
    callback: NodeCallback,
    data: *mut c_void,
    free_data: FreeData,
) -> CallbackId {
    attempt(|| {
        register(node, Closure::new(callback, data, free_data), |node, closure| {
            Registered::Timer(
                node.every(seconds, move |node| closure.call(|call, data| call(Node::borrowed(node), data))),
            )
        })
    })
}

/// Calls a function once, after this many seconds, unless the node has been removed.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_after(
    node: Node,
    seconds: f32,
    callback: NodeCallback,
    data: *mut c_void,
    free_data: FreeData,
) -> CallbackId {
    attempt(|| {
        register(node, Closure::new(callback, data, free_data), |node, closure| {
            Registered::Timer(
                node.after(seconds, move |node| closure.call(|call, data| call(Node::borrowed(node), data))),
            )
        })
    })
}

/// Offers a function each touch that begins anywhere, front nodes first.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_on_touch(
    node: Node,
    callback: TouchCallback,
    data: *mut c_void,
    free_data: FreeData,
) -> CallbackId {
    attempt(|| {
        register(node, Closure::new(callback, data, free_data), |node, closure| {
            Registered::Listener(node.on_touch(move |node, &api::Touch { phase, id, position, previous, .. }| {
                closure.call(|call, data| call(Node::borrowed(node), &Touch { phase, id, position, previous }, data))
            }))
        })
    })
}

/// Calls a function when a touch begins and ends on the node, which makes it a button.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_on_tap(
    node: Node,
    callback: NodeCallback,
    data: *mut c_void,
    free_data: FreeData,
) -> CallbackId {
    attempt(|| {
        register(node, Closure::new(callback, data, free_data), |node, closure| {
            Registered::Listener(node.on_tap(move |node| closure.call(|call, data| call(Node::borrowed(node), data))))
        })
    })
}

/// Calls a function when a key goes down or up.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_on_key(
    node: Node,
    callback: KeyCallback,
    data: *mut c_void,
    free_data: FreeData,
) -> CallbackId {
    attempt(|| {
        register(node, Closure::new(callback, data, free_data), |node, closure| {
            Registered::Listener(node.on_key(move |node, event| {
                let (KeyEvent::Pressed(key) | KeyEvent::Released(key)) = event;
                let (name, pressed) =
                    (CString::new(format!("{key:?}")).unwrap_or_default(), event == KeyEvent::Pressed(key));
                closure.call(|call, data| call(Node::borrowed(node), name.as_ptr(), pressed, data));
            }))
        })
    })
}

/// Ends one of its timers or listeners. One that has ended already is left so.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_cancel(node: Node, callback: CallbackId) {
    attempt(|| {
        let registry = node.get()?.engine().attachment_or_default::<Registry>();
        let found =
            registry.entries.borrow().iter().find(|(id, ..)| *id == callback).map(|&(.., registered)| registered);
        match found {
            Some(Registered::Timer(timer)) => timer.cancel(),
            Some(Registered::Listener(listener)) => listener.remove(),
            None => {}
        }
        Ok(())
    });
}
