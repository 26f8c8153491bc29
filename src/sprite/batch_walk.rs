//! Going through the nodes under a batch node, in drawing order.

use super::SpriteNode;
use super::stamps::Stamps;
use crate::geometry::Mat4;
use crate::host::{Counted, Cx};
use crate::node::{Node, VisitFlags};
use crate::render::{self, Material};

/// Calls `each` on every node, hidden or not, with its transform to the batch node's space.
pub fn list(cx: &mut Cx, batch: &Node, each: impl FnMut(&Node, &Mat4)) {
    batch.dispatch_sort_children(cx);
    walk(cx, batch, &Mat4::IDENTITY, (0, i32::MAX), &mut Lister(each));
}

pub fn draw(cx: &mut Cx, batch: &Node, transform: &Mat4, mut painter: Painter) {
    batch.dispatch_sort_children(cx);
    painter.stamps.resize(batch.children().len());
    walk(cx, batch, transform, (0, i32::MAX), &mut painter);
}

trait Walker {
    const SEES_HIDDEN: bool;

    fn meet(&mut self, cx: &mut Cx, node: &Node, transform: &Mat4);

    /// May deal with the first few children from an index at once, and says with how many.
    fn meet_leaves(&mut self, _: &mut Cx, _parent: &Node, _first: usize, _outer: &Mat4) -> usize {
        0
    }
}

struct Lister<F>(F);

impl<F: FnMut(&Node, &Mat4)> Walker for Lister<F> {
    const SEES_HIDDEN: bool = true;

    fn meet(&mut self, _: &mut Cx, node: &Node, transform: &Mat4) {
        self.0(node, transform);
    }
}

pub struct Painter<'a> {
    pub batch: &'a Node,
    pub stamps: &'a Stamps,
    pub material: Material,
    pub global_z: f32,
}

impl Walker for Painter<'_> {
    const SEES_HIDDEN: bool = false;

    fn meet(&mut self, cx: &mut Cx, node: &Node, transform: &Mat4) {
        match SpriteNode::of(node) {
            Some(sprite) => sprite.emit(cx, self.material, self.global_z, transform),
            None => node.draw(cx, transform, VisitFlags::TRANSFORM_DIRTY),
        }
    }

    fn meet_leaves(&mut self, cx: &mut Cx, parent: &Node, first: usize, outer: &Mat4) -> usize {
        if !parent.is(self.batch) {
            return 0;
        }
        let end = first.saturating_add(render::make_room(cx));
        let children = parent.children();
        let children = &children.as_slice()[..end.min(children.len())];
        self.stamps.draw(render::renderer(cx), children, first, outer, (self.material, self.global_z))
    }
}

/// Covers the children from an index up to a local z, and returns the index after them.
fn walk<W: Walker>(cx: &mut Cx, parent: &Node, outer: &Mat4, range: (usize, i32), walker: &mut W) -> usize {
    let (mut index, highest_z) = range;
    loop {
        index += walker.meet_leaves(cx, parent, index, outer);
        let Some(child) = Node::next_to_draw(parent.children().as_slice(), index, highest_z) else { return index };
        index += 1;
        if !child.visible.get() && !W::SEES_HIDDEN {
            continue;
        }
        let transform = child.transform_within(cx, outer);
        let has_children = !child.children().is_empty();
        let mut behind = 0;
        if has_children {
            child.dispatch_sort_children(cx);
            behind = walk(cx, &child, &transform, (0, -1), walker);
        }
        walker.meet(cx, &child, &transform);
        if has_children {
            walk(cx, &child, &transform, (behind, i32::MAX), walker);
        }
    }
}
