//! The ExportJson of Cocos Studio's animation editor, up to 1.6.

use serde_json::Value;

use super::rig::{BoneKey, BoneSpec, BoneTrack, RigFile, RigMovement, without_extension};
use super::{BoneFrame, BonePose, BoneTrackTiming, DisplaySpec, Rig, RigDisplayKind, RigMovementTiming, RigPicture};
use crate::geometry::{Size, Vec2};
use crate::gl::BlendFunc;

const FIRST_WITH_FREE_ANGLES: f32 = 1.0;
const FIRST_WITH_COLORS: f32 = 1.1;
const FIRST_UNKNOWN: f32 = 2.0;

pub(super) fn parse(text: &str, folder: &str, scale: f32) -> Result<RigFile, String> {
    let root: Value = serde_json::from_str(text).map_err(|error| format!("it is not JSON: {error}"))?;
    if !root["armature_data"].is_array() {
        let version = ["Version", "version"].into_iter().map(|key| &root[key]).find(|version| !version.is_null());
        let version = version.map_or("no stated version".into(), |version| format!("version {version}"));
        return Err(format!("it is a JSON file of {version} with no \"armature_data\""));
    }
    let scale = scale * number(&root["content_scale"], 1.0);
    let rig = |armature: &Value| {
        let (name, version) = (string(&armature["name"]), number(&armature["version"], Rig::OLDEST_VERSION));
        if version >= FIRST_UNKNOWN {
            return Err(format!("armature \"{name}\" is of Cocos Studio {version}, and only 0.x and 1.x are read"));
        }
        let mut rig = Rig { name, version, ..Rig::default() };
        let reader = RigReader { folder, scale, version, keys_have_times: rig.keys_are_relative() };
        rig.bones = each(&armature["bone_data"], |bone| reader.bone(bone));
        if let Some(animation) = items(&root["animation_data"]).iter().rfind(|other| other["name"] == armature["name"])
        {
            rig.movements = each(&animation["mov_data"], |movement| reader.movement(movement));
        }
        Ok(rig)
    };
    Ok(RigFile {
        rigs: items(&root["armature_data"]).iter().map(rig).collect::<Result<_, _>>()?,
        pictures: each(&root["texture_data"], picture),
        sheets: each(&root["config_file_path"], |path| format!("{folder}{}", without_extension(&string(path)))),
    })
}

struct RigReader<'a> {
    folder: &'a str,
    scale: f32,
    version: f32,
    keys_have_times: bool,
}

impl RigReader<'_> {
    fn pose(&self, json: &Value) -> BonePose {
        let color = &json["color"];
        let tinted = self.version >= FIRST_WITH_COLORS && color.is_object();
        BonePose {
            x: number(&json["x"], 0.0) * self.scale,
            y: number(&json["y"], 0.0) * self.scale,
            z: integer(&json["z"], 0),
            skew_x: number(&json["kX"], 0.0),
            skew_y: number(&json["kY"], 0.0),
            scale_x: number(&json["cX"], 1.0),
            scale_y: number(&json["cY"], 1.0),
            turns: 0.0,
            tinted,
            tint: ["r", "g", "b", "a"].map(|channel| if tinted { integer(&color[channel], 255) } else { 255 }),
        }
    }

    fn bone(&self, json: &Value) -> BoneSpec {
        let displays = each(&json["display_data"], |display| self.display(display));
        BoneSpec {
            name: string(&json["name"]),
            parent: string(&json["parent"]),
            rest: self.pose(json).into(),
            displays,
        }
    }

    fn display(&self, json: &Value) -> DisplaySpec {
        let (kind, name) = match integer(&json["displayType"], 0) {
            0 => (RigDisplayKind::Skin, string(&json["name"])),
            1 => (RigDisplayKind::Armature, string(&json["name"])),
            2 => (RigDisplayKind::Particles, format!("{}{}", self.folder, string(&json["plist"]))),
            _ => (RigDisplayKind::Other, String::new()),
        };
        DisplaySpec { kind, name, pose: self.pose(&json["skin_data"][0]) }
    }

    fn movement(&self, json: &Value) -> RigMovement {
        let timing = RigMovementTiming {
            duration: integer(&json["dr"], 0),
            speed: number(&json["sc"], 1.0),
            lead_in: integer(&json["to"], 0),
            length: integer(&json["drTW"], 0),
            looping: json["lp"].as_bool().unwrap_or(true),
            easing: integer(&json["twE"], BoneFrame::LINEAR),
        };
        let tracks = each(&json["mov_bone_data"], |track| self.track(track));
        RigMovement { name: string(&json["name"]), timing: timing.into(), tracks }
    }

    fn track(&self, json: &Value) -> BoneTrack {
        let timing = BoneTrackTiming { delay: number(&json["dl"], 0.0), stretch: 1.0 }.into();
        let keys = each(&json["frame_data"], |key| self.key(key));
        let mut track = BoneTrack { bone: string(&json["name"]), timing, keys };
        if self.keys_have_times {
            track.keys.sort_by_key(|key| key.frame.get().at);
        } else {
            track.lay_end_to_end();
        }
        if self.version < FIRST_WITH_FREE_ANGLES {
            track.unwrap_angles();
        }
        track
    }

    fn key(&self, json: &Value) -> BoneKey {
        let factor = |key: &str, usual: u32| integer(&json[key], usual.cast_signed()).cast_unsigned();
        let usual = BlendFunc::PREMULTIPLIED;
        let frame = BoneFrame {
            pose: self.pose(json),
            at: integer(&json["fi"], 0),
            duration: integer(&json["dr"], 1),
            easing: integer(&json["twE"], BoneFrame::LINEAR),
            easing_parameter_count: items(&json["twEP"]).len().min(8) as i32,
            easing_parameters: std::array::from_fn(|index| number(&json["twEP"][index], 0.0)),
            tweens: json["tweenFrame"].as_bool().unwrap_or(true),
            display: integer(&json["dI"], 0),
            blend: BlendFunc { src: factor("bd_src", usual.src), dst: factor("bd_dst", usual.dst) },
        };
        BoneKey { frame: frame.into(), event: string(&json["evt"]), ..BoneKey::default() }
    }
}

fn picture(json: &Value) -> RigPicture {
    let pair = |json: &Value, x: &str, y: &str| Vec2::new(number(&json[x], 0.0), number(&json[y], 0.0));
    let contour = |json: &Value| items(&json["vertex"]).iter().rev().map(|point| pair(point, "x", "y")).collect();
    RigPicture {
        name: string(&json["name"]),
        size: Size::new(number(&json["width"], 0.0), number(&json["height"], 0.0)),
        anchor: pair(json, "pX", "pY"),
        contours: each(&json["contour_data"], contour),
    }
}

fn items(json: &Value) -> &[Value] {
    json.as_array().map_or(&[], Vec::as_slice)
}

fn each<T>(json: &Value, read: impl Fn(&Value) -> T) -> Vec<T> {
    items(json).iter().map(read).collect()
}

fn string(json: &Value) -> String {
    json.as_str().unwrap_or_default().to_owned()
}

fn real(json: &Value) -> Option<f64> {
    json.as_f64().or_else(|| json.as_str()?.parse().ok())
}

fn number(json: &Value, usual: f32) -> f32 {
    real(json).map_or(usual, |number| number as f32)
}

fn integer(json: &Value, usual: i32) -> i32 {
    real(json).map_or(usual, |number| number as i32)
}
