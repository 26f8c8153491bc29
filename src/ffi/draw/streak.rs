//! Motion streaks. The block is a member of the object that `node` starts.

use crate::color::Rgb;
use crate::draw::Streak;
use crate::ffi::node::{attach_part, drop_part};
use crate::geometry::Vec2;
use crate::node::Node;

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_streak_construct(node: &Node, streak: *mut Streak) {
    // SAFETY: The block is a member of the node's object.
    unsafe { attach_part(node, streak, Default::default()) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_streak_destruct(node: &Node, streak: *mut Streak) {
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_part(node, streak) }
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_streak_init(streak: &Streak, fade: f32, min_step: f32, width: f32, frames_per_second: f64) {
    streak.init(fade, min_step, width, frames_per_second);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_streak_move_to(streak: &Streak, head: Vec2) {
    streak.move_to(head);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_streak_advance(streak: &Streak, dt: f32, color: Rgb) {
    streak.advance(dt, color);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_streak_tint(streak: &Streak, color: Rgb) {
    streak.tint(color);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_streak_reset(streak: &Streak) {
    streak.reset();
}
