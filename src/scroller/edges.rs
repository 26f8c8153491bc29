//! Where each of a table's cells begins along its axis.

/// The start of each cell, and then the end of the last.
#[derive(Debug, Default)]
pub struct Edges(Vec<f32>);

impl FromIterator<f32> for Edges {
    fn from_iter<I: IntoIterator<Item = f32>>(lengths: I) -> Self {
        let mut edges = vec![0.0];
        lengths.into_iter().for_each(|length| edges.push(edges[edges.len() - 1] + length));
        Self(edges)
    }
}

impl Edges {
    pub fn as_slice(&self) -> &[f32] {
        &self.0
    }

    pub fn count(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    /// A cell past the last starts at the end.
    pub fn start(&self, index: usize) -> f32 {
        self.0.get(index).or(self.0.last()).copied().unwrap_or(0.0)
    }

    /// Which of the first `count` cells covers a distance. One before the start counts as in the first cell.
    ///
    /// An edge belongs to whichever of its two cells a bisection meets first. That decides which rows a game is asked
    /// for when its view ends exactly on one, as most do.
    pub fn cell_at(&self, distance: f32, count: usize) -> Option<usize> {
        let mut cells = 0..count.min(self.count());
        while !cells.is_empty() {
            let middle = cells.start + (cells.len() - 1) / 2;
            match distance {
                _ if distance < self.0[middle] => cells.end = middle,
                _ if distance <= self.0[middle + 1] => return Some(middle),
                _ => cells.start = middle + 1,
            }
        }
        (cells.start == 0 && count > 0).then_some(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_distance_is_found_among_cells_of_different_lengths() {
        let edges: Edges = [10.0, 30.0, 5.0].into_iter().collect();
        let found = [-4.0, 9.0, 11.0, 42.0, 45.0, 45.5].map(|distance| edges.cell_at(distance, 3));
        assert_eq!(found, [Some(0), Some(0), Some(1), Some(2), Some(2), None]);
    }

    #[test]
    fn an_edge_belongs_to_the_cell_nearer_the_middle() {
        let edges: Edges = [10.0; 3].into_iter().collect();
        assert_eq!([10.0, 20.0].map(|distance| edges.cell_at(distance, 3)), [Some(1), Some(1)]);
    }

    #[test]
    fn a_count_that_has_changed_since_the_measuring_stays_in_bounds() {
        let edges: Edges = [10.0; 3].into_iter().collect();
        assert_eq!([0, 2, 9].map(|count| edges.cell_at(25.0, count)), [None, None, Some(2)]);
        assert_eq!((edges.start(9), Edges::default().start(1)), (30.0, 0.0));
    }
}
