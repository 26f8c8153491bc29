//! Cocos Studio's armatures: pictures on a tree of bones, which keyframed movements pose.
//!
//! A rig is what a file says about one, and is shared. An armature is a node that plays a rig, and its bones are its
//! children.

mod bone;
mod class;
mod clock;
mod display;
mod file;
mod flash;
mod json;
mod library;
mod player;
mod pose;
mod rig;
mod skeleton;
mod skin;
#[cfg(test)]
mod tests;
mod tween;

pub use bone::{BoneFields, BoneNode, BonePart};
pub use class::{RigClass, rust_class};
pub use clock::{RigClock, RigClockCommand};
pub use library::{RigLibrary, RigSheets, add_sheet, forget_file, load, load_in_background};
pub use player::{ArmatureEvent, MovementPhase, MovementRequest};
pub use pose::{BoneFrame, BonePose};
pub use rig::{BoneTrackTiming, DisplaySpec, Rig, RigDisplayKind, RigMovementTiming, RigPicture};
pub use skeleton::{ArmatureFields, ArmatureNode, ArmaturePart};
pub use skin::BoneSkin;
