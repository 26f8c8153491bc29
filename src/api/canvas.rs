//! Nodes that show shapes.

use super::{Node, Rect, Rgba, Vec2};
use crate::draw::{self, curves};

/// Enough for a circle as large as a window to look round.
const CURVE_SEGMENTS: u32 = 96;

node_handle! {
    /// Shapes in the node's own space, kept until they are cleared. It is C++'s `DrawNode`.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run(|stage| {
    /// let canvas = Canvas::new().added_to(stage);
    /// canvas.fill_rect(Rect::new(10.0, 10.0, 80.0, 80.0), Rgb::new(0, 0, 255));
    /// canvas.fill_circle((50.0, 50.0), 20.0, Rgb::WHITE);
    /// assert_eq!([stage.pixel((15.0, 15.0)), stage.pixel((50.0, 50.0))], [Rgb::new(0, 0, 255), Rgb::WHITE]);
    /// # Ok(()) });
    /// ```
    ///
    /// Thin lines are drawn over all the other shapes.
    Canvas(draw::Canvas)
}

impl Canvas {
    /// One with nothing on it.
    pub fn new() -> Self {
        Self(Node::with_part(draw::Canvas::default()))
    }

    /// Removes every shape.
    pub fn clear(&self) {
        self.part().clear();
    }

    /// A disc.
    pub fn fill_circle(&self, center: impl Into<Vec2>, radius: f32, color: impl Into<Rgba>) {
        self.part().dot(center.into(), radius, color.into());
    }

    /// An upright block.
    pub fn fill_rect(&self, rect: Rect, color: impl Into<Rgba>) {
        self.fill_polygon(&curves::rectangle(rect.origin, rect.max()), color);
    }

    /// A convex polygon.
    pub fn fill_polygon(&self, points: &[Vec2], color: impl Into<Rgba>) {
        self.part().polygon(points, color.into(), None);
    }

    /// A convex polygon with a border of this width.
    pub fn bordered_polygon(&self, points: &[Vec2], fill: impl Into<Rgba>, width: f32, border: impl Into<Rgba>) {
        self.part().polygon(points, fill.into(), Some((width / 2.0, border.into())));
    }

    /// A line of this width, with round ends.
    pub fn stroke(&self, from: impl Into<Vec2>, to: impl Into<Vec2>, width: f32, color: impl Into<Rgba>) {
        self.part().segment(from.into(), to.into(), width / 2.0, color.into());
    }

    /// Thin lines through the points.
    pub fn path(&self, points: &[Vec2], color: impl Into<Rgba>) {
        self.part().path(points, false, color.into());
    }

    /// Thin lines through the points, and back to the first.
    pub fn outline(&self, points: &[Vec2], color: impl Into<Rgba>) {
        self.part().path(points, true, color.into());
    }

    /// A thin ring.
    pub fn circle(&self, center: impl Into<Vec2>, radius: f32, color: impl Into<Rgba>) {
        let ring: Vec<_> = curves::ellipse(center.into(), Vec2::ONE * radius, 0.0, CURVE_SEGMENTS).collect();
        self.outline(&ring, color);
    }

    /// A thin cubic Bézier curve: its start, two control points and its end.
    pub fn bezier(&self, points: [Vec2; 4], color: impl Into<Rgba>) {
        self.path(&curves::bezier(points, CURVE_SEGMENTS).collect::<Vec<_>>(), color);
    }

    /// The width of all thin lines, in pixels. It is 2 after a [`Self::clear`].
    pub fn set_line_width(&self, pixels: f32) {
        self.part().line_width.set(pixels);
    }
}

impl Default for Canvas {
    fn default() -> Self {
        Self::new()
    }
}
