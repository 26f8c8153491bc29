//! An animation and its frames.

use std::cell::Cell;

use crate::host::{Counted, Object, ObjectList, Slot};
use crate::plist::Value;
use crate::sheet::SpriteFrame;

/// The start of an `AnimationFrame` or `CCAnimationFrame`.
#[repr(C)]
pub struct AnimationFrame {
    object: Object,
    pub sprite_frame: Slot<SpriteFrame>,
    pub delay_units: Cell<f32>,
}

/// Games hold and edit the list of frames, so it is the host's. None of these runs game code.
#[repr(C)]
pub struct AnimationClass {
    pub frames: extern "C" fn(&Animation) -> ObjectList<AnimationFrame>,
    /// `user_info` is what the frame announces when it is shown.
    pub push_frame: extern "C-unwind" fn(&Animation, &SpriteFrame, delay_units: f32, user_info: Option<&Value>),
}

/// The start of an `Animation` or `CCAnimation`.
#[repr(C)]
pub struct Animation {
    object: Object,
    class: &'static AnimationClass,
    pub total_delay_units: Cell<f32>,
    pub delay_per_unit: Cell<f32>,
    pub loops: Cell<u32>,
    pub restores_original_frame: Cell<bool>,
}

impl Counted for AnimationFrame {
    fn object(&self) -> &Object {
        &self.object
    }
}

impl Counted for Animation {
    fn object(&self) -> &Object {
        &self.object
    }
}

impl AnimationFrame {
    pub fn new(object: Object) -> Self {
        Self { object, sprite_frame: Slot::default(), delay_units: Cell::default() }
    }
}

impl Animation {
    pub fn new(object: Object, class: &'static AnimationClass) -> Self {
        let (total_delay_units, delay_per_unit) = Default::default();
        Self {
            object,
            class,
            total_delay_units,
            delay_per_unit,
            loops: Cell::new(1),
            restores_original_frame: false.into(),
        }
    }

    pub fn frames(&self) -> ObjectList<AnimationFrame> {
        (self.class.frames)(self)
    }

    pub fn push(&self, frame: &SpriteFrame, delay_units: f32, user_info: Option<&Value>) {
        (self.class.push_frame)(self, frame, delay_units, user_info);
        self.total_delay_units.set(self.total_delay_units.get() + delay_units);
    }

    /// For after the list has been replaced.
    pub fn recount(&self) {
        self.total_delay_units
            .set(self.frames().as_slice().iter().fold(0.0, |sum, frame| sum + frame.delay_units.get()));
    }

    /// Of one loop.
    pub fn duration(&self) -> f32 {
        self.total_delay_units.get() * self.delay_per_unit.get()
    }
}
