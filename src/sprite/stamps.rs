//! A batch node's note of how each of its sprites looks. One that has only moved since is drawn from its position and
//! the note, which spares reading most of the object.

use std::cell::RefCell;

use crate::geometry::Mat4;
use crate::host::{Counted, vectorized};
use crate::node::{Node, Picture, lookahead};
use crate::render::{Material, Renderer, Stamp};

/// One for each child, with that child's address. It holds while the child says that it has only moved.
#[derive(Default)]
pub struct Stamps(RefCell<Vec<(usize, Stamp)>>);

impl Stamps {
    pub fn resize(&self, children: usize) {
        self.0.borrow_mut().resize(children, Default::default());
    }

    /// Draws the run of plain leaves that starts at an index, and returns its length.
    pub fn draw(
        &self,
        renderer: &mut Renderer,
        children: &[&Node],
        first: usize,
        outer: &Mat4,
        paint: (Material, f32),
    ) -> usize {
        let mut stamps = self.0.borrow_mut();
        let (Some(nodes), Some(stamps)) = (children.get(first..), stamps.get_mut(first..)) else { return 0 };
        let room = stamps.len();
        vectorized(
            #[inline(always)]
            move || {
                let ((material, global_z), plane) = (paint, renderer.plane(outer));
                let upright = plane.filter(|plane| plane.is_upright());
                for (index, (node, (owner, stamp))) in nodes.iter().zip(stamps).enumerate() {
                    if let Some(plane) = upright.as_ref().filter(|_| *owner == node.address() && node.only_moved.get())
                    {
                        lookahead::past_stamped(nodes, index);
                        if node.visible.get() {
                            renderer.add_stamp(material, global_z, plane, node.position.get(), stamp);
                        }
                        continue;
                    }
                    // Its owner may be stamped afresh in another place, and then come back to this one.
                    *owner = 0;
                    if !node.is_plain_leaf() {
                        return index;
                    }
                    lookahead::past_leaf(nodes, index);
                    if let Some(picture) = node.picture().filter(|_| node.visible.get()) {
                        if upright.is_some() && node.can_be_stamped() {
                            (*owner, *stamp) = (node.address(), stamp_of(node, picture));
                            node.only_moved.set(true);
                        }
                        node.draw_leaf(renderer, paint, plane.as_ref(), outer, picture);
                    }
                }
                nodes.len().min(room)
            },
        )
    }
}

#[inline(always)]
fn stamp_of(node: &Node, picture: &Picture) -> Stamp {
    Stamp::new(&picture.quad.get(), node.anchor_in_points.get(), [node.scale_x.get(), node.scale_y.get()])
}
