//! Transitions. `relay` is the block among the members of `node`.

use super::node::{attach_part, drop_part};
use crate::action::Action;
use crate::api;
use crate::geometry::{Size, Vec2};
use crate::host::{Counted, enter};
use crate::node::Node;
use crate::transition::{self, Cues, Relay, Transition, TransitionStyle};

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_transition_construct(node: &Node, block: *mut Relay) {
    // SAFETY: The block is among the members of the node, whose destructor ends it.
    unsafe { attach_part(node, block, Relay::default()) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_transition_destruct(node: &Node, block: *mut Relay) {
    // SAFETY: The destructor is its last user.
    unsafe { drop_part(node, block) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_transition_init(
    relay: &Relay,
    node: &Node,
    new_scene: Option<&Node>,
    seconds: f32,
) -> bool {
    if new_scene.is_none() {
        log::error!("TransitionScene: the scene to go to is null");
    }
    new_scene.inspect(|new_scene| enter(|cx| relay.init(cx, node, new_scene, seconds))).is_some()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_transition_has_new_scene_on_top(style: TransitionStyle) -> bool {
    style.has_new_scene_on_top()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_transition_start_offset(kind: Transition) -> Vec2 {
    transition::start_offset(kind)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_transition_cells(kind: Transition) -> Size {
    let (columns, rows) = transition::cells(kind);
    Size::new(columns.into(), rows.into())
}

/// Either action may be null, for the engine's own.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_transition_play(
    node: &Node,
    style: TransitionStyle,
    leading: Option<&Action>,
    following: Option<&Action>,
) {
    let [leading, following] = [leading, following].map(|action| action.map(|action| api::Action(action.retain())));
    api::Node::from_engine(node).inspect(|stage| transition::play(stage, style, Cues { leading, following }));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_transition_finish(relay: &Relay, node: &Node) {
    enter(|cx| relay.finish(cx, &node.pin()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_transition_hand_over(relay: &Relay, node: &Node) {
    enter(|cx| relay.hand_over(cx, &node.pin()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_transition_swap_visibility(relay: &Relay) {
    enter(|cx| relay.swap_visibility(cx));
}
