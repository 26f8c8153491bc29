//! An armature and its movements.

use std::rc::Rc;

use super::{armature_of, bone_of, with_armature};
use crate::armature::{ArmatureFields, ArmaturePart, MovementRequest, Rig, RigClass, RigClock, RigClockCommand};
use crate::files::logged;
use crate::geometry::{Matrix, Rect, Vec2};
use crate::host::{Counted, Object, Str, StringSink, slice, unpinned};
use crate::node::{Node, Part, VisitFlags};

/// The fields last as long as the node.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_armature_construct<'a>(node: &'a Node, class: &'static RigClass) -> &'a ArmatureFields {
    &node.own_part(ArmaturePart::new(class)).fields
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_build(node: &Node, name: Str<'_>) -> bool {
    with_armature(node, |cx, armature| logged(armature.build(cx, &name.text())).is_some())
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_armature_rig(node: &Node) -> *const Rig {
    Rc::as_ptr(&armature_of(node).rig())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_holder(node: &Node) -> *const Node {
    with_armature(node, |cx, armature| unpinned(armature.holder(cx)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_set_holder(node: &Node, bone: Option<&Node>) {
    with_armature(node, |cx, armature| armature.set_holder(cx, bone.map(bone_of)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_add_bone(node: &Node, bone: &Node, name: Str<'_>, parent: Str<'_>) {
    with_armature(node, |cx, armature| armature.add_bone(cx, bone_of(&bone.pin()), &name.text(), &parent.text()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_hang_bone(node: &Node, bone: &Node, parent: Str<'_>) {
    with_armature(node, |cx, armature| armature.hang(cx, bone_of(&bone.pin()), &parent.text()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_remove_bone(node: &Node, bone: Option<&Node>, recursive: bool) {
    with_armature(node, |cx, armature| _ = bone.map(|bone| armature.remove_bone(cx, bone_of(&bone.pin()), recursive)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_bone_at(node: &Node, point: Vec2) -> *const Node {
    with_armature(node, |cx, armature| unpinned(armature.bone_at(cx, point)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_bounding_box(node: &Node) -> Rect {
    with_armature(node, |cx, armature| armature.bounding_box(cx))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_fit(node: &Node, bounds: Rect) {
    with_armature(node, |cx, armature| armature.fit(cx, bounds));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_armature_place_anchor(node: &Node) {
    armature_of(node).place_anchor();
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_update(node: &Node, dt: f32) {
    with_armature(node, |cx, armature| armature.update(cx, dt));
}

/// Without the armature's own shader, which 3.x's skins do not use.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_draw(node: &Node, transform: Matrix, flags: VisitFlags) {
    with_armature(node, |cx, armature| armature.draw(cx, node, &transform.into(), flags));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_advance(node: &Node, dt: f32) {
    with_armature(node, |cx, armature| armature.advance(cx, dt));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_play(node: &Node, name: Str<'_>, request: MovementRequest) {
    with_armature(node, |cx, armature| armature.play(cx, &name.text(), request));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_play_index(node: &Node, index: i32, request: MovementRequest) {
    with_armature(node, |cx, armature| armature.name_of_movement(index).map(|name| armature.play(cx, &name, request)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_armature_play_names(
    node: &Node,
    names: *const Str<'_>,
    count: usize,
    lead_in: i32,
    repeats: bool,
) {
    // SAFETY: The caller lends that many.
    let names = unsafe { slice(names, count) }.iter().map(|name| name.text().into_owned()).collect();
    with_armature(node, |cx, armature| armature.play_list(cx, names, lead_in, repeats));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_armature_play_indexes(
    node: &Node,
    indexes: *const i32,
    count: usize,
    lead_in: i32,
    repeats: bool,
) {
    // SAFETY: The caller lends that many.
    let names = unsafe { slice(indexes, count) }.iter().filter_map(|index| armature_of(node).name_of_movement(*index));
    with_armature(node, |cx, armature| armature.play_list(cx, names.collect(), lead_in, repeats));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_go_to_frame(node: &Node, frame: i32, pauses: bool) {
    with_armature(node, |cx, armature| {
        armature.go_to_frame(cx, frame);
        pauses.then(|| armature.command(RigClockCommand::Pause));
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_command(node: &Node, command: RigClockCommand) {
    with_armature(node, |_, armature| armature.command(command));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_set_speed(node: &Node, factor: f32) {
    with_armature(node, |_, armature| armature.set_speed(factor));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_movement_name(node: &Node, out: StringSink) {
    out.put(armature_of(node).movement_name().unwrap_or_default());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_set_movement_target(node: &Node, target: Option<&Object>) {
    with_armature(node, |cx, armature| armature.player.movement_target.set(target.map(|target| target.weak(cx))));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_armature_set_key_target(node: &Node, target: Option<&Object>) {
    with_armature(node, |cx, armature| armature.player.key_target.set(target.map(|target| target.weak(cx))));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_armature_clock_after(clock: RigClock, command: RigClockCommand) -> RigClock {
    clock.after(command)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_armature_clock_frame(clock: RigClock) -> i32 {
    clock.frame()
}
