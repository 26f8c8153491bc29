//! Widgets.

use super::director::scheduler;
use super::node_class::PLAIN;
use crate::event::Address;
use crate::geometry::{Size, Vec2, Vec3};
use crate::host::heap_node::HeapNode;
use crate::host::{Counted, Cx, Retained};
use crate::hosting::{self, NodeKind};
use crate::node::{Attachment, Node, NodeClass};
use crate::scheduler::{Target, TimerCallback, Timing};
use crate::ui::{ListWidget, Widget, WidgetState};

static WIDGET: NodeClass = NodeClass {
    on_enter: method!(|cx, node| {
        widget(node).top().will_enter(cx, widget(node));
        node.on_enter(cx);
        widget(node).top().did_enter(cx, widget(node));
    }),
    on_exit: method!(|cx, node| {
        node.on_exit(cx);
        widget(node).top().did_exit(cx, widget(node));
    }),
    update: method!(|cx, node, dt: f32| widget(node).top().update(cx, widget(node), dt)),
    schedule_update,
    add_child: method!(|cx, node, child: &Node, local_z: i32, tag: i32| {
        child.tag.set(tag);
        node.holder().add_child(cx, child, local_z);
        if let Some(list) = ListWidget::of(node) {
            list.child_added(cx, child);
        }
    }),
    remove_child: method!(|cx, node, child: &Node, cleanup: bool| {
        if let Some(list) = ListWidget::of(node) {
            list.forget(cx, child);
        }
        node.holder().remove_child(cx, child, cleanup);
    }),
    set_position: method!(|cx, node, position: Vec2| {
        widget(node).note_position(cx, position);
        node.set_position(position);
    }),
    set_content_size: method!(|cx, node, size: Size| widget(node).set_content_size(cx, size)),
    scale: method!(|cx, node| -> Vec3 { widget(node).with_flips((PLAIN.scale)(cx, node)) }),
    set_scale: method!(|cx, node, scale: Vec3| (PLAIN.set_scale)(cx, node, widget(node).with_flips(scale))),
    set_uniform_scale: method!(|cx, node, scale: f32| node.dispatch().set_scale(cx, glam::Vec3::splat(scale).into())),
    ..PLAIN
};

fn widget(node: &Node) -> Widget<'_> {
    Widget::of(node).expect("only widgets have this class")
}

/// It is a timer, which leaves the node's one update to the game.
extern "C-unwind" fn schedule_update(cx: &mut Cx, node: &Node) {
    let weak = node.weak(cx);
    let update = move |cx: &mut Cx, dt| _ = weak.upgrade(cx).map(|node| node.dispatch().update(cx, dt));
    let timing = Timing { interval: 0.0, repeat: Timing::FOREVER, delay: 0.0 };
    let callback = TimerCallback::keyed(b"widget", update);
    scheduler(cx, node).pin().schedule(cx, Target::object(node), callback, timing, !node.running.get());
}

struct ListenerRemover;

impl Attachment for ListenerRemover {
    fn destroyed(&self, cx: &mut Cx, node: &Node) {
        hosting::dispatcher(cx).remove(cx, Address::of(node));
    }
}

/// It has no kinds yet, and is not initialised.
pub fn allocate_widget() -> Retained<Node> {
    let node = HeapNode::allocate(&WIDGET, NodeKind::Plain, Some(WidgetState::new(None)));
    node.attach(ListenerRemover);
    node
}
