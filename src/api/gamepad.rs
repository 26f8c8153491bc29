//! Gamepads.

use super::enter;
pub use crate::gamepad::PadKey;
use crate::gamepad::{self, Pad};

/// A gamepad. Once it is unplugged, its keys read as at rest.
///
/// ```
/// # use cocos_rs::prelude::*;
/// # testing::run(|stage| {
/// let ship = Sprite::solid(Rgb::WHITE, (20.0, 20.0)).added_to(stage);
/// for pad in Gamepad::all() {
///     let speed = if pad.is_pressed(PadKey::A) { 8.0 } else { 4.0 };
///     ship.move_by(Vec2::new(pad.value(PadKey::LeftX), -pad.value(PadKey::LeftY)) * speed);
/// }
/// # Ok(()) });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gamepad(u32);

impl Gamepad {
    /// Those that are plugged in now. The engine looks for pads from the first call on.
    pub fn all() -> Vec<Self> {
        enter(|cx| {
            gamepad::start(cx, None);
            gamepad::connected(cx).keys().copied().map(Self).collect()
        })
    }

    fn read<T: Default>(self, read: impl FnOnce(&Pad) -> T) -> T {
        enter(|cx| gamepad::connected(cx).get(&self.0).map(read).unwrap_or_default())
    }

    /// Whether it is still plugged in.
    pub fn is_connected(self) -> bool {
        self.read(|_| true)
    }

    /// What the system calls it.
    pub fn name(self) -> String {
        self.read(|pad| pad.name.clone())
    }

    /// How a key stands in this frame.
    pub fn value(self, key: PadKey) -> f32 {
        self.read(|pad| pad.value(key))
    }

    /// Whether a button is down, or an axis more than half way from rest.
    pub fn is_pressed(self, key: PadKey) -> bool {
        self.value(key).abs() > 0.5
    }
}
