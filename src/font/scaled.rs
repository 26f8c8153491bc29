//! A font at one size. Its metrics are rounded as FreeType rounds them, so that text wraps where games expect.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, Engine, HintingInstance, HintingOptions, Target};
use skrifa::{GlyphId, MetadataProvider};

use super::mask::Contours;
use super::{Face, Mask, system};
use crate::color::modulate;

/// The largest font size, and the widest outline, in pixels.
pub const MAX_FONT_SIZE: f32 = 1024.0;
pub const MAX_OUTLINE: f32 = 128.0;

/// How far a glow's bitmap reaches beyond its glyph.
const GLOW_MARGIN: i32 = 3;

/// What is drawn besides each glyph's own shape.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Decoration {
    #[default]
    Plain,
    /// Of this width in pixels.
    Outline(f32),
    Glow,
}

/// The pictures of a glyph. All have one size and position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlyphLayer {
    Fill,
    /// The outline or the glow.
    Effect,
    /// All that casts a shadow.
    Silhouette,
}

pub struct Glyph {
    pub advance: i32,
    /// The left edge and width of the glyph's own shape.
    pub bearing: i32,
    pub width: i32,
    /// In the order of [`GlyphLayer`]. A plain glyph has only its fill.
    pub masks: Vec<Mask>,
}

impl Glyph {
    pub fn mask(&self, layer: GlyphLayer) -> &Mask {
        self.masks.get(layer as usize).unwrap_or(&self.masks[0])
    }
}

pub struct ScaledFont {
    pub ascent: i32,
    pub descent: i32,
    /// From one baseline to the next, by the font's own design.
    pub line_height: i32,
    pub decoration: Decoration,
    size: f32,
    units_per_em: f32,
    /// The font itself, then those that have stood in for its missing glyphs.
    scalers: RefCell<Vec<Scaler>>,
    glyphs: RefCell<FxHashMap<char, Rc<Glyph>>>,
    kernings: RefCell<FxHashMap<(char, char), i32>>,
}

impl ScaledFont {
    /// `size` is in pixels.
    pub fn new(face: Arc<Face>, size: f32, decoration: Decoration) -> Self {
        let size = ((size * 64.0).trunc() / 64.0).max(1.0);
        let metrics = face.tables().metrics(Size::unscaled(), LocationRef::default());
        let units_per_em = f32::from(metrics.units_per_em.max(1));
        let pixels = |units: f32| to_sixty_fourths(units * size / units_per_em);
        Self {
            ascent: pixels(metrics.ascent).ceil() as i32,
            descent: pixels(-metrics.descent).ceil() as i32,
            line_height: pixels(metrics.ascent - metrics.descent + metrics.leading).round() as i32,
            decoration,
            size,
            units_per_em,
            scalers: RefCell::new(vec![Scaler::new(face, size, decoration)]),
            glyphs: RefCell::default(),
            kernings: RefCell::default(),
        }
    }

    pub fn glyph(&self, character: char) -> Rc<Glyph> {
        self.glyphs.borrow_mut().entry(character).or_insert_with(|| Rc::new(self.rasterise(character))).clone()
    }

    #[inline]
    pub fn kerning(&self, left: char, right: char) -> i32 {
        *self.kernings.borrow_mut().entry((left, right)).or_insert_with(|| self.scale_kerning(left, right))
    }

    fn scale_kerning(&self, left: char, right: char) -> i32 {
        let units = self.scalers.borrow()[0].face.kerning(left, right).unwrap_or_default();
        // FreeType weakens kerning below 25 pixels, where rounding would exaggerate it.
        let strength = self.size.round().min(25.0) / 25.0;
        let pixels = to_sixty_fourths(units as f32 * self.size / self.units_per_em);
        (to_sixty_fourths(pixels * strength) + 0.5).floor() as i32
    }

    fn rasterise(&self, character: char) -> Glyph {
        let (contours, advance) = self.trace(character);
        let shape = contours.fill(0);
        let (bearing, width) = (shape.left, shape.width as i32);
        let masks = match self.decoration {
            Decoration::Plain => vec![shape],
            Decoration::Outline(radius) => {
                let (fill, grown) = (contours.fill(radius.ceil() as i32), contours.grown(radius));
                let ring = grown.clone().combine(&fill, |grown, fill| modulate(grown, 255 - fill));
                vec![fill, ring, grown]
            }
            Decoration::Glow => {
                let fill = contours.fill(GLOW_MARGIN);
                let halo = fill.halo();
                vec![fill, halo]
            }
        };
        Glyph { advance, bearing, width, masks }
    }

