//! A game's own types as nodes.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;
use std::{any, fmt};

use super::{KeyEvent, MouseEvent, Node, NodeHandle, Timer, Touch};
use crate::host::{Cx, Deferred};
use crate::node::{self, Attachment};

/// What a node does: the counterpart of a C++ subclass. Each method gets the node, which owns the value.
///
/// ```
/// # use cocos_rs::prelude::*;
/// struct Bullet {
///     velocity: Vec2,
/// }
///
/// impl Behavior for Bullet {
///     type Node = Sprite;
///
///     fn update(&mut self, sprite: &Sprite, dt: f32) {
///         sprite.move_by(self.velocity * dt);
///         if !Director::visible_rect().contains(sprite.position()) {
///             sprite.remove();
///         }
///     }
/// }
///
/// # testing::run(|stage| {
/// let picture = Sprite::solid(Rgb::WHITE, (4.0, 4.0)).at((10.0, 10.0));
/// let bullet = Actor::new(picture, Bullet { velocity: Vec2::new(100.0, 0.0) }).added_to(stage);
/// bullet.borrow_mut().velocity *= 10.0;
/// stage.advance(1.0);
/// assert!(stage.children().is_empty());
/// # Ok(()) });
/// ```
///
/// A method may remove its own node. The `exit` that follows, like any call that comes while the value is borrowed,
/// waits until the borrow ends.
#[allow(unused_variables)]
pub trait Behavior: Sized + 'static {
    /// The kind of node that it drives.
    type Node: NodeHandle;

    /// Set this to have [`Self::touch`], [`Self::key`] and [`Self::mouse`] called.
    const TAKES_INPUT: bool = false;

    /// Called once, by [`Actor::new`]. This is the place to add children and start timers.
    fn init(&mut self, node: &Self::Node) {}

    /// The node and its children have entered the running scene.
    fn enter(&mut self, node: &Self::Node) {}

    /// The node is leaving the running scene. Every `enter` has one.
    fn exit(&mut self, node: &Self::Node) {}

    /// Called in every frame between an `enter` and its `exit`, with the time since the last frame.
    fn update(&mut self, node: &Self::Node, dt: f32) {}

    /// As for [`NodeHandle::on_touch`]: return true for a touch that begins to get the rest of it.
    fn touch(&mut self, node: &Self::Node, touch: &Touch) -> bool {
        false
    }

    /// A key has gone down or up.
    fn key(&mut self, node: &Self::Node, event: KeyEvent) {}

    /// The mouse has moved, or its buttons or wheel have.
    fn mouse(&mut self, node: &Self::Node, event: MouseEvent) {}

    /// Finds this behaviour on a node, such as one that C++ has passed in.
    ///
    /// # Panics
    /// If the node has none. [`Node::downcast`] gives `None` instead.
    #[track_caller]
    fn of(node: &Node) -> Actor<Self> {
        match node.downcast() {
            Some(actor) => actor,
            None => panic!("{node:?} is not a {}", any::type_name::<Self>()),
        }
    }
}

/// A node together with its [`Behavior`]. It is a handle like any other, and [`Node::downcast`] finds it again.
pub struct Actor<B: Behavior> {
    node: B::Node,
    role: Rc<Role<B>>,
}

type Call<B> = Box<dyn FnOnce(&mut B, &<B as Behavior>::Node)>;

struct Role<B: Behavior> {
    state: Deferred<RefCell<B>>,
    /// The calls that came while the state was borrowed.
    waiting: RefCell<VecDeque<Call<B>>>,
    /// It is there between an enter and its exit.
    update: Cell<Option<Timer>>,
}

impl<B: Behavior> Actor<B> {
    /// Gives the node its behaviour, for as long as the node lives. The node may be one that C++ made.
    ///
    /// # Panics
    /// If the node already has a behaviour of this type. It may have several of different types.
    #[track_caller]
    pub fn new(node: B::Node, behavior: B) -> Self {
        assert!(node.node().downcast::<Self>().is_none(), "the node already has a {}", any::type_name::<B>());
        let state = Deferred::new(RefCell::new(behavior));
        let role = node.node().engine().attach(Role { state, waiting: RefCell::default(), update: Cell::new(None) });
        let actor = Self { node, role };
        if B::TAKES_INPUT {
            actor.listen();
        }
        actor.with(B::init);
        if actor.node().is_running() {
            actor.enter();
        }
        actor
    }

