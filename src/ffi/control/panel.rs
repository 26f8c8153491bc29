//! 2.x's nine-slice sprite.

use super::with_pinned;
use crate::color::Rgb;
use crate::control::SlicedPanel;
use crate::geometry::Rect;
use crate::node::Node;

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_panel_slice(
    view: SlicedPanel<'_>,
    batch: Option<&Node>,
    rect: Rect,
    rotated: bool,
    cap_insets: Rect,
) -> bool {
    with_pinned(view.node, |cx| view.slice(cx, batch, rect, rotated, cap_insets))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_panel_set_cap_insets(view: SlicedPanel<'_>, cap_insets: Rect) {
    with_pinned(view.node, |cx| view.set_cap_insets(cx, cap_insets));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_panel_insets_within(
    view: SlicedPanel<'_>,
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
) -> Rect {
    with_pinned(view.node, |_| view.insets_within(left, top, right, bottom))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_panel_lay_out(view: SlicedPanel<'_>) {
    with_pinned(view.node, |cx| view.lay_out(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_panel_share_color(view: SlicedPanel<'_>, color: Rgb) {
    with_pinned(view.node, |cx| view.sprites().for_each(|piece| piece.dispatch().set_color(cx, color)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_panel_share_opacity(view: SlicedPanel<'_>, opacity: u8) {
    with_pinned(view.node, |cx| view.sprites().for_each(|piece| piece.dispatch().set_opacity(cx, opacity)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_panel_set_opacity_modifies_rgb(view: SlicedPanel<'_>, modifies: bool) {
    with_pinned(view.node, |cx| {
        view.sprites().for_each(|piece| piece.dispatch().set_opacity_modifies_rgb(cx, modifies))
    });
}
