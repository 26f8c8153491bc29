//! Studio 2's skeletons. A bone's children are further bones, and skins, which are any other nodes.
//! A skeleton draws all the skins in the order of their bones' z, wherever those are in the tree.

use std::cell::{Cell, RefCell};

use super::set_blend;
use crate::geometry::{Mat4, Rect, Vec2};
use crate::gl::BlendFunc;
use crate::host::{Counted, Cx, Pinned};
use crate::node::{Node, Part, VisitFlags};

/// The members of a `BoneNode`.
#[repr(C)]
pub struct SkeletonBone {
    pub blend: Cell<BlendFunc>,
    pub length: Cell<f32>,
    pub is_skeleton: Cell<bool>,
    engine: SkeletonScratch,
}

/// The bones that show, with their transforms, kept for its capacity. C reserves 4 words.
#[derive(Default)]
pub struct SkeletonScratch(RefCell<Vec<(Pinned<Node>, Mat4)>>);
const _: () = assert!(size_of::<SkeletonScratch>() == 4 * 8);

/// Which of the nodes under a bone.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkeletonQuery {
    ChildBones,
    Skins,
    VisibleSkins,
    AllBones,
    /// Those of all the bones below it, without its own.
    AllSkins,
}

fn is_bone(node: &Node) -> bool {
    node.part::<SkeletonBone>().is_some()
}

fn is_skeleton(node: &Node) -> bool {
    node.part::<SkeletonBone>().is_some_and(|bone| bone.is_skeleton.get())
}

/// The list may change meanwhile.
fn children(node: &Node, bones: bool) -> impl Iterator<Item = Pinned<Node>> {
    (0..).map_while(|index| node.children().get(index)).filter(move |child| is_bone(child) == bones)
}

impl SkeletonQuery {
    pub fn under(self, bone: &Node) -> Vec<Pinned<Node>> {
        match self {
            Self::ChildBones => children(bone, true).collect(),
            Self::Skins => children(bone, false).collect(),
            Self::VisibleSkins => children(bone, false).filter(|skin| skin.visible.get()).collect(),
            Self::AllSkins => Self::AllBones.under(bone).iter().flat_map(|bone| Self::Skins.under(bone)).collect(),
            Self::AllBones => {
                let (mut found, mut waiting) = (Vec::new(), Self::ChildBones.under(bone));
                while let Some(bone) = waiting.pop() {
                    waiting.extend(children(&bone, true));
                    found.push(bone);
                }
                found
            }
        }
    }
}

impl SkeletonBone {
    pub fn new(is_skeleton: bool) -> Self {
        let (blend, length) = (Cell::new(BlendFunc::STRAIGHT), Cell::new(50.0));
        Self { blend, length, is_skeleton: Cell::new(is_skeleton), engine: SkeletonScratch::default() }
    }

    pub fn skeleton_of(bone: &Node) -> Option<Pinned<Node>> {
        let line = std::iter::once(bone.pin()).chain(bone.ancestors());
        line.take_while(|node| is_bone(node)).find(|node| is_skeleton(node))
    }

    pub fn named(skeleton: &Node, name: &[u8]) -> Option<Pinned<Node>> {
        SkeletonQuery::AllBones.under(skeleton).into_iter().find(|bone| bone.name() == name)
    }

    pub fn set_blend(&self, cx: &mut Cx, node: &Node, blend: BlendFunc) {
        if self.blend.replace(blend) != blend {
            children(node, false).for_each(|skin| set_blend(cx, &skin, blend));
        }
    }

    pub fn show_skins(cx: &mut Cx, node: &Node, hides_others: bool, is_wanted: impl Fn(&Node) -> bool) {
        for skin in children(node, false).filter(|skin| hides_others || is_wanted(skin)) {
            skin.dispatch().set_visible(cx, is_wanted(&skin));
        }
    }

    /// A bone takes no tint from its parent, and gives its own only to its skins.
    pub fn tint_skins(cx: &mut Cx, node: &Node) {
        for skin in children(node, false) {
            if node.cascade_color.get() {
                skin.dispatch().update_displayed_color(cx, node.displayed_color.get());
            }
            if node.cascade_opacity.get() {
                skin.dispatch().update_displayed_opacity(cx, node.displayed_opacity.get());
            }
        }
    }

    /// Around its visible skins, and if it is a skeleton, those of all its bones. It is in the bone's own space.
    pub fn bounds(cx: &mut Cx, node: &Node, with_bones: bool) -> Rect {
        let mut boxes: Vec<_> =
            SkeletonQuery::VisibleSkins.under(node).iter().map(|skin| skin.bounding_box(cx)).collect();
        for bone in SkeletonQuery::AllBones.under(node).iter().filter(|_| with_bones) {
            let (own, transform) = (Self::bounds(cx, bone, false), bone.to_ancestor(cx, Some(node)));
            let moved = own.corners().map(|Vec2 { x, y }| transform.transform_point3([x, y, 0.0].into()));
            boxes.extend((own != Rect::ZERO).then(|| Rect::around(moved.map(|point| Vec2::new(point.x, point.y)))));
        }
        boxes.into_iter().filter(|rect| *rect != Rect::ZERO).reduce(Rect::union).unwrap_or(Rect::ZERO)
    }
}

/// Places the visible bones below a node, and lists them. A skeleton among them draws itself.
fn place_bones(cx: &mut Cx, node: &Node, transform: &Mat4, flags: VisitFlags, placed: &mut Vec<(Pinned<Node>, Mat4)>) {
    for bone in children(node, true).filter(|bone| bone.visible.get()) {
        if is_skeleton(&bone) {
            bone.dispatch_visit(cx, transform, flags);
        } else {
            let (transform, flags) = bone.place(cx, transform, flags);
            bone.dispatch_sort_children(cx);
            place_bones(cx, &bone, &transform, flags, placed);
            placed.push((bone, transform));
        }
    }
}

impl Part for SkeletonBone {
    fn draw(&self, _: &mut Cx, _: &Node, _: &Mat4, _: VisitFlags) {}

    fn child_added(&self, cx: &mut Cx, _: &Node, child: &Node) {
        if !is_bone(child) {
            set_blend(cx, child, self.blend.get());
        }
    }

    fn visit(&self, cx: &mut Cx, node: &Node, parent_transform: &Mat4, flags: VisitFlags) {
        if !self.is_skeleton.get() || !node.visible.get() {
            return node.walk(cx, parent_transform, flags, |_, _, _| {});
        }
        let (transform, flags) = node.place(cx, parent_transform, flags);
        node.dispatch_sort_children(cx);
        children(node, false).for_each(|skin| skin.dispatch_visit(cx, &transform, flags));
        let mut placed = self.engine.0.take();
        place_bones(cx, node, &transform, flags, &mut placed);
        placed.sort_unstable_by_key(|(bone, _)| (bone.local_z.get(), bone.arrival.get()));
        for (bone, transform) in placed.drain(..) {
            children(&bone, false).for_each(|skin| skin.dispatch_visit(cx, &transform, VisitFlags::TRANSFORM_DIRTY));
        }
        self.engine.0.replace(placed);
    }
}
