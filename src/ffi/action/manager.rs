//! The action manager. A null target has no actions.

use std::ffi::c_void;
use std::ptr;

use super::construct::required;
use crate::action::{Action, ActionManager, ActionManagerClass, ActionSchedule};
use crate::host::{Counted, Object, enter};
use crate::node::Node;

/// Fills in the block after its object header. `class` is null in 2.x, whose manager has no virtual functions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_action_manager_construct(
    manager: *mut ActionManager,
    class: Option<&'static ActionManagerClass>,
) {
    // SAFETY: The object has room for the pointer, which holds nothing yet.
    unsafe { (&raw mut (*manager).schedule).write(Box::new(ActionSchedule::new(class))) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_action_manager_destruct(manager: *mut ActionManager) {
    // SAFETY: It is whole until the second block, after which nothing uses it.
    enter(|cx| unsafe { &*manager }.remove_all(cx));
    // SAFETY: As above.
    enter(|_| unsafe { (&raw mut (*manager).schedule).drop_in_place() });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_manager_add(
    manager: &ActionManager,
    action: Option<&Action>,
    target: Option<&Node>,
    paused: bool,
) {
    let caller = "ActionManager::addAction".into();
    if let (Some(action), Some(target)) = (required(caller, "action", action), required(caller, "target", target)) {
        enter(|cx| manager.add(cx, &action.pin(), &target.pin(), paused));
    }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_manager_update(manager: &ActionManager, dt: f32) {
    enter(|cx| manager.pin().update(cx, dt));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_manager_remove(manager: &ActionManager, action: Option<&Action>) {
    if let Some(action) = action {
        enter(|cx| manager.pin().remove(cx, &action.pin()));
    }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_manager_remove_all(manager: &ActionManager) {
    enter(|cx| manager.pin().remove_all(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_manager_remove_all_from(manager: &ActionManager, target: *const Object) {
    enter(|cx| manager.pin().remove_all_from(cx, target));
}

/// Removes the oldest action with the tag, or all of them.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_manager_remove_by_tag(
    manager: &ActionManager,
    target: *const Object,
    tag: i32,
    all: bool,
) {
    let limit = if all { usize::MAX } else { 1 };
    enter(|cx| manager.pin().remove_matching(cx, target, limit, |action| action.tag.get() == tag));
}

/// Removes the actions that have any of the flags.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_manager_remove_by_flags(
    manager: &ActionManager,
    target: *const Object,
    flags: u32,
) {
    enter(|cx| manager.pin().remove_matching(cx, target, usize::MAX, |action| action.flags.get() & flags != 0));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_manager_find_by_tag(
    manager: &ActionManager,
    target: *const Object,
    tag: i32,
) -> *const Action {
    enter(|_| manager.find_by_tag(target, tag).as_deref().map_or(ptr::null(), ptr::from_ref))
}

/// With a null `tag`, it counts all the target's actions.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_manager_count(
    manager: &ActionManager,
    target: *const Object,
    tag: Option<&i32>,
) -> usize {
    enter(|_| manager.count(target, tag.copied()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_manager_total(manager: &ActionManager) -> usize {
    enter(|_| manager.total())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_manager_set_paused(manager: &ActionManager, target: *const Object, paused: bool) {
    enter(|_| manager.set_paused(target, paused));
}

/// Calls `add` with each target that was not paused already. It runs no game code.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_manager_pause_all(
    manager: &ActionManager,
    list: *mut c_void,
    add: extern "C-unwind" fn(list: *mut c_void, target: &Node),
) {
    enter(|_| manager.pause_all().iter().for_each(|target| add(list, target)));
}
