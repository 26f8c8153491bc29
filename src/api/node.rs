//! A node, and its place in the tree.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};
use std::{fmt, ptr};

use super::{NodeHandle, enter};
use crate::host::{Counted, Cx, Retained, Slot};
use crate::hosting::{NodeKind, host};
use crate::node::{self, Attachment, Part};

/// Something in a scene: it has a place, children, actions and timers. A plain one draws nothing and groups others.
///
/// ```
/// # use cocos_rs::prelude::*;
/// let ship = Node::new().at((100.0, 0.0));
/// let gun = Node::new().at((5.0, 5.0)).named("gun").added_to(&ship);
/// assert_eq!(ship.child_named("gun"), Some(gun.clone()));
/// assert_eq!(gun.to_world(Vec2::ZERO), Vec2::new(105.0, 5.0));
/// ```
#[derive(Clone)]
#[repr(transparent)]
pub struct Node(pub(super) Retained<node::Node>);

/// The name of a node whose host has none.
#[derive(Default)]
struct Name(RefCell<String>);

impl Attachment for Name {}

impl Node {
    /// A node with no size, at the origin.
    pub fn new() -> Self {
        Self::of_kind(NodeKind::Plain)
    }

    pub(crate) fn of_kind(kind: NodeKind) -> Self {
        Self::made(|cx| (host().new_node)(cx, kind)).expect("an empty node needs nothing that can be missing")
    }

    /// A node of the host's that draws the part.
    pub(crate) fn with_part(part: impl Part) -> Self {
        let node = Self::of_kind(NodeKind::Drawn);
        node.0.own_part(part).recolor(&node.0);
        node
    }

    /// Calls one of the host's `new_` functions.
    pub(crate) fn made(make: impl FnOnce(&mut Cx) -> Slot<node::Node>) -> Option<Self> {
        enter(|cx| make(cx).replace(None)).map(Self)
    }

    /// `None` if the node's destructor has begun.
    pub(crate) fn from_engine(node: &node::Node) -> Option<Self> {
        (!node.object().is_dying()).then(|| Self(node.retain()))
    }

    pub(crate) fn engine(&self) -> &node::Node {
        &self.0
    }

    /// The same node, if it is an `H`, such as a [`Sprite`](super::Sprite) or an [`Actor`](super::Actor).
    pub fn downcast<H: NodeHandle>(&self) -> Option<H> {
        H::from_node(self.clone())
    }

    /// Adds a child in front of its siblings of the same z. A child that has a parent leaves it, and keeps its
    /// actions and timers.
    pub fn add_child(&self, child: &Node) {
        if self == child || self.0.ancestors().any(|ancestor| ancestor.is(&*child.0)) {
            return log::error!("add_child: a node cannot be inside itself");
        }
        child.detach();
        enter(|cx| match child.0.parent.is_set() {
            true => log::error!("add_child: the child is still being removed from its parent"),
            false => self.0.dispatch().add_child(cx, &child.0, child.0.local_z.get(), child.0.tag.get()),
        });
    }

    /// Takes the node out of its parent, and ends the actions and timers of it and its descendants.
    pub fn remove(&self) {
        enter(|cx| self.0.dispatch().remove_from_parent(cx, true));
    }

    /// Takes the node out of its parent. Its actions and timers wait until it is added again.
    pub fn detach(&self) {
        if self.0.parent.is_set() {
            enter(|cx| self.0.dispatch().remove_from_parent(cx, false));
        }
    }

    /// Removes every child.
    pub fn remove_children(&self) {
        enter(|cx| self.0.holder().remove_all_children(cx, true));
    }

    /// The node that this is a child of.
    pub fn parent(&self) -> Option<Node> {
        Self::from_engine(&*self.0.parent.get()?)
    }

    /// The children as they are now. Changing the tree does not disturb a loop over them.
    pub fn children(&self) -> Vec<Node> {
        self.0.holder().children().as_slice().iter().filter_map(|child| Self::from_engine(child)).collect()
    }

    /// The first child with the name.
    pub fn child_named(&self, name: &str) -> Option<Node> {
        let has_name = |child: &node::Node| match child.attachment::<Name>() {
            Some(own) => *own.0.borrow() == name,
            None => child.name() == name.as_bytes(),
        };
        Self::from_engine(&*self.0.find_child(has_name)?)
    }

    /// The first child with the tag.
    pub fn child_with_tag(&self, tag: i32) -> Option<Node> {
        Self::from_engine(&*self.0.child_with_tag(tag)?)
    }

    /// Empty until it is set.
    pub fn name(&self) -> String {
        let of_host = || String::from_utf8_lossy(self.0.name()).into_owned();
        self.0.attachment::<Name>().map_or_else(of_host, |name| name.0.borrow().clone())
    }

    /// Names the node, for [`Self::child_named`].
    pub fn set_name(&self, name: &str) {
        match host().set_name {
            Some(set_name) => enter(|cx| set_name(cx, &self.0, name.into())),
            None => name.clone_into(&mut self.0.attachment_or_default::<Name>().0.borrow_mut()),
        }
    }

    /// A number for the game's own use. It is -1 until it is set.
    pub fn tag(&self) -> i32 {
        self.0.tag.get()
    }

    /// Numbers the node, for [`Self::child_with_tag`].
    pub fn set_tag(&self, tag: i32) {
        self.0.tag.set(tag);
    }

    /// Whether the node is in the running scene.
    pub fn is_running(&self) -> bool {
        self.0.running.get()
    }

    /// Holds the node's own actions and timers, until it is resumed or next enters a scene.
    pub fn pause(&self) {
        enter(|cx| self.0.dispatch().pause(cx));
    }

    /// Undoes [`Self::pause`].
    pub fn resume(&self) {
        enter(|cx| self.0.dispatch().resume(cx));
    }
}

impl NodeHandle for Node {
    fn node(&self) -> &Node {
        self
    }

    fn from_node(node: Node) -> Option<Self> {
        Some(node)
    }
}

impl Default for Node {
    fn default() -> Self {
        Self::new()
    }
}

/// Handles are equal if they are to one node.
impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.0.is(&*other.0)
    }
}

impl Eq for Node {}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        ptr::hash(self.engine(), state);
    }
}

impl fmt::Debug for Node {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Node").field("name", &self.name()).field("position", &self.0.position.get()).finish()
    }
}
