//! A disc that fades from its centre outwards, cut off at the layer's edges.

use std::cell::{Cell, RefCell};

use super::{channels, nearest_color};
use crate::color::Rgba;
use crate::geometry::{Mat4, Rect, Vec2};
use crate::host::Cx;
use crate::image_file::PixelFormat;
use crate::node::{Node, Part, VisitFlags};
use crate::render::{self, BlendFunc, Material, Shader, TexCoords};
use crate::texture::GpuTexture;

const RAMP_TEXELS: u32 = 1024;

#[repr(C)]
#[derive(Clone, Copy, PartialEq)]
pub struct RadialGradient {
    pub start: Rgba,
    pub end: Rgba,
    /// The part of the radius that keeps the start colour.
    pub expand: f32,
}

/// The members of a `LayerRadialGradient`.
#[repr(C)]
pub struct RadialLayer {
    ramp: Box<RadialRamp>,
    pub gradient: Cell<RadialGradient>,
    pub center: Cell<Vec2>,
    pub radius: Cell<f32>,
    pub blend: Cell<BlendFunc>,
}

/// The colours along a radius, and the gradient that they were made for.
#[derive(Default)]
pub struct RadialRamp(RefCell<Option<(RadialGradient, GpuTexture)>>);

impl Default for RadialLayer {
    fn default() -> Self {
        let black = Rgba::new(0, 0, 0, 255);
        Self {
            ramp: Box::default(),
            gradient: Cell::new(RadialGradient { start: black, end: black, expand: 0.0 }),
            center: Cell::default(),
            radius: Cell::default(),
            blend: Cell::new(BlendFunc::STRAIGHT),
        }
    }
}

impl RadialGradient {
    fn color_at(self, distance: f32) -> Rgba {
        if distance <= self.expand {
            return self.start;
        }
        nearest_color(channels(self.start).lerp(channels(self.end), (distance - self.expand) / (1.0 - self.expand)))
    }
}

impl RadialRamp {
    fn texture_for(&self, cx: &mut Cx, gradient: RadialGradient) -> Option<u32> {
        let mut ramp = self.0.borrow_mut();
        if ramp.as_ref().is_none_or(|(made_for, _)| *made_for != gradient) {
            let texel = |index| gradient.color_at((index as f32 + 0.5) / RAMP_TEXELS as f32);
            let texels: [Rgba; RAMP_TEXELS as usize] = std::array::from_fn(texel);
            let pixels = Some(bytemuck::cast_slice(&texels));
            *ramp = Some((gradient, GpuTexture::new(cx, PixelFormat::Rgba8888, RAMP_TEXELS, 1, pixels)?));
        }
        ramp.as_ref().map(|(_, texture)| texture.name())
    }
}

impl Part for RadialLayer {
    fn draw(&self, cx: &mut Cx, node: &Node, transform: &Mat4, _: VisitFlags) {
        if self.radius.get() > 0.0
            && let Some(texture) = self.ramp.texture_for(cx, self.gradient.get())
        {
            let rect = Rect::of_size(node.content_size.get());
            let [min, max] = [rect.origin, rect.max()].map(|corner| (corner - self.center.get()) / self.radius.get());
            let in_radii = TexCoords::new(min.x, max.y, max.x, min.y);
            let material = Material { texture, shader: Shader::Radial, blend: self.blend.get() };
            render::renderer(cx).add_rect(material, node.global_z.get(), transform, rect, in_radii, Rgba::WHITE);
        }
    }
}
