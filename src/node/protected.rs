//! Children that a node keeps for itself, such as a button's pictures. They are drawn and tinted with it and share its
//! life in the scene, but are not among the children that a game lists or removes.

use std::cell::Cell;

use super::order::sort_by_z;
use super::tree::{Leaving, Snapshot};
use super::{Node, Part, VisitFlags};
use crate::geometry::Mat4;
use crate::host::{Counted, Cx, HeapList, ObjectList, Pinned, deeper};

/// How the engine reaches a host's own list of them. None of these runs game code.
#[repr(C)]
pub struct ProtectedClass {
    pub children: extern "C" fn(&Node) -> ObjectList<Node>,
    pub push_child: extern "C" fn(&Node, child: &Node),
    pub erase_child: extern "C" fn(&Node, index: usize),
}

#[derive(Default)]
pub struct Protected {
    class: Cell<Option<&'static ProtectedClass>>,
    /// For a node whose host has no list.
    own: HeapList<Node>,
    unsorted: Cell<bool>,
}

/// The part of a `ProtectedNode` that is nothing more.
pub struct Protector;

impl Part for Protector {
    fn draw(&self, _: &mut Cx, _: &Node, _: &Mat4, _: VisitFlags) {}

    fn visit(&self, cx: &mut Cx, node: &Node, parent_transform: &Mat4, flags: VisitFlags) {
        node.walk_with_protected(cx, parent_transform, flags);
    }
}

impl Node {
    pub fn set_protected_class(&self, class: Option<&'static ProtectedClass>) {
        self.extras().protected.class.set(class);
    }

    #[inline]
    pub fn protected_children(&self) -> Option<ObjectList<Node>> {
        let protected = &self.engine.extras.get()?.protected;
        Some(protected.class.get().map_or_else(|| protected.own.lend(), |class| (class.children)(self)))
    }

    pub fn protected_child_with_tag(&self, tag: i32) -> Option<Pinned<Node>> {
        self.protected_children()?.as_slice().iter().find(|child| child.tag.get() == tag).map(|child| child.pin())
    }

    pub(super) fn index_of_protected(&self, child: *const Node) -> Option<usize> {
        self.protected_children()?.as_slice().iter().position(|other| std::ptr::eq(*other, child))
    }

    /// Calls `action` on each of the present ones that is still there when its turn comes.
    #[inline]
    pub fn for_each_protected(&self, cx: &mut Cx, mut action: impl FnMut(&mut Cx, &Node)) {
        let Some(children) = self.protected_children() else { return };
        for child in children.as_slice().iter().map(|child| child.pin()).collect::<Snapshot>() {
            if child.parent.points_to(self) {
                deeper(|| action(cx, &child));
            }
        }
    }

    pub fn add_protected_child(&self, cx: &mut Cx, child: &Node, local_z: i32, tag: i32) {
        if child.parent.is_set() || child.is(self) || self.ancestors().any(|above| above.is(child)) {
            return log::error!("addProtectedChild: the child already has a parent, or holds this node");
        }
        let protected = &self.extras().protected;
        match protected.class.get() {
            Some(class) => (class.push_child)(self, child),
            None => protected.own.push(child.retain()),
        }
        child.tag.set(tag);
        child.set_global_z(cx, self.global_z.get());
        self.reorder_protected_child(cx, child, local_z);
        child.dispatch().set_parent(cx, Some(self));
        if self.running.get() {
            child.dispatch_enter(cx);
            if self.transition_finished.get() && child.has_entered() {
                child.dispatch().on_enter_transition_did_finish(cx);
            }
        }
        self.tint_new_child(cx, child);
    }

    pub fn reorder_protected_child(&self, cx: &mut Cx, child: &Node, local_z: i32) {
        self.extras().protected.unsorted.set(true);
        child.arrive_last(cx);
        child.dispatch().store_local_z(cx, local_z);
    }

    /// `child` is only compared.
    pub fn remove_protected_child(&self, cx: &mut Cx, child: *const Node, cleanup: bool) {
        let child = self.index_of_protected(child).and_then(|index| self.protected_children()?.get(index));
        if let Some(child) = child
            && let Some(_leaving) = Leaving::start(&child)
        {
            self.let_go(cx, &child, cleanup);
            self.erase_protected(&child);
        }
    }

    pub fn remove_all_protected_children(&self, cx: &mut Cx, cleanup: bool) {
        self.for_each_protected(cx, |cx, child| self.remove_protected_child(cx, child, cleanup));
    }

    pub(super) fn erase_protected(&self, child: &Node) {
        let Some(index) = self.index_of_protected(child) else { return };
        let protected = &self.extras().protected;
        match protected.class.get() {
            Some(class) => (class.erase_child)(self, index),
            None => protected.own.remove(index),
        }
    }

    pub fn sort_protected_children(&self, cx: &mut Cx) {
        if let Some(mut children) = self.protected_children()
            && self.extras().protected.unsorted.replace(false)
        {
            sort_by_z(cx, children.as_mut_slice());
        }
    }

    /// As [`Node::walk`]. On either side of the node, the protected children lie between it and the others.
    pub fn walk_with_protected(&self, cx: &mut Cx, parent_transform: &Mat4, flags: VisitFlags) {
        if !self.visible.get() {
            return;
        }
        let (transform, flags) = self.place(cx, parent_transform, flags);
        self.dispatch_sort_children(cx);
        self.sort_protected_children(cx);
        let behind = self.visit_children(cx, &transform, flags, 0, -1);
        let protected_behind = self.visit_protected(cx, &transform, flags, 0, -1);
        self.dispatch_draw(cx, &transform, flags, |_, _, _| {});
        self.visit_protected(cx, &transform, flags, protected_behind, i32::MAX);
        self.visit_children(cx, &transform, flags, behind, i32::MAX);
    }

    fn visit_protected(&self, cx: &mut Cx, transform: &Mat4, flags: VisitFlags, first: usize, highest_z: i32) -> usize {
        let mut index = first;
        while let Some(child) = self.protected_children().and_then(|children| children.get(index))
            && child.local_z.get() <= highest_z
        {
            child.dispatch_visit(cx, transform, flags);
            index += 1;
        }
        index
    }
}
