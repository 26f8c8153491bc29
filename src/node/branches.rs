//! Sprites and plain nodes with a few children, such as the limbs of a figure. They take a shorter walk, which leaves
//! out all that only a game's overrides need.

use super::{CameraFilter, Node, Trail, VisitFlags, lookahead};
use crate::geometry::Mat4;
use crate::host::{Counted, Cx};
use crate::render;

/// A longer list is worth the general walk, which 2.x flushes now and then.
const MAX_CHILDREN: usize = 32;
/// Only the general walk looks after the stack.
const MAX_DEPTH: u32 = 16;

impl Node {
    /// Does for a plain branch what [`Self::walk`] would. Says whether any game code may have run.
    pub(super) fn visit_branch(&self, cx: &mut Cx, outer: &Mat4, flags: VisitFlags, depth: u32) -> bool {
        if !self.visible.get() {
            return false;
        }
        let list = self.children();
        let children = list.as_slice();
        if children.len() > MAX_CHILDREN || children.first().is_some_and(|first| first.local_z.get() < 0) {
            self.visit(cx, outer, flags);
            return true;
        }
        cx.state::<Trail>().follow(children);
        let (transform, flags) = (self.flat_transform_within(outer), self.take_changes(flags));
        self.draw_plainly(cx, &transform);

        let (mut index, mut may_have_changed) = (0, false);
        while let Some(child) = children.get(index) {
            if child.is_plain_leaf() {
                index += Self::visit_leaves(cx, &children[index..], &transform, flags, i32::MAX);
                continue;
            }
            may_have_changed = true;
            if child.is_plain_branch() && depth < MAX_DEPTH {
                lookahead::past_sibling(children, index);
                let (child, had_parent) = (child.pin(), child.parent.is_set());
                may_have_changed = child.visit_branch(cx, &transform, flags, depth + 1);
                index += usize::from(child.keeps_its_place(had_parent));
            }
            if may_have_changed {
                self.visit_children(cx, &transform, flags, index, i32::MAX);
                break;
            }
        }
        self.forget_arrival_in_v2();
        may_have_changed
    }

    #[inline(always)]
    fn draw_plainly(&self, cx: &mut Cx, transform: &Mat4) {
        let is_subclass = self.shortcuts.is_subclass.get();
        if is_subclass {
            self.keep_model_view(transform);
        }
        if let Some(picture) = self.picture().filter(|_| cx.state::<CameraFilter>().sees(self))
            && let Some(material) = picture.material()
        {
            let renderer = render::renderer(cx);
            match renderer.plane(transform).filter(|_| !is_subclass || picture.is_flat()) {
                Some(plane) => renderer.add_flat_quad(material, self.global_z.get(), &plane, &picture.quad),
                None => renderer.add_quads(material, self.global_z.get(), transform, &[picture.quad.get()]),
            }
        }
    }
}
