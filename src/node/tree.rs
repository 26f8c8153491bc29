//! Adding and removing children. Any of the calls that this makes may add or remove others.

use smallvec::SmallVec;

use super::{Attachment, Node};
use crate::host::{Counted, Cx, Dialect, ObjectList, Pinned, check, deeper, dialect};

pub type Snapshot = SmallVec<[Pinned<Node>; 4]>;

/// Marks a child as being removed, so that a callback's attempt to remove it again does nothing.
pub(super) struct Leaving(Pinned<Node>);

impl Leaving {
    pub(super) fn start(child: &Node) -> Option<Self> {
        (!child.engine.leaving.replace(true)).then(|| Self(child.pin()))
    }
}

impl Drop for Leaving {
    fn drop(&mut self) {
        self.0.engine.leaving.set(false);
    }
}

impl Node {
    #[inline]
    pub fn children(&self) -> ObjectList<Node> {
        (self.engine.class.children)(self)
    }

    /// The node whose children a game sees as this one's: itself, unless it has a container.
    pub fn holder(&self) -> Pinned<Node> {
        self.engine.part.get().and_then(|part| part.container(self)).unwrap_or_else(|| self.pin())
    }

    /// The children as they are now, for a loop that calls the game.
    pub fn snapshot_children(&self) -> Snapshot {
        self.children().as_slice().iter().map(|child| child.pin()).collect()
    }

    /// Calls `action` on each of the present children that is still a child when its turn comes.
    pub fn for_each_child(&self, cx: &mut Cx, mut action: impl FnMut(&mut Cx, &Node)) {
        for child in self.snapshot_children() {
            if self.has_child(&child) {
                deeper(|| action(cx, &child));
            }
        }
    }

    pub fn has_child(&self, child: &Node) -> bool {
        // Games also put nodes straight into the list, with no parent set.
        child.parent.points_to(self) || self.index_of(child).is_some()
    }

    fn index_of(&self, child: &Node) -> Option<usize> {
        self.children().as_slice().iter().position(|other| std::ptr::eq(*other, child))
    }

    /// The parent, its parent, and so on.
    pub fn ancestors(&self) -> impl Iterator<Item = Pinned<Node>> + use<> {
        std::iter::successors(self.parent.get(), |node| node.parent.get())
    }

    pub fn set_parent(&self, parent: Option<&Node>) {
        self.parent.set(parent);
        self.mark_moved_in_v3();
    }

    pub fn add_child(&self, cx: &mut Cx, child: &Node, local_z: i32) {
        if child.is(self) || (!child.children().is_empty() && self.ancestors().any(|above| above.is(child))) {
            return log::error!("addChild: a node cannot be inside itself");
        }
        if child.parent.is_set() {
            log::warn!("addChild: the child already has a parent");
        }
        (self.engine.class.push_child)(self, child);
        self.transform_updated.set(true);
        self.only_moved.set(false);
        child.dispatch().store_local_z(cx, local_z);
        child.dispatch().set_parent(cx, Some(self));
        self.note_arrival(cx, child);
        if let Some(part) = self.engine.part.get() {
            part.child_added(cx, self, child);
        }

        if self.running.get() {
            child.dispatch_enter(cx);
            if (dialect() == Dialect::V2 || self.transition_finished.get()) && child.engine.entered.get() {
                child.dispatch().on_enter_transition_did_finish(cx);
            }
        }
        if dialect() == Dialect::V3 {
            self.tint_new_child(cx, child);
        }
    }

    pub fn remove_from_parent(&self, cx: &mut Cx, cleanup: bool) {
        if let Some(parent) = self.parent.get() {
            parent.dispatch().remove_child(cx, self, cleanup);
        }
    }

    /// Calls the virtual `removeFromParentAndCleanup` for an action.
    pub fn remove_itself(&self, cx: &mut Cx, cleanup: bool) {
        self.engine.removes_itself.set(true);
        self.dispatch().remove_from_parent(cx, cleanup);
        self.engine.removes_itself.set(false);
    }

    pub fn remove_child(&self, cx: &mut Cx, child: &Node, cleanup: bool) {
        if self.has_child(child)
            && self.index_of_protected(child).is_none()
            && let Some(_leaving) = Leaving::start(child)
        {
            self.see_off(cx, child, cleanup);
            self.erase(child);
        }
    }

    /// Children that callbacks add meanwhile stay.
    pub fn remove_all_children(&self, cx: &mut Cx, cleanup: bool) {
        let mut leavers = Vec::new();
        self.for_each_child(cx, |cx, child| {
            if let Some(leaving) = Leaving::start(child) {
                self.see_off(cx, child, cleanup);
                leavers.push(leaving);
            }
        });
        for index in (0..self.children().len()).rev() {
            if self.children().as_slice()[index].engine.leaving.get() {
                (self.engine.class.erase_child)(self, index);
            }
        }
        // They are destroyed in the order in which they are unpinned.
        if dialect() == Dialect::V2 {
            leavers.reverse();
        }
    }

    fn see_off(&self, cx: &mut Cx, child: &Node, cleanup: bool) {
        if let Some(part) = self.engine.part.get() {
            part.child_removed(cx, child);
        }
        self.let_go(cx, child, cleanup);
    }

    pub(super) fn let_go(&self, cx: &mut Cx, child: &Node, cleanup: bool) {
        if child.engine.entered.get() {
            child.dispatch().on_exit_transition_did_start(cx);
        }
        child.dispatch_exit(cx);
        if cleanup {
            child.dispatch().cleanup(cx);
        }
        if child.parent.points_to(self) {
            child.dispatch().set_parent(cx, None);
        }
    }

    fn erase(&self, child: &Node) {
        let (mut children, class) = (self.children(), self.engine.class);
        match self.index_of(child) {
            // The oldest leave first, and closing the gap from the far end would cost more with every sibling.
            Some(index) if child.engine.removes_itself.get() && index < children.len() / 2 => {
                children.as_mut_slice()[..=index].rotate_right(1);
                (class.skip_first_child)(self);
            }
            Some(index) => (class.erase_child)(self, index),
            None => {}
        }
    }

    /// Cuts the links to a node whose destructor is running.
    pub(crate) fn dismantle(&self, cx: &mut Cx) {
        self.object().mark_destroying();
        self.remove_all_protected_children(cx, true);
        for child in self.children().as_slice().iter().filter(|child| child.parent.points_to(self)) {
            child.parent.set(None);
        }
        self.remove_all_components(cx);
        self.tell_attachments(cx, <dyn Attachment>::destroyed);
        self.set_running(cx, false);
        if let Some(parent) = self.parent.get() {
            check::stop_if_on(self.object(), "was deleted, or released once too often, while it had a parent");
            log::error!("a node was destroyed while it still had a parent: it was deleted, or released once too often");
            parent.erase(self);
            parent.erase_protected(self);
        }
    }
}
