//! Questions about a whole subtree.

use super::Node;
use crate::geometry::{Affine, Mat4, Rect};
use crate::host::{Cx, Pinned, deeper};

impl Node {
    /// A child is preferred to anything deeper. After that, the earlier child's subtree wins.
    pub fn find_descendant(&self, wanted: &impl Fn(&Node) -> bool) -> Option<Pinned<Node>> {
        self.find_child(wanted).or_else(|| {
            self.holder().children().as_slice().iter().find_map(|child| deeper(|| child.find_descendant(wanted)))
        })
    }

    /// The box, in the world's space, around this node's content and that of its visible descendants.
    /// `None` if none of them has an area.
    pub fn subtree_bounds(&self, cx: &mut Cx) -> Option<Rect> {
        let has_area = |rect: &Rect| rect.size.width > 0.0 && rect.size.height > 0.0;
        let content = Some(Rect::of_size(self.dispatch().content_size(cx))).filter(has_area);
        let own = content.map(|content| Affine::from(Mat4::from(self.dispatch().to_world(cx))).bounds(content));
        let children = self.holder().snapshot_children();
        let below = children.iter().filter_map(|child| {
            if child.dispatch().is_visible(cx) { deeper(|| child.subtree_bounds(cx)).filter(has_area) } else { None }
        });
        below.chain(own).reduce(Rect::merged)
    }
}
