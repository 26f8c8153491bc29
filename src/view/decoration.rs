//! The window's icon and cursor, from picture files.

use image::RgbaImage;

use crate::files::{self, LoadError, logged};
use crate::geometry::Vec2;
use crate::host::Cx;
use crate::window;

fn load(name: &[u8]) -> Option<RgbaImage> {
    let decode = |file: files::File| image::load_from_memory(&file.bytes).map_err(|e| LoadError::broken(file.path, e));
    let picture = logged(files::read(name).and_then(decode))?;
    Some(picture.into_rgba8())
}

/// Takes the largest of the pictures, which the desktop scales down. If none loads, the icon stays.
pub fn set_icon<'a>(cx: &mut Cx, names: impl Iterator<Item = &'a [u8]>) {
    if let Some(largest) = names.filter_map(load).max_by_key(RgbaImage::width)
        && let Some(desktop) = window::get(cx).desktop()
    {
        desktop.set_icon(Some(largest));
    }
}

/// The hotspot is in fractions of the picture from its bottom left.
pub fn set_cursor(cx: &mut Cx, name: &[u8], hotspot: Vec2) {
    if let Some(picture) = load(name)
        && let Some(desktop) = window::get(cx).desktop()
        && let Err(error) = desktop.set_cursor(picture, hotspot)
    {
        log::error!("{} cannot be a cursor: {error}", String::from_utf8_lossy(name));
    }
}
