//! Breaks the text of a 3.x label into lines, and places its letters.

use super::Align;
use crate::font::{AtlasLetter, LetterSource};
use crate::geometry::{Rect, Size, Vec2};
use crate::strings::unicode::{is_cjk, is_non_breaking};

/// The character after this one is drawn without moving the pen. Text fields show their cursor with it.
pub const HOLD_PEN: char = '\u{8}';

#[derive(Clone, Copy, Debug)]
pub struct FlowStyle {
    /// In points. Zero leaves a side to fit the text.
    pub dimensions: Size,
    /// In points. Zero means that lines end only at line breaks.
    pub wrap_width: f32,
    pub break_anywhere: bool,
    pub align: [Align; 2],
    /// In pixels, before scaling.
    pub line_height: f32,
    /// In points.
    pub line_spacing: f32,
    /// In pixels.
    pub extra_kerning: f32,
    /// By which a bitmap font is resized.
    pub scale: f32,
    /// By which the font is taken to be smaller, when trying sizes.
    pub trial_scale: f32,
    pub pixels_per_point: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    /// Which character of the text.
    pub index: usize,
    pub line: usize,
    /// Its top left corner in the label.
    pub corner: Vec2,
    pub letter: AtlasLetter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Line {
    pub left: f32,
    pub width: f32,
}

/// The result of a layout. It is reused, so that new text allocates nothing.
#[derive(Debug, Default)]
pub struct Flow {
    /// In the order of the text. Characters with no picture are left out.
    pub letters: Vec<Placed>,
    pub lines: Vec<Line>,
    pub size: Size,
    pub text_height: f32,
}

/// Where the next letter goes.
#[derive(Clone, Copy, Default)]
struct Pen {
    /// In pixels.
    x: f32,
    /// The width of the spaces just passed.
    blank: f32,
    held: bool,
}

impl Flow {
    pub fn clear(&mut self) {
        self.letters.clear();
        self.lines.clear();
        (self.size, self.text_height) = (Size::ZERO, 0.0);
    }

    pub fn lay_out(&mut self, text: &[char], font: &impl LetterSource, style: &FlowStyle) {
        self.clear();
        if text.is_empty() {
            return;
        }
        let (mut pen, mut start) = (Pen::default(), 0);
        while let Some(&first) = text.get(start) {
            if first == '\n' {
                self.end_line(pen.x, style);
                (pen.x, start) = (0.0, start + 1);
                continue;
            }
            let (end, kept) = (start + style.word_length(&text[start..], font), self.letters.len());
            let may_wrap = pen.x > 0.0 && style.wrap_width > 0.0;
            match (start..end).try_fold(pen, |pen, index| self.place(text, index, pen, may_wrap, font, style)) {
                Some(moved) => (pen, start) = (moved, end),
                None => {
                    self.letters.truncate(kept);
                    self.end_line(pen.x - pen.blank, style);
                    pen = Pen::default();
                }
            }
        }
        self.end_line(if self.lines.is_empty() { pen.x } else { pen.x - pen.blank }, style);
        self.align(style);
    }

    /// Gives `None` if the letter belongs on the next line.
    #[inline]
    fn place(
        &mut self,
        text: &[char],
        index: usize,
        pen: Pen,
        may_wrap: bool,
        font: &impl LetterSource,
        style: &FlowStyle,
    ) -> Option<Pen> {
        let character = text[index];
        let letter = match (character, font.letter(drawn_as(character))) {
            (HOLD_PEN, _) => return Some(Pen { held: true, ..pen }),
            ('\r', _) | (_, None) => return Some(pen),
            (_, Some(letter)) => letter,
        };
        let is_space = character.is_whitespace();
        if may_wrap && !is_space && !pen.held && style.overflows(pen.x, letter) {
            return None;
        }
        if letter.has_picture() {
            let corner = Vec2::new(pen.x + letter.offset.x * style.zoom(), -letter.offset.y * style.zoom());
            self.letters.push(Placed { index, line: self.lines.len(), corner, letter: *letter });
        }
        if pen.held {
            return Some(Pen { held: false, ..pen });
        }
        let step = style.advance(letter) + font.kerning(&text[index..]);
        Some(Pen { x: pen.x + step, blank: if is_space { pen.blank + step } else { 0.0 }, held: false })
    }

