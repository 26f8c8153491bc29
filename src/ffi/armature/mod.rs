//! Armatures, their bones and skins, and the files that they come from.

mod bone;
mod data;
mod skeleton;

use crate::armature::{ArmatureNode, BoneNode};
use crate::host::{Counted, Cx, enter};
use crate::node::Node;

fn armature_of(node: &Node) -> ArmatureNode<'_> {
    ArmatureNode::of(node).expect("its constructor made it an armature")
}

fn bone_of(node: &Node) -> BoneNode<'_> {
    BoneNode::of(node).expect("its constructor made it a bone")
}

fn with_armature<R>(node: &Node, body: impl FnOnce(&mut Cx, ArmatureNode<'_>) -> R) -> R {
    enter(|cx| body(cx, armature_of(&node.pin())))
}

fn with_bone<R>(node: &Node, body: impl FnOnce(&mut Cx, BoneNode<'_>) -> R) -> R {
    enter(|cx| body(cx, bone_of(&node.pin())))
}
