//! The order of siblings: by local z, then by arrival.

use super::{Node, resort};
use crate::host::{Counted, Cx, Dialect, dialect, engine_state, prefetch};

struct Order {
    last_arrival: u32,
    epoch: u64,
    /// Each node's key and old index. Sorting these touches each node once.
    keys: Vec<(u64, u32)>,
    strays: Vec<(u64, u32)>,
    /// The index after that of the node whose local z was last set.
    next_to_set: usize,
}
engine_state!(Order);

impl Default for Order {
    fn default() -> Self {
        Self { last_arrival: 0, epoch: 1, keys: Vec::new(), strays: Vec::new(), next_to_set: 0 }
    }
}

/// Changes whenever the order in which nodes are drawn may have changed. It is never zero.
pub fn order_epoch(cx: &mut Cx) -> u64 {
    cx.state::<Order>().epoch
}

/// Sorts siblings into drawing order. Equal ones keep theirs.
pub fn sort_by_z(cx: &mut Cx, nodes: &mut [&Node]) {
    let Order { keys, strays, epoch, .. } = cx.state::<Order>();
    if nodes.is_sorted_by_key(|node| node.order_key()) {
        return;
    }
    *epoch += 1;
    keys.clear();
    keys.extend(nodes.iter().zip(0..).map(|(node, index)| (node.order_key(), index)));
    // One wide number compares without a branch.
    let as_one = |&(key, index): &(u64, u32)| u128::from(key) << 64 | u128::from(index);
    resort(keys, strays, |a, b| as_one(a).cmp(&as_one(b)));
    // Follows each cycle of the permutation, marking a place as done by pointing it at itself.
    for start in 0..nodes.len() {
        let (first, mut place) = (nodes[start], start);
        loop {
            let source = std::mem::replace(&mut keys[place].1, place as u32) as usize;
            if source == start {
                nodes[place] = first;
                break;
            }
            nodes[place] = nodes[source];
            place = source;
        }
    }
}

impl Node {
    /// Siblings are drawn in the order of this.
    #[inline]
    pub fn order_key(&self) -> u64 {
        let z = self.local_z.get().cast_unsigned() ^ (1 << 31);
        u64::from(z) << 32 | u64::from(self.arrival.get())
    }

    /// In 2.x, setting the same value again brings the node to the front of its equals.
    pub fn set_local_z(&self, cx: &mut Cx, local_z: i32) {
        self.look_past_sibling(cx);
        if dialect() == Dialect::V3 && self.local_z.get() == local_z {
            return;
        }
        self.dispatch().store_local_z(cx, local_z);
        if let Some(parent) = self.parent.get() {
            parent.dispatch().reorder_child(cx, self, local_z);
        }
    }

    /// A game that sorts by depth goes through all the siblings in turn, and they lie in memory in no such order.
    #[inline]
    fn look_past_sibling(&self, cx: &mut Cx) {
        let Some(siblings) = self.parent.get().map(|parent| parent.children()) else { return };
        let (siblings, next) = (siblings.as_slice(), &mut cx.state::<Order>().next_to_set);
        *next = if siblings.get(*next).is_some_and(|guess| guess.is(self)) { *next + 1 } else { 1 };
        if let Some(later) = siblings.get(*next + 8) {
            prefetch(later.address(), size_of::<Self>());
        }
    }

    pub fn set_global_z(&self, cx: &mut Cx, global_z: f32) {
        if self.global_z.replace(global_z) != global_z {
            cx.state::<Order>().epoch += 1;
        }
    }

    pub fn reorder_child(&self, cx: &mut Cx, child: &Node, local_z: i32) {
        self.note_arrival(cx, child);
        child.dispatch().store_local_z(cx, local_z);
    }

    pub(super) fn note_arrival(&self, cx: &mut Cx, child: &Node) {
        self.reorder_dirty.set(true);
        child.arrive_last(cx);
    }

    pub fn arrive_last(&self, cx: &mut Cx) {
        let order = cx.state::<Order>();
        order.last_arrival = order.last_arrival.wrapping_add(1);
        order.epoch += 1;
        self.arrival.set(order.last_arrival);
    }

    #[inline]
    pub fn sort_children(&self, cx: &mut Cx) {
        if self.reorder_dirty.replace(false) {
            sort_by_z(cx, self.children().as_mut_slice());
        }
    }
}
