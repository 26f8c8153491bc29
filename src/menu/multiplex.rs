//! A layer that holds several others, and has one of them at a time as its child.

use std::cell::Cell;

use super::class::adopt;
use crate::host::{Cx, ObjectList, Pinned};
use crate::node::Node;

/// A view of a `LayerMultiplex` or `CCLayerMultiplex`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Multiplex<'a> {
    pub node: &'a Node,
    pub index: &'a Cell<u32>,
    pub layers: extern "C" fn(&Node) -> ObjectList<Node>,
    /// Releases a layer, and leaves an empty one at its index.
    pub discard: extern "C-unwind" fn(&mut Cx, &Node, index: u32),
}

impl Multiplex<'_> {
    pub fn show_first(self, cx: &mut Cx) {
        self.index.set(0);
        if let Some(first) = self.layer(0) {
            adopt(cx, self.node, &first);
        }
    }

    pub fn switch_to(self, cx: &mut Cx, index: u32, cleanup: bool, discard_current: bool) {
        let Some(next) = self.layer(index) else {
            let count = (self.layers)(self.node).len();
            return log::error!("LayerMultiplex: there is no layer {} among {count}", index.cast_signed());
        };
        let current = self.index.get();
        if let Some(layer) = self.layer(current) {
            self.node.dispatch().remove_child(cx, &layer, cleanup);
            if discard_current && current != index {
                (self.discard)(cx, self.node, current);
            }
        }
        self.index.set(index);
        adopt(cx, self.node, &next);
    }

    /// Layers that are not on show are not children, so a node's own cleanup misses them.
    pub fn clean_up_layers(self, cx: &mut Cx) {
        (0..).map_while(|index| self.layer(index)).for_each(|layer| layer.dispatch().cleanup(cx));
    }

    fn layer(self, index: u32) -> Option<Pinned<Node>> {
        (self.layers)(self.node).get(index as usize)
    }
}
