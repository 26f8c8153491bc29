//! Where a run of text is cut at the end of a line.

/// A run that is too long for the room left on its line.
pub struct Overflowing<'a, M> {
    pub text: &'a [char],
    /// The width of so many of its first characters.
    pub measure: M,
    pub room: f32,
    /// The line is empty, so it must take something.
    pub starts_line: bool,
}

impl<M: FnMut(usize) -> f32> Overflowing<'_, M> {
    /// How many characters fit, searching from a guess.
    pub fn characters_that_fit(&mut self, guess: usize) -> usize {
        let mut count = guess.min(self.text.len());
        while count < self.text.len() && self.fits(count + 1) {
            count += 1;
        }
        while count > 0 && !self.fits(count) {
            count -= 1;
        }
        count.max(self.starts_line.into())
    }

    /// The same in whole words. As in cocos2d-x, the space at the cut stays on this line if the guess was too long,
    /// and starts the next if it was not.
    pub fn words_that_fit(&mut self, guess: usize) -> usize {
        let mut end = self.next_gap(guess);
        if self.fits(end) {
            while end < self.text.len() && self.fits(self.next_gap(end)) {
                end = self.next_gap(end);
            }
            return end;
        }
        while let Some(gap) = self.text[..end - 1].iter().rposition(is_gap) {
            end = gap + 1;
            if self.fits(end) {
                return end;
            }
        }
        if self.starts_line { end } else { 0 }
    }

    fn fits(&mut self, count: usize) -> bool {
        (self.measure)(count) <= self.room
    }

    fn next_gap(&self, after: usize) -> usize {
        (after.saturating_add(1)..self.text.len()).find(|index| is_gap(&self.text[*index])).unwrap_or(self.text.len())
    }
}

fn is_gap(character: &char) -> bool {
    !character.is_ascii_alphanumeric()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each character is one point wide.
    fn cut(text: &str, room: f32, starts_line: bool, guess: usize) -> [usize; 2] {
        let text: Vec<_> = text.chars().collect();
        let mut run = Overflowing { text: &text, measure: |count| count as f32, room, starts_line };
        [run.words_that_fit(guess), run.characters_that_fit(guess)]
    }

    #[test]
    fn the_guess_decides_only_which_line_has_the_space() {
        assert_eq!(cut("one two three", 9.0, false, 9), [8, 9]);
        assert_eq!(cut("one two three", 9.0, false, 1), [7, 9]);
        assert_eq!(cut("一二三四", 2.5, false, 99), [2, 2]);
    }

    #[test]
    fn an_empty_line_takes_what_does_not_fit() {
        assert_eq!(cut("enormous word", 0.5, false, 0), [0, 0]);
        assert_eq!(cut("enormous word", 0.5, true, 0), [8, 1]);
        assert_eq!(cut("x", -3.0, true, 0), [1, 1]);
    }
}
