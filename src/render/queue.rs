//! The stream of quads that waits for a flush.

use std::rc::Rc;

use glam::Vec4;

use super::batches::Plan;
use super::commands::{Callback, Group, Shading, Strokes};
use super::frustum::{Frustum, Window};
use super::{BlendFunc, Material, Quad, TexCoords, Vertex};
use crate::color::{Rgba, RgbaFloat};
use crate::geometry::{Mat4, Rect, Vec3};
use crate::host::engine_state;

/// What has been drawn since the counts were last reset.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DrawStatistics {
    /// Changes of material, as 3.x counts them. Several may share one draw call.
    pub batches: isize,
    /// Three for each triangle.
    pub vertices: isize,
}

/// The numbers are indices into the queue's lists, except a group's, which is its id.
#[derive(Clone, Copy)]
pub(super) enum Content {
    Quads { material: Material, shading: Option<u32> },
    Strokes(u32),
    Callback(u32),
    Group(u32),
}

/// One place in the drawing order.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub content: Content,
    pub global_z: f32,
    pub group: u32,
    /// Its place in the order of arrival.
    pub serial: u32,
    pub start: usize,
    /// Filled in by the flush, so that appending a quad need not touch it.
    pub end: usize,
}

/// Everything that one flush draws. Its vectors are kept for the next.
#[derive(Default)]
pub(super) struct Queue {
    pub quads: Vec<Quad>,
    pub runs: Vec<Run>,
    /// How many of the quads stand for a single triangle.
    pub triangles: usize,
    pub strokes: Vec<Strokes>,
    pub stroke_vertices: Vec<Vertex>,
    pub callbacks: Vec<Callback>,
    pub shadings: Vec<Shading>,
    /// The one that new quads get.
    pub shading: Option<u32>,
    /// The groups that have begun and not ended, outermost first.
    pub groups: Vec<Group>,
    pub plan: Plan,
}

pub struct Renderer {
    pub clear_color: RgbaFloat,
    pub statistics: DrawStatistics,
    pub(super) depth_test: bool,
    /// `frustum` is up to date with the projection and the open groups.
    pub(super) is_open: bool,
    pub(super) frustum: Frustum,
    /// The depth at which the frustum was last cut, or NaN, and what it shows there.
    pub(super) window: (f32, Option<Window>),
    /// What a quad needs to join the last run. Its z is NaN, which equals nothing, if none may.
    pub(super) joinable: (Material, f32),
    pub(super) queue: Queue,
    /// For callbacks to fill while a flush is drawing `queue`.
    pub(super) spare_queues: Vec<Queue>,
    pub(super) last_group: u32,
    /// Each flush in progress holds a clone, which a game's exception drops.
    pub(super) flushes: Rc<()>,
}
engine_state!(Renderer);

impl Default for Renderer {
    fn default() -> Self {
        Self {
            clear_color: RgbaFloat { a: 1.0, ..RgbaFloat::default() },
            statistics: DrawStatistics::default(),
            depth_test: false,
            is_open: false,
            frustum: Frustum::EVERYTHING,
            window: (f32::NAN, None),
            joinable: (Material::plain(BlendFunc::DISABLE), f32::NAN),
            queue: Queue::default(),
            spare_queues: Vec::new(),
            last_group: 0,
            flushes: Rc::default(),
        }
    }
}

/// Each `transform` leads from the space of the shapes to the world's. A lower `global_z` is drawn first.
impl Renderer {
    #[inline(always)]
    pub fn add_rect(
        &mut self,
        material: Material,
        global_z: f32,
        transform: &Mat4,
        rect: Rect,
        tex_coords: TexCoords,
        color: Rgba,
    ) {
        self.push(material, global_z, rect_corners(transform, rect), |corner| Vertex {
            color,
            tex_coord: tex_coords.0[corner],
            ..Vertex::default()
        });
    }

    #[inline]
    pub fn add_rects(
        &mut self,
        material: Material,
        global_z: f32,
        transform: &Mat4,
        rects: impl IntoIterator<Item = (Rect, TexCoords, Rgba)>,
    ) {
        for (rect, tex_coords, color) in rects {
            self.add_rect(material, global_z, transform, rect, tex_coords, color);
        }
    }

    #[inline(always)]
    pub fn add_quad(&mut self, material: Material, global_z: f32, transform: &Mat4, quad: &Quad) {
        let place = |corner: usize| {
            let Vec3 { x, y, z } = quad.corners[corner].position;
            transform.x_axis * x + transform.y_axis * y + transform.z_axis * z + transform.w_axis
        };
        self.push(material, global_z, [place(0), place(1), place(2), place(3)], |corner| quad.corners[corner]);
    }

