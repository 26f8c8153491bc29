//! Where a track's playhead is among its keys. Keys are given as their positions in the track.

use super::TimelineKey;
use crate::host::Retained;

/// The frames that the current key holds for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cursor {
    start: u32,
    length: u32,
    /// Where a step goes on from. After the last key it is the first, which is how a loop passes its events again.
    next: usize,
}

/// A key to enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Landing {
    pub key: usize,
    /// The key that it tweens towards, which at either end of the track is itself.
    pub goal: usize,
    pub frame: u32,
}

pub(super) enum Stride {
    Stays,
    Passes(Landing),
    Lands(Landing),
}

type Keys = [Retained<TimelineKey>];

impl Cursor {
    pub fn fraction(self, frame: u32) -> f32 {
        if self.length == 0 { 0.0 } else { frame.wrapping_sub(self.start) as f32 / self.length as f32 }
    }

    #[inline]
    pub fn covers(self, frame: u32) -> bool {
        frame.checked_sub(self.start).is_some_and(|offset| offset < self.length)
    }

    /// Jumps to a frame. The flag says to enter the key even if it is already the current one.
    pub fn seek(&mut self, keys: &Keys, frame: u32) -> Option<(Landing, bool)> {
        let (first, last, was_at) = (keys.first()?.index.get(), keys.last()?, self.start);
        if frame < first {
            *self = Self { start: 0, length: first, next: 0 };
            return Some((Landing { key: 0, goal: 0, frame }, was_at >= first));
        }
        if frame >= last.index.get() {
            return Some((self.settle(keys, keys.len() - 1, frame), last.enter_when_passed.get()));
        }
        let key = keys.partition_point(|key| key.index.get() <= frame).saturating_sub(1);
        Some((self.settle(keys, key, frame), key == 0 && was_at < first))
    }

    /// Moves on by one key. `is_first` is true for the first stride towards this frame.
    pub fn stride(&mut self, keys: &Keys, frame: u32, is_first: bool) -> Stride {
        let (Some(first), Some(last)) = (keys.first(), keys.last()) else { return Stride::Stays };
        let (first, last) = (first.index.get(), last.index.get());
        if frame < first {
            (self.start, self.length) = (0, first);
            return Stride::Lands(Landing { key: 0, goal: 0, frame });
        }
        if is_first && frame >= last && self.start >= last {
            return Stride::Stays;
        }
        let landing = self.settle(keys, self.next % keys.len(), frame.min(last));
        if landing.frame == self.start || self.covers(landing.frame) {
            Stride::Lands(landing)
        } else {
            Stride::Passes(Landing { goal: self.next, frame: self.start, ..landing })
        }
    }

    fn settle(&mut self, keys: &Keys, key: usize, frame: u32) -> Landing {
        let (start, goal) = (keys[key].index.get(), (key + 1).min(keys.len() - 1));
        *self = Self { start, length: keys[goal].index.get().saturating_sub(start), next: (key + 1) % keys.len() };
        Landing { key, goal, frame }
    }
}
