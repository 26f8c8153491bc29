//! A JSON layout's animations.

use super::JsonFields;
use crate::action::{Curve, CurveEnd, CurveShape};
use crate::color::Rgb;
use crate::studio_loader::animation::UiAnimationPlan;
use crate::studio_loader::motion::{MotionKey, WidgetMotion};
use crate::timeline::TimelineValue::{self, *};

const CUSTOM_CURVE: i32 = -1;
const QUADRATIC_OUT: i32 = 5;
const QUARTIC_OUT: i32 = 11;
const LAST_CURVE: i32 = 30;

pub fn animation_plans(file: JsonFields<'_>) -> impl Iterator<Item = UiAnimationPlan> {
    file.object("animation").list("actionlist").map(|animation| UiAnimationPlan {
        name: animation.text("name", ""),
        looping: animation.flag("loop"),
        frame_seconds: animation.float("unittime", 0.0),
        motions: animation.list("actionnodelist").map(|node| (node.integer("ActionTag", 0), motion(node))).collect(),
    })
}

fn motion(node: JsonFields<'_>) -> WidgetMotion {
    let properties: [fn(JsonFields<'_>) -> Option<TimelineValue>; 5] = [
        |key| key.optional_float("positionx").map(|_| Position(key.point("positionx", "positiony", 0.0))),
        |key| key.optional_float("scalex").map(|_| Scale(key.point("scalex", "scaley", 0.0))),
        |key| key.optional_float("rotation").map(Rotation),
        |key| key.optional_integer("opacity").map(|opacity| Alpha(opacity as u8)),
        |key| {
            let [r, g, b] = ["colorr", "colorg", "colorb"].map(|channel| key.integer(channel, 0) as u8);
            key.optional_integer("colorr").map(|_| Color(Rgb::new(r, g, b)))
        },
    ];
    WidgetMotion::new(properties.map(|read| {
        let key = |key| Some(MotionKey { value: read(key)?, frame: key.float("frameid", 0.0), curve: curve(key) });
        node.list("actionframelist").filter_map(key).collect()
    }))
}

fn curve(key: JsonFields<'_>) -> Curve {
    match key.integer("tweenType", 0) {
        CUSTOM_CURVE => {
            let numbers: Vec<_> =
                key.list("tweenParameter").map(|number| number.0.as_f64().unwrap_or(0.0) as f32).collect();
            let bezier = |&parameters| Curve { shape: CurveShape::Bezier, end: CurveEnd::In, parameters };
            numbers.first_chunk().map(bezier).unwrap_or_default()
        }
        // As cocos2d-x plays it.
        QUARTIC_OUT => Curve::of_tween_type(QUADRATIC_OUT, &[]),
        number @ 1..=LAST_CURVE => Curve::of_tween_type(number, &[]),
        _ => Curve::default(),
    }
}
