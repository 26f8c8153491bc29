//! What all handles to nodes have in common.

use std::any::Any;
use std::fmt;
use std::marker::PhantomData;

use super::{KeyEvent, Listener, MouseEvent, Node, Rgb, Timer, Touch, Vec2, enter, events, input, physics, timer};
use crate::host::{self, Counted};
use crate::node;

/// Defines a kind of node. `Name(Part)` is any node with that part, which `self.part()` gives. `Name if |node| ...`
/// is any node for which the test holds.
macro_rules! node_handle {
    ($(#[$doc:meta])* $name:ident($part:ty)) => {
        node_handle!($(#[$doc])* $name if |node| node.part::<$part>().is_some());

        impl $name {
            fn part(&self) -> &$part {
                self.engine().part().expect("a handle is made only for a node of its kind")
            }
        }
    };
    ($(#[$doc:meta])* $name:ident if |$node:ident| $test:expr) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[repr(transparent)]
        pub struct $name($crate::api::Node);

        impl $crate::api::NodeHandle for $name {
            fn node(&self) -> &$crate::api::Node {
                &self.0
            }

            fn from_node(node: $crate::api::Node) -> Option<Self> {
                let $node = node.engine();
                $test.then(|| Self(node))
            }
        }

        impl std::ops::Deref for $name {
            type Target = $crate::api::Node;

            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }

        impl From<$name> for $crate::api::Node {
            fn from(handle: $name) -> Self {
                handle.0
            }
        }
    };
}

/// A handle to some kind of node. Its methods are those that give the same kind back: to chain settings, or to a
/// closure.
///
/// ```
/// # use cocos_rs::prelude::*;
/// # testing::run(|stage| {
/// let block = Sprite::solid(Rgb::WHITE, (10.0, 10.0)).at((50.0, 80.0)).with_z(1).added_to(stage);
/// block.after(1.0, |block| block.set_flipped_x(true));
/// stage.advance(1.1);
/// assert!(block.is_flipped_x());
/// # Ok(()) });
/// ```
///
/// Timers and listeners run only while their node is in the running scene. Timers end when it is removed.
pub trait NodeHandle: Clone + 'static {
    /// The same object, as a plain node.
    fn node(&self) -> &Node;

    /// The same object, if it is of this kind.
    fn from_node(node: Node) -> Option<Self>;

    /// A handle that does not keep the node alive.
    fn downgrade(&self) -> Weak<Self> {
        Weak { node: enter(|cx| self.node().engine().weak(cx)), kind: PhantomData }
    }

    /// Sets the position.
    fn at(self, position: impl Into<Vec2>) -> Self {
        self.node().set_position(position);
        self
    }

    /// Sets the anchor.
    fn with_anchor(self, anchor: impl Into<Vec2>) -> Self {
        self.node().set_anchor(anchor);
        self
    }

    /// Sets the scale.
    fn with_scale(self, scale: f32) -> Self {
        self.node().set_scale(scale);
        self
    }

    /// Sets the rotation.
    fn with_rotation(self, degrees: f32) -> Self {
        self.node().set_rotation(degrees);
        self
    }

    /// Sets the colour.
    fn with_color(self, color: Rgb) -> Self {
        self.node().set_color(color);
        self
    }

    /// Sets the opacity.
    fn with_opacity(self, opacity: u8) -> Self {
        self.node().set_opacity(opacity);
        self
    }

    /// Sets the order among siblings.
    fn with_z(self, z: i32) -> Self {
        self.node().set_z(z);
        self
    }

    /// Sets the name.
    fn named(self, name: &str) -> Self {
        self.node().set_name(name);
        self
    }

    /// Adds the node to a parent.
    fn added_to(self, parent: &Node) -> Self {
        parent.add_child(self.node());
        self
    }

    /// Calls the closure in every frame, with the time since the last. On a C++ node it takes the place of
    /// `scheduleUpdate`.
    fn on_update(&self, update: impl FnMut(&Self, f32) + 'static) -> Timer {
        timer::on_update(self, update)
    }

    /// Calls the closure again and again, this many seconds apart.
    fn every(&self, seconds: f32, tick: impl FnMut(&Self) + 'static) -> Timer {
        timer::every(self, seconds, tick)
    }

    /// Calls the closure once, after this many seconds.
    fn after(&self, seconds: f32, ring: impl FnOnce(&Self) + 'static) -> Timer {
        timer::after(self, seconds, ring)
    }

    /// Offers the closure each touch that begins anywhere, front nodes first. If it returns true, it gets the rest of
    /// that touch and the nodes behind get none. The left mouse button is a touch too.
    fn on_touch(&self, touched: impl FnMut(&Self, &Touch) -> bool + 'static) -> Listener {
        input::on_touch(self, touched)
    }

    /// Calls the closure when a touch begins and ends on the node, while that is shown.
    fn on_tap(&self, tapped: impl FnMut(&Self) + 'static) -> Listener {
        input::on_tap(self, tapped)
    }

    /// Calls the closure when a key goes down or up.
    fn on_key(&self, typed: impl FnMut(&Self, KeyEvent) + 'static) -> Listener {
        input::on_key(self, typed)
    }

    /// Calls the closure for the mouse's buttons, wheel and movement.
    fn on_mouse(&self, moved: impl FnMut(&Self, MouseEvent) + 'static) -> Listener {
        input::on_mouse(self, moved)
    }

    /// Calls the closure with each `E` that is given to [`emit`](super::emit).
    fn on_event<E: Any>(&self, heard: impl FnMut(&Self, &E) + 'static) -> Listener {
        events::on_event(self, heard)
    }

    /// Calls the closure when the name is given to [`announce`](super::announce), or to 3.x's `dispatchCustomEvent`.
    fn on_announcement(&self, name: &str, heard: impl FnMut(&Self) + 'static) -> Listener {
        events::on_announcement(self, name, heard)
    }

    /// Calls the closure in each phase of each contact that is reported, whichever bodies it is between.
    fn on_contact(&self, heard: impl FnMut(&Self, &physics::Contact) + 'static) -> Listener {
        physics::on_contact(self, heard)
    }
}

/// Refers to a node without keeping it alive.
///
/// ```
/// # use cocos_rs::prelude::*;
/// let node = Node::new();
/// let weak = node.downgrade();
/// assert_eq!(weak.upgrade(), Some(node));
/// assert_eq!(weak.upgrade(), None);
/// ```
pub struct Weak<H> {
    node: host::Weak<node::Node>,
    kind: PhantomData<H>,
}

impl<H: NodeHandle> Weak<H> {
    /// The node, unless it has been destroyed.
    pub fn upgrade(&self) -> Option<H> {
        // A node whose last handle was just dropped goes first.
        let node = enter(|cx| {
            cx.collect();
            Node::from_engine(&*self.node.upgrade(cx)?)
        });
        H::from_node(node?)
    }
}

impl<H> Clone for Weak<H> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<H> Copy for Weak<H> {}

impl<H> fmt::Debug for Weak<H> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Weak").field(&self.node.id()).finish()
    }
}
