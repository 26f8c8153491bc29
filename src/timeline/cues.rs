//! A timeline's named clips, and the callbacks that wait for its frames.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::TimelineKey;
use crate::host::Cx;

pub type Cue = Rc<dyn Fn(&mut Cx)>;
pub type EventCue = Rc<dyn Fn(&mut Cx, &TimelineKey)>;

/// A range of frames, with both its ends.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimelineClip {
    pub start: i32,
    pub end: i32,
}

#[derive(Default)]
pub struct Cues {
    pub on_event: Option<EventCue>,
    pub on_last_frame: Option<Cue>,
    /// Each with the callback for its end, which a copy of the timeline keeps.
    clips: BTreeMap<Vec<u8>, (TimelineClip, Option<Cue>)>,
    /// By frame and then by name, which is the order in which they are called.
    frame_ends: BTreeMap<i32, BTreeMap<Vec<u8>, Cue>>,
}

impl Cues {
    pub fn clip(&self, name: &[u8]) -> Option<TimelineClip> {
        self.clips.get(name).map(|(clip, _)| *clip)
    }

    /// Logs an error if there is none.
    pub fn require_clip(&self, name: &[u8]) -> Option<TimelineClip> {
        let clip = self.clip(name);
        if clip.is_none() {
            log::error!("the timeline has no animation named \"{}\"", String::from_utf8_lossy(name));
        }
        clip
    }

    pub fn clip_names(&self) -> impl Iterator<Item = &[u8]> {
        self.clips.keys().map(Vec::as_slice)
    }

    /// Fails if the name is taken.
    pub fn add_clip(&mut self, name: &[u8], clip: TimelineClip, on_end: Option<Cue>) -> bool {
        if self.clips.contains_key(name) {
            log::warn!("the timeline already has an animation named \"{}\"", String::from_utf8_lossy(name));
            return false;
        }
        self.clips.insert(name.into(), (clip, None));
        self.set_clip_end(name, on_end)
    }

    pub fn remove_clip(&mut self, name: &[u8]) {
        if let Some(clip) = self.require_clip(name) {
            self.clips.remove(name);
            self.remove_frame_end(clip.end, name);
        }
    }

    /// Fails if there is no such clip.
    pub fn set_clip_end(&mut self, name: &[u8], on_end: Option<Cue>) -> bool {
        let Some(clip) = self.require_clip(name) else { return false };
        self.clips.insert(name.into(), (clip, on_end.clone()));
        self.add_frame_end(clip.end, name, on_end);
        true
    }

    pub fn add_frame_end(&mut self, frame: i32, name: &[u8], cue: Option<Cue>) {
        if let Some(cue) = cue {
            self.frame_ends.entry(frame).or_default().insert(name.into(), cue);
        }
    }

    pub fn remove_frame_end(&mut self, frame: i32, name: &[u8]) {
        self.frame_ends.entry(frame).and_modify(|cues| drop(cues.remove(name)));
    }

    /// Those of one frame, or else of all.
    pub fn clear_frame_ends(&mut self, frame: Option<i32>) {
        self.frame_ends.retain(|other, _| frame.is_some_and(|frame| frame != *other));
    }

    pub(super) fn at_end_of(&self, frame: i32) -> impl Iterator<Item = Cue> {
        self.frame_ends.get(&frame).into_iter().flat_map(BTreeMap::values).cloned()
    }

    pub(super) fn copy_clips_to(&self, other: &mut Self) {
        for (name, (clip, on_end)) in &self.clips {
            other.add_clip(name, *clip, on_end.clone());
        }
    }
}
