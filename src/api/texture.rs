//! Pictures in the graphics card.

use std::fmt;

use super::{Error, Result, Size, enter};
use crate::host::{Counted, Retained};
use crate::image_file::{Bitmap, PixelFormat};
use crate::texture;

/// A picture that sprites can show. It needs an open window.
///
/// ```
/// # use cocos_rs::prelude::*;
/// # testing::run(|stage| {
/// let texture = Texture::from_rgba(2, 1, &[255, 0, 0, 255, 0, 0, 255, 255])?;
/// texture.set_smooth(false);
/// Sprite::with_texture(&texture).with_anchor(Vec2::ZERO).with_scale(10.0).added_to(stage);
/// assert_eq!(stage.pixel((11.0, 5.0)), Rgb::new(0, 0, 255));
/// # Ok(()) });
/// ```
#[derive(Clone)]
pub struct Texture(pub(crate) Retained<texture::Texture>);

impl Texture {
    /// The picture of an image file. Each file is read once, and then shared.
    pub fn load(file: &str) -> Result<Self> {
        enter(|cx| Ok(Self(texture::try_load(cx, file.as_bytes())?.retain())))
    }

    /// A picture of four bytes to a pixel, the top row first, with straight alpha.
    pub fn from_rgba(width: u32, height: u32, pixels: &[u8]) -> Result<Self> {
        let refused = |cause: &dyn fmt::Display| {
            Error::Invalid(format!("cannot make a texture of {width}x{height} pixels: {cause}"))
        };
        let mut bitmap =
            Bitmap::copied(width, height, PixelFormat::Rgba8888, pixels).map_err(|cause| refused(&cause))?;
        bitmap.premultiply();
        let made = enter(|cx| texture::create(cx).filter(|texture| texture.init_with_bitmap(cx, &bitmap)));
        made.map(Self).ok_or_else(|| refused(&"OpenGL did not take the picture"))
    }

    /// Frees the loaded pictures that nothing uses.
    pub fn unload_unused() {
        enter(|cx| texture::remove_if(cx, |texture| texture.object().reference_count() == 1));
    }

    /// In points.
    pub fn size(&self) -> Size {
        self.0.content_size()
    }

    /// Whether scaling blends neighbouring pixels. It starts on; pixel art wants it off.
    pub fn set_smooth(&self, smooth: bool) {
        enter(|cx| self.0.set_antialiased(cx, smooth));
    }
}

impl PartialEq for Texture {
    fn eq(&self, other: &Self) -> bool {
        self.0.is(&*other.0)
    }
}

impl fmt::Debug for Texture {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Texture").field("file", &self.0.path()).field("size", &self.size()).finish()
    }
}
