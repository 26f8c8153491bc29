//! Sorts nodes from front to back by looking only at them and their ancestors, so that the cost of ordering
//! listeners does not depend on how many other nodes the scene has.

use std::cmp::Ordering;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Address;
use crate::host::{Counted, Cx, Pinned, Weak, prefetch};
use crate::node::{Node, resort};

/// A child whose place is at least this is drawn after its parent.
const IN_FRONT_OF_PARENT: u64 = 1 << 63;

/// A node of the scene, with what decides most comparisons at hand.
struct Placed {
    node: Pinned<Node>,
    global_z: f32,
    parent: Option<Address>,
    place: u64,
    depth: usize,
}

/// Sorts items by their nodes, the one drawn last coming first. Those with no node in the scene go to the end, and
/// equal ones keep their order.
pub(super) fn sort_front_to_back<T: Copy>(
    cx: &mut Cx,
    scene: &Node,
    items: &mut [T],
    node_of: impl Fn(T) -> Option<Weak<Node>>,
) {
    let mut survey = Survey::default();
    let mut placed = Vec::with_capacity(items.len());
    for (index, item) in items.iter().enumerate() {
        if let Some(later) = items.get(index + 8).and_then(|later| node_of(*later)) {
            prefetch(later.address(), size_of::<Node>());
        }
        let node = node_of(*item).and_then(|node| node.upgrade(cx));
        placed.push((*item, node.and_then(|node| survey.locate(cx, scene, node))));
    }
    let mut order = Vec::from_iter(0..placed.len());
    resort(&mut order, &mut Vec::new(), |&first, &second| {
        let by_node = match (&placed[first].1, &placed[second].1) {
            (Some(a), Some(b)) => survey.drawing_order(b, a),
            (a, b) => a.is_none().cmp(&b.is_none()),
        };
        by_node.then(first.cmp(&second))
    });
    items.iter_mut().zip(order).for_each(|(item, index)| *item = placed[index].0);
}

#[derive(Default)]
struct Survey {
    /// The last parent seen, and the depth of its children if they are in the scene. Siblings come in runs.
    last_parent: Option<(Address, Option<usize>)>,
    /// Parents whose `sortAllChildren` a game has overridden, and the places that those gave their children.
    sorters: FxHashSet<Address>,
    sorted_places: FxHashMap<Address, u64>,
}

impl Survey {
    fn locate(&mut self, cx: &mut Cx, scene: &Node, node: Pinned<Node>) -> Option<Placed> {
        let parent = node.parent.get().map(|parent| Address::of(&*parent));
        let depth = match (parent, self.last_parent) {
            _ if node.is(scene) => 0,
            (Some(parent), Some((last, depth))) if parent == last => depth?,
            _ => {
                let depth = self.depth_below(cx, scene, &node);
                self.last_parent = parent.map(|parent| (parent, depth));
                depth?
            }
        };
        // Adding zero makes the two zeros equal.
        Some(Placed { global_z: node.global_z.get() + 0.0, parent, place: self.place(&node), depth, node })
    }

    fn depth_below(&mut self, cx: &mut Cx, scene: &Node, node: &Node) -> Option<usize> {
        let depth = node.ancestors().position(|ancestor| ancestor.is(scene))? + 1;
        for ancestor in node.ancestors().take(depth) {
            if ancestor.overrides().sort_children && self.sorters.insert(Address::of(&*ancestor)) {
                self.record_order_of_children(cx, &ancestor);
            }
        }
        Some(depth)
    }

    fn record_order_of_children(&mut self, cx: &mut Cx, parent: &Node) {
        parent.dispatch().sort_children(cx);
        let mut side = 0;
        for (child, index) in parent.children().as_slice().iter().zip(0..) {
            if child.local_z.get() >= 0 {
                side = IN_FRONT_OF_PARENT;
            }
            self.sorted_places.insert(Address::of(*child), side | index);
        }
    }

    /// A node's rank among its siblings.
    fn place(&self, node: &Node) -> u64 {
        self.sorted_places.get(&Address::of(node)).copied().unwrap_or_else(|| node.order_key())
    }

    #[inline]
    fn drawing_order(&self, a: &Placed, b: &Placed) -> Ordering {
        a.global_z.total_cmp(&b.global_z).then_with(|| {
            if a.parent == b.parent {
                (a.place, Address::of(&*a.node)).cmp(&(b.place, Address::of(&*b.node)))
            } else if a.depth >= b.depth {
                self.tree_order(&a.node, &b.node, a.depth - b.depth)
            } else {
                self.tree_order(&b.node, &a.node, b.depth - a.depth).reverse()
            }
        })
    }

    /// `deep` lies `levels` further from the root than `shallow`.
    #[inline(never)]
    fn tree_order(&self, deep: &Node, shallow: &Node, levels: usize) -> Ordering {
        let line = |node: &Node| std::iter::once(node.pin()).chain(node.ancestors());
        if let Some(child) = levels.checked_sub(1).and_then(|level| line(deep).nth(level))
            && child.parent.points_to(shallow)
        {
            return if self.place(&child) < IN_FRONT_OF_PARENT { Ordering::Less } else { Ordering::Greater };
        }
        let siblings = line(deep).skip(levels).zip(line(shallow)).take_while(|(a, b)| !a.is(&**b)).last();
        let rank = |node: &Node| (self.place(node), Address::of(node));
        siblings.map_or(Ordering::Equal, |(a, b)| rank(&a).cmp(&rank(&b)))
    }
}
