//! One way to put a figure on a canvas or straight on the screen.

use std::mem;

use super::{Canvas, Ink, immediate};
use crate::geometry::Vec2;
use crate::host::{Cx, engine_state};
use crate::render::Primitive;

/// What is made of a list of points.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PenStyle {
    Points,
    Open,
    Closed,
    Solid,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    /// Without one, it draws at once.
    pub canvas: Option<&'a Canvas>,
    pub style: PenStyle,
    pub ink: Ink,
}

#[derive(Default)]
struct Scratch(Vec<Vec2>);
engine_state!(Scratch);

impl Pen<'_> {
    pub fn draw(self, cx: &mut Cx, points: &[Vec2]) {
        let color = self.ink.color.into();
        match (self.canvas, self.style) {
            (Some(canvas), PenStyle::Points) => canvas.points(points, self.ink.point_size, color),
            (Some(canvas), PenStyle::Solid) => canvas.polygon(points, color, None),
            (Some(canvas), style) => canvas.path(points, style == PenStyle::Closed, color),
            (None, PenStyle::Points) => immediate::draw(cx, Primitive::Points, points, self.ink),
            (None, PenStyle::Open) => immediate::draw(cx, Primitive::LineStrip, points, self.ink),
            (None, PenStyle::Closed) => immediate::draw(cx, Primitive::LineLoop, points, self.ink),
            (None, PenStyle::Solid) => immediate::draw(cx, Primitive::TriangleFan, points, self.ink),
        }
    }

    pub fn trace(self, cx: &mut Cx, curve: impl Iterator<Item = Vec2>) {
        let mut points = mem::take(&mut cx.state::<Scratch>().0);
        points.clear();
        points.extend(curve);
        self.draw(cx, &points);
        cx.state::<Scratch>().0 = points;
    }
}
