//! The letters of the on-screen statistics: white strokes edged in black, so that they need no file.

use crate::color::Rgba;
use crate::geometry::{Mat4, Rect, Vec2};
use crate::host::Cx;
use crate::image_file::PixelFormat;
use crate::render::{self, BlendFunc, Material, TexCoords};
use crate::texture::GpuTexture;

/// Each stroke joins the points in a list. A point is two digits: a column from 0 to 4, and a row from 0 up to 8.
const GLYPHS: &[(char, &[&[u8]])] = &[
    ('0', &[&[10, 30, 41, 47, 38, 18, 7, 1, 10]]),
    ('1', &[&[16, 28, 20], &[10, 30]]),
    ('2', &[&[7, 18, 38, 47, 45, 1, 0, 40]]),
    ('3', &[&[7, 18, 38, 47, 45, 34, 24], &[34, 43, 41, 30, 10, 1]]),
    ('4', &[&[30, 38, 2, 42]]),
    ('5', &[&[48, 8, 4, 15, 35, 44, 41, 30, 10, 1]]),
    ('6', &[&[38, 28, 6, 1, 10, 30, 41, 44, 35, 15, 4]]),
    ('7', &[&[8, 48, 10]]),
    ('8', &[&[14, 5, 7, 18, 38, 47, 45, 34, 14, 3, 1, 10, 30, 41, 43, 34]]),
    ('9', &[&[10, 20, 42, 47, 38, 18, 7, 4, 13, 33, 44]]),
    ('.', &[&[20, 21]]),
    (':', &[&[20, 21], &[24, 25]]),
    ('/', &[&[0, 48]]),
    ('G', &[&[47, 38, 18, 7, 1, 10, 30, 41, 44, 24]]),
    ('L', &[&[8, 0, 40]]),
    ('a', &[&[16, 36, 45, 40], &[43, 13, 2, 1, 10, 30, 41]]),
    ('c', &[&[45, 36, 16, 5, 1, 10, 30, 41]]),
    ('e', &[&[3, 43, 45, 36, 16, 5, 1, 10, 40]]),
    ('l', &[&[18, 28, 20], &[10, 30]]),
    ('r', &[&[6, 0], &[4, 26, 46]]),
    ('s', &[&[46, 16, 5, 4, 13, 33, 42, 41, 30, 0]]),
    ('t', &[&[18, 11, 20, 40], &[6, 36]]),
    ('v', &[&[6, 20, 46]]),
];

// In points.
const CELL: Vec2 = Vec2::new(12.0, 18.0);
const GRID_ORIGIN: Vec2 = Vec2::new(2.5, 3.0);
const GRID_STEP: Vec2 = Vec2::new(1.75, 1.5);
const BOTTOM_MARGIN: f32 = 6.0;
const STROKE_RADIUS: f32 = 1.0;
const EDGE_RADIUS: f32 = 1.9;

const PIXELS_PER_POINT: f32 = 2.0;
const CELL_PIXELS: [usize; 2] = [(CELL.x * PIXELS_PER_POINT) as usize, (CELL.y * PIXELS_PER_POINT) as usize];

pub struct StatisticsFont(GpuTexture);

impl StatisticsFont {
    /// The glyphs are stacked in one column.
    pub fn new(cx: &mut Cx) -> Option<Self> {
        let pixels: Vec<u8> = GLYPHS.iter().flat_map(|(_, strokes)| paint(strokes)).flatten().collect();
        let [width, height] = [CELL_PIXELS[0], CELL_PIXELS[1] * GLYPHS.len()].map(|side| side as u32);
        let texture = GpuTexture::new(cx, PixelFormat::Rgba8888, width, height, Some(&pixels))?;
        texture.set_antialiased(cx, true);
        Some(Self(texture))
    }

    /// A letter that has no glyph leaves a gap.
    pub fn draw(&self, cx: &mut Cx, transform: &Mat4, y: f32, text: &str) {
        let letters = text.chars().enumerate().filter_map(|(column, letter)| {
            let glyph = GLYPHS.iter().position(|&(other, _)| other == letter)?;
            let [bottom, top] = [glyph, glyph + 1].map(|edge| edge as f32 / GLYPHS.len() as f32);
            let rect = Rect::new(column as f32 * CELL.x, y + BOTTOM_MARGIN, CELL.x, CELL.y);
            Some((rect, TexCoords::new(0.0, top, 1.0, bottom), Rgba::WHITE))
        });
        render::renderer(cx).add_rects(
            Material::textured(self.0.name(), BlendFunc::PREMULTIPLIED),
            0.0,
            transform,
            letters,
        );
    }
}

/// A cell's premultiplied pixels, from the bottom row up.
fn paint(strokes: &[&[u8]]) -> impl Iterator<Item = [u8; 4]> {
    let place =
        |point: u8| GRID_ORIGIN + Vec2::new(f32::from(point / 10) * GRID_STEP.x, f32::from(point % 10) * GRID_STEP.y);
    let segments: Vec<_> =
        strokes.iter().flat_map(|stroke| stroke.windows(2)).map(|ends| (place(ends[0]), place(ends[1]))).collect();
    let [width, height] = CELL_PIXELS;
    (0..width * height).map(move |index| {
        let [x, y] = [index % width, index / width].map(|pixel| (pixel as f32 + 0.5) / PIXELS_PER_POINT);
        let distances = segments.iter().map(|&(start, end)| distance_to_segment(Vec2::new(x, y), start, end));
        let distance = distances.fold(f32::MAX, f32::min);
        let [white, alpha] = [STROKE_RADIUS, EDGE_RADIUS]
            .map(|radius| (((radius - distance) * PIXELS_PER_POINT + 0.5).clamp(0.0, 1.0) * 255.0) as u8);
        [white, white, white, alpha]
    })
}

fn distance_to_segment(point: Vec2, start: Vec2, end: Vec2) -> f32 {
    let along = end - start;
    let fraction = ((point - start).dot(along) / along.dot(along)).clamp(0.0, 1.0);
    (point - start.lerp(end, fraction)).length()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_glyph_has_ink_and_keeps_clear_of_its_neighbours() {
        for (letter, strokes) in GLYPHS {
            let pixels: Vec<_> = paint(strokes).collect();
            let rows: Vec<_> = pixels.chunks(CELL_PIXELS[0]).collect();
            assert!(pixels.contains(&[255; 4]), "{letter}");
            assert!(rows[0].iter().chain(rows[rows.len() - 1]).all(|pixel| *pixel == [0; 4]), "{letter}");
        }
    }
}
