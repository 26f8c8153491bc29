//! The last frame of a run. Any frame may turn out to be the last, so each is kept until the next.

use std::cell::Cell;
use std::path::Path;

use image::buffer::ConvertBuffer;
use image::{ImageFormat, RgbImage, RgbaImage, imageops};

use crate::gl;
use crate::host::Cx;
use crate::window;

struct Shot {
    /// As OpenGL gives it, bottom row first.
    pixels: RgbaImage,
    file: &'static Path,
}

impl Shot {
    /// Alpha is dropped: a window shows its colours whatever blending has left there.
    fn save(self) -> Result<(), String> {
        let picture: RgbImage = imageops::flip_vertical(&self.pixels).convert();
        let saved = picture.save_with_format(self.file, ImageFormat::Png);
        saved.map_err(|error| format!("cannot save COCOS_RS_SCREENSHOT to {}: {error}", self.file.display()))
    }
}

/// Saves what is left when the thread ends, which covers a game that calls `exit`.
struct Unsaved(Cell<Option<Shot>>);

impl Drop for Unsaved {
    fn drop(&mut self) {
        if let Some(Err(message)) = self.0.take().map(Shot::save) {
            log::error!("{message}");
        }
    }
}

thread_local!(static UNSAVED: Unsaved = const { Unsaved(Cell::new(None)) });

/// Call it before the buffers swap.
pub fn read_frame(cx: &mut Cx) -> Option<RgbaImage> {
    let [width, height] = window::get(cx).size()?;
    RgbaImage::from_raw(width, height, gl::current(cx)?.read_pixels([0, 0, width as i32, height as i32]))
}

pub fn keep_frame(pixels: RgbaImage, file: &'static Path) {
    UNSAVED.try_with(|unsaved| unsaved.0.set(Some(Shot { pixels, file }))).ok();
}

/// A failure ends the process, so that a script does not go on with a missing or stale picture.
pub fn save() {
    if let Ok(Some(Err(message))) = UNSAVED.try_with(|unsaved| unsaved.0.take().map(Shot::save)) {
        super::fail(message);
    }
}
