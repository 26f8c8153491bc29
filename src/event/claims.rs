//! Which 3.x listeners follow which touch.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Address, Listener};
use crate::host::{Counted, Cx, ObjectId, engine_state};

/// A touch in one dispatcher. It goes by address, since a game that fakes touches may build one anew for each phase.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct TouchKey {
    pub dispatcher: Address,
    pub touch: Address,
}

#[derive(Default)]
pub(super) struct Claims(FxHashMap<TouchKey, FxHashSet<ObjectId>>);
engine_state!(Claims);

impl Claims {
    pub fn is_followed(&self, touch: TouchKey) -> bool {
        self.0.contains_key(&touch)
    }

    pub fn contains(&self, touch: TouchKey, listener: ObjectId) -> bool {
        self.0.get(&touch).is_some_and(|followers| followers.contains(&listener))
    }

    pub fn set(&mut self, touch: TouchKey, listener: ObjectId, claimed: bool) {
        if claimed {
            self.0.entry(touch).or_default().insert(listener);
        } else if let Some(followers) = self.0.get_mut(&touch) {
            followers.remove(&listener);
        }
    }

    pub fn forget(&mut self, touch: TouchKey) {
        self.0.remove(&touch);
    }
}

/// Makes a listener's clone follow the touches that the listener follows.
pub fn share_claims(cx: &mut Cx, listener: &Listener, clone: &Listener) {
    let Some(listener) = listener.object().existing_id() else { return };
    let clone = clone.object().id(cx);
    for followers in cx.state::<Claims>().0.values_mut().filter(|followers| followers.contains(&listener)) {
        followers.insert(clone);
    }
}
