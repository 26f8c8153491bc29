//! Texture objects.

use std::num::NonZeroU32;
use std::sync::mpsc::{self, Receiver, Sender};

use glow::{HasContext, PixelUnpackData};

use super::Gl;

/// How the bytes of a texel are laid out, in OpenGL's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TexelLayout {
    internal_format: u32,
    format: u32,
    component_type: u32,
    bytes: usize,
}

impl TexelLayout {
    pub const RGBA8888: Self = Self::new(glow::RGBA, glow::UNSIGNED_BYTE, 4);
    pub const BGRA8888: Self = Self { format: glow::BGRA, ..Self::RGBA8888 };
    pub const RGB888: Self = Self::new(glow::RGB, glow::UNSIGNED_BYTE, 3);
    pub const RGB565: Self = Self::new(glow::RGB, glow::UNSIGNED_SHORT_5_6_5, 2);
    pub const RGBA4444: Self = Self::new(glow::RGBA, glow::UNSIGNED_SHORT_4_4_4_4, 2);
    pub const RGB5A1: Self = Self::new(glow::RGBA, glow::UNSIGNED_SHORT_5_5_5_1, 2);
    pub const A8: Self = Self::new(glow::ALPHA, glow::UNSIGNED_BYTE, 1);
    pub const I8: Self = Self::new(glow::LUMINANCE, glow::UNSIGNED_BYTE, 1);
    pub const AI88: Self = Self::new(glow::LUMINANCE_ALPHA, glow::UNSIGNED_BYTE, 2);

    const fn new(format: u32, component_type: u32, bytes: usize) -> Self {
        Self { internal_format: format, format, component_type, bytes }
    }

    fn covers(self, pixels: &[u8], width: u32, height: u32) -> bool {
        pixels.len() / self.bytes >= width as usize * height as usize
    }
}

/// Filters and wrapping, as OpenGL's constants.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sampling {
    pub min_filter: u32,
    pub mag_filter: u32,
    pub wrap_s: u32,
    pub wrap_t: u32,
}

/// Objects whose owners have gone. Quads may still be queued with them, so they are deleted after the next flush.
pub(super) struct Discarded(pub Sender<Leftover>, Receiver<Leftover>);

pub(super) enum Leftover {
    Texture(u32),
    Framebuffer(glow::Framebuffer, Option<glow::Renderbuffer>),
}

impl Default for Discarded {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self(sender, receiver)
    }
}

/// Owns a texture object. It may be dropped on any thread, and may outlive its context.
pub struct TextureName {
    name: u32,
    discarded: Sender<Leftover>,
}

impl TextureName {
    #[inline]
    pub fn get(&self) -> u32 {
        self.name
    }
}

impl Drop for TextureName {
    fn drop(&mut self) {
        // Nobody listens once the context has gone, and then the texture has gone too.
        self.discarded.send(Leftover::Texture(self.name)).ok();
    }
}

impl Gl {
    /// A texture with no pixels, clamped at its edges.
    pub fn create_texture(&self) -> Option<TextureName> {
        // SAFETY: The context is current.
        let name = unsafe { self.api.create_texture() }.ok()?.0.get();
        let wrapping = [glow::TEXTURE_WRAP_S, glow::TEXTURE_WRAP_T].map(|axis| (axis, glow::CLAMP_TO_EDGE));
        self.set_parameters(name, &wrapping);
        Some(TextureName { name, discarded: self.discarded.0.clone() })
    }

    pub fn delete_discarded(&self) {
        for leftover in self.discarded.1.try_iter() {
            // SAFETY: The context is current.
            unsafe {
                match leftover {
                    Leftover::Texture(name) => NonZeroU32::new(name)
                        .into_iter()
                        .for_each(|name| self.api.delete_texture(glow::NativeTexture(name))),
                    Leftover::Framebuffer(framebuffer, depth) => {
                        self.api.delete_framebuffer(framebuffer);
                        depth.into_iter().for_each(|depth| self.api.delete_renderbuffer(depth));
                    }
                }
            }
        }
    }

    pub fn activate_first_unit(&self) {
        // SAFETY: The context is current.
        unsafe { self.api.active_texture(glow::TEXTURE0) }
    }

