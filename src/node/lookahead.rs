//! Loading nodes before a visit reaches them. The game allocates them, so they lie anywhere in memory.

use std::mem::offset_of;
use std::ptr;

use super::state::NodeInternals;
use super::{Node, Picture};
use crate::geometry::Matrix;
use crate::host::{Counted, Cx, engine_state, prefetch};

/// How many nodes ahead.
const DISTANCE: usize = 32;
/// The same along the trail, whose nodes take longer.
const TRAIL_DISTANCE: usize = 8;
/// 3.x's list of children follows the node's block.
const WITH_CHILDREN: usize = size_of::<Node>() + 32;

impl Node {
    /// What it takes to move a plain leaf, and to place it.
    pub const HOT_BYTES: usize = offset_of!(Node, engine);
}

fn picture_address(node: &Node) -> Option<usize> {
    node.picture().map(|picture| ptr::from_ref(picture).addr())
}

/// Loads a later sibling, on the guess that it is like the node at this index.
#[inline(always)]
pub fn past_sibling(siblings: &[&Node], index: usize) {
    if let Some(later) = siblings.get(index + DISTANCE) {
        prefetch(later.address(), WITH_CHILDREN);
        past_leaf(siblings, index);
    }
}

/// The same past a plain leaf.
#[inline(always)]
pub fn past_leaf(siblings: &[&Node], index: usize) {
    Lines::like(siblings[index]).load_past(siblings, index);
}

/// What the visit of a plain leaf reads besides its first members, by distance from its start. In a scene that outgrows
/// the processor's caches, each line that is spared counts.
#[derive(Clone, Copy, Default)]
pub struct Lines {
    /// The last of the members that place a sprite.
    placement: Option<usize>,
    picture: Option<usize>,
    model_view: Option<usize>,
}

impl Lines {
    #[inline(always)]
    pub fn like(node: &Node) -> Self {
        let distance = |member: usize| member.wrapping_sub(node.address());
        let end = if node.transform_dirty.get() { Node::HOT_BYTES } else { offset_of!(Node, scale_x) };
        let is_kept = node.shortcuts.is_subclass.get() && node.transform_updated.get();
        let spatial = is_kept.then(|| node.spatial().get()).flatten();
        Self {
            placement: node.picture().map(|_| end - 1),
            picture: picture_address(node).map(distance),
            model_view: spatial.map(|spatial| distance(spatial.model_view.as_ptr().addr())),
        }
    }

    #[inline(always)]
    pub fn with_picture(self, is_read: bool) -> Self {
        Self { picture: self.picture.filter(|_| is_read), ..self }
    }

    #[inline(always)]
    pub fn load_past(self, siblings: &[&Node], index: usize) {
        let Some(later) = siblings.get(index + DISTANCE).map(|later| later.address()) else { return };
        prefetch(later, offset_of!(Node, ignore_anchor));
        if let Some(last) = self.placement {
            prefetch(later + offset_of!(Node, scale_x) - 1, 1);
            prefetch(later + last, 1);
        }
        if let Some(picture) = self.picture {
            prefetch(later.wrapping_add(picture), size_of::<Picture>());
        }
        if let Some(model_view) = self.model_view {
            prefetch(later + offset_of!(Node, engine), size_of::<NodeInternals>());
            prefetch(later.wrapping_add(model_view), size_of::<Matrix>());
        }
    }
}

/// The same past a sprite of which only the position is needed.
#[inline(always)]
pub fn past_stamped(siblings: &[&Node], index: usize) {
    if let Some(later) = siblings.get(index + DISTANCE) {
        prefetch(
            later.address() + offset_of!(Node, position),
            offset_of!(Node, child_list) - offset_of!(Node, position),
        );
    }
}

#[derive(Clone, Copy)]
struct Footprint {
    node: usize,
    picture: usize,
    /// Where its parent lists it.
    entry: usize,
}

/// The first few children of each parent, in the order of the last frame. No earlier sibling leads to those, but a
/// tree seldom changes much between frames.
#[derive(Default)]
pub struct Trail {
    footprints: Vec<Footprint>,
    next: usize,
}
engine_state!(Trail);

impl Trail {
    /// For a game that visits trees by itself and runs no frames.
    const LIMIT: usize = 1 << 20;

    pub fn restart(cx: &mut Cx) {
        cx.state::<Self>().next = 0;
    }

    #[inline]
    pub(super) fn follow(&mut self, children: &[&Node]) {
        for entry in children.iter().take(TRAIL_DISTANCE) {
            if let Some(later) = self.footprints.get(self.next + TRAIL_DISTANCE) {
                prefetch(later.node, WITH_CHILDREN);
                prefetch(later.picture, size_of::<Picture>());
                prefetch(later.entry, 1);
            }
            let (node, place) = (entry.address(), ptr::from_ref(entry).addr());
            let footprint = Footprint { node, picture: picture_address(entry).unwrap_or(node), entry: place };
            match self.footprints.get_mut(self.next) {
                Some(old) => *old = footprint,
                None => self.footprints.push(footprint),
            }
            self.next = (self.next + 1) % Self::LIMIT;
        }
    }
}
