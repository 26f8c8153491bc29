//! Pixels in the driver's memory.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::gl::{self, TexelLayout, TextureName};
use crate::host::Cx;
use crate::image_file::{PixelFormat, mipmap_size};

/// A texture that only the engine knows of. It starts antialiased and clamped at its edges.
pub struct GpuTexture {
    name: TextureName,
    format: PixelFormat,
    size: [u32; 2],
}

static TOTAL_BYTES: AtomicUsize = AtomicUsize::new(0);

impl Drop for GpuTexture {
    fn drop(&mut self) {
        TOTAL_BYTES.fetch_sub(self.format.bytes_for(self.size[0], self.size[1]), Ordering::Relaxed);
    }
}

impl GpuTexture {
    /// Of every texture that exists, without their mipmaps.
    pub fn total_bytes() -> usize {
        TOTAL_BYTES.load(Ordering::Relaxed)
    }

    /// With no pixels given it is all zeros. A failure is logged.
    pub fn new(cx: &mut Cx, format: PixelFormat, width: u32, height: u32, pixels: Option<&[u8]>) -> Option<Self> {
        let fail = |cause: &str| {
            log::error!("cannot make a texture of {width}x{height} pixels: {cause}");
            None
        };
        let Some(gl) = gl::current(cx) else { return fail("the game has not opened a view") };
        if width.min(height) == 0 || width.max(height) > gl.max_texture_size() {
            return fail(&format!("each side must be from 1 to {}", gl.max_texture_size()));
        }
        let Some(name) = gl.create_texture() else { return fail("the driver has no room") };
        let zeros = vec![0; if pixels.is_none() { format.bytes_for(width, height) } else { 0 }];
        if !gl.upload(name.get(), 0, layout(format), [width, height], pixels.unwrap_or(&zeros)) {
            return fail("there is too little data");
        }
        gl.set_filters(name.get(), true, false);
        TOTAL_BYTES.fetch_add(format.bytes_for(width, height), Ordering::Relaxed);
        Some(Self { name, format, size: [width, height] })
    }

    #[inline]
    pub fn name(&self) -> u32 {
        self.name.get()
    }

    pub fn format(&self) -> PixelFormat {
        self.format
    }

    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Whether `[x, y, width, height]` lies within it.
    pub fn contains(&self, [x, y, width, height]: [u32; 4]) -> bool {
        x.saturating_add(width) <= self.size[0] && y.saturating_add(height) <= self.size[1]
    }

    /// Replaces an area, measured from the top left, with tightly packed pixels. A failure is logged.
    pub fn update(&self, cx: &mut Cx, area: [u32; 4], pixels: &[u8]) -> bool {
        let Some(gl) = gl::current(cx) else { return false };
        let updated = self.contains(area) && gl.upload_part(self.name(), layout(self.format), area, pixels);
        if !updated {
            log::error!("cannot update {area:?} of a texture of {:?} pixels from {} bytes", self.size, pixels.len());
        }
        updated
    }

    pub fn set_mipmap(&self, cx: &mut Cx, level: u32, pixels: &[u8]) -> bool {
        gl::current(cx)
            .is_some_and(|gl| gl.upload(self.name(), level, layout(self.format), mipmap_size(self.size, level), pixels))
    }

    pub fn set_antialiased(&self, cx: &mut Cx, antialiased: bool) {
        if let Some(gl) = gl::current(cx) {
            gl.set_filters(self.name(), antialiased, false);
        }
    }
}

fn layout(format: PixelFormat) -> TexelLayout {
    match format {
        PixelFormat::Bgra8888 => TexelLayout::BGRA8888,
        PixelFormat::Rgba8888 => TexelLayout::RGBA8888,
        PixelFormat::Rgb888 => TexelLayout::RGB888,
        PixelFormat::Rgb565 => TexelLayout::RGB565,
        PixelFormat::A8 => TexelLayout::A8,
        PixelFormat::I8 => TexelLayout::I8,
        PixelFormat::Ai88 => TexelLayout::AI88,
        PixelFormat::Rgba4444 => TexelLayout::RGBA4444,
        PixelFormat::Rgb5a1 => TexelLayout::RGB5A1,
    }
}
