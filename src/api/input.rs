//! Touches, keys and the mouse.

use std::fmt;
use std::rc::Rc;

use super::callback::Callback;
use super::{NodeHandle, Vec2, enter};
use crate::event::{self, Address, Handler, Message, MouseInput, names};
pub use crate::event::{KeyCode as Key, TouchPhase};
use crate::host::{self, Counted, Cx, allocate};
use crate::hosting::{self, host};
use crate::node::{self, Attachment};
use crate::view::MouseAction;

/// A closure that a node listens with. It lasts as long as the node, and dropping this does not remove it.
///
/// ```
/// # use cocos_rs::prelude::*;
/// # testing::run(|stage| {
/// let piece = Sprite::solid(Rgb::WHITE, (20.0, 20.0)).at((50.0, 50.0)).added_to(stage);
/// let dragging = piece.on_touch(|piece, touch| {
///     if touch.phase == TouchPhase::Moved {
///         piece.move_by(touch.delta());
///     }
///     piece.contains(touch.position)
/// });
/// stage.swipe((55.0, 50.0), (205.0, 90.0));
/// dragging.remove();
/// stage.swipe((200.0, 90.0), (0.0, 0.0));
/// assert!(piece.position().distance(Vec2::new(200.0, 90.0)) < 0.01);
/// # Ok(()) });
/// ```
#[derive(Clone, Copy)]
pub struct Listener(host::Weak<event::Listener>);

/// A finger, or the mouse with its left button down. Its points are the world's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Touch {
    /// What has just happened to it.
    pub phase: TouchPhase,
    /// Tells apart the fingers that are down at once.
    pub id: i32,
    /// Where it is.
    pub position: Vec2,
    /// Where it was at its last event.
    pub previous: Vec2,
    /// Where it began.
    pub start: Vec2,
}

/// A key that has gone down or up. A key that is held does not repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyEvent {
    /// It has gone down.
    Pressed(Key),
    /// It has come up.
    Released(Key),
}

/// What the mouse has done. Its points are the world's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MouseEvent {
    /// A button has gone down here.
    Pressed(MouseButton, Vec2),
    /// A button has come up here.
    Released(MouseButton, Vec2),
    /// The cursor has come here.
    Moved(Vec2),
    /// The wheel has turned by so many notches, with y positive towards the user.
    Scrolled(Vec2),
}

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MouseButton {
    /// The main button, which is also a touch.
    Left,
    /// The second button.
    Right,
    /// The wheel, pressed.
    Middle,
    /// One of the others, numbered from 3.
    Other(i32),
}

impl Touch {
    /// How far it has moved since its last event.
    pub fn delta(&self) -> Vec2 {
        self.position - self.previous
    }

    fn new(cx: &mut Cx, phase: TouchPhase, touch: &event::Touch) -> Self {
        let points = [&touch.trail.point, &touch.trail.previous, &touch.trail.start];
        let [position, previous, start] =
            hosting::with_director(cx, |cx, director| points.map(|point| director.to_gl(cx, point.get())));
        Self { phase, id: touch.id.get(), position, previous, start }
    }
}

impl MouseEvent {
    fn new(MouseInput { action, button, cursor, scroll }: MouseInput) -> Self {
        let button = match button {
            0 => MouseButton::Left,
            1 => MouseButton::Right,
            2 => MouseButton::Middle,
            number => MouseButton::Other(number),
        };
        match action {
            _ if action == MouseAction::Down as u32 => Self::Pressed(button, cursor),
            _ if action == MouseAction::Up as u32 => Self::Released(button, cursor),
            _ if action == MouseAction::Scroll as u32 => Self::Scrolled(scroll),
            _ => Self::Moved(cursor),
        }
    }
}

impl Listener {
    /// The closure is not called again. It may remove itself.
    pub fn remove(self) {
        enter(|cx| {
            if let Some(listener) = self.0.upgrade(cx) {
                hosting::dispatcher(cx).remove(cx, Address::of(&*listener));
            }
        });
    }

    /// A listener that is not enabled hears nothing.
    pub fn set_enabled(self, enabled: bool) {
        enter(|cx| self.0.upgrade(cx).map(|listener| listener.enabled.set(enabled)));
    }
}

