//! Where a target's actions lie in memory, so that the manager can load them before their turn.

use super::{Action, Clock};
use crate::host::{Counted, Retained, prefetch};

/// An action's header, and the start of its behaviour's block.
const HOT_BYTES: usize = size_of::<Action>() + 32;

/// The addresses of the first few actions and of those that they run. They are only hints, so they may go stale.
#[derive(Default)]
pub struct Footprint {
    addresses: [usize; 8],
    count: usize,
}

impl Footprint {
    pub fn of(actions: &[Retained<Action>]) -> Self {
        let mut footprint = Self::default();
        actions.iter().take(footprint.addresses.len()).for_each(|action| footprint.add(action));
        footprint
    }

    fn add(&mut self, action: &Action) {
        // An instant is needed only once.
        if let Some(address) =
            self.addresses.get_mut(self.count).filter(|_| action.behavior().clock() != Clock::Instant)
        {
            (*address, self.count) = (action.address(), self.count + 1);
            for inner in action.behavior().inner_actions().into_iter().flatten().filter_map(|slot| slot.get()) {
                self.add(&inner);
            }
        }
    }

    #[inline]
    pub fn prefetch(&self) {
        self.addresses.iter().take(self.count).for_each(|&address| prefetch(address, HOT_BYTES));
    }
}
