//! How the engine reaches an action's host.

use super::{Action, Playback};
use crate::host::{Cx, Link};
use crate::node::Node;

/// The first five call the virtual function of like name. The last two return an autoreleased action, or null.
#[repr(C)]
pub struct ActionClass {
    pub start: extern "C-unwind" fn(&mut Cx, &Action, target: Option<&Node>),
    pub step: extern "C-unwind" fn(&mut Cx, &Action, dt: f32),
    pub update: extern "C-unwind" fn(&mut Cx, &Action, time: f32),
    pub stop: extern "C-unwind" fn(&mut Cx, &Action),
    pub is_done: extern "C-unwind" fn(&mut Cx, &Action) -> bool,
    /// The virtual `clone` or `reverse`.
    pub replica: extern "C-unwind" fn(&mut Cx, &Action, playback: Playback) -> Link<Action>,
    /// A sequence of the action and a delay.
    pub then_wait: extern "C-unwind" fn(&mut Cx, &Action, seconds: f32) -> Link<Action>,
}
