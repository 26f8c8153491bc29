//! Drawing into textures.

use std::num::NonZeroU32;
use std::sync::mpsc::Sender;

use glow::HasContext;

use super::Gl;
use super::textures::Leftover;
use crate::color::RgbaFloat;

/// Which buffers to clear, and to what.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clearing {
    /// As `glClear` takes them.
    pub buffers: u32,
    pub color: RgbaFloat,
    pub depth: f32,
    pub stencil: i32,
}

impl Clearing {
    pub fn color(color: RgbaFloat) -> Self {
        Self { buffers: glow::COLOR_BUFFER_BIT, color, ..Self::default() }
    }

    pub fn depth(depth: f32) -> Self {
        Self { buffers: glow::DEPTH_BUFFER_BIT, depth, ..Self::default() }
    }
}

/// Owns a framebuffer object, and its buffer of depth and stencil.
pub struct Framebuffer {
    name: glow::Framebuffer,
    depth: Option<glow::Renderbuffer>,
    discarded: Sender<Leftover>,
}

impl Drop for Framebuffer {
    fn drop(&mut self) {
        self.discarded.send(Leftover::Framebuffer(self.name, self.depth)).ok();
    }
}

/// Where drawing goes.
#[derive(Clone, Copy)]
pub struct Destination {
    framebuffer: Option<glow::Framebuffer>,
    viewport: [i32; 4],
}

impl Destination {
    pub fn window(viewport: [i32; 4]) -> Self {
        Self { framebuffer: None, viewport }
    }
}

impl Framebuffer {
    pub fn with_viewport(&self, viewport: [i32; 4]) -> Destination {
        Destination { framebuffer: Some(self.name), viewport }
    }
}

impl Gl {
    /// `depth_format` is a renderbuffer's, or zero for none. `None` if the driver cannot draw into the two.
    pub fn create_framebuffer(
        &self,
        texture: u32,
        [width, height]: [i32; 2],
        depth_format: u32,
    ) -> Option<Framebuffer> {
        use glow::{FRAMEBUFFER, RENDERBUFFER};
        let texture = NonZeroU32::new(texture).map(glow::NativeTexture);
        // SAFETY: The context is current, and it refuses formats that it does not know.
        unsafe {
            let name = self.api.create_framebuffer().ok()?;
            let depth = (depth_format != 0).then(|| self.api.create_renderbuffer().ok()).flatten();
            let framebuffer = Framebuffer { name, depth, discarded: self.discarded.0.clone() };
            let outer = self.redirect(framebuffer.with_viewport([0, 0, width, height]));
            self.api.framebuffer_texture_2d(FRAMEBUFFER, glow::COLOR_ATTACHMENT0, glow::TEXTURE_2D, texture, 0);
            if depth.is_some() {
                let has_stencil = depth_format == glow::DEPTH24_STENCIL8;
                let attachment = if has_stencil { glow::DEPTH_STENCIL_ATTACHMENT } else { glow::DEPTH_ATTACHMENT };
                self.api.bind_renderbuffer(RENDERBUFFER, depth);
                self.api.renderbuffer_storage(RENDERBUFFER, depth_format, width, height);
                self.api.framebuffer_renderbuffer(FRAMEBUFFER, attachment, RENDERBUFFER, depth);
            }
            let is_complete = self.api.check_framebuffer_status(FRAMEBUFFER) == glow::FRAMEBUFFER_COMPLETE;
            self.redirect(outer);
            is_complete.then_some(framebuffer)
        }
    }

    /// Returns the destination that this replaces.
    pub fn redirect(&self, destination: Destination) -> Destination {
        let mut viewport = [0; 4];
        // SAFETY: The context is current, and a viewport has four values.
        let framebuffer = unsafe {
            self.api.get_parameter_i32_slice(glow::VIEWPORT, &mut viewport);
            let outer = self.api.get_parameter_framebuffer(glow::FRAMEBUFFER_BINDING);
            self.api.bind_framebuffer(glow::FRAMEBUFFER, destination.framebuffer);
            outer
        };
        self.viewport(destination.viewport);
        Destination { framebuffer, viewport }
    }

    /// Leaves the values that a game's own `glClear` uses as they were.
    pub fn clear_buffers(&self, clearing: &Clearing) {
        let mut color = [0.0; 4];
        // SAFETY: The context is current, and a colour has four values.
        unsafe {
            self.api.get_parameter_f32_slice(glow::COLOR_CLEAR_VALUE, &mut color);
            let depth = self.api.get_parameter_f32(glow::DEPTH_CLEAR_VALUE);
            let stencil = self.api.get_parameter_i32(glow::STENCIL_CLEAR_VALUE);
            let writes_depth = self.api.get_parameter_bool(glow::DEPTH_WRITEMASK);
            self.set_clear_values(clearing.color, clearing.depth, clearing.stencil, true);
            self.api.clear(clearing.buffers);
            let [r, g, b, a] = color;
            self.set_clear_values(RgbaFloat { r, g, b, a }, depth, stencil, writes_depth);
        }
    }

    fn set_clear_values(&self, color: RgbaFloat, depth: f32, stencil: i32, writes_depth: bool) {
        self.set_clear_color(color);
        self.set_depth_write(writes_depth);
        // SAFETY: The context is current.
        unsafe {
            self.api.clear_depth_f64(depth.into());
            self.api.clear_stencil(stencil);
        }
    }
}