    /// Leaves that unit active.
    pub fn bind_texture(&self, unit: u32, name: u32) {
        // SAFETY: The context is current.
        unsafe {
            self.api.active_texture(glow::TEXTURE0 + unit);
            self.api.bind_texture(glow::TEXTURE_2D, NonZeroU32::new(name).map(glow::NativeTexture));
        }
    }

    /// Gives one mipmap level its size and pixels. False if there are too few of them.
    pub fn upload(&self, name: u32, level: u32, layout: TexelLayout, [width, height]: [u32; 2], pixels: &[u8]) -> bool {
        if !layout.covers(pixels, width, height) {
            return false;
        }
        self.prepare_upload(name);
        let TexelLayout { internal_format, format, component_type, .. } = layout;
        let (level, internal_format, width, height) =
            (level as i32, internal_format as i32, width as i32, height as i32);
        let pixels = PixelUnpackData::Slice(Some(pixels));
        // SAFETY: The context is current, and the slice covers the tightly packed area.
        unsafe {
            let target = glow::TEXTURE_2D;
            self.api.tex_image_2d(target, level, internal_format, width, height, 0, format, component_type, pixels);
        }
        true
    }

    /// Replaces `[x, y, width, height]` of the top level. False if there are too few pixels.
    pub fn upload_part(&self, name: u32, layout: TexelLayout, area: [u32; 4], pixels: &[u8]) -> bool {
        if !layout.covers(pixels, area[2], area[3]) {
            return false;
        }
        self.prepare_upload(name);
        let [x, y, width, height] = area.map(|value| value as i32);
        let TexelLayout { format, component_type, .. } = layout;
        let pixels = PixelUnpackData::Slice(Some(pixels));
        // SAFETY: The context is current, and the slice covers the tightly packed area.
        unsafe { self.api.tex_sub_image_2d(glow::TEXTURE_2D, 0, x, y, width, height, format, component_type, pixels) };
        true
    }

    pub fn generate_mipmaps(&self, name: u32) {
        self.bind_texture(0, name);
        // SAFETY: The context is current.
        unsafe { self.api.generate_mipmap(glow::TEXTURE_2D) }
    }

    pub fn set_sampling(&self, name: u32, sampling: Sampling) {
        let Sampling { min_filter, mag_filter, wrap_s, wrap_t } = sampling;
        self.set_parameters(name, &[(glow::TEXTURE_MIN_FILTER, min_filter), (glow::TEXTURE_MAG_FILTER, mag_filter)]);
        self.set_parameters(name, &[(glow::TEXTURE_WRAP_S, wrap_s), (glow::TEXTURE_WRAP_T, wrap_t)]);
    }

    pub fn set_filters(&self, name: u32, smooth: bool, mipmapped: bool) {
        let (plain, with_mipmaps) = match smooth {
            true => (glow::LINEAR, glow::LINEAR_MIPMAP_NEAREST),
            false => (glow::NEAREST, glow::NEAREST_MIPMAP_NEAREST),
        };
        let shrinking = if mipmapped { with_mipmaps } else { plain };
        self.set_parameters(name, &[(glow::TEXTURE_MIN_FILTER, shrinking), (glow::TEXTURE_MAG_FILTER, plain)]);
    }

    fn set_parameters(&self, name: u32, parameters: &[(u32, u32)]) {
        self.bind_texture(0, name);
        for &(parameter, value) in parameters {
            // SAFETY: The context is current, and it refuses values that it does not know.
            unsafe { self.api.tex_parameter_i32(glow::TEXTURE_2D, parameter, value as i32) }
        }
    }

    fn prepare_upload(&self, name: u32) {
        self.bind_texture(0, name);
        // SAFETY: The context is current.
        unsafe {
            self.api.pixel_store_i32(glow::UNPACK_ALIGNMENT, 1);
            for padding in [glow::UNPACK_ROW_LENGTH, glow::UNPACK_SKIP_ROWS, glow::UNPACK_SKIP_PIXELS] {
                self.api.pixel_store_i32(padding, 0);
            }
        }
    }
}
