//! The engine classes' own versions of an action's virtual functions.

use crate::action::{Action, AnyBehavior, Bearing, Delay, HostSpline, Idle, Moment, OrbitAction, Playback};
use crate::geometry::Vec2;
use crate::host::{Counted, enter};
use crate::node::Node;

/// Whose version is meant: a base class's, or that of the object's nearest engine class.
#[repr(u8)]
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "the host makes these")]
pub enum ActionLevel {
    Action,
    Instant,
    Interval,
    Nearest,
}

impl ActionLevel {
    fn of(self, action: &Action) -> &dyn AnyBehavior {
        match self {
            Self::Action => &Idle,
            Self::Instant => &Moment,
            Self::Interval => &Delay,
            Self::Nearest => action.behavior(),
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_start(action: &Action, level: ActionLevel, target: Option<&Node>) {
    enter(|cx| level.of(action).start(cx, &action.pin(), target.map(Node::pin).as_deref()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_step(action: &Action, level: ActionLevel, dt: f32) {
    enter(|cx| level.of(action).step(cx, &action.pin(), dt));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_update(action: &Action, level: ActionLevel, time: f32) {
    enter(|cx| level.of(action).update(cx, &action.pin(), time));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_stop(action: &Action, level: ActionLevel) {
    enter(|cx| level.of(action).stop(cx, &action.pin()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_is_done(action: &Action, level: ActionLevel) -> bool {
    enter(|cx| level.of(action).is_done(cx, &action.pin()))
}

/// Sets up `copy`, a new object, as a clone or a reverse. It logs an error if there is no such action.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_replicate(
    action: &Action,
    level: ActionLevel,
    copy: &Action,
    playback: Playback,
) -> bool {
    enter(|cx| level.of(action).replicate(cx, &action.pin(), copy, playback))
}

/// The error of a class that has no `clone` or no `reverse`.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_action_log_no_replica(playback: Playback) {
    Action::log_no_replica(playback);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_update_spline_position(action: &Action, spline: &HostSpline, position: Vec2) {
    enter(|cx| {
        if let Some(target) = action.target.get() {
            spline.path.place(cx, &target, position);
        }
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_orbit_bearing(action: &Action, orbit: &OrbitAction) -> Bearing {
    enter(|_| orbit.bearing(action.target.get().as_deref()))
}

/// Shows the target, if there is one, from the action's eye.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_orbit_turn(action: &Action, orbit: &OrbitAction) {
    enter(|_| action.target.get().map(|target| orbit.turn(&target)));
}
