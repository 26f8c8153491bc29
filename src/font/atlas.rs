//! The pictures of a font's characters, on one or more textures.

use std::iter;

use super::letter::LetterTable;
use super::shelves::Shelves;
use super::{AtlasLetter, BmFont, Decoration, Glyph, GlyphLayer, LetterSource, ScaledFont};
use crate::geometry::{Rect, Vec2};
use crate::host::{Counted, Cx, Retained};
use crate::image_file::{Bitmap, PixelFormat};
use crate::texture::{self, Texture};

const PAGE_SIDE: usize = 512;
/// The clear pixels around each picture, which keep its edges smooth.
const BORDER: usize = 1;

enum Source {
    Outlines { font: Box<ScaledFont>, free: Shelves },
    Bitmap(Box<BmFont>),
    Grid,
}

pub struct FontAtlas {
    /// In pixels.
    pub line_height: f32,
    pub pages: Vec<Retained<Texture>>,
    source: Source,
    letters: LetterTable,
    antialiased: bool,
}

impl FontAtlas {
    fn new(source: Source, line_height: f32, pages: Vec<Retained<Texture>>, letters: LetterTable) -> Self {
        Self { line_height, pages, source, letters, antialiased: true }
    }

    pub(super) fn of_outlines(font: ScaledFont) -> Self {
        let line_height = (font.ascent + font.descent) as f32;
        let source = Source::Outlines { font: Box::new(font), free: Shelves::new(0) };
        Self::new(source, line_height, Vec::new(), iter::empty().collect())
    }

    /// `offset` is where the font lies within its image, in pixels.
    pub(super) fn of_bitmap(font: BmFont, pages: Vec<Retained<Texture>>, offset: Vec2) -> Self {
        let letters = font.chars.iter().map(|(character, glyph)| {
            let rect = in_points(Rect { origin: glyph.rect.origin + offset, ..glyph.rect });
            (*character, AtlasLetter { rect, offset: glyph.offset, advance: glyph.advance, page: glyph.page as u32 })
        });
        let (letters, line_height) = (letters.collect(), font.line_height);
        Self::new(Source::Bitmap(Box::new(font)), line_height, pages, letters)
    }

    /// A texture cut into tiles of `item_size` pixels, which show the characters from `first` on.
    pub fn of_grid(texture: &Texture, item_size: [i32; 2], first: i32) -> Option<Self> {
        let [width, height] = item_size.map(|pixels| pixels as f32);
        if width <= 0.0 || height <= 0.0 {
            log::error!("a character map cannot have items of {width} by {height} pixels");
            return None;
        }
        let size = texture.size_in_pixels.get();
        let (columns, rows) = ((size.width / width) as u32, (size.height / height) as u32);
        let letters = (0..columns * rows).filter_map(|tile| {
            let rect = Rect::new((tile % columns) as f32 * width, (tile / columns) as f32 * height, width, height);
            let letter = AtlasLetter { rect: in_points(rect), advance: width, ..AtlasLetter::default() };
            Some((char::from_u32(tile.checked_add_signed(first)?)?, letter))
        });
        Some(Self::new(Source::Grid, height, vec![texture.retain()], letters.collect()))
    }

    pub fn outlines(&self) -> Option<&ScaledFont> {
        match &self.source {
            Source::Outlines { font, .. } => Some(font),
            _ => None,
        }
    }

    pub fn bitmap(&self) -> Option<&BmFont> {
        match &self.source {
            Source::Bitmap(font) => Some(font),
            _ => None,
        }
    }

    pub fn decoration(&self) -> Decoration {
        self.outlines().map_or(Decoration::Plain, |font| font.decoration)
    }

    /// How many pixels below the top of a line the glyphs stand. As in cocos2d-x, decoration moves them.
    pub fn baseline(&self) -> f32 {
        let shift = match self.decoration() {
            Decoration::Plain => 0.0,
            Decoration::Outline(width) => width,
            Decoration::Glow => -3.0,
        };
        self.outlines().map_or(0.0, |font| font.ascent as f32) + shift
    }