    fn end_line(&mut self, pixels: f32, style: &FlowStyle) {
        self.lines.push(Line { left: 0.0, width: pixels / style.pixels_per_point });
    }

    fn align(&mut self, style: &FlowStyle) {
        let points = style.pixels_per_point.recip();
        let pitch = style.line_height * style.zoom() * points + style.line_spacing;
        self.text_height = self.lines.len() as f32 * pitch - style.line_spacing;
        let longest = self.lines.iter().map(|line| line.width).fold(0.0, f32::max);
        let given_or = |given: f32, needed| if given > 0.0 { given } else { needed };
        self.size =
            Size::new(given_or(style.dimensions.width, longest), given_or(style.dimensions.height, self.text_height));

        let [across, down] = style.align;
        for line in &mut self.lines {
            line.left = across.offset(self.size.width - line.width);
        }
        let top = self.size.height - down.offset(self.size.height - self.text_height);
        for Placed { corner, line, .. } in &mut self.letters {
            *corner = *corner * points + Vec2::new(self.lines[*line].left, top - *line as f32 * pitch);
        }
    }

    /// Whether a letter's middle lies outside the label. When wrapping, only in a line that is too long.
    pub fn sticks_out(&self, placed: &Placed, style: &FlowStyle) -> bool {
        let middle = placed.corner.x + placed.letter.rect.size.width / 2.0 * style.zoom();
        style.dimensions.width > 0.0
            && !(0.0..=self.size.width).contains(&middle)
            && (style.wrap_width <= 0.0 || self.lines[placed.line].width > self.size.width)
    }

    /// Whether the text fits the dimensions, as far as a smaller font could help.
    pub fn fits(&self, style: &FlowStyle) -> bool {
        let could_fit = |placed: &&Placed| placed.letter.rect.size.width * style.trial_scale < self.size.width;
        self.text_height <= self.size.height
            && !self.letters.iter().filter(could_fit).any(|placed| self.sticks_out(placed, style))
    }

    /// Cuts off what lies above or below a label of fixed height. Glyphs that are taller than their line still show.
    pub fn crop(&mut self, style: &FlowStyle) {
        if style.dimensions.height <= 0.0 {
            return;
        }
        let text_top = self.size.height - style.align[1].offset(self.size.height - self.text_height);
        let bottom_of = |placed: &Placed| placed.corner.y - placed.letter.rect.size.height * style.scale;
        let above = self.letters.iter().map(|placed| placed.corner.y - text_top).fold(0.0, f32::max);
        let below = self.letters.iter().map(|placed| bottom_of(placed) - text_top + self.text_height);
        let (top, bottom) = (self.size.height + above, below.fold(0.0, f32::min));
        self.letters.retain_mut(|placed| {
            let (upper, lower) = (placed.corner.y.min(top), bottom_of(placed).max(bottom));
            let Rect { origin, size } = &mut placed.letter.rect;
            origin.y += (placed.corner.y - upper) / style.scale;
            (placed.corner.y, size.height) = (upper, (upper - lower) / style.scale);
            upper > lower
        });
    }
}

impl FlowStyle {
    fn zoom(&self) -> f32 {
        self.scale * self.trial_scale
    }

    fn advance(&self, letter: &AtlasLetter) -> f32 {
        (letter.advance * self.trial_scale) as i32 as f32 * self.scale + self.extra_kerning
    }

    fn overflows(&self, pen: f32, letter: &AtlasLetter) -> bool {
        let left = (pen + letter.offset.x * self.zoom()) / self.pixels_per_point;
        left + letter.rect.size.width * self.zoom() > self.wrap_width
    }

