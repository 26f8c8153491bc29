//! Follows each finger from down to up with one touch object, and numbers the fingers from zero.

use smallvec::SmallVec;

use super::{ViewClass, current, layout};
use crate::event::TouchPhase;
use crate::geometry::Vec2;
use crate::host::{Counted, Cx, Dialect, Object, Pinned, Retained, Slot, engine_state};

const MAX_TOUCHES: usize = 15;
const MAX_TOUCHES_V2: usize = 5;

/// One finger as the system reports it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Finger {
    pub id: isize,
    /// In frame pixels from the top left.
    pub position: Vec2,
    pub force: f32,
    pub max_force: f32,
}

/// The fingers that are down, with their system ids. A touch's own id is its place here.
#[derive(Default)]
pub struct FingersDown([Option<(isize, Retained<Object>)>; MAX_TOUCHES]);
engine_state!(FingersDown);

impl FingersDown {
    pub fn touches(&self) -> impl Iterator<Item = &Object> {
        self.0.iter().flatten().map(|(_, touch)| &**touch)
    }

    fn find(&self, id: isize) -> Option<(usize, Pinned<Object>)> {
        self.0.iter().enumerate().find_map(|(index, place)| {
            place.as_ref().filter(|(other, _)| *other == id).map(|(_, touch)| (index, touch.pin()))
        })
    }

    /// A finger that is down already, or is one too many, is ignored.
    fn add(&mut self, id: isize, class: &ViewClass, dialect: Dialect) -> Option<(usize, Pinned<Object>)> {
        let limit = if dialect == Dialect::V2 { MAX_TOUCHES_V2 } else { MAX_TOUCHES };
        let index = self.0[..limit].iter().position(Option::is_none).filter(|_| self.find(id).is_none())?;
        let slot = Slot::default();
        (class.new_touch)(&slot);
        self.0[index] = Some((id, slot.replace(None)?));
        self.find(id)
    }
}

/// Updates the fingers' touches and delivers them as one event.
pub fn handle(cx: &mut Cx, phase: TouchPhase, fingers: impl IntoIterator<Item = Finger>, dialect: Dialect) {
    let Some(view) = current(cx) else { return };
    let layout = layout(cx);
    let down = cx.state::<FingersDown>();
    let mut changed = SmallVec::<[Pinned<Object>; MAX_TOUCHES]>::new();
    let mut lifted = SmallVec::<[_; MAX_TOUCHES]>::new();
    for Finger { id, position, force, max_force } in fingers {
        let found = if phase == TouchPhase::Began { down.add(id, view.class, dialect) } else { down.find(id) };
        let Some((index, touch)) = found else { continue };
        (view.class.place_touch)(&touch, index as i32, layout.frame_to_design(position), force, max_force);
        changed.push(touch);
        if matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled) {
            lifted.push(down.0[index].take());
        }
    }
    let touches: SmallVec<[&Object; MAX_TOUCHES]> = changed.iter().map(|touch| &**touch).collect();
    if !touches.is_empty() {
        (view.class.deliver_touches)(cx, view.object, phase as u32, touches.as_ptr(), touches.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::enter;
    use crate::host::testing::destroyed;
    use crate::view::testing::{calls, install};

    fn report(phase: TouchPhase, ids: &[isize], dialect: Dialect) -> Vec<String> {
        enter(|cx| handle(cx, phase, ids.iter().map(|&id| Finger { id, ..Finger::default() }), dialect));
        calls()
    }

    #[test]
    fn a_finger_takes_the_lowest_free_number() {
        install();
        assert_eq!(report(TouchPhase::Began, &[70, 80], Dialect::V3), ["touch 0", "touch 1", "phase 0 with 2"]);
        assert_eq!(report(TouchPhase::Ended, &[70], Dialect::V3), ["touch 0", "phase 2 with 1"]);
        assert_eq!(destroyed(), ["touch"]);
        assert_eq!(report(TouchPhase::Began, &[90], Dialect::V3), ["touch 0", "phase 0 with 1"]);
        assert_eq!(report(TouchPhase::Moved, &[80], Dialect::V3), ["touch 1", "phase 1 with 1"]);
    }

    #[test]
    fn unknown_repeated_and_surplus_fingers_are_ignored() {
        install();
        assert!(report(TouchPhase::Moved, &[1], Dialect::V2).is_empty());
        assert_eq!(report(TouchPhase::Began, &[1, 1, 2, 3, 4, 5, 6], Dialect::V2).last().unwrap(), "phase 0 with 5");
        assert!(report(TouchPhase::Cancelled, &[6], Dialect::V2).is_empty());
    }
}
