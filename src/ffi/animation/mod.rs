//! Animations and their cache.

use std::ptr::NonNull;

use crate::animation::{self, Animation, AnimationCache, AnimationClass, AnimationFrame};
use crate::host::{Counted, Object, ObjectList, Retained, Str, enter, unpinned};
use crate::plist::Value;
use crate::sheet::SpriteFrame;

/// Returns a new, empty animation.
pub type MakeAnimation = extern "C-unwind" fn() -> NonNull<Animation>;

fn factory(make: MakeAnimation) -> impl Fn() -> Retained<Animation> {
    // SAFETY: The host hands over the new animation's reference.
    move || unsafe { Retained::adopt(make()) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_animation_frame_construct(block: *mut AnimationFrame) {
    // SAFETY: The object has its header, and room for the rest.
    unsafe { block.write(AnimationFrame::new(block.cast::<Object>().read())) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_animation_frame_destruct(block: *mut AnimationFrame) {
    // SAFETY: It was constructed, and after this only its header is used, which has nothing to drop.
    enter(|_| unsafe { block.drop_in_place() });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_animation_construct(block: *mut Animation, class: &'static AnimationClass) {
    // SAFETY: The object has its header, and room for the rest.
    unsafe { block.write(Animation::new(block.cast::<Object>().read(), class)) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_animation_push(animation: &Animation, frame: Option<&SpriteFrame>) {
    match frame {
        Some(frame) => animation.push(frame, 1.0, None),
        None => log::error!("an animation was given a null frame, and goes without it"),
    }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_animation_push_all(animation: &Animation, frames: ObjectList<SpriteFrame>) {
    frames.as_slice().iter().for_each(|frame| animation.push(frame, 1.0, None));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_animation_recount(animation: &Animation) {
    animation.recount();
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_animations_load(file: Str, make: MakeAnimation) {
    enter(|cx| animation::load(cx, file.bytes(), &factory(make)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_animations_add_listed(list: &Value, file: Str, make: MakeAnimation) {
    enter(|cx| animation::add_animations(cx, list, file.bytes(), &factory(make)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_animations_get(name: Str) -> *const Animation {
    enter(|cx| unpinned(cx.state::<AnimationCache>().get(name.bytes())))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_animations_insert(name: Str, animation: Option<&Animation>) {
    enter(|cx| match animation {
        Some(animation) => cx.state::<AnimationCache>().insert(name.bytes(), animation.retain()),
        None => log::error!("addAnimation: the animation for \"{}\" is null", name.text()),
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_animations_remove(name: Str) {
    enter(|cx| cx.state::<AnimationCache>().remove(name.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_animations_clear() {
    enter(|cx| *cx.state::<AnimationCache>() = AnimationCache::default());
}
