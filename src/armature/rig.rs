//! What a file says about its armatures. Games change the numbers that are in `Cell`s.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::pose::excess_turn;
use super::{BoneFrame, BonePose};
use crate::geometry::{Size, Vec2};

const MAX_BONES: usize = 1024;

#[derive(Default)]
pub struct RigFile {
    pub rigs: Vec<Rig>,
    pub pictures: Vec<RigPicture>,
    /// The sprite sheets beside the file, without their extensions.
    pub sheets: Vec<String>,
}

#[derive(Default)]
pub struct Rig {
    pub name: String,
    /// Of the editor that wrote it.
    pub version: f32,
    /// Each comes after its parent.
    pub bones: Vec<BoneSpec>,
    pub movements: Vec<RigMovement>,
}

pub struct BoneSpec {
    pub name: String,
    pub parent: String,
    pub rest: Cell<BonePose>,
    pub displays: Vec<DisplaySpec>,
}

/// The values of `DisplayType`.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RigDisplayKind {
    Skin,
    Armature,
    Particles,
    Other,
}

#[derive(Clone)]
pub struct DisplaySpec {
    pub kind: RigDisplayKind,
    /// Of a sprite frame, a rig or a particle file.
    pub name: String,
    /// Where a skin lies on its bone.
    pub pose: BonePose,
}

pub struct RigMovement {
    pub name: String,
    pub timing: Cell<RigMovementTiming>,
    pub tracks: Vec<BoneTrack>,
}

/// Lengths are in frames, of which there are 60 to the second.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct RigMovementTiming {
    /// How many frames the keys are spread over.
    pub duration: i32,
    pub speed: f32,
    /// How long the bones take to reach the first pose.
    pub lead_in: i32,
    /// How long one pass takes, or zero for `duration`.
    pub length: i32,
    pub looping: bool,
    pub easing: i32,
}

/// One bone's part in a movement.
pub struct BoneTrack {
    pub bone: String,
    pub timing: Cell<BoneTrackTiming>,
    /// In order of time.
    pub keys: Vec<BoneKey>,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct BoneTrackTiming {
    /// The share of a loop by which the bone lags.
    pub delay: f32,
    pub stretch: f32,
}

#[derive(Default)]
pub struct BoneKey {
    pub frame: Cell<BoneFrame>,
    pub event: String,
    /// What an armature on the bone starts to play.
    pub movement: String,
    pub sound: String,
    pub sound_effect: String,
}

pub struct RigPicture {
    pub name: String,
    pub size: Size,
    pub anchor: Vec2,
    /// Outlines for collisions, measured from the anchor.
    pub contours: Vec<Vec<Vec2>>,
}

impl Rig {
    /// What a file that names no version counts as.
    pub const OLDEST_VERSION: f32 = 0.1;

    /// In older files a key holds a bone's whole pose, and the rest pose places its skins.
    pub fn keys_are_relative(&self) -> bool {
        self.version >= 0.3
    }

    pub fn movement_named(&self, name: &str) -> Option<usize> {
        self.movements.iter().rposition(|movement| movement.name == name)
    }

    /// Moves each parent up to just before its first child.
    pub(super) fn order_bones(&mut self) -> Result<(), String> {
        let (rig, bones) = (&self.name, &self.bones);
        if bones.len() > MAX_BONES {
            return Err(format!("armature \"{rig}\" has {} bones, and the limit is {MAX_BONES}", bones.len()));
        }
        let index_of: FxHashMap<_, _> = bones.iter().enumerate().map(|(index, bone)| (&bone.name, index)).collect();
        let (mut ranks, mut placed) = (vec![None; bones.len()], 0);
        for bone in bones {
            let (mut line, mut name) = (Vec::new(), Some(&bone.name));
            while let Some(wanted) = name {
                let missing =
                    || format!("armature \"{rig}\" has no bone \"{wanted}\", which another has as its parent");
                let index = *index_of.get(wanted).ok_or_else(missing)?;
                if ranks[index].is_some() {
                    break;
                } else if line.len() == bones.len() {
                    return Err(format!("bone \"{wanted}\" of armature \"{rig}\" is its own ancestor"));
                }
                line.push(index);
                name = Some(&bones[index].parent).filter(|parent| !parent.is_empty());
            }
            for index in line.into_iter().rev() {
                (ranks[index], placed) = (Some(placed), placed + 1);
            }
        }
        // Of two bones with one name, only the later has a rank.
        let mut ranked: Vec<_> = self.bones.drain(..).zip(ranks).filter(|(_, rank)| rank.is_some()).collect();
        ranked.sort_by_key(|(_, rank)| *rank);
        self.bones = ranked.into_iter().map(|(bone, _)| bone).collect();
        Ok(())
    }
}

impl RigMovement {
    pub fn track_of(&self, bone: &str) -> Option<usize> {
        self.tracks.iter().position(|track| track.bone == bone && !track.keys.is_empty())
    }
}

impl BoneTrack {
    /// For the formats in which a key says how long it lasts. A copy of the last marks the end.
    pub(super) fn lay_end_to_end(&mut self) {
        let mut end = 0_i32;
        for frame in self.keys.iter_mut().map(|key| key.frame.get_mut()) {
            (frame.at, end) = (end, end.saturating_add(frame.duration.max(0)));
        }
        if let Some(last) = self.keys.last() {
            self.keys.push(BoneKey { frame: BoneFrame { at: end, ..last.frame.get() }.into(), ..BoneKey::default() });
        }
    }

    /// For the formats whose angles wrap round, so that no bone goes the long way from one key to the next.
    pub(super) fn unwrap_angles(&mut self) {
        for index in (1..self.keys.len()).rev() {
            let later = self.keys[index].frame.get().pose;
            let earlier = &mut self.keys[index - 1].frame.get_mut().pose;
            earlier.skew_x += excess_turn(later.skew_x - earlier.skew_x);
            earlier.skew_y += excess_turn(later.skew_y - earlier.skew_y);
        }
    }
}

pub fn without_extension(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
