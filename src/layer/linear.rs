//! A rectangle with a colour at each corner.

use std::array;
use std::cell::Cell;
use std::f32::consts::SQRT_2;

use glam::Vec4;

use super::{channels, nearest_color};
use crate::color::{Rgb, Rgba, RgbaFloat};
use crate::geometry::{Mat4, Rect, Size, Vec2, Vec3};
use crate::host::{Cx, Dialect, dialect};
use crate::node::{Node, Part, VisitFlags};
use crate::render::{self, BlendFunc, Material, Quad, Vertex};

/// The members of a `LayerColor` or `CCLayerColor`, which subclasses write to make other shapes and shadings.
#[repr(C)]
pub struct ColorLayer {
    pub blend: Cell<BlendFunc>,
    /// Bottom left, bottom right, top left, top right.
    pub corners: [Cell<Vec2>; 4],
    pub colors: [Cell<RgbaFloat>; 4],
}

/// It starts with the node's own colour.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct LinearGradient {
    pub direction: Vec2,
    pub end_color: Rgb,
    pub start_opacity: u8,
    pub end_opacity: u8,
    /// Both end colours show in full whatever the direction, and not only along a diagonal.
    pub compressed: bool,
}

impl Default for ColorLayer {
    fn default() -> Self {
        Self { blend: Cell::new(BlendFunc::PREMULTIPLIED), corners: Default::default(), colors: Default::default() }
    }
}

impl ColorLayer {
    /// Gives the node its colour without telling anyone, and leaves the layer with no area.
    pub fn init(&self, node: &Node, color: Rgba) {
        self.blend.set(BlendFunc::STRAIGHT);
        self.corners.iter().for_each(|corner| corner.set(Vec2::ZERO));
        node.color.set(color.rgb());
        node.displayed_color.set(color.rgb());
        node.opacity.set(color.a);
        node.displayed_opacity.set(color.a);
    }

    /// The bottom left corner stays, as do the left and bottom edges, wherever a subclass has put them.
    pub fn resize(&self, size: Size) {
        let [_, bottom_right, top_left, top_right] = &self.corners;
        bottom_right.set(Vec2 { x: size.width, ..bottom_right.get() });
        top_left.set(Vec2 { y: size.height, ..top_left.get() });
        top_right.set(Rect::of_size(size).max());
    }

    pub fn paint_flat(&self, node: &Node) {
        self.set_colors([channels(node.displayed_color.get().with_alpha(node.displayed_opacity.get())); 4]);
    }

    pub fn paint_gradient(&self, node: &Node, gradient: &LinearGradient) {
        let Some(shares) = gradient.shares_of_end_color() else { return self.paint_flat(node) };
        let opacity = Vec4::ONE.with_w(f32::from(node.displayed_opacity.get()) / 255.0);
        let start = channels(node.displayed_color.get().with_alpha(gradient.start_opacity)) * opacity;
        let end = channels(gradient.end_color.with_alpha(gradient.end_opacity)) * opacity;
        self.set_colors(shares.map(|share| start.lerp(end, share)));
    }

    fn set_colors(&self, colors: [Vec4; 4]) {
        for (corner, [r, g, b, a]) in self.colors.iter().zip(colors.map(|color| color.to_array())) {
            corner.set(RgbaFloat { r, g, b, a });
        }
    }
}

impl LinearGradient {
    /// At each corner. `None` if there is no direction.
    fn shares_of_end_color(&self) -> Option<[f32; 4]> {
        let direction = self.direction;
        let reach = if self.compressed { direction.x.abs() + direction.y.abs() } else { direction.length() * SQRT_2 };
        let corners = Rect::new(-0.5, -0.5, 1.0, 1.0).corners();
        (reach != 0.0).then(|| corners.map(|corner| 0.5 + corner.dot(direction) / reach))
    }
}

impl Part for ColorLayer {
    fn draw(&self, cx: &mut Cx, node: &Node, transform: &Mat4, _: VisitFlags) {
        // 3.x adds the layer's depth once more, on top of what its transform holds.
        let z = if dialect() == Dialect::V3 { node.position_z.get() } else { 0.0 };
        let corners = array::from_fn(|corner| {
            let (Vec2 { x, y }, RgbaFloat { r, g, b, a }) = (self.corners[corner].get(), self.colors[corner].get());
            Vertex { position: Vec3 { x, y, z }, color: nearest_color(Vec4::new(r, g, b, a)), tex_coord: Vec2::ZERO }
        });
        let material = Material::plain(self.blend.get());
        render::renderer(cx).add_quad(material, node.global_z.get(), transform, &Quad { corners });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shares(x: f32, y: f32, compressed: bool) -> Option<[i32; 4]> {
        let direction = Vec2::new(x, y);
        let gradient =
            LinearGradient { direction, end_color: Rgb::BLACK, start_opacity: 0, end_opacity: 0, compressed };
        gradient.shares_of_end_color().map(|shares| shares.map(|share| (share * 100.0).round() as i32))
    }

    #[test]
    fn a_compressed_gradient_reaches_both_colours() {
        assert_eq!(shares(0.0, -3.0, true), Some([100, 100, 0, 0]));
        assert_eq!(shares(1.0, 1.0, true), Some([0, 50, 50, 100]));
    }

    #[test]
    fn an_uncompressed_one_does_so_only_along_a_diagonal() {
        assert_eq!(shares(1.0, 0.0, false), Some([15, 85, 15, 85]));
        assert_eq!(shares(1.0, 1.0, false), Some([0, 50, 50, 100]));
        assert_eq!(shares(0.0, 0.0, false), None);
    }
}
