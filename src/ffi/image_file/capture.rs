//! The window's picture, as a file.

use crate::host::{Str, enter};
use crate::image_file::{Bitmap, PixelFormat};
use crate::{gl, view};

/// Saves what has been drawn so far as a PNG or a JPEG. A failure is logged.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_image_file_save_frame(path: Str) -> bool {
    let (area @ [.., width, height], path) = (enter(view::frame_in_window), path.text());
    let Some(gl) = enter(gl::current) else { return false };
    let frame = Bitmap::new(width as u32, height as u32, PixelFormat::Rgba8888, gl.read_pixels(area));
    frame.flipped().save(&*path, true).inspect_err(|cause| log::error!("captureScreen: {path}: {cause}")).is_ok()
}
