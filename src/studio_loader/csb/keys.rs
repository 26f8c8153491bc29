//! A .csb file's timeline.

use super::table::FlatTable;
use crate::files::{self, FileName};
use crate::geometry::Vec2;
use crate::gl::BlendFunc;
use crate::timeline::{KeyPlan, NestedMode, NestedPlayback, TimelineClip, TimelinePlan, TimelineValue, TrackPlan};

/// Every kind of key starts with these fields.
const INDEX: usize = 0;
const TWEEN: usize = 1;
const VALUE: usize = 2;
const EASING: usize = 3;
const NESTED_EASING: usize = 5;

pub fn timeline<'a>(action: FlatTable<'a>, clips: impl Iterator<Item = FlatTable<'a>>) -> TimelinePlan {
    let clip =
        |clip: FlatTable<'_>| (clip.text(0), TimelineClip { start: clip.integer(1, 0), end: clip.integer(2, 0) });
    let mut tracks: Vec<_> = action.tables(2).map(track).filter(|(property, _)| !property.is_empty()).collect();
    // The order in which cocos2d-x applies them. It shows in the order of one frame's events.
    tracks.sort_by(|(a, first), (b, second)| (first.action_tag, a).cmp(&(second.action_tag, b)));
    TimelinePlan {
        duration: action.integer(0, 0),
        speed: action.float(1, 0.0),
        clips: clips.map(clip).collect(),
        tracks: tracks.into_iter().map(|(_, track)| track).collect(),
    }
}

fn track(table: FlatTable<'_>) -> (String, TrackPlan) {
    let property = table.text(0);
    let keys = table.tables(2).filter_map(|choices| key(&property, choices)).collect();
    (property, TrackPlan { action_tag: table.integer(1, 0), keys })
}

/// `choices` has a field for each type of value, of which the property says which is set.
fn key(property: &str, choices: FlatTable<'_>) -> Option<KeyPlan> {
    use TimelineValue::*;
    let (choice, read): (usize, fn(FlatTable<'_>) -> TimelineValue) = match property {
        "Position" => (0, |key| Position(key.point(VALUE, Vec2::ZERO))),
        "Scale" => (1, |key| Scale(key.point(VALUE, Vec2::ONE))),
        "RotationSkew" => (1, |key| RotationSkew(key.point(VALUE, Vec2::ZERO))),
        "AnchorPoint" => (1, |key| Anchor(key.point(VALUE, Vec2::MIDDLE))),
        "CColor" => (2, |key| Color(key.color(VALUE).rgb())),
        "FileData" => (3, |_| Texture),
        "FrameEvent" => (4, |_| Event),
        "Alpha" => (5, |key| Alpha(key.integer(VALUE, 0) as u8)),
        "ZOrder" => (5, |key| ZOrder(key.integer(VALUE, 0))),
        "VisibleForFrame" => (6, |key| Visible(key.flag(VALUE, true))),
        "ActionValue" => (7, nested),
        "BlendFunc" => (8, |key| Blend(key.blend(VALUE).unwrap_or(BlendFunc::PREMULTIPLIED))),
        _ => return None,
    };
    let table = Some(choices.table(choice)).filter(|table| table.exists())?;
    let mut key = KeyPlan::new(table.integer(INDEX, 0).cast_unsigned(), read(table));
    key.tween = table.flag(TWEEN, true);
    key.text = match key.value {
        Event => table.text(VALUE).into(),
        Nested(_) => table.text(3).into(),
        Texture => picture_name(table),
        _ => Vec::new(),
    };
    let easing = table.table(if matches!(key.value, Nested(_)) { NESTED_EASING } else { EASING });
    // cocos2d-x fades evenly, whatever curve the editor shows.
    if easing.exists() && !matches!(key.value, Alpha(_) | Blend(_)) {
        (key.tween_type, key.easing) = (easing.integer(0, -1), easing.coordinates(1));
    }
    Some(key)
}

fn nested(key: FlatTable<'_>) -> TimelineValue {
    let mode = match key.integer(VALUE, 0) {
        0 => NestedMode::Loop,
        1 => NestedMode::Once,
        _ => NestedMode::Still,
    };
    TimelineValue::Nested(NestedPlayback { mode, start: 0, end: 0, still_frame: key.integer(4, 0), by_name: true })
}

/// A file is found now, since the search paths may have changed by the time that it shows.
fn picture_name(key: FlatTable<'_>) -> Vec<u8> {
    let picture = key.picture(VALUE);
    let path = (!picture.in_sheet && !picture.name.is_empty()).then(|| files::resolve(&picture.name)).flatten();
    path.map_or(picture.name.into(), |path| path.name_bytes().into())
}
