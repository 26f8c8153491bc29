//! The controls of cocos-ext.h, and 2.x's nine-slice sprite.
//!
//! Their state is in members that games read and write, so each type here is a view: the node, references to those
//! members, and the table through which it calls virtual functions.

mod base;
mod button;
mod dial;
mod hsv;
pub mod nodes;
mod panel;
mod pickers;
mod slider;
mod stepper;
mod switch;

pub use base::{Control, WatchedTarget, dim};
pub use button::{ControlButton, FaceKind};
pub use dial::{ControlDial, degrees_between};
pub use hsv::{Hsv, RgbaDouble};
pub use panel::SlicedPanel;
pub use pickers::{ColourPicker, HuePicker, ShadePicker};
pub use slider::ControlSlider;
pub use stepper::ControlStepper;
pub use switch::{ControlSwitch, SwitchParts};
