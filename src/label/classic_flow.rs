//! Lays out the text of a 2.x bitmap-font label. It wraps by writing line breaks into the text.

use super::Align;
use crate::font::{BmChar, BmFont};
use crate::geometry::{Rect, Size, Vec2};

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Centered {
    /// Which character of the text.
    pub index: usize,
    pub center: Vec2,
    pub rect: Rect,
}

impl Centered {
    fn left(&self) -> f32 {
        self.center.x - self.rect.size.width / 2.0
    }

    fn right(&self) -> f32 {
        self.center.x + self.rect.size.width / 2.0
    }
}

/// Replaces `letters` with those of the characters that the font has, and returns the text's size in pixels.
pub fn place(text: &[char], font: &BmFont, align: Align, letters: &mut Vec<Centered>) -> Size {
    letters.clear();
    let height = text.split_inclusive(|character| *character == '\n').count() as f32 * font.line_height;
    let (mut pen, mut longest) = (Vec2::new(0.0, height), 0.0f32);
    let mut previous: Option<(char, &BmChar)> = None;
    for (index, &character) in text.iter().enumerate() {
        if character == '\n' {
            pen = Vec2::new(0.0, pen.y - font.line_height);
        } else if let Some(glyph @ &BmChar { rect, offset, advance, .. }) = font.chars.get(&character) {
            pen.x += previous.map_or(0.0, |(previous, _)| font.kerning(previous, character));
            let half = rect.size.at(Vec2::MIDDLE);
            letters.push(Centered { index, center: pen + Vec2::new(offset.x + half.x, -offset.y - half.y), rect });
            pen.x += advance;
            longest = longest.max(pen.x);
            previous = Some((character, glyph));
        }
    }
    let width = longest + previous.map_or(0.0, |(_, last)| (last.rect.size.width - last.advance).max(0.0));
    if align != Align::Start {
        for line in letters.chunk_by_mut(|a, b| !text[a.index..b.index].contains(&'\n')) {
            let shift = line.last().map_or(0.0, |last| align.offset(width - last.right()));
            line.iter_mut().for_each(|letter| letter.center.x += shift);
        }
    }
    Size::new(width, height)
}

/// The text with the breaks that keep its lines within `limit` pixels. `letters` are its own, aligned to the left.
pub fn wrap(text: &[char], letters: &[Centered], limit: f32, break_anywhere: bool) -> Vec<char> {
    let mut letters = letters.iter().peekable();
    let mut wrapped = Vec::with_capacity(text.len());
    let mut line_left = None;
    // Where the current word starts in `wrapped`, and its left edge.
    let mut word = None;
    for (index, &character) in text.iter().enumerate() {
        if character == '\n' {
            (line_left, word) = (None, None);
        } else if let Some(letter) = letters.next_if(|letter| letter.index == index) {
            let here = (wrapped.len(), letter.left());
            let (start, left) = if break_anywhere { here } else { *word.get_or_insert(here) };
            let line_start = *line_left.get_or_insert(left);
            if character.is_whitespace() {
                word = None;
            } else if letter.right() - line_start > limit && left > line_start {
                let blanks = wrapped[..start].iter().rev().take_while(|character| **character == ' ').count();
                let end = if break_anywhere { start } else { start - blanks };
                wrapped.splice(end..start, ['\n']);
                (line_left, word) = (Some(left), Some((end + 1, left)));
            }
        }
        wrapped.push(character);
    }
    wrapped
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blocks() -> BmFont {
        let block = BmChar { rect: Rect::new(0.0, 0.0, 10.0, 20.0), advance: 10.0, ..BmChar::default() };
        let chars = (' '..='z').map(|character| (character, block)).collect();
        BmFont { line_height: 20.0, chars, kernings: [(('A', 'V'), -4.0)].into_iter().collect(), ..BmFont::default() }
    }

    fn wrapped(text: &str, limit: f32, break_anywhere: bool) -> String {
        let (text, mut letters) = (Vec::from_iter(text.chars()), Vec::new());
        place(&text, &blocks(), Align::Start, &mut letters);
        wrap(&text, &letters, limit, break_anywhere).into_iter().collect()
    }

    #[test]
    fn letters_keep_the_index_of_their_character() {
        let mut letters = Vec::new();
        assert_eq!(place(&['A', 'V', '\n', '中', 'b'], &blocks(), Align::End, &mut letters), Size::new(16.0, 40.0));
        let found: Vec<_> = letters.iter().map(|letter| (letter.index, letter.center.x, letter.center.y)).collect();
        assert_eq!(found, [(0, 5.0, 30.0), (1, 11.0, 30.0), (4, 11.0, 10.0)]);
    }

    #[test]
    fn wraps_whole_words_unless_told_otherwise() {
        assert_eq!(wrapped("one  two unbreakable go", 55.0, false), "one\ntwo\nunbreakable\ngo");
        assert_eq!(wrapped("ab\n\ncd ef", 55.0, false), "ab\n\ncd ef");
        assert_eq!(wrapped("abcdefg", 30.0, true), "abc\ndef\ng");
        assert_eq!(wrapped("ab", 1.0, true), "a\nb");
    }
}