    pub fn add_quads(&mut self, material: Material, global_z: f32, transform: &Mat4, quads: &[Quad]) {
        for quad in quads {
            self.add_quad(material, global_z, transform, quad);
        }
    }

    /// A triangle travels as a quad whose second half is empty, so that one fixed list of indices serves everything.
    pub fn add_triangle(&mut self, material: Material, global_z: f32, transform: &Mat4, [a, b, c]: [Vertex; 3]) {
        let queued = self.queued_quads();
        self.add_quad(material, global_z, transform, &Quad { corners: [a, b, c, c] });
        self.count_as_triangles_from(queued);
    }

    #[inline(always)]
    pub fn queued_quads(&self) -> usize {
        self.queue.quads.len()
    }

    /// For the statistics: the quads from that one on each stand for a triangle.
    #[inline(always)]
    pub fn count_as_triangles_from(&mut self, first: usize) {
        self.queue.triangles += self.queue.quads.len() - first;
    }

    /// A triangle with an index out of range is left out.
    pub fn add_triangles(
        &mut self,
        material: Material,
        global_z: f32,
        transform: &Mat4,
        vertices: &[Vertex],
        indices: &[u16],
    ) {
        for triangle in indices.as_chunks::<3>().0 {
            if let [Some(&a), Some(&b), Some(&c)] = triangle.map(|index| vertices.get(usize::from(index))) {
                self.add_triangle(material, global_z, transform, [a, b, c]);
            }
        }
    }

    /// Takes quads that are already in the world's space, and drops none of them. At least one must follow.
    #[inline]
    pub fn begin_run(&mut self, material: Material, global_z: f32) -> &mut impl Extend<Quad> {
        self.start_run(material, global_z);
        &mut self.queue.quads
    }

    /// Forgets what is queued without drawing it. Open groups, and the shading in force, go on.
    pub fn discard(&mut self) {
        self.queue.clear();
        self.interrupt();
    }

    /// Makes the next quad start a run, and take the frustum afresh.
    pub(super) fn interrupt(&mut self) {
        (self.frustum, self.is_open, self.joinable.1) = (Frustum::EVERYTHING, false, f32::NAN);
        self.window.0 = f32::NAN;
    }

    #[inline(always)]
    pub(super) fn join_run(&mut self, material: Material, global_z: f32) {
        if self.joinable != (material, global_z) {
            self.start_run(material, global_z);
        }
    }

    #[inline(never)]
    fn start_run(&mut self, material: Material, global_z: f32) {
        self.joinable = (material, global_z);
        self.queue.push_run(Content::Quads { material, shading: self.queue.shading }, global_z);
    }

    /// `paint` gives everything about a corner but its position.
    #[inline(always)]
    fn push(&mut self, material: Material, global_z: f32, points: [Vec4; 4], paint: impl Fn(usize) -> Vertex) {
        if self.frustum.hides(&points) {
            return;
        }
        self.join_run(material, global_z);
        let corner = |index: usize| Vertex { position: points[index].truncate().into(), ..paint(index) };
        // Unlike `push`, this makes room first, so the quad is built in place rather than copied from the stack.
        self.queue.quads.extend((0..1).map(|_| Quad { corners: [corner(0), corner(1), corner(2), corner(3)] }));
    }
}

impl Queue {
    pub fn push_run(&mut self, content: Content, global_z: f32) {
        self.push_run_into(self.groups.last().map_or(Group::ROOT, |group| group.id), content, global_z);
    }

    fn push_run_into(&mut self, group: u32, content: Content, global_z: f32) {
        self.runs.push(Run {
            content,
            global_z,
            group,
            serial: self.runs.len() as u32,
            start: self.quads.len(),
            end: 0,
        });
    }

    fn clear(&mut self) {
        self.quads.clear();
        self.runs.clear();
        self.triangles = 0;
        self.strokes.clear();
        self.stroke_vertices.clear();
        self.callbacks.clear();
        let in_force = self.shading.map(|index| self.shadings.swap_remove(index as usize));
        self.shadings.clear();
        self.shading = in_force.is_some().then_some(0);
        self.shadings.extend(in_force);
        let mut outer = Group::ROOT;
        for index in 0..self.groups.len() {
            let Group { id, global_z, .. } = self.groups[index];
            self.push_run_into(outer, Content::Group(id), global_z);
            outer = id;
        }
    }
}

/// In the order of a [`Quad`]'s.
#[inline(always)]
pub(super) fn rect_corners(transform: &Mat4, Rect { origin, size }: Rect) -> [Vec4; 4] {
    let (left, right) = (transform.x_axis * origin.x, transform.x_axis * (origin.x + size.width));
    let row = |y: f32| transform.y_axis * y + transform.w_axis;
    let (bottom, top) = (row(origin.y), row(origin.y + size.height));
    [left + top, left + bottom, right + top, right + bottom]
}
