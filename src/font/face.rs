//! A TrueType or OpenType font file in memory.

use skrifa::raw::tables::kern::SubtableKind;
use skrifa::raw::{ReadError, TableProvider};
use skrifa::{FontRef, GlyphId, MetadataProvider};

pub struct Face {
    bytes: Vec<u8>,
    /// Which font of a collection.
    index: u32,
}

#[derive(Debug, thiserror::Error)]
pub enum FaceError {
    #[error("it is not a TrueType or OpenType font ({0})")]
    Unreadable(#[from] ReadError),
    #[error("it has no glyph outlines")]
    NoOutlines,
}

impl Face {
    pub fn parse(bytes: Vec<u8>, index: u32) -> Result<Self, FaceError> {
        let font = FontRef::from_index(&bytes, index)?;
        font.head()?;
        font.outline_glyphs().format().ok_or(FaceError::NoOutlines)?;
        Ok(Self { bytes, index })
    }

    pub(super) fn tables(&self) -> FontRef<'_> {
        FontRef::from_index(&self.bytes, self.index).expect("parse has read these bytes")
    }

    pub(super) fn glyph_id(&self, character: char) -> Option<GlyphId> {
        self.tables().charmap().map(character).filter(|id| *id != GlyphId::NOTDEF)
    }

    /// In font units. Like cocos2d-x, it reads the `kern` table and does no shaping.
    pub(super) fn kerning(&self, left: char, right: char) -> Option<i32> {
        let table = self.tables().kern().ok()?;
        let (left, right) = (self.glyph_id(left)?, self.glyph_id(right)?);
        let horizontal = table.subtables().flatten().filter(|table| table.is_horizontal() && !table.is_cross_stream());
        let amounts = horizontal.filter_map(|table| match table.kind() {
            Ok(SubtableKind::Format0(pairs)) => pairs.kerning(left, right),
            _ => None,
        });
        Some(amounts.sum())
    }
}
