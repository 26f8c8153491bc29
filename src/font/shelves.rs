//! Finds room for glyphs on a square page, in rows.

pub(super) struct Shelves {
    side: usize,
    x: usize,
    y: usize,
    row_height: usize,
}

impl Shelves {
    pub fn new(side: usize) -> Self {
        Self { side, x: 0, y: 0, row_height: 0 }
    }

    /// The top left corner of a free rectangle.
    pub fn take(&mut self, width: usize, height: usize) -> Option<(usize, usize)> {
        let fits_row = self.x + width <= self.side;
        let (x, y) = if fits_row { (self.x, self.y) } else { (0, self.y + self.row_height) };
        if x + width > self.side || y + height > self.side {
            return None;
        }
        self.row_height = if fits_row { self.row_height.max(height) } else { height };
        (self.x, self.y) = (x + width, y);
        Some((x, y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fills_rows_until_the_page_is_full() {
        let mut shelves = Shelves::new(10);
        let corners = [(6, 2), (4, 5), (3, 3), (11, 1), (2, 6), (7, 5)].map(|(w, h)| shelves.take(w, h));
        assert_eq!(corners, [Some((0, 0)), Some((6, 0)), Some((0, 5)), None, None, Some((3, 5))]);
    }
}
