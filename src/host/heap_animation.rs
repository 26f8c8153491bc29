//! Animations that no C++ allocates.

use std::ptr;

use super::{Counted, HeapList, Object, ObjectList, Retained};
use crate::animation::{Animation, AnimationClass, AnimationFrame};
use crate::plist::Value;
use crate::sheet::SpriteFrame;

#[repr(C)]
struct HeapAnimation {
    animation: Animation,
    frames: HeapList<AnimationFrame>,
}

impl Counted for HeapAnimation {
    fn object(&self) -> &Object {
        self.animation.object()
    }
}

static CLASS: AnimationClass = AnimationClass { frames, push_frame };

pub fn allocate() -> Retained<Animation> {
    let make = |object| HeapAnimation { animation: Animation::new(object, &CLASS), frames: HeapList::default() };
    // SAFETY: The block starts with the animation, and its reference goes to the new handle.
    unsafe { Retained::adopt(super::allocate(make).into_raw().cast()) }
}

fn list_of(animation: &Animation) -> &HeapList<AnimationFrame> {
    // SAFETY: Only `allocate` gives an animation this class.
    unsafe { &(*ptr::from_ref(animation).cast::<HeapAnimation>()).frames }
}

extern "C" fn frames(animation: &Animation) -> ObjectList<AnimationFrame> {
    list_of(animation).lend()
}

extern "C-unwind" fn push_frame(animation: &Animation, picture: &SpriteFrame, delay_units: f32, _: Option<&Value>) {
    let frame = super::allocate(AnimationFrame::new);
    frame.sprite_frame.replace(Some(picture.retain()));
    frame.delay_units.set(delay_units);
    list_of(animation).push(frame);
}