    fn trace(&self, character: char) -> (Contours, i32) {
        let mut scalers = self.scalers.borrow_mut();
        let character = if character.is_control() { ' ' } else { character };
        let has_it = |scalers: &[Scaler]| {
            scalers.iter().enumerate().find_map(|(index, scaler)| Some((index, scaler.face.glyph_id(character)?)))
        };
        let found = has_it(&scalers).or_else(|| {
            scalers.push(Scaler::new(system::covering(character)?, self.size, self.decoration));
            has_it(&scalers)
        });
        let (index, id) = found.unwrap_or((0, GlyphId::NOTDEF));
        scalers[index].trace(id).unwrap_or_default()
    }
}

fn to_sixty_fourths(pixels: f32) -> f32 {
    (pixels * 64.0).round() / 64.0
}

struct Scaler {
    face: Arc<Face>,
    size: Size,
    hinting: Option<HintingInstance>,
}

impl Scaler {
    fn new(face: Arc<Face>, size: f32, decoration: Decoration) -> Self {
        let outlines = face.tables().outline_glyphs();
        let hinted_size = Size::new(if outlines.fractional_size_hinting() { size } else { size.round() });
        // These options give the advances of the FreeType that cocos2d-x shipped. It left glowing text unhinted.
        let options = HintingOptions { engine: Engine::Interpreter, target: Target::Mono };
        let hinting = (decoration != Decoration::Glow)
            .then(|| HintingInstance::new(&outlines, hinted_size, LocationRef::default(), options).ok())
            .flatten();
        Self { face, size: Size::new(size), hinting }
    }

    fn trace(&self, id: GlyphId) -> Option<(Contours, i32)> {
        let font = self.face.tables();
        let settings = match &self.hinting {
            Some(hinting) => DrawSettings::hinted(hinting, false),
            None => DrawSettings::unhinted(self.size, LocationRef::default()),
        };
        let mut contours = Contours::default();
        let adjusted = font.outline_glyphs().get(id)?.draw(settings, &mut contours).ok()?.advance_width;
        let advance = adjusted.or_else(|| font.glyph_metrics(self.size, LocationRef::default()).advance_width(id))?;
        Some((contours, advance as i32))
    }
}

#[cfg(test)]
impl ScaledFont {
    pub(crate) fn dejavu(size: f32, decoration: Decoration) -> Self {
        Self::new(system::named("DejaVu Sans").expect("the tests need DejaVu Sans"), size, decoration)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn metrics_are_freetypes() {
        let font = ScaledFont::dejavu(40.0, Decoration::Plain);
        assert_eq!((font.ascent, font.descent, font.line_height), (38, 10, 47));
        assert_eq!((font.kerning('A', 'V'), font.kerning('x', 'x')), (-3, 0));
        let width: i32 = "Level 7".chars().map(|character| font.glyph(character).advance).sum();
        assert_eq!(width + font.kerning('L', 'e'), 144);
    }

    #[test]
    fn an_outline_surrounds_the_fill_without_moving_the_pen() {
        let [plain, outlined] =
            [Decoration::Plain, Decoration::Outline(2.0)].map(|style| ScaledFont::dejavu(30.0, style).glyph('I'));
        assert_eq!((outlined.advance, outlined.width), (plain.advance, plain.width));
        let (fill, ring) = (outlined.mask(GlyphLayer::Fill), outlined.mask(GlyphLayer::Effect));
        assert_eq!(ring.width as i32, plain.width + 4);
        assert!(fill.coverage.iter().zip(&ring.coverage).all(|(fill, ring)| fill.checked_add(*ring).is_some()));
    }

    #[test]
    fn control_characters_leave_no_ink() {
        assert!(ScaledFont::dejavu(20.0, Decoration::Plain).glyph('\t').mask(GlyphLayer::Fill).is_empty());
    }
}
