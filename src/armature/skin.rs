//! What makes a sprite the skin of a bone.

use std::cell::{Cell, RefCell};

use super::{BoneNode, BonePose};
use crate::geometry::{Affine, Mat4, Rect, Vec2};
use crate::host::{Cx, Pinned, Weak};
use crate::node::{Attachment, Node};

/// The sprite's own position, scale and rotation count only when its pose is set. From then on its transform leads
/// straight to the armature's space.
pub struct BoneSkin {
    pub name: RefCell<String>,
    pub pose: Cell<BonePose>,
    pub bone: Cell<Option<Weak<Node>>>,
    to_bone: Cell<Affine>,
    to_armature: Cell<Affine>,
}

impl Attachment for BoneSkin {}

impl Default for BoneSkin {
    fn default() -> Self {
        let (to_bone, to_armature) = (Affine::IDENTITY.into(), Affine::IDENTITY.into());
        Self { name: RefCell::default(), pose: Cell::default(), bone: Cell::default(), to_bone, to_armature }
    }
}

impl BoneSkin {
    pub fn bone(&self, cx: &mut Cx) -> Option<Pinned<Node>> {
        self.bone.get()?.upgrade(cx)
    }

    pub fn set_pose(&self, cx: &mut Cx, node: &Node, pose: BonePose) {
        self.pose.set(pose);
        node.set_scale(pose.scale_x, pose.scale_y, 1.0);
        node.set_rotation(Vec2::new(pose.skew_x.to_degrees(), -pose.skew_y.to_degrees()));
        node.set_position(Vec2::new(pose.x, pose.y));
        node.mark_moved();
        self.to_bone.set(node.flat_transform());
        self.catch_up(cx, node);
    }

    /// Moves to where its bone is now.
    pub fn catch_up(&self, cx: &mut Cx, node: &Node) {
        let bone = self.bone(cx).as_deref().and_then(BoneNode::of).map(|bone| bone.fields.transform.get());
        self.follow(node, bone.unwrap_or(Affine::IDENTITY));
    }

    pub(super) fn follow(&self, node: &Node, bone_to_armature: Affine) {
        self.to_armature.set(self.to_bone.get().then(bone_to_armature));
        node.transform.set(self.to_armature.get());
        node.transform_dirty.set(false);
        node.inverse_dirty.set(true);
    }

    pub(super) fn to_armature(&self) -> Affine {
        self.to_armature.get()
    }

    /// With `from_anchor`, the origin is the sprite's anchor, which its contours are measured from.
    fn to_armature_from(&self, node: &Node, from_anchor: bool) -> Affine {
        let origin = if from_anchor { node.anchor_in_points.get() } else { Vec2::ZERO };
        Affine { tx: origin.x, ty: origin.y, ..Affine::IDENTITY }.then(self.to_armature.get())
    }

    fn armature(&self, cx: &mut Cx) -> Option<Pinned<Node>> {
        BoneNode::of(&*self.bone(cx)?)?.outermost_armature(cx)
    }

    pub fn to_world(&self, cx: &mut Cx, node: &Node, from_anchor: bool) -> Affine {
        let outer = self.armature(cx).map_or(Mat4::IDENTITY, |armature| armature.dispatch().to_world(cx).into());
        self.to_armature_from(node, from_anchor).then(outer.into())
    }

    /// From the points of a contour to the space of the armature's parent.
    pub fn contour_transform(&self, cx: &mut Cx, node: &Node) -> Affine {
        let outer = self.armature(cx).map_or(Mat4::IDENTITY, |armature| armature.transform_within(cx, &Mat4::IDENTITY));
        self.to_armature_from(node, true).then(outer.into())
    }

    pub(super) fn covers(&self, cx: &mut Cx, node: &Node, world_point: Vec2) -> bool {
        Rect::of_size(node.content_size.get()).contains(self.to_world(cx, node, false).inverse().apply(world_point))
    }
}