    /// Which picture of a letter shows a layer. They lie side by side, starting at the letter's rectangle.
    pub fn column_of(&self, layer: GlyphLayer) -> f32 {
        match (self.decoration(), layer) {
            (Decoration::Plain, _) | (Decoration::Glow, GlyphLayer::Silhouette) => 0.0,
            _ => layer as u8 as f32,
        }
    }

    /// Rasterises the characters that are new, and says whether there were any.
    pub fn prepare(&mut self, cx: &mut Cx, text: impl IntoIterator<Item = char>) -> bool {
        let mut added = false;
        for character in text {
            if self.letters.get(character).is_none()
                && let Some(glyph) = self.outlines().map(|font| font.glyph(character))
            {
                let blank = AtlasLetter { advance: glyph.advance as f32, ..AtlasLetter::default() };
                let letter = self.store(cx, &glyph).unwrap_or(blank);
                self.letters.insert(character, letter);
                added = true;
            }
        }
        added
    }

    pub fn set_antialiased(&mut self, cx: &mut Cx, antialiased: bool) {
        self.antialiased = antialiased;
        self.pages.iter().for_each(|page| page.set_antialiased(cx, antialiased));
    }

    fn store(&mut self, cx: &mut Cx, glyph: &Glyph) -> Option<AtlasLetter> {
        let shape = glyph.masks.first().filter(|mask| !mask.is_empty())?;
        let (cell, height) = (shape.width + 2 * BORDER, shape.height + 2 * BORDER);
        let width = cell * glyph.masks.len();
        let mut pixels = vec![0; width * height];
        for (column, mask) in glyph.masks.iter().enumerate() {
            for (target, row) in pixels.chunks_mut(width).skip(BORDER).zip(mask.rows()) {
                target[column * cell + BORDER..][..row.len()].copy_from_slice(row);
            }
        }
        let (x, y) = self.make_room(cx, width, height)?;
        self.pages.last()?.update(cx, [x, y, width, height].map(|pixels| pixels as u32), &pixels);
        Some(AtlasLetter {
            rect: in_points(Rect::new(x as f32, y as f32, cell as f32, height as f32)),
            offset: Vec2::new(shape.left as f32 - BORDER as f32, self.baseline() + shape.top as f32 - BORDER as f32),
            advance: glyph.advance as f32,
            page: self.pages.len() as u32 - 1,
        })
    }

    fn make_room(&mut self, cx: &mut Cx, width: usize, height: usize) -> Option<(usize, usize)> {
        let Source::Outlines { font, free } = &mut self.source else { return None };
        if let Some(corner) = free.take(width, height) {
            return Some(corner);
        }
        let side = width.max(height).next_power_of_two().max(PAGE_SIDE);
        let blank = Bitmap::new(side as u32, side as u32, PixelFormat::A8, vec![0; side * side]);
        let page = texture::create(cx).filter(|page| page.init_with_bitmap(cx, &blank))?;
        page.set_antialiased(cx, self.antialiased);
        // cocos2d-x counts the outline in the line height only for labels made after the font's first use.
        if let (Decoration::Outline(outline), true) = (font.decoration, self.pages.is_empty()) {
            self.line_height += 2.0 * outline;
        }
        self.pages.push(page);
        *free = Shelves::new(side);
        free.take(width, height)
    }
}

impl LetterSource for FontAtlas {
    #[inline]
    fn letter(&self, character: char) -> Option<&AtlasLetter> {
        self.letters.get(character)
    }

    #[inline]
    fn kerning(&self, upcoming: &[char]) -> f32 {
        match (&self.source, upcoming) {
            (Source::Outlines { font, .. }, [left, right, ..]) => font.kerning(*left, *right) as f32,
            // cocos2d-x 3 applies a bitmap font's kerning one character early, and games were laid out with that.
            (Source::Bitmap(font), [_, left, right, ..]) => font.kerning(*left, *right),
            _ => 0.0,
        }
    }
}

fn in_points(Rect { origin, size }: Rect) -> Rect {
    let scale = texture::content_scale();
    Rect::new(origin.x / scale, origin.y / scale, size.width / scale, size.height / scale)
}
