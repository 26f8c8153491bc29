//! Where a target's actions lie in memory, so that the manager can load them before their turn.

use super::{Action, Clock};
use crate::host::{Counted, Retained, prefetch};

/// An action's header, and the start of its behaviour's block.
const HOT_BYTES: usize = size_of::<Action>() + 32;

/// The first few actions and those that they run, each by its distance from the first. These are only hints, so they
/// may go stale or be cut short.
#[derive(Default)]
pub struct Footprint {
    first: usize,
    distances: [i32; 7],
    count: u8,
}

impl Footprint {
    pub fn of(actions: &[Retained<Action>]) -> Self {
        let mut footprint = Self { first: actions.first().map_or(0, |first| first.address()), ..Self::default() };
        actions.iter().take(footprint.distances.len()).for_each(|action| footprint.add(action));
        footprint
    }

    fn add(&mut self, action: &Action) {
        let distance = action.address().wrapping_sub(self.first) as i32;
        // An instant is needed only once.
        if action.behavior().clock() == Clock::Instant || usize::from(self.count) == self.distances.len() {
            return;
        }
        if distance != 0 {
            self.distances[usize::from(self.count)] = distance;
            self.count += 1;
        }
        for inner in action.behavior().inner_actions().into_iter().flatten().filter_map(|slot| slot.get()) {
            if inner.address() != self.first {
                self.add(&inner);
            }
        }
    }

    #[inline]
    pub fn prefetch(&self) {
        prefetch(self.first, HOT_BYTES);
        for &distance in self.distances.iter().take(self.count.into()) {
            prefetch(self.first.wrapping_add_signed(distance as isize), HOT_BYTES);
        }
    }
}
