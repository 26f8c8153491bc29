//! Coverage bitmaps of glyphs, and the effects made from them.

use skrifa::outline::OutlinePen;
use zeno::{Command, Join, Point, Stroke, Style};

/// How much of each pixel a shape covers, row by row from the top.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mask {
    /// From the pen on the baseline to the top left corner. `top` counts downwards.
    pub left: i32,
    pub top: i32,
    pub width: usize,
    pub height: usize,
    pub coverage: Vec<u8>,
}

/// A glyph's contours in pixels, with y counting downwards.
#[derive(Default)]
pub(super) struct Contours {
    commands: Vec<Command>,
    bounds: Option<(Point, Point)>,
}

/// No sound glyph reaches this far from its pen.
const MAX_REACH: f32 = 4096.0;

impl Contours {
    /// The shape, on a bitmap with `margin` more pixels on each side.
    pub fn fill(&self, margin: i32) -> Mask {
        self.render(Style::default(), margin)
    }

    /// The shape grown by `radius` pixels, on the same bitmap as `fill(radius.ceil())`.
    pub fn grown(&self, radius: f32) -> Mask {
        let margin = radius.ceil() as i32;
        let border = self.render((*Stroke::new(2.0 * radius).join(Join::Round)).into(), margin);
        border.combine(&self.fill(margin), u8::max)
    }

    fn render(&self, style: Style, margin: i32) -> Mask {
        let Some((min, max)) = self.bounds else { return Mask::default() };
        let (left, top) = (min.x.floor() as i32 - margin, min.y.floor() as i32 - margin);
        let (width, height) = (max.x.ceil() as i32 + margin - left, max.y.ceil() as i32 + margin - top);
        let mut coverage = vec![0; (width * height) as usize];
        if !coverage.is_empty() {
            zeno::Mask::new(self.commands.as_slice())
                .style(style)
                .size(width as u32, height as u32)
                .offset((-left as f32, -top as f32))
                .render_into(&mut coverage, None);
        }
        Mask { left, top, width: width as usize, height: height as usize, coverage }
    }

    fn point(&mut self, x: f32, y: f32) -> Point {
        let point = Point::new(x.clamp(-MAX_REACH, MAX_REACH), -y.clamp(-MAX_REACH, MAX_REACH));
        let (min, max) = self.bounds.get_or_insert((point, point));
        *min = Point::new(min.x.min(point.x), min.y.min(point.y));
        *max = Point::new(max.x.max(point.x), max.y.max(point.y));
        point
    }
}

impl OutlinePen for Contours {
    fn move_to(&mut self, x: f32, y: f32) {
        let command = Command::MoveTo(self.point(x, y));
        self.commands.push(command);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let command = Command::LineTo(self.point(x, y));
        self.commands.push(command);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        let command = Command::QuadTo(self.point(cx, cy), self.point(x, y));
        self.commands.push(command);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        let command = Command::CurveTo(self.point(cx0, cy0), self.point(cx1, cy1), self.point(x, y));
        self.commands.push(command);
    }

    fn close(&mut self) {
        self.commands.push(Command::Close);
    }
}

impl Mask {
    pub fn is_empty(&self) -> bool {
        self.coverage.is_empty()
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.coverage.chunks(self.width.max(1))
    }

    /// Mixes two masks of one size, pixel by pixel.
    pub(super) fn combine(mut self, other: &Self, mix: impl Fn(u8, u8) -> u8) -> Self {
        self.coverage.iter_mut().zip(&other.coverage).for_each(|(own, other)| *own = mix(*own, *other));
        self
    }

    /// A glow that fades out within four pixels of the shape, along the curve of cocos2d-x's glow shader.
    pub(super) fn halo(&self) -> Self {
        let glow = |index: usize| {
            let field = (0.5 - self.distance_to_shape(index % self.width, index / self.width) / 16.0).max(0.0);
            let step = (2.0 * field.sqrt() - 1.0).clamp(0.0, 1.0);
            (step * step * (3.0 - 2.0 * step) * 255.0) as u8
        };
        Self { coverage: (0..self.coverage.len()).map(glow).collect(), ..*self }
    }

    fn distance_to_shape(&self, x: usize, y: usize) -> f32 {
        const REACH: usize = 4;
        let near = |middle: usize, length: usize| middle.saturating_sub(REACH)..length.min(middle + REACH + 1);
        let mut nearest = f32::INFINITY;
        for row in near(y, self.height) {
            for column in near(x, self.width) {
                if let coverage @ 1.. = self.coverage[row * self.width + column] {
                    let between = ((row.abs_diff(y).pow(2) + column.abs_diff(x).pow(2)) as f32).sqrt();
                    nearest = nearest.min(between + 0.5 - f32::from(coverage) / 255.0);
                }
            }
        }
        nearest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square() -> Contours {
        let mut contours = Contours::default();
        contours.move_to(1.0, 0.0);
        contours.line_to(1.0, 2.0);
        contours.line_to(3.0, 2.0);
        contours.line_to(3.0, 0.0);
        contours.close();
        contours
    }

    #[test]
    fn a_shape_stands_on_the_baseline() {
        assert_eq!(square().fill(0), Mask { left: 1, top: -2, width: 2, height: 2, coverage: vec![255; 4] });
        assert!(Contours::default().fill(2).is_empty());
    }

    #[test]
    fn growing_rounds_the_corners() {
        let grown = square().grown(2.0);
        assert_eq!((grown.left, grown.top, grown.width, grown.height), (-1, -4, 6, 6));
        assert_eq!(grown.rows().nth(2).unwrap(), [255; 6]);
        assert!(grown.coverage[0] < 128);
    }

    #[test]
    fn a_halo_fades_with_distance() {
        let halo = square().fill(5).halo();
        let row = &halo.rows().nth(5).unwrap()[..6];
        assert!(row.is_sorted() && row[0] == 0 && row[4] > 50, "{row:?}");
    }
}
