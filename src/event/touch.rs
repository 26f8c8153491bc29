//! A finger on the screen, and the rule by which a listener comes to follow it.

use std::cell::Cell;

use crate::geometry::Vec2;
use crate::host::{Counted, Cx, Dialect, Object, dialect};

/// A step in the life of a touch.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    /// It has gone down.
    Began,
    /// It has moved while down.
    Moved,
    /// It has lifted.
    Ended,
    /// The system has taken it away.
    Cancelled,
}

impl TouchPhase {
    pub(crate) fn from_number(number: u32) -> Option<Self> {
        [Self::Began, Self::Moved, Self::Ended, Self::Cancelled].get(number as usize).copied()
    }

    pub(crate) fn is_last(self) -> bool {
        matches!(self, Self::Ended | Self::Cancelled)
    }
}

/// Where a finger or the cursor has been, in the view's space.
#[repr(C)]
#[derive(Default)]
pub struct Trail {
    pub start: Cell<Vec2>,
    pub previous: Cell<Vec2>,
    pub point: Cell<Vec2>,
    started: Cell<bool>,
}

impl Trail {
    pub fn move_to(&self, point: Vec2) {
        self.previous.set(self.point.replace(point));
        if !self.started.replace(true) {
            self.start.set(point);
        }
    }
}

/// The start of a `Touch` or `CCTouch`.
#[repr(C)]
pub struct Touch {
    object: Object,
    pub id: Cell<i32>,
    pub trail: Trail,
}

impl Counted for Touch {
    fn object(&self) -> &Object {
        &self.object
    }
}

impl Touch {
    pub fn new(object: Object) -> Self {
        Self { object, id: Cell::default(), trail: Trail::default() }
    }

    /// A new touch's previous point is its first one in 3.x, and the origin in 2.x.
    pub fn set_info(&self, id: i32, point: Vec2) {
        if dialect() == Dialect::V3 && !self.trail.started.get() {
            self.trail.move_to(point);
        }
        self.id.set(id);
        self.trail.move_to(point);
    }
}

/// One that takes touches one by one, together with the touch that is on offer.
pub(super) trait Claimant {
    /// Calls the game. For a touch that begins, the result says whether it wants to follow it.
    fn deliver(&self, cx: &mut Cx, phase: TouchPhase) -> bool;
    fn has_claim(&self, cx: &mut Cx) -> bool;
    fn set_claim(&self, cx: &mut Cx, claimed: bool);
    fn swallows(&self) -> bool;

    /// Returns whether the touch was swallowed.
    fn offer(&self, cx: &mut Cx, phase: TouchPhase) -> bool {
        if phase == TouchPhase::Began {
            if !self.deliver(cx, phase) {
                return false;
            }
            self.set_claim(cx, true);
        } else {
            if !self.has_claim(cx) {
                return false;
            }
            self.deliver(cx, phase);
            if phase.is_last() {
                self.set_claim(cx, false);
            }
        }
        self.swallows()
    }
}
