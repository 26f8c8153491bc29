//! Making physics objects for Rust. Where C++ has the classes, they are its objects, so that it can use them too.

use std::cell::RefCell;
use std::sync::OnceLock;

use super::{JointKind, PhysicsBody, PhysicsContact, PhysicsJoint, PhysicsShape, PhysicsShapeKind, PhysicsWorld};
use crate::host::{Counted, Cx, Object, Pinned, Retained, Slot, allocate};
use crate::node::{Attachment, Node};

/// A `new_` function returns a reference for the caller.
#[repr(C)]
pub struct PhysicsClass {
    /// Gives the scene a world, which the scene owns.
    add_world: extern "C-unwind" fn(&mut Cx, scene: &Node),
    new_body: extern "C-unwind" fn(&mut Cx) -> Slot<PhysicsBody>,
    new_shape: extern "C-unwind" fn(&mut Cx, kind: PhysicsShapeKind) -> Slot<PhysicsShape>,
    new_joint: extern "C-unwind" fn(&mut Cx, kind: JointKind) -> Slot<PhysicsJoint>,
    /// The event that stands for a contact until it ends.
    pub(super) new_event: extern "C-unwind" fn(&mut Cx, contact: &PhysicsContact) -> Slot<Object>,
    pub(super) dispatch: extern "C-unwind" fn(&mut Cx, scene: &Node, event: &Object),
    body_of: extern "C" fn(node: &Node) -> Option<&PhysicsBody>,
    set_body: extern "C-unwind" fn(&mut Cx, node: &Node, body: Option<&PhysicsBody>),
}

/// It is set before `main` in a program whose C++ uses any physics class.
static CLASS: OnceLock<&'static PhysicsClass> = OnceLock::new();

pub fn set_class(class: &'static PhysicsClass) {
    CLASS.get_or_init(|| class);
}

pub(super) fn class() -> Option<&'static PhysicsClass> {
    CLASS.get().copied()
}

pub fn world_or_new(cx: &mut Cx, scene: &Node) -> Pinned<PhysicsWorld> {
    PhysicsWorld::of(scene).unwrap_or_else(|| {
        match class() {
            Some(class) => (class.add_world)(cx, scene),
            None => allocate(PhysicsWorld::new).settle_in(scene),
        }
        PhysicsWorld::of(scene).expect("it has just been given one")
    })
}

pub fn new_body(cx: &mut Cx) -> Retained<PhysicsBody> {
    let of_host = class().and_then(|class| (class.new_body)(cx).replace(None));
    of_host.unwrap_or_else(|| allocate(PhysicsBody::new))
}

pub fn new_shape(cx: &mut Cx, kind: PhysicsShapeKind) -> Retained<PhysicsShape> {
    let of_host = class().and_then(|class| (class.new_shape)(cx, kind).replace(None));
    of_host.unwrap_or_else(|| allocate(PhysicsShape::new))
}

pub fn new_joint(cx: &mut Cx, kind: JointKind) -> Retained<PhysicsJoint> {
    let of_host = class().and_then(|class| (class.new_joint)(cx, kind).replace(None));
    of_host.unwrap_or_else(|| allocate(PhysicsJoint::new))
}

/// Does for a node what the component does in C++.
#[derive(Default)]
struct FittedBody(RefCell<Option<Retained<PhysicsBody>>>);

impl FittedBody {
    fn body(&self) -> Option<Pinned<PhysicsBody>> {
        self.0.borrow().as_deref().map(Counted::pin)
    }

    fn replace(&self, cx: &mut Cx, node: &Node, body: Option<&PhysicsBody>) {
        if let Some(old) = self.0.replace(body.map(Counted::retain)) {
            old.leave_world(cx);
            old.node.set(None);
        }
        if let Some(body) = self.body() {
            body.node.set(Some(node));
            body.meet_node(cx);
        }
    }
}

impl Attachment for FittedBody {
    fn entered(&self, cx: &mut Cx, _: &Node) {
        self.body().inspect(|body| body.join_world(cx));
    }

    fn exited(&self, cx: &mut Cx, _: &Node) {
        self.body().inspect(|body| body.leave_world(cx));
    }

    fn destroyed(&self, cx: &mut Cx, node: &Node) {
        self.replace(cx, node, None);
    }
}

pub fn body_of(node: &Node) -> Option<Pinned<PhysicsBody>> {
    match class() {
        Some(class) => (class.body_of)(node).map(Counted::pin),
        None => node.attachment::<FittedBody>()?.body(),
    }
}

/// A body that another node has is taken from it.
pub fn set_body(cx: &mut Cx, node: &Node, body: Option<&PhysicsBody>) {
    if let Some(previous) = body.and_then(|body| body.node.get()) {
        set_body(cx, &previous, None);
    }
    match class() {
        Some(class) => (class.set_body)(cx, node, body),
        None => node.attachment_or_default::<FittedBody>().replace(cx, node, body),
    }
}
