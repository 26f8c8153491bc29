//! `ActionObject` and its manager, in both dialects.

use std::ffi::c_char;
use std::rc::Rc;

use crate::action::Action;
use crate::host::{Counted, Str, enter, unpinned};
use crate::studio_loader::{UiAnimation, UiAnimationInternals, UiAnimations};
use crate::timeline::Cue;

/// Fills in the engine's own words. The host gives the other fields their first values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_ui_animation_construct(animation: *mut UiAnimation) {
    // SAFETY: The object has room for them, and they hold nothing yet.
    unsafe { (&raw mut (*animation).engine).write(UiAnimationInternals::default()) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_animation_destruct(animation: *mut UiAnimation) {
    // SAFETY: Its destructor is running, and nothing uses them after this.
    enter(|_| unsafe { (&raw mut (*animation).engine).drop_in_place() });
}

/// It is lent until it is next set.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_ui_animation_name(animation: &UiAnimation) -> *const c_char {
    animation.engine.name.borrow().as_ptr()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_ui_animation_set_name(animation: &UiAnimation, name: Str<'_>) {
    animation.set_name(name.bytes());
}

/// Has a `CallFunc` executed each time that the animation ends.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_animation_on_end(animation: &UiAnimation, call: Option<&Action>) {
    let cue = |call: &Action| -> Cue {
        let call = call.retain();
        Rc::new(move |cx| call.update(cx, 1.0))
    };
    enter(|_| drop(animation.engine.on_end.replace(call.map(cue))));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_animation_play(animation: &UiAnimation) {
    enter(|cx| animation.pin().play(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_animation_stop(animation: &UiAnimation) {
    enter(|cx| animation.pin().stop(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_animation_pose(animation: &UiAnimation, seconds: f32) {
    enter(|cx| animation.pin().pose(cx, seconds));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_animation_find(file: Str<'_>, name: Str<'_>) -> *const UiAnimation {
    enter(|cx| unpinned(cx.state::<UiAnimations>().find(file.bytes(), name.bytes())))
}

/// Stops and releases them all.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_animation_clear() {
    enter(UiAnimations::clear);
}
