//! Text with a caret and a selection. Places are byte offsets, and the caret steps over what a reader sees as a letter.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

#[derive(Debug, Default)]
pub struct Buffer {
    text: String,
    caret: usize,
    /// The other end of the selection.
    anchor: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Letter,
    Word,
}

impl Buffer {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The caret goes to the end, unless the text is the same: games set it again whenever it changes.
    pub fn set_text(&mut self, text: &str) {
        if self.text != text {
            *self = Self { text: text.to_owned(), caret: text.len(), anchor: text.len() };
        }
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub fn move_to(&mut self, place: usize, extends: bool) {
        self.caret = place;
        if !extends {
            self.anchor = place;
        }
    }

    pub fn select_all(&mut self) {
        (self.anchor, self.caret) = (0, self.text.len());
    }

    /// The place at or before a number of characters from the start.
    pub fn place_of(&self, characters: usize) -> usize {
        let Some((place, _)) = self.text.char_indices().nth(characters) else { return self.text.len() };
        self.text.grapheme_indices(true).map(|(start, _)| start).take_while(|start| *start <= place).last().unwrap_or(0)
    }

    pub fn characters_before(&self, place: usize) -> usize {
        self.text[..place].chars().count()
    }

    fn neighbor(&self, forwards: bool, stride: Stride) -> usize {
        let (before, after) = self.text.split_at(self.caret);
        let found = match (forwards, stride) {
            (false, Stride::Letter) => before.grapheme_indices(true).next_back().map(|(start, _)| start),
            (false, Stride::Word) => before.unicode_word_indices().next_back().map(|(start, _)| start),
            (true, Stride::Letter) => after.graphemes(true).next().map(str::len),
            (true, Stride::Word) => after.unicode_word_indices().next().map(|(start, word)| start + word.len()),
        };
        if forwards { self.caret + found.unwrap_or(after.len()) } else { found.unwrap_or(0) }
    }

    /// A step that does not extend a selection only leaves it, by that end.
    pub fn step(&mut self, forwards: bool, stride: Stride, extends: bool) {
        let place = match self.selection() {
            selection if extends || selection.is_empty() => self.neighbor(forwards, stride),
            selection if forwards => selection.end,
            selection => selection.start,
        };
        self.move_to(place, extends);
    }

    /// Says whether there was anything to take away or to put in.
    pub fn replace_selection(&mut self, new: &str) -> bool {
        let selection = self.selection();
        self.text.replace_range(selection.clone(), new);
        self.move_to(selection.start + new.len(), false);
        !(selection.is_empty() && new.is_empty())
    }

    /// Erases the selection, or else what lies beside the caret.
    pub fn erase(&mut self, forwards: bool, stride: Stride) -> bool {
        if self.selection().is_empty() {
            self.step(forwards, stride, true);
        }
        self.replace_selection("")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holding(text: &str) -> Buffer {
        let mut buffer = Buffer::default();
        buffer.set_text(text);
        buffer
    }

    #[test]
    fn a_letter_is_erased_with_its_accents() {
        let mut buffer = holding("中e\u{301}");
        assert!(buffer.erase(false, Stride::Letter) && buffer.text() == "中");
        assert!(!buffer.erase(true, Stride::Letter));
        assert!(buffer.erase(false, Stride::Letter) && !buffer.erase(false, Stride::Letter));
    }

    #[test]
    fn typing_replaces_the_selection() {
        let mut buffer = holding("one two, three");
        buffer.step(false, Stride::Word, false);
        buffer.step(false, Stride::Word, true);
        assert_eq!(buffer.selection(), 4..9);
        buffer.replace_selection("é ");
        assert_eq!((buffer.text(), buffer.caret()), ("one é three", 7));
    }

    #[test]
    fn the_caret_never_lands_inside_a_letter() {
        let buffer = holding("ae\u{301}z");
        assert_eq!([0, 1, 2, 3, 9].map(|characters| buffer.place_of(characters)), [0, 1, 1, 4, 5]);
    }
}
