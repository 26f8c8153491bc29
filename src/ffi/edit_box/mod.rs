//! A box in which text is typed. Before `cocos_edit_box_attach`, the other functions do nothing.

use super::pinning::with_pinned;
use crate::edit_box::{EditBackground, EditBackgrounds, EditReport, EditStyle, Editor};
use crate::geometry::Rect;
use crate::host::{Cx, Str};
use crate::node::Node;

fn with_editor(node: &Node, body: impl FnOnce(&mut Cx, &Editor)) {
    with_pinned(node, |cx| node.attachment().map(|editor| body(cx, &editor)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_edit_box_attach(node: &Node, report: EditReport) {
    with_pinned(node, |cx| node.attachment().unwrap_or_else(|| Editor::attach(cx, node, report)));
}

/// It also takes the node's size.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_edit_box_configure(node: &Node, style: EditStyle<'_>) {
    with_editor(node, |cx, editor| editor.configure(cx, node, |settings| *settings = style.into()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_edit_box_set_text(node: &Node, text: Str<'_>) {
    with_editor(node, |cx, editor| editor.set_text(cx, node, &text.text()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_edit_box_begin(node: &Node) {
    with_editor(node, |cx, editor| editor.begin(cx, node));
}

/// The delegate is not told.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_edit_box_drop_keyboard(node: &Node) {
    with_editor(node, |cx, editor| editor.finish(cx, node, None));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_edit_box_set_background(
    view: EditBackgrounds<'_>,
    which: EditBackground,
    sprite: Option<&Node>,
) {
    with_pinned(view.node, |cx| view.set(cx, which, sprite));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_edit_box_show_background(view: EditBackgrounds<'_>, which: EditBackground) {
    with_pinned(view.node, |cx| view.show(cx, which));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_edit_box_fit_backgrounds(view: EditBackgrounds<'_>) {
    with_pinned(view.node, |cx| view.arrange(cx));
}

/// Returns the part of `center` that lies within the picture.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_edit_box_set_cap_insets(
    view: EditBackgrounds<'_>,
    which: EditBackground,
    center: Rect,
) -> Rect {
    with_pinned(view.node, |_| view.set_center(which, center))
}
