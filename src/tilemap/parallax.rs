//! Children that follow only a part of their parent's movement.

use std::cell::{Cell, RefCell};

use crate::geometry::{Mat4, Vec2};
use crate::host::{Counted, Cx, Weak};
use crate::node::{Node, Part, VisitFlags};

/// How far a node has been moved, by itself and its ancestors. Their scales and rotations do not count.
pub fn travel(cx: &mut Cx, node: &Node) -> Vec2 {
    node.ancestors().fold(node.position.get(), |sum, ancestor| sum + ancestor.dispatch().position(cx))
}

/// The position that has a child follow that share of its parent's travel.
pub fn lag(travel: Vec2, ratio: Vec2, offset: Vec2) -> Vec2 {
    Vec2::new(travel.x * ratio.x, travel.y * ratio.y) - travel + offset
}

/// For a node made in Rust. C++ keeps its own list, because games reach into that.
#[derive(Default)]
pub struct Parallax {
    /// Each with its ratio and offset.
    followers: RefCell<Vec<(Weak<Node>, Vec2, Vec2)>>,
    last_travel: Cell<Vec2>,
}

impl Parallax {
    pub fn add(&self, cx: &mut Cx, node: &Node, child: &Node, ratio: Vec2, offset: Vec2) {
        child.set_position(lag(travel(cx, node), ratio, offset));
        self.followers.borrow_mut().push((child.weak(cx), ratio, offset));
    }
}

impl Part for Parallax {
    fn draw(&self, _: &mut Cx, _: &Node, _: &Mat4, _: VisitFlags) {}

    fn visit(&self, cx: &mut Cx, node: &Node, parent_transform: &Mat4, flags: VisitFlags) {
        let travel = travel(cx, node);
        if self.last_travel.replace(travel) != travel {
            for (child, ratio, offset) in &*self.followers.borrow() {
                child.upgrade(cx).inspect(|child| child.set_position(lag(travel, *ratio, *offset)));
            }
        }
        node.walk(cx, parent_transform, flags, |_, _, _| {});
    }

    fn child_removed(&self, cx: &mut Cx, child: &Node) {
        let id = child.weak(cx).id();
        self.followers.borrow_mut().retain(|(follower, ..)| follower.id() != id);
    }
}
