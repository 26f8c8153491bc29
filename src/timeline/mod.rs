//! Cocos Studio's timelines. A player is an action that holds tracks, and a track holds the keys of one property of
//! one node. C++ calls the three `ActionTimeline`, `Timeline` and `Frame`.

mod binding;
mod class;
mod cues;
mod cursor;
mod key;
mod plan;
mod player;
mod skeleton;
#[cfg(test)]
mod tests;
mod track;
mod value;

pub use binding::{EditorData, tagged_nodes};
pub use class::{TimelineClass, TimelineOrigin};
pub use cues::{Cue, EventCue, TimelineClip};
pub use key::{TimelineKey, TimelineKeyInternals};
pub use plan::{KeyPlan, TimelinePlan, TrackPlan};
pub use player::{TimelineAction, TimelinePlayer};
pub use skeleton::{SkeletonBone, SkeletonQuery};
pub use track::{TimelineTrack, TimelineTrackInternals};
pub use value::{NestedMode, NestedPlayback, TimelineValue, set_blend, show_file};
