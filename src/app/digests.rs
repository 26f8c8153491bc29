//! A line for each frame with a digest of its pixels, by which two runs are compared.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use image::RgbaImage;

use crate::host::{Cx, engine_state};

#[derive(Default)]
struct Digests(Option<File>);
engine_state!(Digests);

/// Alpha is left out, as it is from a screenshot.
pub fn write(cx: &mut Cx, path: &Path, frame: u64, picture: &RgbaImage) {
    let mut digest = flate2::Crc::new();
    let pixels: &[[u8; 4]] = picture.as_chunks().0;
    let opaque: Vec<u32> = pixels.iter().map(|pixel| u32::from_le_bytes(*pixel) | 0xff00_0000).collect();
    digest.update(bytemuck::cast_slice(&opaque));
    let line = format!("{frame} {}x{} {:08x}\n", picture.width(), picture.height(), digest.sum());
    let file = &mut cx.state::<Digests>().0;
    let opened = file.take().map_or_else(|| File::create(path), Ok);
    if let Err(error) = opened.and_then(|opened| file.insert(opened).write_all(line.as_bytes())) {
        super::fail(format!("cannot write COCOS_RS_DIGESTS to {}: {error}", path.display()));
    }
}
