//! A body is put where its node is before a step, and the node where the body is after it.

use std::cell::Cell;

use super::{PhysicsBody, PhysicsWorld};
use crate::geometry::{Affine, Mat4, Vec2, matrix};
use crate::host::{Counted, Cx, ObjectId, Pinned};
use crate::node::Node;

#[derive(Default)]
pub struct Following {
    /// The world that keeps it and its node together, which it still does after the game removes the body.
    pub world: Cell<Option<ObjectId>>,
    /// The middle of the node as large as it was when it got the body.
    center: Cell<Vec2>,
    /// From the node's position to that middle, in its parent's space.
    from_anchor: Cell<Vec2>,
    placed_at: Cell<Vec2>,
    scale: Cell<Option<Vec2>>,
    /// The last rotation and its angle, which keep a node that does not turn from drifting by rounding.
    turn: Cell<(f32, f64)>,
}

/// How a node's space lies in the world's.
#[derive(Clone, Copy)]
struct Stance {
    transform: Mat4,
    scale: Vec2,
    rotation: f32,
}

impl Stance {
    fn of_child(&self, cx: &mut Cx, node: &Node) -> Self {
        let scale = node.dispatch().scale(cx);
        Self {
            transform: node.transform_within(cx, &self.transform),
            scale: Vec2::new(self.scale.x * scale.x, self.scale.y * scale.y),
            rotation: self.rotation + node.dispatch().rotation(cx),
        }
    }

    /// `None` unless the node is the scene or is in it. The scene's own transform counts twice, as in cocos2d-x.
    fn within(cx: &mut Cx, scene: &Node, node: &Node) -> Option<Self> {
        let outer = if node.is(scene) {
            Self { transform: scene.transform_within(cx, &Mat4::IDENTITY), scale: Vec2::ONE, rotation: 0.0 }
        } else {
            Self::within(cx, scene, &*node.parent.get()?)?
        };
        Some(outer.of_child(cx, node))
    }

    fn to_local(self, point: Vec2) -> Vec2 {
        Affine::from(matrix::inverse(&self.transform).unwrap_or(self.transform)).apply(point)
    }
}

impl PhysicsBody {
    /// Of the middle of its node, in the world's space.
    pub fn position(&self) -> Vec2 {
        self.motion().position() - self.settings().position_offset.get()
    }

    fn set_position(&self, position: Vec2) {
        self.motion().set_position(position + self.settings().position_offset.get());
    }

    pub fn set_position_offset(&self, offset: Vec2) {
        let position = self.position();
        self.settings().position_offset.set(offset);
        self.set_position(position);
    }

    /// Degrees clockwise, in the world's space.
    pub fn rotation(&self) -> f32 {
        let (turn, angle) = (&self.state.following.turn, f64::from(self.motion().angle()));
        if turn.get().1 != angle {
            turn.set(((-angle.to_degrees() - f64::from(self.settings().rotation_offset.get())) as f32, angle));
        }
        turn.get().0
    }

    fn set_rotation(&self, degrees: f32) {
        let angle = f64::from(-(degrees + self.settings().rotation_offset.get())).to_radians() as f32;
        self.state.following.turn.set((degrees, angle.into()));
        self.motion().set_angle(angle);
    }

    /// A change of half a degree or less is ignored.
    pub fn set_rotation_offset(&self, degrees: f32) {
        if (self.settings().rotation_offset.get() - degrees).abs() > 0.5 {
            let rotation = self.rotation();
            self.settings().rotation_offset.set(degrees);
            self.set_rotation(rotation);
        }
    }

    /// It has been given to a node.
    pub fn meet_node(&self, cx: &mut Cx) {
        let Some(node) = self.node.get() else { return };
        self.state.following.center.set(node.dispatch().content_size(cx).at(Vec2::MIDDLE));
        self.set_rotation_offset(node.dispatch().rotation(cx));
        self.join_world(cx);
    }

