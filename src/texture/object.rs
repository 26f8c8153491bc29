//! The texture that games hold.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;

use super::{GpuTexture, content_scale};
use crate::color::Rgba;
use crate::geometry::{Rect, Size, Vec2};
use crate::gl::{self, Sampling};
use crate::host::{Counted, Cx, Dialect, Object, Retained, dialect};
use crate::hosting;
use crate::image_file::{Bitmap, Decoded, ImageFileType, PixelFormat};
use crate::render::{self, BlendFunc, Quad, TexCoords};

/// The start of a `Texture2D` or `CCTexture2D`.
#[repr(C)]
pub struct Texture {
    object: Object,
    /// A `PixelFormat`, as the dialect numbers it.
    pub format: Cell<i32>,
    pub pixels_wide: Cell<i32>,
    pub pixels_high: Cell<i32>,
    pub name: Cell<u32>,
    /// How much of the width and of the height the picture fills.
    pub max_s: Cell<f32>,
    pub max_t: Cell<f32>,
    pub size_in_pixels: Cell<Size>,
    pub premultiplied: Cell<bool>,
    pub has_mipmaps: Cell<bool>,
    pub antialiased: Cell<bool>,
    internals: Box<TextureInternals>,
}

#[derive(Default)]
pub struct TextureInternals {
    gpu: RefCell<Option<GpuTexture>>,
    path: RefCell<PathBuf>,
}

impl Counted for Texture {
    #[inline]
    fn object(&self) -> &Object {
        &self.object
    }
}

/// A texture with no pixels, of the host's class.
pub fn create(cx: &mut Cx) -> Option<Retained<Texture>> {
    (hosting::host().new_texture)(cx).replace(None)
}

impl Texture {
    pub fn new(object: Object) -> Self {
        Self {
            object,
            format: Cell::default(),
            pixels_wide: Cell::default(),
            pixels_high: Cell::default(),
            name: Cell::default(),
            max_s: Cell::default(),
            max_t: Cell::default(),
            size_in_pixels: Cell::default(),
            premultiplied: Cell::default(),
            has_mipmaps: Cell::default(),
            antialiased: Cell::new(true),
            internals: Box::default(),
        }
    }

    #[inline]
    pub fn name(&self) -> u32 {
        self.name.get()
    }

    pub fn pixel_format(&self) -> Option<PixelFormat> {
        PixelFormat::from_number(self.format.get().wrapping_add(format_offset()))
    }

    /// In points.
    #[inline]
    pub fn content_size(&self) -> Size {
        self.size_in_pixels.get() / content_scale()
    }

    #[inline]
    pub fn default_blend(&self) -> BlendFunc {
        if self.premultiplied.get() { BlendFunc::PREMULTIPLIED } else { BlendFunc::STRAIGHT }
    }

    /// The file that the picture came from, or an empty path.
    pub fn path(&self) -> PathBuf {
        self.internals.path.borrow().clone()
    }

    pub fn set_path(&self, path: PathBuf) {
        self.internals.path.replace(path);
    }

    pub fn describe(&self) -> String {
        let (width, height, s, t) =
            (self.pixels_wide.get(), self.pixels_high.get(), self.max_s.get(), self.max_t.get());
        format!("Name = {} | Dimensions = {width} x {height} | Coordinates = ({s:.2}, {t:.2})", self.name())
    }

    /// Replaces the pixels, or on failure logs why and changes nothing. `levels` has the largest mipmap level first.
    /// With no levels the pixels are all zeros.
    pub fn init_with_pixels(
        &self,
        cx: &mut Cx,
        format: PixelFormat,
        [width, height]: [u32; 2],
        levels: &[&[u8]],
    ) -> bool {
        let Some(gpu) = GpuTexture::new(cx, format, width, height, levels.first().copied()) else { return false };
        if !(0..).zip(levels).skip(1).all(|(level, pixels)| gpu.set_mipmap(cx, level, pixels)) {
            log::error!("cannot make a texture of {width}x{height} pixels: a mipmap level has too little data");
            return false;
        }
        self.format.set(format as i32 - format_offset());
        self.pixels_wide.set(width as i32);
        self.pixels_high.set(height as i32);
        self.name.set(gpu.name());
        self.set_used_size(Size::new(width as f32, height as f32));
        self.premultiplied.set(false);
        self.has_mipmaps.set(levels.len() > 1);
        self.internals.gpu.replace(Some(gpu));
        // Only 3.x keeps the choice of filter for the new pixels.
        self.antialiased.set(self.antialiased.get() || dialect() == Dialect::V2);
        self.apply_filters(cx);
        true
    }

    /// For a picture that fills only the top left of the pixels.
    pub fn set_used_size(&self, size: Size) {
        self.size_in_pixels.set(size);
        self.max_s.set(size.width / self.pixels_wide.get() as f32);
        self.max_t.set(size.height / self.pixels_high.get() as f32);
    }

    /// Keeps the bitmap's own pixel format.
    pub fn init_with_bitmap(&self, cx: &mut Cx, bitmap: &Bitmap) -> bool {
        self.init_with_mipmaps(cx, bitmap, &[])
    }

    fn init_with_mipmaps(&self, cx: &mut Cx, bitmap: &Bitmap, mipmaps: &[Bitmap]) -> bool {
        let levels: Vec<_> = std::iter::once(bitmap).chain(mipmaps).map(|level| &level.pixels[..]).collect();
        let made = self.init_with_pixels(cx, bitmap.format, [bitmap.width, bitmap.height], &levels);
        if made {
            self.premultiplied.set(bitmap.premultiplied);
        }
        made
    }

