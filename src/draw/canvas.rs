//! A node that keeps the shapes drawn on it.

use std::cell::{Cell, RefCell};

use super::polygon::{self, Piece};
use crate::color::{Rgba, modulate};
use crate::geometry::{Mat4, Matrix, Vec2};
use crate::host::{Counted, Cx, dialect, vectorized};
use crate::node::{Node, Part, VisitFlags};
use crate::render::{self, BlendFunc, Material, Primitive, Quad, Vertex};

/// In drawing order, whatever the order of the calls.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CanvasLayer {
    Fills,
    Points,
    Lines,
}

/// Calls the host's virtual function that draws one layer.
pub type DrawLayer =
    Option<extern "C-unwind" fn(&mut Cx, &Node, layer: CanvasLayer, transform: &Matrix, flags: VisitFlags)>;

/// The members of a `DrawNode` or `CCDrawNode`.
#[repr(C)]
pub struct Canvas {
    shapes: Box<CanvasShapes>,
    /// Only subclasses need it.
    pub draw_layer: Cell<DrawLayer>,
    pub blend: Cell<BlendFunc>,
    /// In pixels, for all of its lines.
    pub line_width: Cell<f32>,
    /// What clearing sets the width to.
    pub default_line_width: Cell<f32>,
    /// The transforms of the node's ancestors do not apply to it.
    pub isolated: Cell<bool>,
}

#[derive(Default)]
pub struct CanvasShapes {
    fills: RefCell<Vec<Piece>>,
    points: RefCell<Vec<Vertex>>,
    lines: RefCell<Vec<Vertex>>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            shapes: Box::default(),
            draw_layer: Cell::default(),
            blend: Cell::new(BlendFunc::PREMULTIPLIED),
            line_width: Cell::new(2.0),
            default_line_width: Cell::new(2.0),
            isolated: Cell::default(),
        }
    }
}

/// Colours are not premultiplied.
impl Canvas {
    pub fn dot(&self, center: Vec2, radius: f32, color: Rgba) {
        self.shapes.fills.borrow_mut().push(polygon::dot(center, radius, color));
    }

    /// A thick line with round ends.
    pub fn segment(&self, from: Vec2, to: Vec2, radius: f32, color: Rgba) {
        self.shapes.fills.borrow_mut().extend(polygon::capsule(from, to, radius, color, dialect()));
    }

    /// A convex polygon. Its border has a colour, and reaches a width to either side of the edge.
    pub fn polygon(&self, points: &[Vec2], fill: Rgba, border: Option<(f32, Rgba)>) {
        let border = border.filter(|&(width, color)| width > 0.0 && color.a > 0);
        polygon::polygon(points, fill, border, dialect(), &mut self.shapes.fills.borrow_mut());
    }

    pub fn path(&self, points: &[Vec2], closed: bool, color: Rgba) {
        let ends = points.iter().zip(points.iter().skip(1).chain(points.first().filter(|_| closed)));
        let vertices = ends.flat_map(|(from, to)| [from, to]).map(|&point| Vertex::flat(point, color, Vec2::ZERO));
        self.shapes.lines.borrow_mut().extend(vertices);
    }

    /// Squares of a size in pixels.
    pub fn points(&self, points: &[Vec2], size: f32, color: Rgba) {
        let vertices = points.iter().map(|&point| Vertex::flat(point, color, Vec2::new(size, 0.0)));
        self.shapes.points.borrow_mut().extend(vertices);
    }

    pub fn clear(&self) {
        self.shapes.fills.borrow_mut().clear();
        self.shapes.points.borrow_mut().clear();
        self.shapes.lines.borrow_mut().clear();
        self.line_width.set(self.default_line_width.get());
    }

    pub fn queue_layer(&self, cx: &mut Cx, node: &Node, layer: CanvasLayer, transform: &Mat4) {
        let (renderer, blend, global_z) = (render::renderer(cx), self.blend.get(), node.global_z.get());
        let opacity = node.displayed_opacity.get();
        let fade =
            |vertex: Vertex| Vertex { color: Rgba { a: modulate(vertex.color.a, opacity), ..vertex.color }, ..vertex };
        let (primitive, vertices) = match layer {
            CanvasLayer::Points => (Primitive::Points, self.shapes.points.borrow()),
            CanvasLayer::Lines => (Primitive::Lines, self.shapes.lines.borrow()),
            CanvasLayer::Fills => {
                let (material, plane) = (Material::shape(blend), renderer.plane(transform));
                let fills = self.shapes.fills.borrow();
                return vectorized(
                    #[inline(always)]
                    || {
                        for Piece { quad, is_triangle } in fills.iter() {
                            let queued = renderer.queued_quads();
                            match plane.as_ref().filter(|_| opacity == u8::MAX) {
                                Some(plane) => renderer.add_flat_quad(material, global_z, plane, quad),
                                None => {
                                    let faded = Quad { corners: quad.get().corners.map(fade) };
                                    renderer.add_quads(material, global_z, transform, &[faded]);
                                }
                            }
                            if *is_triangle {
                                renderer.count_as_triangles_from(queued);
                            }
                        }
                    },
                );
            }
        };
        let vertices = vertices.iter().map(|&vertex| Vertex { color: fade(vertex).color.premultiplied(), ..vertex });
        renderer.add_strokes((primitive, self.line_width.get()), blend, global_z, transform, vertices);
    }

    fn has(&self, layer: CanvasLayer) -> bool {
        match layer {
            CanvasLayer::Fills => !self.shapes.fills.borrow().is_empty(),
            CanvasLayer::Points => !self.shapes.points.borrow().is_empty(),
            CanvasLayer::Lines => !self.shapes.lines.borrow().is_empty(),
        }
    }
}

impl Part for Canvas {
    fn draw(&self, cx: &mut Cx, node: &Node, transform: &Mat4, flags: VisitFlags) {
        for layer in [CanvasLayer::Fills, CanvasLayer::Points, CanvasLayer::Lines] {
            match self.draw_layer.get().filter(|_| node.is_subclass()) {
                _ if !self.has(layer) => {}
                None => self.queue_layer(cx, node, layer, transform),
                Some(draw_layer) => {
                    let (renderer, node) = (render::renderer(cx), node.pin());
                    let transform = renderer.to_world(transform).into();
                    renderer
                        .add_callback(node.global_z.get(), move |cx| draw_layer(cx, &node, layer, &transform, flags));
                }
            }
        }
    }

    fn visit(&self, cx: &mut Cx, node: &Node, parent_transform: &Mat4, flags: VisitFlags) {
        let parent_transform = if self.isolated.get() { &Mat4::IDENTITY } else { parent_transform };
        node.walk(cx, parent_transform, flags, |cx, transform, flags| self.draw(cx, node, transform, flags));
    }
}