    /// Calls the closure with the value and its node, which is how a `Behavior`'s own methods take them.
    ///
    /// # Panics
    /// If the value is borrowed, as it is while one of its methods runs.
    #[track_caller]
    pub fn with<R>(&self, call: impl FnOnce(&mut B, &B::Node) -> R) -> R {
        call(&mut self.borrow_mut(), &self.node)
    }

    /// The node, which goes on owning the value. This is what C++ is given.
    pub fn into_node(self) -> B::Node {
        self.node
    }

    /// The value, to read.
    ///
    /// # Panics
    /// If the value is borrowed mutably, as it is while one of its methods runs.
    #[track_caller]
    pub fn borrow(&self) -> impl Deref<Target = B> + '_ {
        Borrow { state: self.role.state.borrow(), _catch_up: CatchUp(self) }
    }

    /// The value, to change.
    ///
    /// # Panics
    /// If the value is borrowed, as it is while one of its methods runs.
    #[track_caller]
    pub fn borrow_mut(&self) -> impl DerefMut<Target = B> + '_ {
        Borrow { state: self.role.state.borrow_mut(), _catch_up: CatchUp(self) }
    }

    fn is_free(&self) -> bool {
        self.role.state.try_borrow_mut().is_ok()
    }

    fn tell(&self, call: impl FnOnce(&mut B, &B::Node) + 'static) {
        if self.is_free() { self.with(call) } else { self.role.waiting.borrow_mut().push_back(Box::new(call)) }
    }

    fn listen(&self) {
        self.on_touch(|actor, touch| actor.is_free() && actor.with(|state, node| state.touch(node, touch)));
        self.on_key(|actor, event| actor.tell(move |state, node| state.key(node, event)));
        self.on_mouse(|actor, event| actor.tell(move |state, node| state.mouse(node, event)));
    }

    fn enter(&self) {
        if self.role.update.get().is_none() {
            let update = self.on_update(|actor, dt| actor.tell(move |state, node| state.update(node, dt)));
            self.role.update.set(Some(update));
            self.tell(B::enter);
        }
    }

    fn exit(&self) {
        if let Some(update) = self.role.update.take() {
            update.cancel();
            self.tell(B::exit);
        }
    }
}

impl<B: Behavior> Attachment for Role<B> {
    fn entered(&self, _: &mut Cx, node: &node::Node) {
        Node::from_engine(node).and_then(Actor::<B>::from_node).inspect(Actor::enter);
    }

    fn exited(&self, _: &mut Cx, node: &node::Node) {
        Node::from_engine(node).and_then(Actor::<B>::from_node).inspect(Actor::exit);
    }
}

/// Fields are dropped in order, so the borrow ends before the waiting calls are made.
struct Borrow<'a, S, B: Behavior> {
    state: S,
    _catch_up: CatchUp<'a, B>,
}

impl<S: Deref<Target = B>, B: Behavior> Deref for Borrow<'_, S, B> {
    type Target = B;

    fn deref(&self) -> &B {
        &self.state
    }
}

impl<S: DerefMut<Target = B>, B: Behavior> DerefMut for Borrow<'_, S, B> {
    fn deref_mut(&mut self) -> &mut B {
        &mut self.state
    }
}

struct CatchUp<'a, B: Behavior>(&'a Actor<B>);

impl<B: Behavior> Drop for CatchUp<'_, B> {
    fn drop(&mut self) {
        let Actor { node, role } = self.0;
        let next = || role.waiting.borrow_mut().pop_front();
        while !std::thread::panicking()
            && let Ok(mut state) = role.state.try_borrow_mut()
            && let Some(call) = next()
        {
            call(&mut state, node);
        }
    }
}

impl<B: Behavior> NodeHandle for Actor<B> {
    fn node(&self) -> &Node {
        self.node.node()
    }

    fn from_node(node: Node) -> Option<Self> {
        Some(Self { role: node.engine().attachment()?, node: B::Node::from_node(node)? })
    }
}

impl<B: Behavior> Deref for Actor<B> {
    type Target = B::Node;

    fn deref(&self) -> &B::Node {
        &self.node
    }
}

impl<B: Behavior> Clone for Actor<B> {
    fn clone(&self) -> Self {
        Self { node: self.node.clone(), role: self.role.clone() }
    }
}

impl<B: Behavior> PartialEq for Actor<B> {
    fn eq(&self, other: &Self) -> bool {
        self.node() == other.node()
    }
}

impl<B: Behavior> fmt::Debug for Actor<B> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple(any::type_name::<B>()).field(self.node()).finish()
    }
}
