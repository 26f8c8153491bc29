//! How an armature makes its nodes, and tells its host what has happened.

use super::{ArmatureNode, ArmaturePart, BoneNode, BonePart, BoneSkin, MovementPhase};
use crate::files::logged;
use crate::host::{Cx, Object, Slot, Str};
use crate::hosting::{NodeKind, host};
use crate::node::{Node, Part};
use crate::particle::{ParticleNode, ParticleSystem};
use crate::sheet::FrameCache;
use crate::sprite::SpriteNode;

/// A `new_` function returns a node with a reference for the caller, or null once it has logged why not.
#[repr(C)]
pub struct RigClass {
    pub new_bone: extern "C-unwind" fn(&mut Cx, name: Str<'_>) -> Slot<Node>,
    /// With an empty name, it shows nothing.
    pub new_skin: extern "C-unwind" fn(&mut Cx, frame: Str<'_>) -> Slot<Node>,
    pub new_armature: extern "C-unwind" fn(&mut Cx, rig: Str<'_>, holder: &Node) -> Slot<Node>,
    pub new_particles: extern "C-unwind" fn(&mut Cx, file: Str<'_>) -> Slot<Node>,

    /// The rest are null unless the host has classes of armatures. These two keep up its own lists of bones.
    pub list_bone: Option<extern "C" fn(armature: &Node, bone: &Node, name: Str<'_>, listed: bool)>,
    pub list_child_bone: Option<extern "C" fn(parent: &Node, child: &Node, listed: bool)>,
    /// `target` is the object that listens, unless there is none or it has been destroyed.
    pub tell_movement: Option<
        extern "C-unwind" fn(&mut Cx, armature: &Node, target: Option<&Object>, phase: MovementPhase, name: Str<'_>),
    >,
    pub tell_frame: Option<
        extern "C-unwind" fn(
            &mut Cx,
            armature: &Node,
            target: Option<&Object>,
            bone: &Node,
            name: Str<'_>,
            keyed_at: i32,
            seen_at: i32,
        ),
    >,
}

/// For the armatures that Rust makes, out of any host's plain nodes and sprites.
pub fn rust_class() -> &'static RigClass {
    &RigClass {
        new_bone,
        new_skin,
        new_armature,
        new_particles,
        list_bone: None,
        list_child_bone: None,
        tell_movement: None,
        tell_frame: None,
    }
}

fn new_node(cx: &mut Cx, kind: NodeKind, init: impl FnOnce(&mut Cx, &Node) -> Option<()>) -> Slot<Node> {
    (host().new_node)(cx, kind).replace(None).filter(|node| init(cx, node).is_some()).into()
}

fn with_part(cx: &mut Cx, part: impl Part, init: impl FnOnce(&mut Cx, &Node) -> Option<()>) -> Slot<Node> {
    new_node(cx, NodeKind::Drawn, |cx, node| {
        node.own_part(part);
        init(cx, node)
    })
}

extern "C-unwind" fn new_bone(cx: &mut Cx, _: Str<'_>) -> Slot<Node> {
    with_part(cx, BonePart::new(rust_class()), |_, _| Some(()))
}

extern "C-unwind" fn new_skin(cx: &mut Cx, frame: Str<'_>) -> Slot<Node> {
    new_node(cx, NodeKind::Sprite, |cx, node| {
        node.attach(BoneSkin::default()).name.replace(frame.text().into_owned());
        if !frame.bytes().is_empty() {
            let frame = cx.state::<FrameCache>().require(frame.bytes())?;
            SpriteNode::of(node)?.dispatch_set_frame(cx, &frame);
        }
        Some(())
    })
}

extern "C-unwind" fn new_armature(cx: &mut Cx, rig: Str<'_>, holder: &Node) -> Slot<Node> {
    with_part(cx, ArmaturePart::new(rust_class()), |cx, node| {
        let armature = ArmatureNode::of(node)?;
        armature.set_holder(cx, BoneNode::of(holder));
        logged(armature.build(cx, &rig.text()))
    })
}

extern "C-unwind" fn new_particles(cx: &mut Cx, file: Str<'_>) -> Slot<Node> {
    with_part(cx, ParticleSystem::new(None), |cx, node| logged(ParticleNode::of(node)?.load(cx, file)))
}
