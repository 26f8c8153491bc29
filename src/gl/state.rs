//! The framebuffer, and the switches that decide how drawing reaches it.

use std::num::NonZeroU32;

use glow::{HasContext, PixelPackData};

use super::Gl;
use crate::color::RgbaFloat;

/// The factors of `glBlendFunc`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlendFunc {
    pub src: u32,
    pub dst: u32,
}

impl BlendFunc {
    pub const DISABLE: Self = Self { src: glow::ONE, dst: glow::ZERO };
    pub const PREMULTIPLIED: Self = Self { src: glow::ONE, dst: glow::ONE_MINUS_SRC_ALPHA };
    pub const STRAIGHT: Self = Self { src: glow::SRC_ALPHA, dst: glow::ONE_MINUS_SRC_ALPHA };
    pub const ADDITIVE: Self = Self { src: glow::SRC_ALPHA, dst: glow::ONE };
}

/// Areas are `[x, y, width, height]`, in pixels from the bottom left.
impl Gl {
    pub fn viewport(&self, [x, y, width, height]: [i32; 4]) {
        // SAFETY: The context is current.
        unsafe { self.api.viewport(x, y, width, height) }
    }

    pub fn scissor(&self, [x, y, width, height]: [i32; 4]) {
        // SAFETY: The context is current.
        unsafe { self.api.scissor(x, y, width, height) }
    }

    pub fn scissor_box(&self) -> [i32; 4] {
        let mut area = [0; 4];
        // SAFETY: The context is current, and this parameter has four values.
        unsafe { self.api.get_parameter_i32_slice(glow::SCISSOR_BOX, &mut area) };
        area
    }

    pub fn scissor_test(&self) -> bool {
        // SAFETY: The context is current.
        unsafe { self.api.is_enabled(glow::SCISSOR_TEST) }
    }

    pub fn set_scissor_test(&self, enabled: bool) {
        self.switch(glow::SCISSOR_TEST, enabled);
    }

    pub fn set_face_culling(&self, enabled: bool) {
        self.switch(glow::CULL_FACE, enabled);
    }

    /// Later drawing wins a tie, so that nodes at one depth keep their order.
    pub fn set_depth_test(&self, enabled: bool) {
        self.switch(glow::DEPTH_TEST, enabled);
        if enabled {
            // SAFETY: The context is current.
            unsafe { self.api.depth_func(glow::LEQUAL) }
        }
    }

    pub fn set_depth_write(&self, enabled: bool) {
        // SAFETY: The context is current.
        unsafe { self.api.depth_mask(enabled) }
    }

    pub fn set_blend(&self, blend: BlendFunc) {
        self.switch(glow::BLEND, blend != BlendFunc::DISABLE);
        if blend != BlendFunc::DISABLE {
            // SAFETY: The context is current, and it refuses factors that it does not know.
            unsafe { self.api.blend_func(blend.src, blend.dst) }
        }
    }

    pub fn blend(&self) -> BlendFunc {
        // SAFETY: The context is current.
        unsafe {
            let [src, dst] =
                [glow::BLEND_SRC_RGB, glow::BLEND_DST_RGB].map(|name| self.api.get_parameter_i32(name) as u32);
            if self.api.is_enabled(glow::BLEND) { BlendFunc { src, dst } } else { BlendFunc::DISABLE }
        }
    }

    pub fn reset_blend_equation(&self) {
        // SAFETY: The context is current.
        unsafe { self.api.blend_equation(glow::FUNC_ADD) }
    }

    pub fn set_clear_color(&self, RgbaFloat { r, g, b, a }: RgbaFloat) {
        // SAFETY: The context is current.
        unsafe { self.api.clear_color(r, g, b, a) }
    }

    /// Clears colour and depth.
    pub fn clear(&self, color: RgbaFloat) {
        self.set_clear_color(color);
        self.clear_to_current_color();
    }

    /// Clears colour and depth, with the colour that the engine or the game last gave OpenGL.
    pub fn clear_to_current_color(&self) {
        self.set_depth_write(true);
        // SAFETY: The context is current.
        unsafe { self.api.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT) }
    }

    /// RGBA, with the bottom row first.
    pub fn read_pixels(&self, [x, y, width, height]: [i32; 4]) -> Vec<u8> {
        let mut pixels = vec![0; width.max(0) as usize * height.max(0) as usize * 4];
        // SAFETY: The context is current, and the packing set here makes the area fill the vector exactly.
        unsafe {
            self.api.pixel_store_i32(glow::PACK_ALIGNMENT, 1);
            for padding in [glow::PACK_ROW_LENGTH, glow::PACK_SKIP_ROWS, glow::PACK_SKIP_PIXELS] {
                self.api.pixel_store_i32(padding, 0);
            }
            let target = PixelPackData::Slice(Some(&mut pixels));
            self.api.read_pixels(x, y, width, height, glow::RGBA, glow::UNSIGNED_BYTE, target);
        }
        pixels
    }

    /// Enables the vertex attributes whose bits are set, and disables the others that cocos2d-x names.
    pub fn enable_attributes(&self, mask: u32) {
        const NAMED_ATTRIBUTES: u32 = 8;
        self.game_attributes.set(mask);
        for attribute in 0..NAMED_ATTRIBUTES {
            // SAFETY: The context is current, and whoever draws next says where each enabled attribute is.
            unsafe {
                match mask >> attribute & 1 {
                    0 => self.api.disable_vertex_attrib_array(attribute),
                    _ => self.api.enable_vertex_attrib_array(attribute),
                }
            }
        }
    }

    /// Undoes what the engine's own drawing did to the vertex attributes.
    pub fn restore_attributes(&self) {
        self.enable_attributes(self.game_attributes.get());
    }

    pub fn set_line_width(&self, width: f32) {
        if width > 0.0 {
            // SAFETY: The context is current.
            unsafe { self.api.line_width(width) }
        }
    }

    pub fn set_blending(&self, enabled: bool) {
        self.switch(glow::BLEND, enabled);
    }

    /// Does nothing where the driver has no vertex array objects.
    pub fn bind_vertex_array(&self, name: u32) {
        if self.api.version().major >= 3 || self.has_extension("GL_ARB_vertex_array_object") {
            // SAFETY: The context is current and has the function.
            unsafe { self.api.bind_vertex_array(NonZeroU32::new(name).map(glow::NativeVertexArray)) }
        }
    }

    pub(super) fn switch(&self, capability: u32, enabled: bool) {
        // SAFETY: The context is current.
        unsafe { if enabled { self.api.enable(capability) } else { self.api.disable(capability) } }
    }
}
