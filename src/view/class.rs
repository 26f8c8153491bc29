//! The host's view object, and the functions through which the engine reaches it.

use std::cell::Cell;
use std::ffi::c_void;

use super::ViewLayout;
use crate::geometry::{Size, Vec2};
use crate::host::{Cx, Embedded, Object, Slot, engine_state};

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseAction {
    Down = 1,
    Up,
    Move,
    Scroll,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MouseReport {
    pub action: MouseAction,
    /// Left, right and middle are 0, 1 and 2. None is -1.
    pub button: i32,
    /// In design points from the bottom left.
    pub position: Vec2,
    pub scroll: Vec2,
}

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeypadButton {
    Back = 1,
    Menu,
}

/// Calls one of the view's virtual `handleTouches` functions with one touch, in frame pixels.
pub type HandleTouch = extern "C-unwind" fn(cx: &mut Cx, view: *mut c_void, id: isize, position: Vec2);

/// A function that a dialect has no use for is null.
#[repr(C)]
pub struct ViewClass {
    /// One for each touch phase.
    pub handle_touch: [HandleTouch; 4],
    /// Stores a new touch, with its first reference, in the slot.
    pub new_touch: extern "C-unwind" fn(slot: &Slot<Object>),
    pub place_touch: extern "C-unwind" fn(touch: &Object, index: i32, point: Vec2, force: f32, max_force: f32),
    pub deliver_touches:
        extern "C-unwind" fn(cx: &mut Cx, view: *mut c_void, phase: u32, touches: *const &Object, count: usize),
    pub mouse: Option<extern "C-unwind" fn(cx: &mut Cx, report: MouseReport)>,
    pub key: Option<extern "C-unwind" fn(cx: &mut Cx, code: i32, pressed: bool)>,
    pub keypad: Option<extern "C-unwind" fn(cx: &mut Cx, button: KeypadButton)>,
    pub focused: Option<extern "C-unwind" fn(cx: &mut Cx, focused: bool)>,
    /// Fits the design into a new frame.
    pub resized: Option<extern "C-unwind" fn(cx: &mut Cx, view: *mut c_void, frame: Size)>,
    pub announce_resize: Option<extern "C-unwind" fn(cx: &mut Cx)>,
    pub poll_events: extern "C-unwind" fn(cx: &mut Cx, view: *mut c_void),
    pub should_close: Option<extern "C-unwind" fn(cx: &mut Cx, view: *mut c_void) -> bool>,
    pub is_ready: extern "C-unwind" fn(cx: &mut Cx, view: *mut c_void) -> bool,
}

/// Game code may destroy the view, so take a new handle after each call.
#[derive(Clone, Copy)]
pub struct ViewHandle {
    pub object: *mut c_void,
    pub class: &'static ViewClass,
}

pub struct View {
    pub handle: ViewHandle,
    /// It lies in the host's object, where subclasses can reach it.
    pub layout: Embedded<Cell<ViewLayout>>,
}

/// The views that exist. The newest has the window.
#[derive(Default)]
pub struct Views(pub Vec<View>);
engine_state!(Views);

pub fn current(cx: &mut Cx) -> Option<ViewHandle> {
    cx.state::<Views>().0.last().map(|view| view.handle)
}

pub fn layout(cx: &mut Cx) -> ViewLayout {
    cx.state::<Views>().0.last().and_then(|view| view.layout.get()).map(Cell::get).unwrap_or_default()
}
