//! What a 3.x dispatcher sends.

use std::cell::Cell;
use std::ptr;

use super::{KeyCode, Touch, TouchPhase};
use crate::geometry::Vec2;
use crate::host::{Counted, Object, Pinned};
use crate::node::Node;

/// The names under which listeners of input are filed. They share one space with those of custom events.
pub mod names {
    pub const TOUCH_ONE_BY_ONE: &[u8] = b"__cc_touch_one_by_one";
    pub const TOUCH_ALL_AT_ONCE: &[u8] = b"__cc_touch_all_at_once";
    pub const KEYBOARD: &[u8] = b"__cc_keyboard";
    pub const MOUSE: &[u8] = b"__cc_mouse";
    pub const ACCELERATION: &[u8] = b"__cc_acceleration";

    /// Events of the application's life cycle, whose listeners survive the removal of all others.
    pub const LIFE_CYCLE: [&[u8]; 3] =
        [b"event_come_to_foreground", b"event_come_to_background", b"event_renderer_recreated"];
}

/// The start of an `Event`: what its listeners have in common while it is dispatched.
#[repr(C)]
pub struct Event {
    object: Object,
    /// For the host to read. The engine never follows it.
    pub(super) target: Cell<*const Node>,
    pub stopped: Cell<bool>,
}

impl Counted for Event {
    fn object(&self) -> &Object {
        &self.object
    }
}

impl Event {
    pub fn new(object: Object) -> Self {
        Self { object, target: Cell::new(ptr::null()), stopped: Cell::default() }
    }
}

/// The numbers are those of `EventMouse::MouseEventType` and `EventMouse::MouseButton`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MouseInput {
    pub action: u32,
    pub button: i32,
    pub cursor: Vec2,
    pub scroll: Vec2,
}

/// What an event carries.
#[derive(Clone, Copy)]
pub enum Message<'a> {
    Custom(&'a [u8]),
    Key {
        code: KeyCode,
        pressed: bool,
    },
    Mouse(MouseInput),
    Acceleration([f64; 3]),
    /// Listeners that take touches one by one get a [`Message::Touch`] for each, and the others get what is left.
    Touches(TouchPhase, &'a [Pinned<Touch>]),
    Touch(TouchPhase, &'a Touch),
}

impl<'a> Message<'a> {
    /// The name of the listeners that it is for.
    pub fn name(self) -> &'a [u8] {
        match self {
            Self::Custom(name) => name,
            Self::Key { .. } => names::KEYBOARD,
            Self::Mouse(_) => names::MOUSE,
            Self::Acceleration(_) => names::ACCELERATION,
            Self::Touches(..) => names::TOUCH_ALL_AT_ONCE,
            Self::Touch(..) => names::TOUCH_ONE_BY_ONE,
        }
    }

    pub(super) fn is_from_pointer(self) -> bool {
        matches!(self, Self::Mouse(_) | Self::Touches(..) | Self::Touch(..))
    }
}