    fn go_to_node(&self, cx: &mut Cx, node: &Node, parent: &Stance) {
        let (following, stance) = (&self.state.following, parent.of_child(cx, node));
        if following.scale.replace(Some(stance.scale)).unwrap_or(Vec2::ONE) != stance.scale {
            self.scale_shapes(stance.scale);
        }
        if following.turn.get().0 != stance.rotation {
            self.set_rotation(stance.rotation);
        }
        let position = Affine::from(stance.transform).apply(following.center.get());
        self.set_position(position);
        following.placed_at.set(position);
        if node.anchor.get() != Vec2::MIDDLE {
            following.from_anchor.set(parent.to_local(position) - node.dispatch().position(cx));
        }
    }

    fn bring_node(&self, cx: &mut Cx, node: &Node, parent: &Stance) {
        let following = &self.state.following;
        if self.position() != following.placed_at.get() {
            node.dispatch().set_position(cx, parent.to_local(self.position()) - following.from_anchor.get());
        }
        node.dispatch().set_rotation(cx, self.rotation() - parent.rotation);
    }
}

/// Bodies that follow one another in a world's list, and whose nodes have one parent.
struct Siblings {
    parent: Pinned<Node>,
    stance: Stance,
    end: usize,
}

/// Those of a world's bodies whose nodes are in its scene. Unlike a walk of the scene, it costs nothing for the rest.
#[derive(Default)]
pub struct Followers {
    pairs: Vec<(Pinned<PhysicsBody>, Pinned<Node>)>,
    runs: Vec<Siblings>,
}

impl Followers {
    /// Every stance is taken before any node moves, so a node is not carried along by its parent's step as well.
    fn gather(&mut self, cx: &mut Cx, world: &PhysicsWorld, scene: &Node) {
        let id = Some(world.object().id(cx));
        let mut bodies = world.state.followers.take();
        bodies.retain(|body| {
            let Some(body) = body.upgrade(cx).filter(|body| body.state.following.world.get() == id) else {
                return false;
            };
            let is_in_scene = self.add(cx, scene, &body).is_some();
            let stays = is_in_scene || body.settings().world.points_to(world);
            body.state.following.world.set(id.filter(|_| stays));
            stays
        });
        bodies.append(&mut world.state.followers.borrow_mut());
        world.state.followers.replace(bodies);
    }

    fn add(&mut self, cx: &mut Cx, scene: &Node, body: &PhysicsBody) -> Option<()> {
        let node = body.node.get()?;
        let parent = node.parent.get()?;
        if !self.runs.last().is_some_and(|run| run.parent.is(&*parent)) {
            self.runs.push(Siblings { stance: Stance::within(cx, scene, &parent)?, parent, end: 0 });
        }
        self.pairs.push((body.pin(), node));
        self.runs.last_mut()?.end = self.pairs.len();
        Some(())
    }
}

impl PhysicsWorld {
    pub(super) fn put_bodies_at_nodes(&self, cx: &mut Cx, scene: &Node) {
        self.for_each_follower(cx, scene, PhysicsBody::go_to_node);
    }

    pub(super) fn put_nodes_at_bodies(&self, cx: &mut Cx, scene: &Node) {
        self.for_each_follower(cx, scene, PhysicsBody::bring_node);
    }

    fn for_each_follower(&self, cx: &mut Cx, scene: &Node, action: fn(&PhysicsBody, &mut Cx, &Node, &Stance)) {
        let mut followers = self.state.scratch.take();
        followers.gather(cx, self, scene);
        let mut start = 0;
        for Siblings { stance, end, .. } in followers.runs.drain(..) {
            for (body, node) in &followers.pairs[std::mem::replace(&mut start, end)..end] {
                if body.node.points_to(node) {
                    action(body, cx, node, &stance);
                }
            }
        }
        followers.pairs.clear();
        self.state.scratch.set(followers);
    }
}
