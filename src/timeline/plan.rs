//! A timeline as plain data, which is what a file's reader gives.

use super::{TimelineAction, TimelineClass, TimelineClip, TimelineKey, TimelinePlayer, TimelineTrack, TimelineValue};
use crate::action::Action;
use crate::host::{Cx, Retained};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TimelinePlan {
    pub duration: i32,
    pub speed: f32,
    pub clips: Vec<(String, TimelineClip)>,
    pub tracks: Vec<TrackPlan>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TrackPlan {
    pub action_tag: i32,
    pub keys: Vec<KeyPlan>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeyPlan {
    pub index: u32,
    pub value: TimelineValue,
    pub text: Vec<u8>,
    pub tween: bool,
    pub tween_type: i32,
    pub easing: Vec<f32>,
}

impl KeyPlan {
    /// It tweens evenly.
    pub fn new(index: u32, value: TimelineValue) -> Self {
        Self { index, value, text: Vec::new(), tween: true, tween_type: 0, easing: Vec::new() }
    }
}

impl TimelinePlan {
    /// Makes a player, of the host's classes if there is a table of them.
    pub fn build(&self, cx: &mut Cx, class: Option<&'static TimelineClass>) -> Retained<Action> {
        let action = TimelinePlayer::create(cx, class);
        let player = TimelineAction::of(&action).expect("a player has just been made");
        player.duration.set(self.duration);
        player.speed.set(self.speed);
        for (name, clip) in &self.clips {
            player.cues().add_clip(name.as_bytes(), *clip, None);
        }
        for TrackPlan { action_tag, keys } in &self.tracks {
            let track = TimelineTrack::create(cx, class, *action_tag);
            for plan in keys {
                let key = TimelineKey::create(cx, class, plan.value);
                key.index.set(plan.index);
                key.tween.set(plan.tween);
                key.tween_type.set(plan.tween_type);
                key.engine.easing.replace(plan.easing.clone());
                key.set_text(&plan.text);
                track.insert(cx, &key, usize::MAX);
            }
            player.add_track(cx, &track);
        }
        action
    }
}
