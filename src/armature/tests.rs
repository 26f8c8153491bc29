use proptest::prelude::*;

use super::file::{PositionScales, parse};
use super::rig::RigFile;
use super::tween::{BoneTween, TweenCue, TweenStep};
use super::{BoneFrame, RigClock, RigMovementTiming};
use crate::host::Dialect;
use crate::property::{damaged, seeded};

const FLASH: &str = r#"<skeleton version="1.5"><armatures><armature name="a"><b name="arm"><d name="p"/></b>
    <b name="hand" parent="arm"/></armature></armatures><animations><animation name="a"><mov name="m" dr="2">
    <b name="arm" sc="1" dl="0"><f x="10" y="0" kX="90" kY="90" dr="2" twE="2"/><f dr="1" evt="e"/></b>
    <b name="hand"><f x="10" y="5" kX="90" kY="90"/></b></mov></animation></animations>
    <TextureAtlas><SubTexture name="p" width="4" height="4" pX="2" pY="2"/></TextureAtlas></skeleton>"#;

fn read(text: &str) -> Result<RigFile, String> {
    parse(text.as_bytes(), "art/", PositionScales { json: 1.0, flash: 1.0 })
}

fn refusal(text: &str) -> String {
    read(text).err().expect("the file should be refused")
}

fn with_bones(bones: &str) -> String {
    format!(r#"{{"armature_data": [{{"name": "a", "version": 1.6, "bone_data": [{bones}]}}]}}"#)
}

fn with_keys(version: f32, keys: &str) -> RigFile {
    let movement = format!(r#"{{"name": "m", "dr": 11, "mov_bone_data": [{{"name": "b", "frame_data": [{keys}]}}]}}"#);
    let animations = format!(r#""animation_data": [{{"name": "a", "mov_data": [{movement}]}}]"#);
    read(&format!(r#"{{"armature_data": [{{"name": "a", "version": {version}}}], {animations}}}"#)).unwrap()
}

fn frames(file: &RigFile, track: usize) -> Vec<BoneFrame> {
    file.rigs[0].movements[0].tracks[track].keys.iter().map(|key| key.frame.get()).collect()
}

#[test]
fn parents_come_first_in_a_file_with_a_byte_order_mark() {
    let bones = r#"{"name": "hand", "parent": "arm"}, {"name": "leg"}, {"name": "arm", "parent": ""}"#;
    let file = read(&format!("\u{feff}\r\n{}", with_bones(bones))).unwrap();
    assert_eq!(file.rigs[0].bones.iter().map(|bone| &*bone.name).collect::<Vec<_>>(), ["arm", "hand", "leg"]);
}

#[test]
fn bones_that_form_no_tree_are_refused() {
    assert!(refusal(&with_bones(r#"{"name": "x", "parent": "y"}, {"name": "y", "parent": "x"}"#)).contains("ancestor"));
    assert!(refusal(&with_bones(r#"{"name": "x", "parent": "gone"}"#)).contains("no bone \"gone\""));
    assert!(refusal(&with_bones(&vec!["{}"; 1025].join(","))).contains("the limit is 1024"));
}

#[test]
fn other_kinds_and_versions_are_refused_by_name() {
    assert!(refusal(r#"{"armature_data": [{"name": "a", "version": 2.5}]}"#).contains("Cocos Studio 2.5"));
    assert!(refusal(r#"{"Version": "3.10.0.0", "Content": {}}"#).contains("3.10.0.0"));
    assert!(refusal(r#"<dragonBones version="3.0"/>"#).contains("<dragonBones> of version \"3.0\""));
    assert!(refusal(&format!("{:\0<32}{:\0<32}", "Cocostudio-UI", "V1.0.1")).contains("binary format V1.0.1"));
    assert!(refusal("").contains("neither"));
}

#[test]
fn old_keys_are_laid_end_to_end_and_turn_the_short_way() {
    let keys = frames(&with_keys(0.1, r#"{"dr": 4, "kX": 3.0}, {"dr": 6, "kX": -3.0}"#), 0);
    assert_eq!(keys.iter().map(|key| key.at).collect::<Vec<_>>(), [0, 4, 10]);
    assert!((keys[0].pose.skew_x - (3.0 - std::f32::consts::TAU)).abs() < 1e-6);
}

#[test]
fn flash_keys_become_relative_to_the_parent() {
    let hand = frames(&read(FLASH).unwrap(), 1)[0].pose;
    assert!([hand.x - 5.0, hand.y, hand.skew_x, hand.skew_y].iter().all(|error| error.abs() < 1e-5), "{hand:?}");
}

/// Plays the only track, and gives the bone's x after each step of so many frames, and the keys of its events.
fn play(file: &RigFile, looping: bool, steps: &[f32]) -> (Vec<f32>, Vec<usize>) {
    let (movement, tween) = (&file.rigs[0].movements[0], &mut BoneTween::default());
    let (clock, shown, track) = (RigClock::default(), BoneFrame::default(), &movement.tracks[0]);
    let mut step =
        TweenStep { tween, clock, shown, track, dialect: Dialect::V3, cues: Default::default(), posed: false };
    step.start(&RigMovementTiming { looping, length: 10, ..movement.timing.get() }, false);
    step.advance(0.0);
    let mut x_after = |frames: &f32| {
        step.advance(frames / 60.0);
        step.shown.pose.x.round()
    };
    let places = steps.iter().map(&mut x_after).collect();
    let event = |cue: &TweenCue| if let TweenCue::Event { key, .. } = cue { Some(*key) } else { None };
    (places, step.cues.iter().filter_map(event).collect())
}

#[test]
fn a_long_step_passes_every_event_and_a_hitch_none() {
    let file = with_keys(1.6, r#"{"fi": 0}, {"fi": 2, "evt": "a"}, {"fi": 4, "evt": "b"}, {"fi": 10, "x": 60}"#);
    assert_eq!(play(&file, false, &[7.0, 30.0]), (vec![30.0, 60.0], vec![1, 2]));
    assert_eq!(play(&file, false, &[61.0]), (vec![0.0], vec![]));
}

#[test]
fn a_key_holds_eases_or_hides() {
    let x_at_half =
        |first: &str| play(&with_keys(1.6, &format!(r#"{first}, {{"fi": 10, "x": 100}}"#)), true, &[5.0]).0[0];
    assert_eq!(x_at_half("{}"), 50.0);
    assert_eq!(x_at_half(r#"{"twE": 4}"#), 25.0);
    assert_eq!(x_at_half(r#"{"tweenFrame": false}"#), 0.0);
    assert_eq!(x_at_half(r#"{"dI": -1}"#), 100.0);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_damaged_flash_file_is_refused_or_has_its_parents_first(bytes in damaged([FLASH])) {
        let file = parse(&bytes, "", PositionScales { json: 1.0, flash: 1.0 });
        for rig in file.iter().flat_map(|file| &file.rigs) {
            for (index, bone) in rig.bones.iter().enumerate() {
                prop_assert!(bone.parent.is_empty() || rig.bones[..index].iter().any(|above| above.name == bone.parent));
            }
        }
    }
}
