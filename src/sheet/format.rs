//! Sprite sheet property lists, in the four formats that Zwoptex and TexturePacker write.

use super::{FrameShape, Mesh};
use crate::color::Rgba;
use crate::geometry::{Rect, Size, Vec2, Vec3, parse_point, parse_rect, parse_size};
use crate::image_file::PixelFormat;
use crate::plist::Value;
use crate::render::Vertex;
use crate::texture::content_scale;

#[derive(Debug, Default)]
pub struct Sheet {
    pub frames: Vec<SheetFrame>,
    /// Relative to the sheet's own file. It may be empty.
    pub texture_file: Vec<u8>,
    pub pixel_format: Option<PixelFormat>,
}

#[derive(Debug, Default)]
pub struct SheetFrame {
    pub name: Vec<u8>,
    pub aliases: Vec<Vec<u8>>,
    /// In pixels.
    pub shape: FrameShape,
    pub rotated: bool,
    pub anchor: Option<Vec2>,
    pub mesh: Mesh,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SheetError {
    #[error("it is not a sprite sheet: it has no \"frames\" dictionary")]
    NoFrames,
    #[error("its sprite sheet format is {0}, and only 0 to 3 exist")]
    UnknownFormat(i32),
}

impl Sheet {
    pub fn parse(root: &Value) -> Result<Self, SheetError> {
        let metadata = &root["metadata"];
        let format = metadata["format"].integer();
        if !root["frames"].is_dict() {
            return Err(SheetError::NoFrames);
        }
        if !(0..=3).contains(&format) {
            return Err(SheetError::UnknownFormat(format));
        }
        let texture_size = parse_size(&metadata["size"].text());
        let frames = root["frames"].entries().map(|(name, entry)| SheetFrame {
            name: name.to_vec(),
            ..match format {
                0 => frame_of_numbers(entry),
                3 => frame_with_extras(entry, texture_size),
                _ => frame_of_strings(entry, format == 2),
            }
        });
        Ok(Self {
            frames: frames.collect(),
            texture_file: metadata["textureFileName"].bytes().to_vec(),
            pixel_format: pixel_format_named(&metadata["pixelFormat"].text()),
        })
    }
}

fn frame_of_numbers(entry: &Value) -> SheetFrame {
    let number = |key: &str| entry[key].float();
    let whole = |key: &str| entry[key].integer().unsigned_abs() as f32;
    let shape = FrameShape {
        rect: Rect::new(number("x"), number("y"), number("width"), number("height")),
        offset: Vec2::new(number("offsetX"), number("offsetY")),
        original_size: Size::new(whole("originalWidth"), whole("originalHeight")),
    };
    SheetFrame { shape, ..SheetFrame::default() }
}

fn frame_of_strings(entry: &Value, may_rotate: bool) -> SheetFrame {
    let shape = FrameShape {
        rect: parse_rect(&entry["frame"].text()),
        offset: parse_point(&entry["offset"].text()),
        original_size: parse_size(&entry["sourceSize"].text()),
    };
    SheetFrame { shape, rotated: may_rotate && entry["rotated"].boolean(), ..SheetFrame::default() }
}

fn frame_with_extras(entry: &Value, texture_size: Size) -> SheetFrame {
    let origin = parse_rect(&entry["textureRect"].text()).origin;
    let shape = FrameShape {
        rect: Rect { origin, size: parse_size(&entry["spriteSize"].text()) },
        offset: parse_point(&entry["spriteOffset"].text()),
        original_size: parse_size(&entry["spriteSourceSize"].text()),
    };
    SheetFrame {
        name: Vec::new(),
        aliases: entry["aliases"].items().iter().map(|alias| alias.bytes().to_vec()).collect(),
        shape,
        rotated: entry["textureRotated"].boolean(),
        anchor: entry.get("anchor").map(|anchor| parse_point(&anchor.text())),
        mesh: mesh(entry, shape.original_size, texture_size),
    }
}

/// The file measures vertices down from the top of the untrimmed picture.
fn mesh(entry: &Value, picture: Size, texture: Size) -> Mesh {
    let numbers = |key: &str| -> Vec<f32> { entry[key].text().split_whitespace().flat_map(str::parse).collect() };
    let (places, texels) = (numbers("vertices"), numbers("verticesUV"));
    let pairs = places.as_chunks().0.iter().zip(texels.as_chunks().0);
    let vertices = pairs.map(|(&[x, y], &[u, v])| Vertex {
        position: Vec3 { x: x / content_scale(), y: (picture.height - y) / content_scale(), z: 0.0 },
        color: Rgba::WHITE,
        tex_coord: Vec2::new(u / texture.width, v / texture.height),
    });
    Mesh { vertices: vertices.collect(), indices: numbers("triangles").iter().map(|&index| index as u16).collect() }
}

fn pixel_format_named(name: &str) -> Option<PixelFormat> {
    Some(match name {
        "RGBA8888" => PixelFormat::Rgba8888,
        "RGB888" => PixelFormat::Rgb888,
        "RGBA4444" => PixelFormat::Rgba4444,
        "RGB5A1" | "RGBA5551" => PixelFormat::Rgb5a1,
        "RGB565" => PixelFormat::Rgb565,
        "A8" | "ALPHA" => PixelFormat::A8,
        "I8" => PixelFormat::I8,
        "AI88" | "ALPHA_INTENSITY" => PixelFormat::Ai88,
        _ => return None,
    })
}
