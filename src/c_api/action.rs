//! Actions.

use std::ffi::c_void;

use super::callbacks::NodeCallback;
use super::pointers::{Action, Closure, FreeData, Node};
use super::status::attempt;
use crate::api::{self, Ease, Error, Rgb, Vec2};

/// The shape of an ease.
pub type Curve = u32;
/// Gentle.
pub const COCOS_RS_CURVE_SINE: Curve = 0;
/// Sharp.
pub const COCOS_RS_CURVE_EXPONENTIAL: Curve = 1;
/// It overshoots a little.
pub const COCOS_RS_CURVE_BACK: Curve = 2;
/// It bounces.
pub const COCOS_RS_CURVE_BOUNCE: Curve = 3;

const CURVES: [[Ease; 3]; 4] = [
    [Ease::SineIn, Ease::SineOut, Ease::SineInOut],
    [Ease::ExpoIn, Ease::ExpoOut, Ease::ExpoInOut],
    [Ease::BackIn, Ease::BackOut, Ease::BackInOut],
    [Ease::BounceIn, Ease::BounceOut, Ease::BounceInOut],
];

fn join(first: Action, second: Action, join: fn(api::Action, api::Action) -> api::Action) -> api::Result<Action> {
    let (first, second) = (first.take(), second.take());
    Ok(Action::new(join(first?, second?)))
}

/// Lets time pass.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_action_wait(seconds: f32) -> Action {
    Action::new(api::Action::wait(seconds))
}

/// Moves by an offset.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_action_move_by(seconds: f32, offset: Vec2) -> Action {
    Action::new(api::Action::move_by(seconds, offset))
}

/// Moves to a position.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_action_move_to(seconds: f32, position: Vec2) -> Action {
    Action::new(api::Action::move_to(seconds, position))
}

/// Turns by an angle.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_action_rotate_by(seconds: f32, degrees: f32) -> Action {
    Action::new(api::Action::rotate_by(seconds, degrees))
}

/// Turns the short way to an angle.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_action_rotate_to(seconds: f32, degrees: f32) -> Action {
    Action::new(api::Action::rotate_to(seconds, degrees))
}

/// Goes to a scale.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_action_scale_to(seconds: f32, scale: f32) -> Action {
    Action::new(api::Action::scale_to(seconds, scale))
}

/// Goes to an opacity.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_action_fade_to(seconds: f32, opacity: u8) -> Action {
    Action::new(api::Action::fade_to(seconds, opacity))
}

/// Goes to a colour.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_action_tint_to(seconds: f32, color: Rgb) -> Action {
    Action::new(api::Action::tint_to(seconds, color))
}

/// Does what cocos_rs_node_remove does.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_action_remove_self() -> Action {
    Action::new(api::Action::remove_self())
}

/// Calls a function with the node that runs it.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_action_call(
    callback: NodeCallback,
    data: *mut c_void,
    free_data: FreeData,
) -> Action {
    attempt(|| {
        let closure = Closure::new(callback, data, free_data)?;
        Ok(Action::new(api::Action::call(move |node| closure.call(|call, data| call(Node::borrowed(node), data)))))
    })
}

/// One action, and then the other.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_action_sequence(first: Action, second: Action) -> Action {
    attempt(|| join(first, second, api::Action::then))
}

/// Both actions at once, for as long as the longer takes.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_action_spawn(first: Action, second: Action) -> Action {
    attempt(|| join(first, second, api::Action::with))
}

/// An action, so many times over.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_action_repeat(action: Action, times: u32) -> Action {
    attempt(|| Ok(Action::new(action.take()?.repeat(times))))
}

/// An action with its time bent by a curve: at its start, its end, both or neither.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_action_ease(action: Action, curve: Curve, at_start: bool, at_end: bool) -> Action {
    attempt(|| {
        let action = action.take()?;
        let [first, last, both] =
            *CURVES.get(curve as usize).ok_or_else(|| Error::Invalid(format!("there is no curve {curve}")))?;
        Ok(Action::new(match (at_start, at_end) {
            (true, false) => action.ease(first),
            (false, true) => action.ease(last),
            (true, true) => action.ease(both),
            (false, false) => action,
        }))
    })
}

/// Uses up an action without running it.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_action_discard(action: Action) {
    drop(action.take());
}

/// Starts an action, beside any that the node is running. It waits while the node is not in the running scene.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_run(node: Node, action: Action) {
    attempt(|| {
        let action = action.take()?;
        node.get()?.run(action);
        Ok(())
    });
}

/// Starts an action that repeats until it is stopped.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_run_forever(node: Node, action: Action) {
    attempt(|| {
        let action = action.take()?;
        node.get()?.run(action.forever());
        Ok(())
    });
}

/// Stops all its actions where they are.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_stop_actions(node: Node) {
    attempt(|| node.get().map(|node| node.stop_actions()));
}
