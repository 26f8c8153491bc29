//! The window's picture, as a file.

use crate::geometry::Size;
use crate::gl;
use crate::host::{Str, enter};
use crate::image_file::{Bitmap, PixelFormat};

/// Saves what has been drawn so far as a PNG or a JPEG. A failure is logged.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_image_file_save_frame(pixels: Size, path: Str) -> bool {
    let (width, height, path) = (pixels.width as u32, pixels.height as u32, path.text());
    let Some(gl) = enter(gl::current) else { return false };
    let frame = Bitmap::new(width, height, PixelFormat::Rgba8888, gl.read_pixels([0, 0, width as i32, height as i32]));
    frame.flipped().save(&*path, true).inspect_err(|cause| log::error!("captureScreen: {path}: {cause}")).is_ok()
}
