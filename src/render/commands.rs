//! What goes into the drawing order besides plain quads: callbacks, groups, lines and a game's own programs.

use std::ops::Range;
use std::rc::Rc;

use smallbox::{SmallBox, smallbox};

use super::queue::{Content, Queue};
use super::{BlendFunc, Primitive, Renderer, Vertex};
use crate::geometry::Mat4;
use crate::host::Cx;

/// It has room for a transform and as much again. A larger closure goes on the heap.
pub(super) type Callback = SmallBox<dyn FnMut(&mut Cx), [Mat4; 2]>;

/// Whether quads outside the current projection may be dropped. Those for another projection may not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culling {
    On,
    Off,
}

#[derive(Clone, Copy)]
pub(super) struct Group {
    pub id: u32,
    pub global_z: f32,
    culling: Culling,
}

impl Group {
    pub const ROOT: u32 = 0;
}

/// One draw call of lines or points.
pub(super) struct Strokes {
    pub primitive: Primitive,
    pub line_width: f32,
    pub blend: BlendFunc,
    pub vertices: Range<usize>,
}

/// A program that takes the place of the built-in shaders.
pub trait Effect {
    /// Puts the program in use and sets its uniforms. False if it cannot draw.
    fn apply(&self, cx: &mut Cx, model_view: &Mat4) -> bool;

    /// If not, nodes in different places can share a draw call.
    fn reads_model_view(&self) -> bool;
}

/// The space in which an effect expects its vertices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VertexSpace {
    World,
    Node,
}

#[derive(Clone)]
pub(super) struct Shading {
    pub effect: Rc<dyn Effect>,
    pub model_view: Mat4,
    space: VertexSpace,
}

impl Renderer {
    /// Has the flush call a function between the quads. It may run game code, use OpenGL, change the projection
    /// for what follows, and queue more, which is drawn when it returns.
    pub fn add_callback(&mut self, global_z: f32, callback: impl FnOnce(&mut Cx) + 'static) {
        let mut callback = Some(callback);
        self.add(Content::Callback(self.queue.callbacks.len() as u32), global_z);
        self.queue.callbacks.push(smallbox!(move |cx: &mut Cx| {
            if let Some(callback) = callback.take() {
                callback(cx);
            }
        }));
    }

    /// What is queued from here to [`Self::end_group`] is sorted among itself, and stays together at this z.
    pub fn begin_group(&mut self, global_z: f32, culling: Culling) {
        let id = self.new_group();
        self.add_group(global_z, id);
        self.enter_group(id, global_z, culling);
    }

    pub fn end_group(&mut self) {
        if self.queue.groups.pop().is_none() {
            log::error!("a group of drawing commands was ended, but none had begun");
        }
        self.interrupt();
    }

    /// The id of a group that is placed and filled separately, as 3.x's `GroupCommand` is.
    pub fn new_group(&mut self) -> u32 {
        self.last_group = self.last_group % i32::MAX as u32 + 1;
        self.last_group
    }

    pub fn add_group(&mut self, global_z: f32, id: u32) {
        self.add(Content::Group(id), global_z);
    }

    /// `global_z` places what is left of the group after a flush inside it.
    pub fn enter_group(&mut self, id: u32, global_z: f32, culling: Culling) {
        self.queue.groups.push(Group { id, global_z, culling });
        self.interrupt();
    }

    /// Enters a group at the z at which it was added.
    pub fn enter_added_group(&mut self, id: u32) {
        let added = self.queue.runs.iter().rfind(|run| matches!(run.content, Content::Group(other) if other == id));
        self.enter_group(id, added.map_or(0.0, |run| run.global_z), Culling::On);
    }

    /// Separate lines or points, which no effect applies to. A point is as wide as its texture coordinate's x.
    pub fn add_strokes(
        &mut self,
        (primitive, line_width): (Primitive, f32),
        blend: BlendFunc,
        global_z: f32,
        transform: &Mat4,
        vertices: impl IntoIterator<Item = Vertex>,
    ) {
        let (to_world, start) = (self.to_world(transform), self.queue.stroke_vertices.len());
        let place =
            |vertex: Vertex| Vertex { position: to_world.transform_point3(vertex.position.into()).into(), ..vertex };
        self.queue.stroke_vertices.extend(vertices.into_iter().map(place));
        let vertices = start..self.queue.stroke_vertices.len();
        if !vertices.is_empty() {
            self.add(Content::Strokes(self.queue.strokes.len() as u32), global_z);
            self.queue.strokes.push(Strokes { primitive, line_width, blend, vertices });
        }
    }

    /// Draws the quads that `draw` queues with an effect. It is given the transform to queue them under.
    pub fn shade(
        cx: &mut Cx,
        effect: Rc<dyn Effect>,
        space: VertexSpace,
        transform: &Mat4,
        draw: impl FnOnce(&mut Cx, &Mat4),
    ) {
        let renderer = cx.state::<Self>();
        let model_view = renderer.to_world(transform);
        let outer = renderer.queue.shading_in_force().cloned();
        renderer.set_shading(Some(Shading { effect, model_view, space }));
        draw(cx, if space == VertexSpace::World { &model_view } else { &Mat4::IDENTITY });
        cx.state::<Self>().set_shading(outer);
    }

    /// The whole of a transform that a node was handed for drawing, of which an effect may be holding a part.
    pub fn to_world(&self, transform: &Mat4) -> Mat4 {
        match self.queue.shading_in_force() {
            Some(Shading { model_view, space: VertexSpace::Node, .. }) => *model_view * *transform,
            _ => *transform,
        }
    }

    fn set_shading(&mut self, shading: Option<Shading>) {
        let shadings = &mut self.queue.shadings;
        self.queue.shading = shading.map(|shading| {
            if !shadings.last().is_some_and(|last| last.draws_like(&shading)) {
                shadings.push(shading);
            }
            shadings.len() as u32 - 1
        });
        self.interrupt();
    }

    fn add(&mut self, content: Content, global_z: f32) {
        self.joinable.1 = f32::NAN;
        self.queue.push_run(content, global_z);
    }
}

impl Shading {
    fn draws_like(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.effect, &other.effect)
            && self.space == other.space
            && (self.model_view == other.model_view
                || self.space == VertexSpace::World && !self.effect.reads_model_view())
    }
}

impl Queue {
    /// An effect may move vertices anywhere, so nothing that it draws is dropped.
    pub fn culls(&self) -> bool {
        self.shading.is_none() && self.groups.iter().all(|group| group.culling == Culling::On)
    }

    fn shading_in_force(&self) -> Option<&Shading> {
        self.shadings.get(self.shading? as usize)
    }
}
