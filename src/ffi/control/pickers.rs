//! The colour picker and its two parts.

use super::with_pinned;
use crate::color::Rgb;
use crate::control::{ColourPicker, Hsv, HuePicker, RgbaDouble, ShadePicker};
use crate::event::{Touch, TouchPhase};
use crate::geometry::Vec2;

#[unsafe(no_mangle)]
pub extern "C" fn cocos_hsv_from_rgb(color: RgbaDouble) -> Hsv {
    color.into()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_hsv_to_rgb(color: Hsv) -> RgbaDouble {
    color.into()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_hue_picker_set_fraction(view: HuePicker<'_>, fraction: f32) {
    with_pinned(view.disc.control.node, |cx| view.set_fraction(cx, fraction));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_hue_picker_point_at(view: HuePicker<'_>, point: Vec2) {
    with_pinned(view.disc.control.node, |cx| view.point_at(cx, point));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_hue_picker_pick(view: HuePicker<'_>, point: Vec2) -> bool {
    with_pinned(view.disc.control.node, |cx| view.pick(cx, point))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_hue_picker_on_touch(
    view: HuePicker<'_>,
    phase: TouchPhase,
    touch: Option<&Touch>,
) -> bool {
    with_pinned(view.disc.control.node, |cx| {
        touch.and_then(|touch| view.disc.point_of(cx, phase, touch)).is_some_and(|point| view.pick(cx, point))
    })
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_shade_picker_show_hue(view: ShadePicker<'_>, hsv: Hsv) {
    with_pinned(view.disc.control.node, |cx| view.show_hue(cx, hsv));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_shade_picker_show_shade(view: ShadePicker<'_>, hsv: Hsv) {
    with_pinned(view.disc.control.node, |cx| view.show_shade(cx, hsv));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_shade_picker_point_at(view: ShadePicker<'_>, point: Vec2) {
    with_pinned(view.disc.control.node, |cx| view.point_at(cx, point));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_shade_picker_pick(view: ShadePicker<'_>, point: Vec2) -> bool {
    with_pinned(view.disc.control.node, |cx| view.pick(cx, point))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_shade_picker_on_touch(
    view: ShadePicker<'_>,
    phase: TouchPhase,
    touch: Option<&Touch>,
) -> bool {
    with_pinned(view.disc.control.node, |cx| {
        touch.and_then(|touch| view.disc.point_of(cx, phase, touch)).is_some_and(|point| view.pick(cx, point))
    })
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_colour_picker_set_color(view: ColourPicker<'_>, color: Rgb) {
    with_pinned(view.control.node, |cx| view.set_color(cx, color));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_colour_picker_set_enabled(view: ColourPicker<'_>, enabled: bool) {
    with_pinned(view.control.node, |cx| view.set_enabled(cx, enabled));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_colour_picker_show(view: ColourPicker<'_>, with_shade: bool) {
    with_pinned(view.control.node, |cx| view.show_hsv(cx, with_shade));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_colour_picker_report(view: ColourPicker<'_>) {
    with_pinned(view.control.node, |cx| view.report(cx));
}