    /// Converts the bitmap to the wanted format where the dialect would.
    pub fn init_converted(&self, cx: &mut Cx, bitmap: &Bitmap, wanted: Option<PixelFormat>) -> bool {
        self.init_with_bitmap(cx, &bitmap.converted(stored_format(bitmap.format, wanted, dialect())))
    }

    pub fn init_with_file(&self, cx: &mut Cx, file: &Decoded, wanted: Option<PixelFormat>) -> bool {
        if !file.mipmaps.is_empty() || (file.file_type, dialect()) == (ImageFileType::Pvr, Dialect::V2) {
            self.init_with_mipmaps(cx, &file.bitmap, &file.mipmaps)
        } else {
            self.init_converted(cx, &file.bitmap, wanted)
        }
    }

    /// Replaces `[x, y, width, height]`, measured from the top left, with pixels in the texture's own format.
    pub fn update(&self, cx: &mut Cx, area: [u32; 4], pixels: &[u8]) -> bool {
        flush_if_immediate(cx);
        self.internals.gpu.borrow().as_ref().is_some_and(|gpu| gpu.update(cx, area, pixels))
    }

    /// How many bytes [`Self::update`] reads for an area: none if it is not inside.
    pub fn bytes_in(&self, area: [u32; 4]) -> usize {
        let gpu = self.internals.gpu.borrow();
        gpu.as_ref().filter(|gpu| gpu.contains(area)).map_or(0, |gpu| gpu.format().bytes_for(area[2], area[3]))
    }

    pub fn release_pixels(&self) {
        self.internals.gpu.take();
        self.name.set(0);
    }

    /// 3.x does nothing if that is what it was last asked for, even when [`Self::set_sampling`] has changed it since.
    pub fn set_antialiased(&self, cx: &mut Cx, antialiased: bool) {
        if self.antialiased.replace(antialiased) != antialiased || dialect() == Dialect::V2 {
            flush_if_immediate(cx);
            self.apply_filters(cx);
        }
    }

    pub fn set_sampling(&self, cx: &mut Cx, sampling: Sampling) {
        flush_if_immediate(cx);
        self.with_gl(cx, |gl, name| gl.set_sampling(name, sampling));
    }

    pub fn generate_mipmaps(&self, cx: &mut Cx) {
        self.with_gl(cx, gl::Gl::generate_mipmaps);
        self.has_mipmaps.set(true);
    }

    /// Draws at once, one pixel to a point.
    pub fn draw_at(&self, cx: &mut Cx, origin: Vec2) {
        let size = Size::new(
            self.pixels_wide.get() as f32 * self.max_s.get(),
            self.pixels_high.get() as f32 * self.max_t.get(),
        );
        self.draw_in(cx, Rect { origin, size });
    }

    /// Draws at once.
    pub fn draw_in(&self, cx: &mut Cx, rect: Rect) {
        let picture = TexCoords::new(0.0, 0.0, self.max_s.get(), self.max_t.get());
        render::draw_now(cx, self.name(), &[Quad::new(rect, picture, Rgba::WHITE)]);
    }

    fn apply_filters(&self, cx: &mut Cx) {
        self.with_gl(cx, |gl, name| gl.set_filters(name, self.antialiased.get(), self.has_mipmaps.get()));
    }

    fn with_gl(&self, cx: &mut Cx, change: impl FnOnce(&gl::Gl, u32)) {
        if let Some(gl) = gl::current(cx).filter(|_| self.name() != 0) {
            change(&gl, self.name());
        }
    }
}

/// 2.x numbers the formats in the same order, but from RGBA8888.
pub fn format_offset() -> i32 {
    if dialect() == Dialect::V2 { PixelFormat::Rgba8888 as i32 } else { 0 }
}

/// What 2.x has been asked to draw is drawn already, so it must not see a later change to a texture.
fn flush_if_immediate(cx: &mut Cx) {
    if dialect() == Dialect::V2 {
        render::flush(cx);
    }
}

/// The format in which a texture keeps a picture.
fn stored_format(source: PixelFormat, wanted: Option<PixelFormat>, dialect: Dialect) -> PixelFormat {
    use PixelFormat::*;
    match (source, wanted) {
        (_, None | Some(Bgra8888)) | (I8, Some(A8)) => source,
        (Rgb888, _) if dialect == Dialect::V2 => source,
        (Rgba8888 | Rgb888 | I8 | Ai88, Some(wanted)) => wanted,
        _ => source,
    }
}

#[cfg(test)]
mod tests {
    use super::PixelFormat::*;
    use super::*;

    #[test]
    fn only_3x_applies_the_default_format_to_opaque_pictures() {
        assert_eq!(stored_format(Rgb888, Some(Rgba4444), Dialect::V3), Rgba4444);
        assert_eq!(stored_format(Rgb888, Some(Rgba4444), Dialect::V2), Rgb888);
        assert_eq!(stored_format(Rgba8888, Some(Rgba4444), Dialect::V2), Rgba4444);
    }

    #[test]
    fn packed_pixels_are_not_widened() {
        assert_eq!(stored_format(Rgb565, Some(Rgba8888), Dialect::V3), Rgb565);
        assert_eq!(stored_format(Ai88, None, Dialect::V3), Ai88);
    }
}
