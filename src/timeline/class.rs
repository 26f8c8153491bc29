//! How the engine makes a host's timelines, and reaches their virtual functions.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr;

use super::{TimelineKey, TimelineTrack, TimelineValue};
use crate::action::Action;
use crate::gl::BlendFunc;
use crate::host::{Cx, Link, Object, Slot, always_virtual};
use crate::node::Node;

/// A `new_` function gives the caller a reference. Those from `play_range` on call a virtual function.
#[repr(C)]
pub struct TimelineClass {
    pub new_player: extern "C-unwind" fn(&mut Cx) -> Slot<Action>,
    pub new_track: extern "C-unwind" fn(&mut Cx) -> Slot<TimelineTrack>,
    pub new_key: extern "C-unwind" fn(&mut Cx, value: &TimelineValue) -> Slot<TimelineKey>,
    /// Replaces `tag` if the game has given the node one, and says whether it has.
    pub action_tag: extern "C-unwind" fn(&mut Cx, &Node, tag: &mut i32) -> bool,
    pub set_blend: extern "C-unwind" fn(&mut Cx, &Node, blend: BlendFunc),

    pub play_range: extern "C-unwind" fn(&mut Cx, &Action, start: i32, end: i32, looping: bool),
    pub seek: extern "C-unwind" fn(&mut Cx, &Action, frame: i32),
    pub advance: extern "C-unwind" fn(&mut Cx, &Action, frame: i32),
    pub end_frame: extern "C-unwind" fn(&mut Cx, &Action, frame: i32),
    pub announce: extern "C-unwind" fn(&mut Cx, &Action, key: &TimelineKey),

    pub seek_track: extern "C-unwind" fn(&mut Cx, &TimelineTrack, frame: i32),
    pub advance_track: extern "C-unwind" fn(&mut Cx, &TimelineTrack, frame: i32),
    pub bind_track: extern "C-unwind" fn(&mut Cx, &TimelineTrack, node: Option<&Node>),
    pub clone_track: extern "C-unwind" fn(&mut Cx, &TimelineTrack) -> Link<TimelineTrack>,

    pub enter_key: extern "C-unwind" fn(&mut Cx, &TimelineKey, next: &TimelineKey, frame: i32),
    pub apply_key: extern "C-unwind" fn(&mut Cx, &TimelineKey, fraction: f32),
    pub ease_key: extern "C-unwind" fn(&mut Cx, &TimelineKey, fraction: f32) -> f32,
    pub blend_key: extern "C-unwind" fn(&mut Cx, &TimelineKey, fraction: f32),
    pub bind_key: extern "C-unwind" fn(&mut Cx, &TimelineKey, node: Option<&Node>),
    pub clone_key: extern "C-unwind" fn(&mut Cx, &TimelineKey) -> Link<TimelineKey>,
}

/// Who made a player, a track or a key. Without a class, it has no C++ object.
pub struct TimelineOrigin {
    pub class: Option<&'static TimelineClass>,
    engine_vtable: Cell<*const c_void>,
}

impl TimelineOrigin {
    pub fn new(class: Option<&'static TimelineClass>) -> Self {
        Self { class, engine_vtable: Cell::new(ptr::null()) }
    }

    /// Called by each engine class's constructor.
    pub fn note_engine_class(&self, object: &Object) {
        if !always_virtual() {
            self.engine_vtable.set(object.vtable());
        }
    }

    /// The way to the virtual functions, unless they are known to be the engine's own.
    #[inline]
    pub(super) fn overrides(&self, object: &Object) -> Option<&'static TimelineClass> {
        self.class.filter(|_| self.engine_vtable.get() != object.vtable())
    }
}
