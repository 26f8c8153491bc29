//! The structs and small tables that the rest of a .csb file is made of.

use super::table::FlatTable;
use crate::color::Rgba;
use crate::geometry::{Rect, Size, Vec2};
use crate::gl::BlendFunc;
use crate::studio_loader::setting::PictureFile;

impl FlatTable<'_> {
    pub fn point(self, field: usize, default: Vec2) -> Vec2 {
        self.floats(field).map_or(default, |[x, y]| Vec2::new(x, y))
    }

    pub fn size(self, field: usize) -> Size {
        self.floats(field).map_or(Size::ZERO, |[width, height]| Size::new(width, height))
    }

    pub fn rect(self, field: usize) -> Rect {
        self.floats(field).map_or(Rect::ZERO, |[x, y, width, height]| Rect::new(x, y, width, height))
    }

    pub fn optional_color(self, field: usize) -> Option<Rgba> {
        self.bytes(field).map(|[a, r, g, b]| Rgba::new(r, g, b, a))
    }

    pub fn color(self, field: usize) -> Rgba {
        self.optional_color(field).unwrap_or(Rgba::WHITE)
    }

    pub fn blend(self, field: usize) -> Option<BlendFunc> {
        self.floats(field).map(|[src, dst]| BlendFunc { src: src.to_bits(), dst: dst.to_bits() })
    }

    /// The path in a `ResourceData`.
    pub fn file(self, field: usize) -> String {
        self.table(field).text(0)
    }

    pub fn picture(self, field: usize) -> PictureFile {
        let resource = self.table(field);
        PictureFile { name: resource.text(0), in_sheet: resource.integer(2, 0) == 1 }
    }
}
