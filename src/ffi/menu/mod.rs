//! Menus, their items, and the layer that shows one of several.

mod items;

use std::ptr;

use super::pinning::with_pinned;
use crate::event::{Touch, TouchPhase};
use crate::geometry::{Size, Vec2};
use crate::host::{self, Counted, ObjectList, Pinned, enter};
use crate::menu::{self, Menu, MenuAxis, MenuClass, Multiplex};
use crate::node::Node;

fn pointer(node: Option<Pinned<Node>>) -> *const Node {
    node.as_deref().map_or(ptr::null(), ptr::from_ref)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_menu_init(menu: Menu<'_>, items: ObjectList<Node>) {
    with_pinned(menu.node, |cx| menu.init(cx, &items.as_slice().iter().map(|it| it.pin()).collect::<Vec<_>>()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_menu_on_touch(menu: Menu<'_>, phase: TouchPhase, touch: Option<&Touch>) -> bool {
    with_pinned(menu.node, |cx| menu.on_touch(cx, phase, touch))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_menu_stop_tracking(menu: Menu<'_>) {
    with_pinned(menu.node, |cx| menu.stop_tracking(cx));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_menu_forget(menu: Menu<'_>, child: Option<&Node>) {
    menu.forget(child);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_menu_item_at(class: &MenuClass, menu: &Node, point: Vec2) -> *const Node {
    with_pinned(menu, |cx| pointer(menu::item_at(cx, class, menu, point)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_menu_align_in_line(menu: &Node, axis: MenuAxis, padding: f32) {
    with_pinned(menu, |cx| menu::align_in_line(cx, menu, axis, padding));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_menu_align_in_groups(
    menu: &Node,
    axis: MenuAxis,
    counts: *const u32,
    groups: usize,
    area: Size,
) {
    // SAFETY: The caller lends one count for each group.
    with_pinned(menu, |cx| menu::align_in_groups(cx, menu, axis, unsafe { host::slice(counts, groups) }, area));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_multiplex_show_first(multiplex: Multiplex<'_>) {
    with_pinned(multiplex.node, |cx| multiplex.show_first(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_multiplex_switch_to(
    multiplex: Multiplex<'_>,
    index: u32,
    cleanup: bool,
    discard_current: bool,
) {
    with_pinned(multiplex.node, |cx| multiplex.switch_to(cx, index, cleanup, discard_current));
}

/// For its destructor.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_multiplex_clean_up_layers(multiplex: Multiplex<'_>) {
    enter(|cx| multiplex.clean_up_layers(cx));
}