    /// How many characters must stay on one line. A word that is longer than a line counts as several.
    #[inline]
    fn word_length(&self, text: &[char], font: &impl LetterSource) -> usize {
        if self.wrap_width <= 0.0 || self.break_anywhere {
            return 1;
        }
        let word = text.iter().take_while(|character| !allows_break(**character));
        let fitting = word.scan(0.0, |pen: &mut f32, character| {
            let letter = font.letter(drawn_as(*character)).filter(|letter| !self.overflows(*pen, letter))?;
            *pen = (*pen + self.advance(letter)).trunc();
            Some(())
        });
        fitting.count().max(1)
    }
}

/// Few bitmap fonts have a no-break space.
pub fn drawn_as(character: char) -> char {
    if character == '\u{a0}' { ' ' } else { character }
}

/// Lines may break around spaces, and around the characters of scripts that are written without them.
fn allows_break(character: char) -> bool {
    !is_non_breaking(character.into()) && (character.is_whitespace() || is_cjk(character.into()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Every character but `?` is 10 by 20, and `AV` is kerned.
    struct Blocks;

    impl LetterSource for Blocks {
        fn letter(&self, character: char) -> Option<&AtlasLetter> {
            const SPACE: AtlasLetter = AtlasLetter { rect: Rect::ZERO, offset: Vec2::ZERO, advance: 10.0, page: 0 };
            const BLOCK: AtlasLetter = AtlasLetter { rect: Rect::new(0.0, 0.0, 10.0, 20.0), ..SPACE };
            (character != '?').then_some(if character == ' ' { &SPACE } else { &BLOCK })
        }

        fn kerning(&self, upcoming: &[char]) -> f32 {
            if upcoming.starts_with(&['A', 'V']) { -3.0 } else { 0.0 }
        }
    }

    const PLAIN: FlowStyle = FlowStyle {
        dimensions: Size::ZERO,
        wrap_width: 0.0,
        break_anywhere: false,
        align: [Align::Start; 2],
        line_height: 20.0,
        line_spacing: 0.0,
        extra_kerning: 0.0,
        scale: 1.0,
        trial_scale: 1.0,
        pixels_per_point: 1.0,
    };

    fn flow(text: &str, style: FlowStyle) -> Flow {
        let mut flow = Flow::default();
        flow.lay_out(&Vec::from_iter(text.chars()), &Blocks, &style);
        flow
    }

    fn widths(text: &str, style: FlowStyle) -> Vec<f32> {
        flow(text, style).lines.iter().map(|line| line.width).collect()
    }

    #[test]
    fn measures_kerning_and_skips_what_takes_no_room() {
        assert_eq!(widths("AV?\r\n\u{8}|a", PLAIN), [17.0, 10.0]);
        assert_eq!(flow("", PLAIN).size, Size::ZERO);
    }

    #[test]
    fn wraps_at_words_unless_told_otherwise() {
        let narrow = FlowStyle { wrap_width: 55.0, ..PLAIN };
        assert_eq!(widths("one three", narrow), [30.0, 50.0]);
        assert_eq!(widths("one three", FlowStyle { break_anywhere: true, ..narrow }), [50.0, 40.0]);
        assert_eq!(widths("a unbreakable", narrow), [10.0, 50.0, 50.0, 10.0]);
        assert_eq!(widths("a 中文中文中", narrow), [50.0, 20.0]);
        assert_eq!(widths("ab c\u{a0}de", narrow), [20.0, 40.0]);
    }

    #[test]
    fn aligns_within_its_dimensions() {
        let style = FlowStyle { dimensions: Size::new(100.0, 60.0), align: [Align::End, Align::Center], ..PLAIN };
        let corners: Vec<_> = flow("a\nbc", style).letters.iter().map(|placed| placed.corner).collect();
        assert_eq!(corners, [Vec2::new(90.0, 50.0), Vec2::new(80.0, 30.0), Vec2::new(90.0, 30.0)]);
    }

    #[test]
    fn crops_lines_below_a_fixed_height() {
        let style = FlowStyle { dimensions: Size::new(0.0, 25.0), ..PLAIN };
        let mut flow = flow("a\nb\nc", style);
        assert!(!flow.fits(&style));
        flow.crop(&style);
        assert_eq!(Vec::from_iter(flow.letters.iter().map(|placed| placed.letter.rect.size.height)), [20.0, 5.0]);
    }

    proptest! {
        #![proptest_config(crate::property::seeded(256))]

        #[test]
        fn wrapping_keeps_every_letter_within_the_width(text in "[ab \n中]{0,40}", wrap_width in 10.0f32..90.0) {
            let flow = flow(&text, FlowStyle { wrap_width, ..PLAIN });
            prop_assert_eq!(flow.letters.len(), text.chars().filter(|c| !c.is_whitespace()).count());
            prop_assert!(flow.letters.iter().all(|placed| placed.corner.x + 10.0 <= wrap_width));
        }
    }
}
