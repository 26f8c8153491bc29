//! What a quad is painted with.

use super::{BlendFunc, Quad, Shader, Vertex};
use crate::color::Rgba;
use crate::geometry::{Rect, Vec2, Vec3};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material {
    /// An OpenGL name. The texture lasts until the next flush even if its owner goes.
    pub texture: u32,
    pub shader: Shader,
    pub blend: BlendFunc,
}

impl Material {
    #[inline]
    pub fn textured(texture: u32, blend: BlendFunc) -> Self {
        Self { texture, shader: Shader::Textured, blend }
    }

    #[inline]
    pub fn alpha_mask(texture: u32, blend: BlendFunc) -> Self {
        Self { texture, shader: Shader::AlphaMask, blend }
    }

    #[inline]
    pub fn shape(blend: BlendFunc) -> Self {
        Self { texture: 0, shader: Shader::Shape, blend }
    }

    #[inline]
    pub fn plain(blend: BlendFunc) -> Self {
        Self { texture: 0, shader: Shader::Plain, blend }
    }
}

/// Where in a texture each corner of a [`Quad`] lies, as fractions from its top left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TexCoords(pub [Vec2; 4]);

impl TexCoords {
    pub const WHOLE: Self = Self::new(0.0, 0.0, 1.0, 1.0);

    #[inline]
    pub const fn new(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self([Vec2::new(left, top), Vec2::new(left, bottom), Vec2::new(right, top), Vec2::new(right, bottom)])
    }

    /// For a picture that a sprite sheet stores turned a quarter clockwise. The edges are those in the sheet.
    #[inline]
    pub const fn rotated(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self([Vec2::new(right, top), Vec2::new(left, top), Vec2::new(right, bottom), Vec2::new(left, bottom)])
    }

    #[inline]
    pub fn flipped_x(self) -> Self {
        let [top_left, bottom_left, top_right, bottom_right] = self.0;
        Self([top_right, bottom_right, top_left, bottom_left])
    }

    #[inline]
    pub fn flipped_y(self) -> Self {
        let [top_left, bottom_left, top_right, bottom_right] = self.0;
        Self([bottom_left, top_left, bottom_right, top_right])
    }
}

impl Vertex {
    #[inline]
    pub fn flat(Vec2 { x, y }: Vec2, color: Rgba, tex_coord: Vec2) -> Self {
        Self { position: Vec3 { x, y, z: 0.0 }, color, tex_coord }
    }
}

impl Quad {
    #[inline]
    pub fn new(rect: Rect, tex_coords: TexCoords, color: Rgba) -> Self {
        let [bottom_left, bottom_right, top_left, top_right] = rect.corners();
        let points = [top_left, bottom_left, top_right, bottom_right];
        let corner = |index: usize| Vertex::flat(points[index], color, tex_coords.0[index]);
        Self { corners: [corner(0), corner(1), corner(2), corner(3)] }
    }
}
