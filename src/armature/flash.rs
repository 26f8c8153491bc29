//! The XML of DragonBones, the Flash plug-in that came before Cocos Studio, up to 2.2. Its y axis points down, its
//! angles are in degrees, and its keys are measured from the armature rather than from a bone's parent.

use super::rig::{BoneKey, BoneSpec, BoneTrack, RigFile, RigMovement};
use super::{BoneFrame, BonePose, BoneTrackTiming, DisplaySpec, Rig, RigDisplayKind, RigMovementTiming, RigPicture};
use crate::geometry::{Size, Vec2};
use crate::gl::BlendFunc;
use crate::xml::{Document, Element};

/// From this version on, the attributes for cocos2d-x have a prefix.
const FIRST_WITH_PREFIX: f32 = 2.0;

pub(super) fn parse(text: &[u8], scale: f32) -> Result<RigFile, String> {
    let document = Document::new(text).map_err(|error| error.to_string())?;
    let root = document.root().map_err(|error| error.to_string())?;
    let Some(armatures) = root.first("armatures") else {
        let (kind, version) = (String::from_utf8_lossy(root.tag.name()), string(&root, "version"));
        return Err(format!("it is a <{kind}> of version \"{version}\", not a <skeleton> of DragonBones up to 2.2"));
    };
    let prefix = if root.float("version") >= FIRST_WITH_PREFIX { "cocos2d_" } else { "" };
    let reader = FlashReader { prefix, scale };
    let section = |outer, inner| root.first(outer).into_iter().flat_map(move |section| section.all(inner));
    let rig = |armature: &Element| {
        let (name, bones) = (string(armature, "name"), armature.all("b").map(bone).collect::<Vec<_>>());
        let animation = section("animations", "animation").find(|animation| string(animation, "name") == name);
        let movements = animation.into_iter().flat_map(|animation| animation.all("mov"));
        let movements = movements.map(|movement| reader.movement(movement, &bones)).collect();
        Rig { name, version: Rig::OLDEST_VERSION, bones, movements }
    };
    let pictures = section("TextureAtlas", "SubTexture").map(|picture| reader.picture(picture)).collect();
    Ok(RigFile { rigs: armatures.all("armature").map(rig).collect(), pictures, sheets: Vec::new() })
}

fn bone(xml: &Element) -> BoneSpec {
    let display = |xml: &Element| {
        let kind = if xml.integer("isArmature") == 0 { RigDisplayKind::Skin } else { RigDisplayKind::Armature };
        DisplaySpec { kind, name: string(xml, "name"), pose: BonePose::default() }
    };
    let rest = BonePose { z: xml.integer("z"), ..BonePose::default() }.into();
    let displays = xml.all("d").map(display).collect();
    BoneSpec { name: string(xml, "name"), parent: string(xml, "parent"), rest, displays }
}

struct FlashReader {
    prefix: &'static str,
    scale: f32,
}

impl FlashReader {
    fn prefixed(&self, xml: &Element, attribute: &str) -> f32 {
        xml.float(&format!("{}{attribute}", self.prefix))
    }

    fn movement(&self, xml: &Element, bones: &[BoneSpec]) -> RigMovement {
        let timing = RigMovementTiming {
            duration: xml.integer("dr"),
            speed: 1.0,
            lead_in: xml.integer("to"),
            length: xml.integer("drTW"),
            looping: number(xml, "lp", 1.0) != 0.0,
            easing: easing(xml),
        };
        let track = |bone: &BoneSpec| {
            let named = |name: &str| xml.all("b").find(|track| track.bytes("name") == name.as_bytes());
            Some(self.track(named(&bone.name)?, named(&bone.parent)))
        };
        RigMovement {
            name: string(xml, "name"),
            timing: timing.into(),
            tracks: bones.iter().filter_map(track).collect(),
        }
    }

