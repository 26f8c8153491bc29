//! Fonts: reading them, rasterising their glyphs, and packing those into textures.

mod atlas;
mod bmfont;
mod cache;
mod char_map;
mod face;
mod letter;
mod mask;
mod scaled;
mod shelves;
mod system;

pub use atlas::FontAtlas;
pub use bmfont::{BmChar, BmFont};
pub use cache::{
    SharedAtlas, bitmap_atlas, forget, load_single_page_bmfont, purge, reload_bitmap, system_atlas, true_type_atlas,
};
pub use char_map::CharMapFile;
pub use face::Face;
pub use letter::{AtlasLetter, LetterSource};
pub use mask::Mask;
pub use scaled::{Decoration, Glyph, GlyphLayer, MAX_FONT_SIZE, MAX_OUTLINE, ScaledFont};
