//! A bone, its displays, and skins.

use std::cell::Cell;
use std::ptr;
use std::rc::Rc;

use super::{armature_of, bone_of, with_bone};
use crate::armature::{BoneFields, BonePart, BonePose, BoneSkin, DisplaySpec, RigClass, RigDisplayKind, RigPicture};
use crate::geometry::{Affine, Rect, Vec2};
use crate::gl::BlendFunc;
use crate::host::{Counted, Str, StringSink, enter, unpinned};
use crate::node::Node;

/// The fields last as long as the node.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_bone_construct<'a>(node: &'a Node, class: &'static RigClass) -> &'a BoneFields {
    &node.own_part(BonePart::new(class)).fields
}

/// It lasts as long as the node.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_bone_rest(node: &Node) -> *mut BonePose {
    bone_of(node).with_rest(Cell::as_ptr)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_armature(node: &Node) -> *const Node {
    with_bone(node, |cx, bone| unpinned(bone.armature(cx)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_parent(node: &Node) -> *const Node {
    with_bone(node, |cx, bone| unpinned(bone.parent(cx)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_add_child(node: &Node, child: &Node) {
    with_bone(node, |cx, bone| bone.add_child(cx, bone_of(child)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_remove_child(node: &Node, child: Option<&Node>, recursive: bool) {
    with_bone(node, |cx, bone| _ = child.map(|child| bone.remove_child(cx, bone_of(&child.pin()), recursive)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_leave_parent(node: &Node, recursive: bool) {
    with_bone(node, |cx, bone| bone.leave_parent(cx, recursive));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_update(node: &Node, dt: f32) {
    with_bone(node, |cx, bone| bone.update(cx, dt));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_tint_display(node: &Node) {
    with_bone(node, |cx, bone| bone.tint_display(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_reorder(node: &Node) {
    with_bone(node, |cx, bone| {
        let adds_rest = bone.armature(cx).is_some_and(|armature| armature_of(&armature).keys_are_relative());
        bone.reorder(cx, bone.fields.shown.get().pose.z, adds_rest);
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_bone_set_blend(node: &Node, blend: BlendFunc) {
    bone_of(node).set_blend(blend);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_to_world(node: &Node) -> Affine {
    with_bone(node, |cx, bone| bone.to_world(cx))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_bone_go_to_frame(node: &Node, frame: i32) {
    bone_of(node).go_to_frame(frame);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_make_display(
    node: &Node,
    kind: RigDisplayKind,
    name: Str<'_>,
    pose: BonePose,
    index: i32,
) {
    with_bone(node, |cx, bone| bone.make_display(cx, DisplaySpec { kind, name: name.text().into(), pose }, index));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_adopt_display(node: &Node, display: Option<&Node>, index: i32) {
    with_bone(node, |cx, bone| match display {
        Some(display) => bone.adopt_display(cx, &display.pin(), index),
        None => log::error!("addDisplay: the node is null"),
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_remove_display(node: &Node, index: i32) {
    with_bone(node, |cx, bone| bone.remove_display(cx, index));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_show(node: &Node, index: i32, forced: bool) {
    with_bone(node, |cx, bone| bone.show(cx, index, forced));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_show_named(node: &Node, name: Str<'_>, forced: bool) {
    with_bone(node, |cx, bone| bone.display_named(&name.text()).map(|index| bone.show(cx, index, forced)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_set_display_visible(node: &Node, visible: bool) {
    with_bone(node, |cx, bone| bone.set_display_visible(cx, visible));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_display_bounds(node: &Node) -> Rect {
    with_bone(node, |cx, bone| bone.display_bounds(cx))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_covers(node: &Node, point: Vec2) -> bool {
    with_bone(node, |cx, bone| bone.covers(cx, point))
}

/// Either pointer may be null.
#[repr(C)]
pub struct BoneDisplayInfo {
    kind: RigDisplayKind,
    pose: BonePose,
    node: *const Node,
    picture: *const RigPicture,
}

/// Says whether there is a display at that index.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_display(
    node: &Node,
    index: i32,
    info: &mut BoneDisplayInfo,
    name: StringSink,
) -> bool {
    let Some(display) = bone_of(node).display_at(index) else { return false };
    name.put(&display.spec.name);
    *info = BoneDisplayInfo {
        kind: display.spec.kind,
        pose: display.spec.pose,
        node: display.node.as_deref().map_or(ptr::null(), ptr::from_ref),
        picture: display.picture.as_ref().map_or(ptr::null(), Rc::as_ptr),
    };
    true
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_bone_shown_node(node: &Node) -> *const Node {
    unpinned(bone_of(node).shown_display().and_then(|display| Some(display.node.as_ref()?.pin())))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_bone_shown_kind(node: &Node) -> RigDisplayKind {
    let display = bone_of(node).shown_display().filter(|display| display.node.is_some());
    display.map_or(RigDisplayKind::Other, |display| display.spec.kind)
}

fn skin_of(node: &Node) -> Rc<BoneSkin> {
    node.attachment_or_default()
}

/// The pose lasts as long as the node.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_bone_skin_construct(node: &Node) -> *mut BonePose {
    skin_of(node).pose.as_ptr()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_bone_skin_set_name(node: &Node, name: Str<'_>) {
    skin_of(node).name.replace(name.text().into_owned());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_skin_set_pose(node: &Node, pose: BonePose) {
    enter(|cx| skin_of(node).set_pose(cx, node, pose));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_skin_catch_up(node: &Node) {
    enter(|cx| skin_of(node).catch_up(cx, node));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_skin_bone(node: &Node) -> *const Node {
    enter(|cx| unpinned(skin_of(node).bone(cx)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_skin_set_bone(node: &Node, bone: Option<&Node>) {
    enter(|cx| skin_of(node).bone.set(bone.map(|bone| bone.weak(cx))));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_skin_to_world(node: &Node, from_anchor: bool) -> Affine {
    enter(|cx| skin_of(node).to_world(cx, &node.pin(), from_anchor))
}

/// Gives a point of one of its contours in the space of the armature's parent.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bone_skin_place_contour_point(node: &Node, point: Vec2) -> Vec2 {
    enter(|cx| skin_of(node).contour_transform(cx, &node.pin()).apply(point))
}
