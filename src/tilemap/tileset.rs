//! An image that is cut into tiles.

use crate::geometry::{Rect, Size, Vec2};

/// In pixels.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TilesetShape {
    pub first: u32,
    pub tile: Size,
    pub spacing: i32,
    pub margin: i32,
    pub offset: Vec2,
}

/// Each image of a collection, and that of an image layer, is a tileset of one tile.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tileset {
    pub name: Vec<u8>,
    pub image: Vec<u8>,
    /// As the file spells it.
    pub written_image: Vec<u8>,
    pub shape: TilesetShape,
}

impl TilesetShape {
    /// Where a tile is, from the image's top left.
    pub fn rect(&self, image_width: f32, number: u32) -> Rect {
        let (spacing, margin, index) = (self.spacing as f32, self.margin as f32, number.saturating_sub(self.first));
        let pitch = Vec2::new(self.tile.width + spacing, self.tile.height + spacing);
        // Tiled leaves the margin on one side only.
        let columns = (((image_width - margin + spacing) / pitch.x) as u32).max(1);
        let origin =
            Vec2::new((index % columns) as f32 * pitch.x + margin, (index / columns) as f32 * pitch.y + margin);
        Rect { origin, size: self.tile }
    }
}
