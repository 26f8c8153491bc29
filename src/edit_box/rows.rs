//! Breaking text into rows, and finding places along them. A place here counts characters.

use std::ops::Range;

#[derive(Debug, PartialEq)]
pub struct Row {
    pub start: usize,
    /// The x of each place on the row, of which there is one more than it has characters.
    edges: Vec<f32>,
}

impl Row {
    fn new(start: usize) -> Self {
        Self { start, edges: vec![0.0] }
    }

    pub fn end(&self) -> usize {
        self.start + self.edges.len() - 1
    }

    /// A place beyond an end of the row counts as that end.
    pub fn x(&self, place: usize) -> f32 {
        self.edges[place.clamp(self.start, self.end()) - self.start]
    }

    pub fn nearest(&self, x: f32) -> usize {
        self.start + self.edges.windows(2).take_while(|pair| (pair[0] + pair[1]) / 2.0 < x).count()
    }

    /// The characters that fit in a width. It starts as near `first` as it can while it holds the caret and is full.
    pub fn window(&self, first: usize, caret: usize, width: f32) -> Range<usize> {
        let first_to_reach = |place| self.start + self.edges.partition_point(|edge| *edge < self.x(place) - width);
        let first = first.min(caret).min(first_to_reach(self.end())).max(first_to_reach(caret));
        first..self.start + self.edges.partition_point(|edge| *edge <= self.x(first) + width) - 1
    }
}

/// There is always a row. Without a width to wrap to there is only one. `advance` is also given the character before.
pub fn break_rows(text: &[char], wrap: Option<f32>, advance: impl Fn(Option<char>, char) -> f32) -> Vec<Row> {
    let (mut rows, mut row, mut word) = (Vec::new(), Row::new(0), 0);
    while let Some(&character) = text.get(row.end()) {
        let place = row.end();
        let edge = row.x(place) + advance(text[row.start..place].last().copied(), character);
        let next_start = match wrap {
            Some(_) if character == '\n' => place + 1,
            Some(width) if edge > width && place > row.start && character != ' ' => {
                let start = if word > row.start { word } else { place };
                row.edges.truncate(start - row.start + 1);
                start
            }
            _ => {
                row.edges.push(edge);
                word = if character == ' ' { place + 1 } else { word };
                continue;
            }
        };
        rows.push(std::mem::replace(&mut row, Row::new(next_start)));
    }
    rows.push(row);
    rows
}

/// The place between two wrapped rows is on the second.
pub fn row_of(rows: &[Row], place: usize) -> usize {
    rows.partition_point(|row| row.start <= place).saturating_sub(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(text: &str, wrap: Option<f32>) -> Vec<Row> {
        break_rows(&Vec::from_iter(text.chars()), wrap, |_, _| 10.0)
    }

    #[test]
    fn text_wraps_at_spaces_and_inside_words_that_cannot_fit() {
        let spans = |text, width| Vec::from_iter(rows(text, Some(width)).iter().map(|row| (row.start, row.end())));
        assert_eq!(spans("ab cde fghijk\n", 45.0), [(0, 3), (3, 7), (7, 11), (11, 13), (14, 14)]);
        assert_eq!(spans("ab", 1.0), [(0, 1), (1, 2)]);
        assert_eq!([2, 3, 13].map(|place| row_of(&rows("ab cde fghijk\n", Some(45.0)), place)), [0, 1, 3]);
    }

    #[test]
    fn a_long_row_scrolls_only_as_far_as_the_caret_needs() {
        let row = &rows("0123456789", None)[0];
        assert_eq!([row.window(0, 0, 35.0), row.window(0, 5, 35.0), row.window(4, 5, 35.0)], [0..3, 2..5, 4..7]);
        assert_eq!([row.window(6, 1, 35.0), row.window(9, 10, 35.0), row.window(9, 10, 500.0)], [1..4, 7..10, 0..10]);
        assert_eq!([-5.0, 14.0, 16.0, 900.0].map(|x| row.nearest(x)), [0, 1, 2, 10]);
    }
}
