//! Draws text into a bitmap, for the textures and images that are made from strings.

use super::paragraph::{Paragraph, TextBox};
use crate::color::{Rgba, modulate};
use crate::font::{self, Decoration, GlyphLayer, ScaledFont};
use crate::geometry::Size;
use crate::host::{Cx, Dialect, Str, dialect};
use crate::image_file::{Bitmap, PixelFormat};
use crate::texture::{self, Texture};

/// The limits of a bitmap of text.
const MAX_SIDE: i64 = 16384;
const MAX_PIXELS: i64 = 1 << 26;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct TextStyle<'a> {
    /// A font file of the game's, or an installed family.
    pub font: Str<'a>,
    pub size: f32,
    /// Otherwise the lengths are in pixels.
    pub in_points: bool,
    pub dimensions: Size,
    /// These two convert to `Align`.
    pub across: u32,
    pub down: u32,
    pub color: Rgba,
    pub stroke_color: Rgba,
    /// Zero for none.
    pub stroke_width: f32,
    /// Right and up.
    pub shadow_offset: Size,
    /// Zero for none.
    pub shadow_opacity: f32,
}

impl TextStyle<'_> {
    /// Text with no width gives a texture that has a height but no pixels.
    pub fn draw_texture(&self, cx: &mut Cx, text: &str, texture: &Texture) -> bool {
        let Some(bitmap) = self.draw(cx, text) else { return false };
        if bitmap.pixels.is_empty() {
            texture.size_in_pixels.set(Size::new(bitmap.width as f32, bitmap.height as f32));
            texture.premultiplied.set(true);
            return true;
        }
        texture.init_converted(cx, &bitmap, texture::default_format())
    }

    /// Premultiplied RGBA. It is `None` for no text in 3.x, and after an error, which is logged.
    pub fn draw(&self, cx: &mut Cx, text: &str) -> Option<Bitmap> {
        if text.is_empty() && dialect() == Dialect::V3 {
            return None;
        }
        let stroke = self.stroke_width * self.scale();
        let decoration = if stroke > 0.0 { Decoration::Outline(stroke) } else { Decoration::Plain };
        let atlas = font::system_atlas(cx, &self.font.text(), (self.size * self.scale()).trunc(), decoration)?;
        self.draw_in(atlas.borrow().outlines()?, text, dialect())
    }

    fn scale(&self) -> f32 {
        if self.in_points { texture::content_scale() } else { 1.0 }
    }

    fn draw_in(&self, font: &ScaledFont, text: &str, dialect: Dialect) -> Option<Bitmap> {
        let mut paragraph = Paragraph::default();
        let area = TextBox::new(self.dimensions, self.scale(), [self.across.into(), self.down.into()]);
        paragraph.lay_out(&Vec::from_iter(text.chars()), font, area, dialect);

        let pixels = |length: f32| i64::from((length * self.scale()).round() as i32);
        let shadow = if self.shadow_opacity > 0.0 { self.shadow_offset } else { Size::ZERO };
        let (right, down, margin) = (pixels(shadow.width), pixels(-shadow.height), pixels(self.stroke_width).max(0));
        let mut canvas = Canvas::new(
            i64::from(paragraph.width) + 2 * margin + right.abs(),
            i64::from(paragraph.height) + 2 * margin + down.abs(),
        )?;
        let (left, top) = (margin + (-right).max(0), margin + (-down).max(0));
        let mut paint = |layer, left: i64, top: i64, color: Rgba| {
            for set in &paragraph.glyphs {
                let glyph = font.glyph(set.character);
                canvas.paint(glyph.mask(layer), left + i64::from(set.x), top + i64::from(set.y), color.premultiplied());
            }
        };
        if self.shadow_opacity > 0.0 {
            let shade = Rgba::new(0, 0, 0, (self.shadow_opacity * 255.0) as u8);
            paint(GlyphLayer::Silhouette, left + right, top + down, shade);
        }
        if font.decoration != Decoration::Plain {
            paint(GlyphLayer::Silhouette, left, top, self.stroke_color);
        }
        paint(GlyphLayer::Fill, left, top, self.color);
        Some(canvas.0)
    }
}

struct Canvas(Bitmap);

impl Canvas {
    fn new(width: i64, height: i64) -> Option<Self> {
        if width.max(height) > MAX_SIDE || width * height > MAX_PIXELS {
            log::error!(
                "text of {width} by {height} pixels is over the limit of {MAX_SIDE} a side or {MAX_PIXELS} in all"
            );
            return None;
        }
        let clear =
            Bitmap::new(width as u32, height as u32, PixelFormat::Rgba8888, vec![0; (4 * width * height) as usize]);
        Some(Self(Bitmap { premultiplied: true, ..clear }))
    }

    /// Lays a premultiplied colour over the canvas through a mask, whose pen is at `x`, `y`.
    fn paint(&mut self, mask: &font::Mask, x: i64, y: i64, color: Rgba) {
        let (left, top) = (x + i64::from(mask.left), y + i64::from(mask.top));
        let inside = |start: i64| (start.max(0) as usize, (-start).max(0) as usize);
        let ((first_column, cut_columns), (first_row, cut_rows)) = (inside(left), inside(top));
        let rows = self.0.pixels.chunks_mut(4 * self.0.width.max(1) as usize).skip(first_row);
        for (row, coverages) in rows.zip(mask.rows().skip(cut_rows)) {
            let pixels = row.chunks_exact_mut(4).skip(first_column);
            for (pixel, &coverage) in pixels.zip(coverages.iter().skip(cut_columns)).filter(|(_, ink)| **ink > 0) {
                let source = [color.r, color.g, color.b, color.a].map(|channel| modulate(channel, coverage));
                for (channel, over) in pixel.iter_mut().zip(source) {
                    *channel = over + modulate(*channel, 255 - source[3]);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: Rgba = Rgba::new(255, 0, 0, 255);

    fn plain() -> TextStyle<'static> {
        TextStyle {
            font: "".into(),
            size: 30.0,
            in_points: false,
            dimensions: Size::ZERO,
            across: 0,
            down: 0,
            color: RED,
            stroke_color: Rgba::WHITE,
            stroke_width: 0.0,
            shadow_offset: Size::ZERO,
            shadow_opacity: 0.0,
        }
    }

    fn draw(style: TextStyle, decoration: Decoration) -> Option<Bitmap> {
        style.draw_in(&ScaledFont::dejavu(style.size, decoration), "H", Dialect::V2)
    }

    #[test]
    fn effects_make_room_for_themselves() {
        let bare = draw(plain(), Decoration::Plain).unwrap();
        let style =
            TextStyle { stroke_width: 2.0, shadow_offset: Size::new(-3.0, -5.0), shadow_opacity: 1.0, ..plain() };
        let dressed = draw(style, Decoration::Outline(2.0)).unwrap();
        assert_eq!((dressed.width, dressed.height), (bare.width + 7, bare.height + 9));
        for color in [RED, Rgba::WHITE, Rgba::new(0, 0, 0, 255)] {
            assert!(bytemuck::cast_slice(&dressed.pixels).contains(&color), "no {color:?}");
        }
    }

    #[test]
    fn refuses_dimensions_past_the_limit() {
        assert!(draw(TextStyle { dimensions: Size::new(1e9, 1e9), ..plain() }, Decoration::Plain).is_none());
    }
}
