//! Android's `.9.png` pictures, whose top row and left column mark the part that stretches.

use std::path::PathBuf;

use rustc_hash::FxHashMap;

use crate::files::logged;
use crate::geometry::Rect;
use crate::host::{Cx, engine_state};
use crate::image_file::{self, Bitmap, PixelFormat};
use crate::sheet::NINE_PATCH_SUFFIX;
use crate::sprite::SpriteNode;
use crate::texture::content_scale;

/// By file and area. A texture keeps no pixels, so finding the marks means decoding its file again.
#[derive(Default)]
struct KnownMarks(FxHashMap<(PathBuf, [u32; 4]), Option<Rect>>);
engine_state!(KnownMarks);

/// The centre that the sprite's picture marks, in points, if its file or its frame is named as a nine-patch.
pub fn marked_center(cx: &mut Cx, sprite: SpriteNode<'_>) -> Option<Rect> {
    let path = sprite.texture.get()?.path();
    let is_marked_frame = sprite.frame.get().is_some_and(|frame| frame.is_nine_patch.get());
    if !is_marked_frame && !path.as_os_str().as_encoded_bytes().ends_with(NINE_PATCH_SUFFIX) {
        return None;
    }
    let Rect { origin, size } = sprite.rect.get() * content_scale();
    let area = [origin.x, origin.y, size.width, size.height].map(|pixels| pixels.round() as u32);
    let center = cx.state::<KnownMarks>().0.entry((path, area)).or_insert_with_key(|(path, _)| {
        let file = logged(image_file::load(path.as_path()))?;
        read_marks(&file.bitmap.converted(PixelFormat::Rgba8888), area, sprite.rotated.get())
    });
    center.map(|pixels| pixels * content_scale().recip())
}

/// A rotated picture is stored turned clockwise.
fn read_marks(bitmap: &Bitmap, [left, top, width, height]: [u32; 4], rotated: bool) -> Option<Rect> {
    let is_marked = |x: u32, y: u32| {
        let (x, y) = if rotated { (height.saturating_sub(y + 1), x) } else { (x, y) };
        let pixel = (top as usize + y as usize) * bitmap.width as usize + left as usize + x as usize;
        bitmap.pixels.get(pixel * 4 + 3).is_some_and(|alpha| *alpha > 0)
    };
    let (x, width) = first_run(width.min(image_file::MAX_SIDE), |x| is_marked(x, 0))?;
    let (y, height) = first_run(height.min(image_file::MAX_SIDE), |y| is_marked(0, y))?;
    Some(Rect::new(x, y, width, height))
}

/// Its start and its length.
fn first_run(count: u32, is_marked: impl Fn(u32) -> bool) -> Option<(f32, f32)> {
    let start = (0..count).find(|index| is_marked(*index))?;
    let end = (start..count).find(|index| !is_marked(*index))?;
    Some((start as f32, (end - start) as f32))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bitmap(rows: &[&str]) -> Bitmap {
        let pixels = rows.concat().bytes().flat_map(|mark| [0, 0, 0, u8::from(mark == b'#')]).collect();
        Bitmap::new(rows[0].len() as u32, rows.len() as u32, PixelFormat::Rgba8888, pixels)
    }

    #[test]
    fn the_marks_are_read_upright_or_rotated() {
        let center = Some(Rect::new(2.0, 1.0, 2.0, 1.0));
        assert_eq!(read_marks(&bitmap(&["..##.", "#....", "....."]), [0, 0, 5, 3], false), center);
        assert_eq!(read_marks(&bitmap(&["..#.", "....", "...#", "...#", "...."]), [1, 0, 5, 3], true), center);
        assert_eq!(read_marks(&bitmap(&["###", "###"]), [0, 0, 3, 2], false), None);
    }
}