    fn track(&self, xml: &Element, parent: Option<&Element>) -> BoneTrack {
        let delay = xml.float("dl");
        let timing = BoneTrackTiming { delay: delay - f32::from(delay > 0.0), stretch: number(xml, "sc", 1.0) }.into();
        let mut parent_keys = parent.into_iter().flat_map(|parent| parent.all("f"));
        let (mut now, mut parent_end, mut parent_key) = (0, 0, None);
        let keys = xml.all("f").map(|key| {
            while parent_end <= now
                && let Some(next) = parent_keys.next()
            {
                (parent_key, parent_end) = (Some(next), parent_end + i64::from(duration(next)));
            }
            now += i64::from(duration(key));
            self.key(key, parent_key)
        });
        let mut track = BoneTrack { bone: string(xml, "name"), timing, keys: keys.collect() };
        track.unwrap_angles();
        track.lay_end_to_end();
        track
    }

    fn unscaled_pose(&self, xml: &Element) -> BonePose {
        let (x, y) = (self.prefixed(xml, "x") * self.scale, -self.prefixed(xml, "y") * self.scale);
        let (skew_x, skew_y) = (xml.float("kX").to_radians(), -xml.float("kY").to_radians());
        BonePose { x, y, skew_x, skew_y, z: xml.integer("z"), turns: xml.float("twR"), ..BonePose::default() }
    }

    fn key(&self, xml: &Element, parent: Option<&Element>) -> BoneKey {
        let (scale_x, scale_y) = (number(xml, "cX", 1.0), number(xml, "cY", 1.0));
        let mut pose = BonePose { scale_x, scale_y, ..self.unscaled_pose(xml) };
        if let Some(parent) = parent {
            pose = pose.with_transform(pose.transform().then(self.unscaled_pose(parent).transform().inverse()));
        }
        if let Some(color) = xml.first("colorTransform") {
            let channel = |name| 2.55 * f64::from(color.integer(&format!("{name}M"))) + f64::from(color.integer(name));
            (pose.tinted, pose.tint) = (true, ["r", "g", "b", "a"].map(|name| channel(name) as i32));
        }
        let frame = BoneFrame {
            pose,
            duration: duration(xml),
            easing: easing(xml),
            tweens: !matches!(&*xml.bytes("tweenFrame"), b"false" | b"0"),
            display: xml.integer("dI"),
            blend: blend(xml.integer("bd")),
            ..BoneFrame::default()
        };
        let [event, movement, sound, sound_effect] = ["evt", "mov", "sd", "sdE"].map(|name| string(xml, name));
        BoneKey { frame: frame.into(), event, movement, sound, sound_effect }
    }

    fn picture(&self, xml: &Element) -> RigPicture {
        let (width, height) = (xml.float("width"), xml.float("height"));
        let anchor = Vec2::new(self.prefixed(xml, "pX") / width, (height - self.prefixed(xml, "pY")) / height);
        let point = |xml: &Element| Vec2::new(xml.float("x"), -xml.float("y"));
        let contours = xml.all("con").map(|contour| contour.all("con_vt").map(point).collect()).collect();
        RigPicture { name: string(xml, "name"), size: Size::new(width, height), anchor, contours }
    }
}

fn duration(key: &Element) -> i32 {
    number(key, "dr", 1.0) as i32
}

/// Flash's 2 eases at both ends, which is `Sine_EaseInOut`.
fn easing(xml: &Element) -> i32 {
    match xml.integer("twE") {
        2 => 3,
        other => other,
    }
}

/// By the number of a `BlendType`.
fn blend(kind: i32) -> BlendFunc {
    match kind {
        3 => BlendFunc { src: glow::DST_COLOR, dst: glow::ONE_MINUS_SRC_ALPHA },
        5 => BlendFunc { src: glow::ONE, dst: glow::ONE_MINUS_SRC_COLOR },
        8 => BlendFunc::ADDITIVE,
        _ => BlendFunc::PREMULTIPLIED,
    }
}

fn number(xml: &Element, attribute: &str, usual: f32) -> f32 {
    if xml.has(attribute) { xml.float(attribute) } else { usual }
}

fn string(xml: &Element, attribute: &str) -> String {
    String::from_utf8_lossy(&xml.bytes(attribute)).into_owned()
}
