//! A plain node's virtual functions: each is the base class's own behaviour.

use std::ffi::c_void;

use super::director::{action_manager, scheduler};
use crate::color::Rgb;
use crate::geometry::{Matrix, Size, Vec2, Vec3};
use crate::host::heap_node::HeapNode;
use crate::host::{Counted, Cx, ObjectList, Str};
use crate::hosting;
use crate::node::{Node, NodeClass, Overrides, VisitFlags};
use crate::scheduler::Target;

pub const PLAIN: NodeClass = NodeClass {
    children,
    push_child,
    erase_child,
    skip_first_child,
    name,
    overrides,

    on_enter: method!(|cx, node| node.on_enter(cx)),
    on_enter_transition_did_finish: method!(|cx, node| node.on_enter_transition_did_finish(cx)),
    on_exit_transition_did_start: method!(|cx, node| node.on_exit_transition_did_start(cx)),
    on_exit: method!(|cx, node| node.on_exit(cx)),
    cleanup: method!(|cx, node| node.cleanup(cx)),
    // These two serve components, which only C++ nodes have.
    update: method!(|_, _, _: f32| ()),
    schedule_update: method!(|_, _| ()),

    resume: method!(|cx, node| set_paused(cx, node, false)),
    pause: method!(|cx, node| set_paused(cx, node, true)),
    stop_actions_and_timers: method!(|cx, node| {
        action_manager(cx, node).pin().remove_all_from(cx, node.object());
        scheduler(cx, node).unschedule_target(Target::object(node).address);
    }),

    add_child: method!(|cx, node, child: &Node, local_z: i32, tag: i32| {
        child.tag.set(tag);
        node.add_child(cx, child, local_z);
    }),
    remove_child: method!(|cx, node, child: &Node, cleanup: bool| node.remove_child(cx, child, cleanup)),
    remove_from_parent: method!(|cx, node, cleanup: bool| node.remove_from_parent(cx, cleanup)),
    reorder_child: method!(|cx, node, child: &Node, local_z: i32| node.reorder_child(cx, child, local_z)),
    sort_children: method!(|cx, node| node.sort_children(cx)),
    set_parent: method!(|_, node, parent: Option<&Node>| node.set_parent(parent)),
    set_local_z: method!(|cx, node, local_z: i32| node.set_local_z(cx, local_z)),
    store_local_z: method!(|_, node, local_z: i32| node.local_z.set(local_z)),

    visit: method!(|cx, node, parent: &Matrix, flags: VisitFlags| node.visit_with_effects(
        cx,
        &(*parent).into(),
        flags
    )),
    draw: method!(|cx, node, transform: &Matrix, flags: VisitFlags| node.draw(cx, &(*transform).into(), flags)),
    to_parent: method!(|_, node| -> Matrix { node.to_parent().into() }),
    to_world: method!(|cx, node| -> Matrix { node.to_ancestor(cx, None).into() }),
    update_transform: method!(|cx, node| node.update_child_transforms(cx)),

    position: method!(|_, node| -> Vec2 { node.position.get() }),
    set_position: method!(|_, node, position: Vec2| node.set_position(position)),
    position_3d: method!(|_, node| -> Vec3 {
        let Vec2 { x, y } = node.position.get();
        Vec3 { x, y, z: node.position_z.get() }
    }),
    set_position_3d: method!(|_, node, position: Vec3| {
        node.set_position_z(position.z);
        node.set_position(Vec2::new(position.x, position.y));
    }),
    rotation: method!(|_, node| -> f32 { node.rotation_x.get() }),
    set_rotation: method!(|_, node, degrees: f32| node.set_rotation(Vec2::new(degrees, degrees))),
    rotation_skew: method!(|_, node| -> Vec2 { Vec2::new(node.rotation_x.get(), node.rotation_y.get()) }),
    set_rotation_skew: method!(|_, node, degrees: Vec2| node.set_rotation(degrees)),
    rotation_3d: method!(|_, node| -> Vec3 {
        let tilt = node.spatial().get().map(|spatial| (spatial.rotation_about_x.get(), spatial.rotation_about_y.get()));
        let (x, y) = tilt.unwrap_or_default();
        Vec3 { x, y, z: node.rotation_x.get() }
    }),
    set_rotation_3d: method!(|_, node, degrees: Vec3| node.set_rotation_3d(degrees.into())),
    scale: method!(|_, node| -> Vec3 { Vec3 { x: node.scale_x.get(), y: node.scale_y.get(), z: node.scale_z.get() } }),
    set_scale: method!(|_, node, scale: Vec3| node.set_scale(scale.x, scale.y, scale.z)),
    set_uniform_scale: method!(|_, node, scale: f32| node.set_scale(scale, scale, scale)),
    skew: method!(|_, node| -> Vec2 { Vec2::new(node.skew_x.get(), node.skew_y.get()) }),
    set_skew: method!(|_, node, degrees: Vec2| node.set_skew(degrees)),
    set_anchor: method!(|_, node, anchor: Vec2| node.set_anchor(anchor)),
    content_size: method!(|_, node| -> Size { node.content_size.get() }),
    set_content_size: method!(|_, node, size: Size| node.set_content_size(size)),
    is_visible: method!(|_, node| -> bool { node.visible.get() }),
    set_visible: method!(|_, node, visible: bool| node.set_visible(visible)),

    opacity: method!(|_, node| -> u8 { node.opacity.get() }),
    set_opacity: method!(|cx, node, opacity: u8| node.set_opacity(cx, opacity)),
    color: method!(|_, node| -> Rgb { node.color.get() }),
    set_color: method!(|cx, node, color: Rgb| node.set_color(cx, color)),
    opacity_for_children: method!(|_, node| -> u8 {
        if node.cascade_opacity.get() { node.displayed_opacity.get() } else { u8::MAX }
    }),
    color_for_children: method!(|_, node| -> Rgb {
        if node.cascade_color.get() { node.displayed_color.get() } else { Rgb::WHITE }
    }),
    update_displayed_opacity: method!(|cx, node, parent: u8| node.update_displayed_opacity(cx, parent)),
    update_displayed_color: method!(|cx, node, parent: Rgb| node.update_displayed_color(cx, parent)),
    update_cascade_opacity: method!(|cx, node| node.update_cascade_opacity(cx)),
    update_cascade_color: method!(|cx, node| node.update_cascade_color(cx)),
    update_color: method!(|_, node| node.recolor_part()),
    // A plain node has no picture to premultiply.
    set_opacity_modifies_rgb: method!(|_, _, _: bool| ()),
};

extern "C" fn children(node: &Node) -> ObjectList<Node> {
    HeapNode::of(node).children.lend()
}

extern "C" fn push_child(node: &Node, child: &Node) {
    let children = &HeapNode::of(node).children;
    children.push(child.retain());
    node.child_list.set(std::ptr::from_ref(children).cast());
}

extern "C" fn erase_child(node: &Node, index: usize) {
    HeapNode::of(node).children.remove(index);
}

extern "C" fn skip_first_child(node: &Node) {
    HeapNode::of(node).children.remove(0);
}

extern "C" fn name(node: &Node) -> Str<'_> {
    HeapNode::of(node).texts().name.lend()
}

/// A widget's class sets the position in its own way.
extern "C" fn overrides(_: *const c_void, _: *const c_void, _: *const c_void) -> Overrides {
    Overrides { position: true, ..Overrides::default() }
}

fn set_paused(cx: &mut Cx, node: &Node, paused: bool) {
    scheduler(cx, node).set_paused(Target::object(node).address, paused);
    action_manager(cx, node).set_paused(node.object(), paused);
    hosting::dispatcher(cx).set_paused(node, paused, false);
}
