//! Lays out text in a system font, in whole pixels. It wraps and measures by other rules than a 3.x TTF label does.

use std::ops::Range;

use super::Align;
use crate::font::ScaledFont;
use crate::geometry::Size;
use crate::host::Dialect;

/// In pixels. The text makes the box larger if it must, and a width of zero turns wrapping off.
#[derive(Clone, Copy, Debug, Default)]
pub struct TextBox {
    pub width: i32,
    pub height: i32,
    pub align: [Align; 2],
}

impl TextBox {
    pub fn new(Size { width, height }: Size, pixels_per_unit: f32, align: [Align; 2]) -> Self {
        Self { width: (width * pixels_per_unit) as i32, height: (height * pixels_per_unit) as i32, align }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetGlyph {
    pub character: char,
    /// The pen's position on the baseline, from the box's top left corner.
    pub x: i32,
    pub y: i32,
    ink: (i32, i32),
    advance: i32,
}

#[derive(Debug, Default)]
pub struct Paragraph {
    pub glyphs: Vec<SetGlyph>,
    pub width: i32,
    pub height: i32,
    /// The glyphs of each line, and its width.
    lines: Vec<(Range<usize>, i32)>,
}

impl Paragraph {
    pub fn lay_out(&mut self, text: &[char], font: &ScaledFont, area: TextBox, dialect: Dialect) {
        self.glyphs.clear();
        self.lines.clear();
        for line in text.split_inclusive(|character| *character == '\n') {
            let mut rest = line.strip_suffix(&['\n']).unwrap_or(line);
            rest = rest.strip_suffix(&['\r']).unwrap_or(rest);
            loop {
                rest = self.set_line(rest, font, area.width, dialect);
                if rest.is_empty() {
                    break;
                }
            }
        }
        let text_height = self.lines.len().max(1) as i32 * font.line_height.max(0);
        self.width = self.lines.iter().map(|(_, width)| *width).fold(area.width.max(0), i32::max);
        self.height = text_height.max(area.height);

        let [across, down] = area.align;
        let mut baseline = down.offset((self.height - text_height) as f32) as i32 + font.ascent;
        for (glyphs, width) in &self.lines {
            let left = across.offset((self.width - width) as f32) as i32;
            for glyph in &mut self.glyphs[glyphs.clone()] {
                (glyph.x, glyph.y) = (glyph.x + left, baseline);
            }
            baseline += font.line_height;
        }
    }

    /// Sets as much as fits on a line, and returns the rest.
    fn set_line<'a>(&mut self, text: &'a [char], font: &ScaledFont, limit: i32, dialect: Dialect) -> &'a [char] {
        let text =
            if dialect == Dialect::V2 { &text[text.iter().take_while(|c| is_space(**c)).count()..] } else { text };
        let first = self.glyphs.len();
        let (mut pen, mut word, mut taken) = (0, None, text.len());
        for (index, &character) in text.iter().enumerate() {
            let glyph = font.glyph(character);
            match text[..index].last() {
                None => pen = -glyph.bearing,
                Some(&previous) => {
                    pen += font.kerning(previous, character);
                    word = match previous {
                        '-' | '/' | '\\' if index > 1 => Some(index - 1),
                        _ if is_space(previous) => Some(index),
                        _ => word,
                    };
                }
            }
            let ink = (pen + glyph.bearing, pen + glyph.bearing + glyph.width);
            if limit > 0 && ink.1 > limit && index > 0 && !is_space(character) {
                let fits_alone = |word: &usize| *word < index && ink.1 - self.glyphs[first + word].ink.0 < limit;
                let whole_word = word.filter(fits_alone);
                taken = whole_word.unwrap_or(index);
                self.glyphs.truncate(first + taken);
                if whole_word.is_some() {
                    self.trim_end(first);
                }
                break;
            }
            self.glyphs.push(SetGlyph { character, x: pen, y: 0, ink, advance: glyph.advance });
            pen += glyph.advance;
        }
        if dialect == Dialect::V2 {
            self.trim_end(first);
        }
        let width = self.glyphs[first..].last().map_or(0, |last| match dialect {
            Dialect::V2 => last.ink.1,
            Dialect::V3 => last.ink.1.max(last.x + last.advance),
        });
        self.lines.push((first..self.glyphs.len(), width));
        &text[taken..]
    }

    fn trim_end(&mut self, first: usize) {
        let spaces = self.glyphs[first..].iter().rev().take_while(|glyph| is_space(glyph.character)).count();
        self.glyphs.truncate(self.glyphs.len() - spaces);
    }
}

fn is_space(character: char) -> bool {
    character.is_ascii_whitespace()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::font::Decoration;

    fn set(text: &str, size: f32, width: i32, dialect: Dialect) -> Paragraph {
        let mut paragraph = Paragraph::default();
        let font = ScaledFont::dejavu(size, Decoration::Plain);
        paragraph.lay_out(&Vec::from_iter(text.chars()), &font, TextBox { width, ..TextBox::default() }, dialect);
        paragraph
    }

    fn lines(text: &str, width: i32) -> Vec<String> {
        let paragraph = set(text, 18.0, width, Dialect::V2);
        let spell = |glyphs: &[SetGlyph]| glyphs.iter().map(|glyph| glyph.character).collect();
        paragraph.lines.iter().map(|(glyphs, _)| spell(&paragraph.glyphs[glyphs.clone()])).collect()
    }

    #[test]
    fn measures_as_each_dialect_did() {
        let size = |paragraph: Paragraph| (paragraph.width, paragraph.height);
        assert_eq!(size(set("Hello World", 24.0, 0, Dialect::V2)), (130, 28));
        assert_eq!(size(set("Game Over", 32.0, 0, Dialect::V3)), (181, 37));
        assert_eq!(size(set("", 24.0, 0, Dialect::V2)), (0, 28));
    }

    #[test]
    fn wraps_at_spaces_and_inside_words_that_cannot_fit() {
        assert_eq!(lines("The quick brown fox jumps", 170), ["The quick brown", "fox jumps"]);
        assert_eq!(lines("mmm", 1), ["m", "m", "m"]);
        assert_eq!(lines("a\r\n\nb\n", 0), ["a", "", "b"]);
    }
}
