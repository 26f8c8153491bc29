//! Widgets. An export takes the node, and finds the widget and its kinds from there.

mod focus;
mod layout;
mod list;
mod placement;
mod scroll;
mod widget;

use super::node::{attach_part, drop_part};
use crate::host::{Counted, Cx, enter};
use crate::node::Node;
use crate::ui::{self, Kind, Widget, WidgetClass, WidgetHost, WidgetState};

/// Enters the engine, and keeps the widget alive meanwhile.
pub(super) fn with_widget<R>(node: &Node, body: impl FnOnce(&mut Cx, Widget<'_>) -> R) -> R {
    enter(|cx| body(cx, Widget::of(&node.pin()).expect("only a widget's methods call this")))
}

/// The same, for a method of the class whose constructor added `K`.
pub(super) fn with_kind<K: Kind, R>(node: &Node, body: impl FnOnce(&mut Cx, Widget<'_>, &K) -> R) -> R {
    with_widget(node, |cx, widget| body(cx, widget, widget.kind().expect("only that class's methods call this")))
}

/// For the constructor of a class whose kind is hidden from C++.
pub(super) fn add_kind<K: Kind + Default>(node: &Node) {
    with_widget(node, |_, widget| widget.add_kind::<K>());
}

/// For the constructor of a class whose `#[repr(C)]` kind is among its members.
///
/// # Safety
/// `room` is within the widget's object, whose destructor calls [`drop_kind`].
pub(super) unsafe fn embed_kind<K: Kind + Default>(node: &Node, room: *mut K) {
    // SAFETY: The kind stays there until it is dropped.
    with_widget(node, |_, widget| unsafe {
        room.write(K::default());
        widget.room_for_kind().set(Some(&*room));
    });
}

/// # Safety
/// It is the kind that was embedded last, and nothing uses it after this.
pub(super) unsafe fn drop_kind<K: Kind>(node: &Node, kind: *mut K) {
    node.object().mark_destroying();
    // SAFETY: The widget no longer refers to it.
    enter(|_| unsafe {
        if let Some(room) = Widget::of(node).and_then(Widget::last_embedded_kind) {
            room.set(None);
        }
        kind.drop_in_place();
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_set_widget_host(table: &'static WidgetHost) {
    ui::set_widget_host(table);
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_widget_construct(node: &Node, state: *mut WidgetState, table: &'static WidgetClass) {
    // SAFETY: The block is a member of the node's object.
    unsafe { attach_part(node, state, WidgetState::new(Some(table))) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_widget_destruct(node: &Node, state: *mut WidgetState) {
    node.object().mark_destroying();
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_part(node, state) }
}