impl fmt::Debug for Listener {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Listener").field(&self.0.id()).finish()
    }
}

/// Does for a node's listeners what only 3.x's own nodes do by themselves.
#[derive(Default)]
struct Listening;

impl Attachment for Listening {
    fn entered(&self, cx: &mut Cx, node: &node::Node) {
        hosting::dispatcher(cx).set_paused(node, false, false);
        relay_touches(cx);
    }

    fn exited(&self, cx: &mut Cx, node: &node::Node) {
        hosting::dispatcher(cx).set_paused(node, true, false);
    }

    fn destroyed(&self, cx: &mut Cx, node: &node::Node) {
        hosting::dispatcher(cx).remove(cx, Address::of(node));
    }
}

/// A 2.x game may have removed all its touch delegates since the last call.
fn relay_touches(cx: &mut Cx) {
    if let Some(relay) = host().relay_touches {
        relay(cx);
    }
}

/// Listens to the events of one name. `read` picks from each what the closure is to get.
pub(crate) fn listen<H: NodeHandle, E>(
    handle: &H,
    name: &[u8],
    read: impl Fn(&mut Cx, Message<'_>) -> Option<E> + 'static,
    closure: impl FnMut(&H, E) -> bool + 'static,
) -> Listener {
    let (weak, callback, node) = (handle.downgrade(), Callback::new(closure), handle.node().engine());
    let handler: Handler = Rc::new(move |cx, _, _, message| {
        let Some(event) = read(cx, message) else { return false };
        callback.call(cx, |closure| weak.upgrade().is_some_and(|handle| closure(&handle, event))) == Some(true)
    });
    enter(|cx| {
        let listener = allocate(event::Listener::new);
        listener.swallows.set(true);
        if host().dispatcher.is_none() {
            node.attachment_or_default::<Listening>();
            relay_touches(cx);
        }
        hosting::dispatcher(cx).add_for_node(cx, name, &listener, handler, node);
        Listener(listener.weak(cx))
    })
}

/// For events that no listener can claim.
pub(crate) fn hear<H: NodeHandle, E>(
    handle: &H,
    name: &[u8],
    read: impl Fn(&mut Cx, Message<'_>) -> Option<E> + 'static,
    mut closure: impl FnMut(&H, E) + 'static,
) -> Listener {
    listen(handle, name, read, move |handle, event| {
        closure(handle, event);
        false
    })
}

pub(super) fn on_touch<H: NodeHandle>(handle: &H, mut touched: impl FnMut(&H, &Touch) -> bool + 'static) -> Listener {
    let read = |cx: &mut Cx, message: Message<'_>| match message {
        Message::Touch(phase, touch) => Some(Touch::new(cx, phase, touch)),
        _ => None,
    };
    listen(handle, names::TOUCH_ONE_BY_ONE, read, move |handle, touch| touched(handle, &touch))
}

pub(super) fn on_tap<H: NodeHandle>(handle: &H, mut tapped: impl FnMut(&H) + 'static) -> Listener {
    on_touch(handle, move |handle, touch| {
        let is_on_node = handle.node().is_shown() && handle.node().contains(touch.position);
        if is_on_node && touch.phase == TouchPhase::Ended {
            tapped(handle);
        }
        is_on_node
    })
}

pub(super) fn on_key<H: NodeHandle>(handle: &H, typed: impl FnMut(&H, KeyEvent) + 'static) -> Listener {
    let read = |_: &mut Cx, message: Message<'_>| match message {
        Message::Key { code, pressed: true } => Some(KeyEvent::Pressed(code)),
        Message::Key { code, pressed: false } => Some(KeyEvent::Released(code)),
        _ => None,
    };
    hear(handle, names::KEYBOARD, read, typed)
}

pub(super) fn on_mouse<H: NodeHandle>(handle: &H, moved: impl FnMut(&H, MouseEvent) + 'static) -> Listener {
    let read = |_: &mut Cx, message: Message<'_>| match message {
        Message::Mouse(input) => Some(MouseEvent::new(input)),
        _ => None,
    };
    hear(handle, names::MOUSE, read, moved)
}
