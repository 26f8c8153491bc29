//! `BoneNode` and `SkeletonNode`.

use std::ffi::c_void;

use crate::ffi::node::{attach_part, drop_part};
use crate::geometry::Rect;
use crate::gl::BlendFunc;
use crate::host::{Counted, Str, enter, unpinned};
use crate::node::Node;
use crate::timeline::{SkeletonBone, SkeletonQuery};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_skeleton_bone_construct(node: &Node, room: *mut SkeletonBone, is_skeleton: bool) {
    // SAFETY: The room is among the node's members.
    unsafe { attach_part(node, room, SkeletonBone::new(is_skeleton)) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_skeleton_bone_destruct(node: &Node, bone: *mut SkeletonBone) {
    // SAFETY: The node's destructor is running.
    unsafe { drop_part(node, bone) }
}

/// `put` runs no game code.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_skeleton_list(
    bone: &Node,
    query: SkeletonQuery,
    list: *mut c_void,
    put: extern "C-unwind" fn(list: *mut c_void, node: &Node),
) {
    query.under(bone).iter().for_each(|node| put(list, node));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_skeleton_of(bone: &Node) -> *const Node {
    unpinned(SkeletonBone::skeleton_of(bone))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_skeleton_bone_named(skeleton: &Node, name: Str<'_>) -> *const Node {
    unpinned(SkeletonBone::named(skeleton, name.bytes()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_skeleton_set_blend(node: &Node, bone: &SkeletonBone, blend: BlendFunc) {
    enter(|cx| bone.set_blend(cx, &node.pin(), blend));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_skeleton_show_skin(bone: &Node, skin: Option<&Node>, hides_others: bool) {
    let is_wanted = |other: &Node| skin.is_some_and(|skin| std::ptr::eq(skin, other));
    enter(|cx| SkeletonBone::show_skins(cx, &bone.pin(), hides_others, is_wanted));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_skeleton_show_skin_named(bone: Option<&Node>, name: Str<'_>, hides_others: bool) {
    let is_wanted = |skin: &Node| skin.name() == name.bytes();
    enter(|cx| bone.map(|bone| SkeletonBone::show_skins(cx, &bone.pin(), hides_others, is_wanted)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_skeleton_tint_skins(bone: &Node) {
    enter(|cx| SkeletonBone::tint_skins(cx, &bone.pin()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_skeleton_bounds(bone: &Node, with_bones: bool) -> Rect {
    enter(|cx| SkeletonBone::bounds(cx, &bone.pin(), with_bones))
}
