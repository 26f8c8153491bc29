//! The editable list of quads in a texture atlas.

use std::ops::Range;

use crate::render::Quad;

/// Games keep a pointer to the quads and write past the count, so all of the capacity always exists and moves only
/// when it changes. An edit that reaches outside gives `None` and changes nothing.
#[derive(Default)]
pub struct QuadList {
    slots: Vec<Quad>,
    count: usize,
}

impl QuadList {
    /// Anything larger is a negative number that the game has cast.
    pub const MAX_CAPACITY: usize = 1 << 22;

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn slots(&self) -> &[Quad] {
        &self.slots
    }

    pub fn slots_mut(&mut self) -> &mut [Quad] {
        &mut self.slots
    }

    pub fn set_capacity(&mut self, capacity: usize) -> Option<()> {
        (capacity <= Self::MAX_CAPACITY).then(|| {
            self.slots.resize(capacity, Quad::default());
            self.count = self.count.min(capacity);
        })
    }

    pub fn set_count(&mut self, count: usize) -> Option<()> {
        (count <= self.slots.len()).then(|| self.count = count)
    }

    /// The count grows to include it.
    pub fn update(&mut self, index: usize, quad: Quad) -> Option<()> {
        *self.slots.get_mut(index)? = quad;
        self.set_count(self.count.max(index + 1))
    }

    pub fn insert(&mut self, index: usize, quads: &[Quad]) -> Option<()> {
        let (place, old_count) = (span(index, quads.len(), self.slots.len())?, self.count);
        self.set_count(old_count + quads.len())?;
        if index < old_count {
            self.slots.copy_within(index..old_count, place.end);
        }
        self.slots[place].copy_from_slice(quads);
        Some(())
    }

    pub fn remove(&mut self, index: usize, amount: usize) -> Option<()> {
        self.slots.copy_within(span(index, amount, self.count)?.end..self.count, index);
        self.set_count(self.count - amount)
    }

    /// Moves some quads to start at `to`. Those in between close the gap.
    pub fn shift(&mut self, from: usize, amount: usize, to: usize) -> Option<()> {
        let (source, target) = (span(from, amount, self.count)?, span(to, amount, self.count)?);
        match to < from {
            true => self.slots[to..source.end].rotate_right(amount),
            false => self.slots[from..target.end].rotate_left(amount),
        }
        Some(())
    }

    /// Copies the quads from `from` to the last so that they start at `to`. The count stays.
    pub fn copy_tail(&mut self, from: usize, to: usize) -> Option<()> {
        span(to, self.count.checked_sub(from)?, self.slots.len()).map(|_| self.slots.copy_within(from..self.count, to))
    }

    pub fn blank(&mut self, index: usize, amount: usize) -> Option<()> {
        span(index, amount, self.slots.len()).map(|range| self.slots[range].fill(Quad::default()))
    }

    pub fn get(&self, index: usize, amount: usize) -> Option<&[Quad]> {
        span(index, amount, self.slots.len()).map(|range| &self.slots[range])
    }
}

fn span(start: usize, length: usize, limit: usize) -> Option<Range<usize>> {
    start.checked_add(length).filter(|&end| end <= limit).map(|end| start..end)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quad(mark: u8) -> Quad {
        let mut quad = Quad::default();
        quad.corners[0].color.r = mark;
        quad
    }

    fn list(marks: &[u8], capacity: usize) -> QuadList {
        let mut list = QuadList::default();
        list.set_capacity(capacity).unwrap();
        list.insert(0, &marks.iter().copied().map(quad).collect::<Vec<_>>()).unwrap();
        list
    }

    fn marks(list: &QuadList) -> Vec<u8> {
        list.slots[..list.count].iter().map(|quad| quad.corners[0].color.r).collect()
    }

    #[test]
    fn edits_keep_the_order_of_the_rest() {
        let mut list = list(&[1, 2, 3], 6);
        list.insert(1, &[quad(8), quad(9)]).unwrap();
        assert_eq!(marks(&list), [1, 8, 9, 2, 3]);
        list.shift(1, 2, 3).unwrap();
        assert_eq!(marks(&list), [1, 2, 3, 8, 9]);
        list.shift(4, 1, 0).unwrap();
        assert_eq!(marks(&list), [9, 1, 2, 3, 8]);
        list.remove(1, 3).unwrap();
        assert_eq!(marks(&list), [9, 8]);
    }

    #[test]
    fn an_edit_that_reaches_outside_changes_nothing() {
        let mut list = list(&[1, 2, 3], 3);
        let refused = [
            list.insert(0, &[quad(4)]),
            list.update(3, quad(4)),
            list.remove(2, 2),
            list.remove(usize::MAX, 2),
            list.shift(0, 2, 2),
            list.copy_tail(0, 1),
            list.blank(1, 3),
            list.set_capacity(usize::MAX),
        ];
        assert_eq!(refused, [None; 8]);
        assert_eq!(marks(&list), [1, 2, 3]);
    }
}
