//! Lists and page views.

use super::{drop_kind, embed_kind, with_widget};
use crate::geometry::Vec2;
use crate::host::{Counted, Cx};
use crate::nine_slice::PictureName;
use crate::node::Node;
use crate::ui::{ListKind, ListWidget, PagesKind, PagesWidget, Widget};

/// Does nothing to one that has not been initialised.
fn with_list<R: Default>(node: &Node, body: impl FnOnce(&mut Cx, &ListWidget<'_>) -> R) -> R {
    with_widget(node, |cx, widget| ListWidget::of(widget.node).map(|list| body(cx, &list)).unwrap_or_default())
}

fn with_pages<R: Default>(node: &Node, body: impl FnOnce(&mut Cx, &PagesWidget<'_>) -> R) -> R {
    with_widget(node, |cx, widget| PagesWidget::of(widget.node).map(|pages| body(cx, &pages)).unwrap_or_default())
}

fn with_item(node: &Node, item: Option<&Node>, body: impl FnOnce(&mut Cx, &ListWidget<'_>, Widget<'_>)) {
    with_list(node, |cx, list| match item.map(Node::pin).as_deref().and_then(Widget::of) {
        Some(item) => body(cx, list, item),
        None => log::error!("ListView: the item is null"),
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_list_construct(node: &Node, kind: *mut ListKind) {
    // SAFETY: The block is a member of the node's object.
    unsafe { embed_kind(node, kind) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_list_destruct(node: &Node, kind: *mut ListKind) {
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_kind(node, kind) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_list_push(node: &Node, item: Option<&Node>) {
    with_item(node, item, |cx, list, item| list.push(cx, item));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_list_insert(node: &Node, index: isize, item: Option<&Node>) {
    with_item(node, item, |cx, list, item| list.insert(cx, index, item));
}

/// At an index, or else at the end.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_list_add_default(node: &Node, index: Option<&isize>) {
    with_list(node, |cx, list| list.add_default(cx, index.copied()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_list_remove(node: &Node, index: isize) {
    with_list(node, |cx, list| list.remove(cx, index));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_list_child_added(node: &Node, child: Option<&Node>) {
    with_list(node, |cx, list| child.map(|child| list.child_added(cx, &child.pin())));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_list_forget(node: &Node, child: *const Node) {
    with_list(node, |cx, list| list.forget(cx, child));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_list_forget_all(node: &Node) {
    with_list(node, |cx, list| list.forget_all(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_list_items_changed(node: &Node) {
    with_list(node, |cx, list| list.scroll.top().items_changed(cx, &list.scroll));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_list_fit_item(node: &Node, item: Option<&Node>) {
    with_item(node, item, |cx, list, item| list.scroll.top().fit_item(cx, &list.scroll, item));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_list_select(node: &Node, index: isize) {
    with_list(node, |cx, list| list.select(cx, index));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_list_set_magnet(node: &Node, magnet: i32) {
    with_list(node, |cx, list| list.set_magnet(cx, magnet.into()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_list_snap(node: &Node) {
    with_list(node, |cx, list| list.snap(cx));
}

/// An index, or a negative one if the list is empty.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_list_closest(node: &Node, position: Vec2, item_point: Vec2) -> isize {
    with_list(node, |cx, list| list.closest(cx, position, item_point)).map_or(-1, usize::cast_signed)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_list_offset_for(
    node: &Node,
    item: &Node,
    view_point: Vec2,
    item_point: Vec2,
) -> Vec2 {
    with_list(node, |cx, list| list.offset_for(cx, item, view_point, item_point))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_list_jump_to_item(node: &Node, index: isize, view_point: Vec2, item_point: Vec2) {
    with_list(node, |cx, list| list.jump_to_item(cx, index, view_point, item_point));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_list_glide_to_item(
    node: &Node,
    index: isize,
    view_point: Vec2,
    item_point: Vec2,
    seconds: f32,
) {
    with_list(node, |cx, list| list.glide_to_item(cx, index, view_point, item_point, seconds));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_pages_construct(node: &Node, kind: *mut PagesKind) {
    // SAFETY: The block is a member of the node's object.
    unsafe { embed_kind(node, kind) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_pages_destruct(node: &Node, kind: *mut PagesKind) {
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_kind(node, kind) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_pages_current(node: &Node) -> isize {
    with_pages(node, |cx, pages| pages.current(cx))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_pages_glide_to(node: &Node, index: isize, seconds: f32) {
    with_pages(node, |cx, pages| pages.glide_to(cx, index, seconds));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_pages_has_indicator(node: &Node) -> bool {
    with_pages(node, |_, pages| pages.has_indicator())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_pages_set_has_indicator(node: &Node, has_indicator: bool) {
    with_pages(node, |cx, pages| pages.set_has_indicator(cx, has_indicator));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_pages_restyle_indicator(node: &Node) {
    with_pages(node, |cx, pages| pages.restyle_indicator(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_pages_set_indicator_picture(node: &Node, name: PictureName<'_>) {
    with_pages(node, |cx, pages| pages.set_indicator_picture(cx, name));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_pages_indicator_position(node: &Node) -> Vec2 {
    with_pages(node, |_, pages| pages.indicator_position())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_pages_move_indicator(node: &Node, position: Vec2) {
    with_pages(node, |cx, pages| pages.move_indicator(cx, position));
}
