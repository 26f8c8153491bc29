//! The focus.

use super::with_widget;
use crate::host::{Counted, enter, unpinned};
use crate::node::Node;
use crate::ui::{self, Widget};

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_set_focused(node: &Node, focused: bool) {
    with_widget(node, |cx, widget| widget.set_focused(cx, focused));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_request_focus(node: &Node) {
    with_widget(node, |cx, widget| widget.request_focus(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_next_focus(node: &Node, direction: i32, current: Option<&Node>) -> *const Node {
    with_widget(node, |cx, widget| {
        unpinned(current.and_then(|current| widget.top().next_focus(cx, widget, direction.into(), &current.pin())))
    })
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_focus_holder() -> *const Node {
    enter(|cx| unpinned(ui::focused(cx)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_focus_move(lost: Option<&Node>, gained: Option<&Node>) {
    enter(|cx| Widget::move_focus(cx, lost, gained));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_focus_swap(lost: Option<&Node>, gained: Option<&Node>) {
    enter(|cx| Widget::swap_focus(cx, lost, gained));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_focus_enable_dpad(enabled: bool) {
    enter(|cx| ui::enable_dpad(cx, enabled));
}
