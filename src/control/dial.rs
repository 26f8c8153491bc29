//! The potentiometer: a knob that a finger turns, within a ring that fills.

use std::cell::Cell;

use super::Control;
use super::base::{ControlEvent, ControlRange, show_pressed};
use super::nodes::{adopt, adopt_at, middle_of, size_of};
use crate::event::{Touch, TouchPhase};
use crate::geometry::Vec2;
use crate::host::{Cx, Slot};
use crate::node::Node;
use crate::progress::ProgressTimer;

/// A view of a `ControlPotentiometer` or `CCControlPotentiometer`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ControlDial<'a> {
    pub control: Control<'a>,
    pub range: ControlRange<'a>,
    pub knob: &'a Slot<Node>,
    pub ring: &'a Slot<Node>,
    pub last_point: &'a Cell<Vec2>,
}

/// How far clockwise the first direction is from the second, each measured from straight up.
pub fn degrees_between(first: Vec2, second: Vec2) -> f32 {
    (first.x.atan2(first.y) - second.x.atan2(second.y)).to_degrees()
}

impl ControlDial<'_> {
    pub fn assemble(self, cx: &mut Cx, track: &Slot<Node>) -> bool {
        let node = self.control.node;
        let Some([knob, ring, track]) = Control::require("ControlPotentiometer", [self.knob, self.ring, track]) else {
            return false;
        };
        let (center, size) = (self.center(cx), size_of(cx, &track));
        knob.dispatch().set_position(cx, center);
        adopt_at(cx, node, &knob, 2);
        adopt_at(cx, node, &ring, 1);
        adopt(cx, node, &track);
        node.dispatch().set_content_size(cx, size);
        self.range.reset();
        self.set_value(cx, 0.0);
        true
    }

    fn center(self, cx: &mut Cx) -> Vec2 {
        self.ring.get().map_or(Vec2::ZERO, |ring| ring.dispatch().position(cx))
    }

    pub fn set_value(self, cx: &mut Cx, value: f32) {
        self.range.store(value);
        let turn = self.range.fraction();
        self.ring
            .get()
            .as_deref()
            .and_then(Node::part::<ProgressTimer>)
            .inspect(|ring| ring.set_percentage(turn * 100.0));
        self.knob.get().inspect(|knob| knob.dispatch().set_rotation(cx, turn * 360.0));
        self.control.send(cx, ControlEvent::ValueChanged);
    }

    /// Setting one end sends the value to the other.
    pub fn set_end(self, cx: &mut Cx, is_maximum: bool, end: f32) {
        self.range.set_end(is_maximum, end);
        self.set_value(cx, if is_maximum { self.range.minimum } else { self.range.maximum }.get());
    }

    pub fn covers(self, cx: &mut Cx, touch: &Touch) -> bool {
        let half = middle_of(cx, self.control.node);
        (self.control.locate(cx, touch) - self.center(cx)).length() < half.x.min(half.y)
    }

    /// For a touch that begins, returns whether the knob follows it.
    pub fn on_touch(self, cx: &mut Cx, phase: TouchPhase, touch: &Touch) -> bool {
        let follows = phase != TouchPhase::Began || self.control.accepts(cx, touch);
        if follows {
            let point = self.control.locate(cx, touch);
            self.turn(cx, phase, point);
        }
        follows
    }

    pub fn turn(self, cx: &mut Cx, phase: TouchPhase, point: Vec2) {
        let (center, from) = (self.center(cx), self.last_point.replace(point));
        if phase == TouchPhase::Moved {
            let turns = degrees_between(point - center, from - center) / 360.0;
            let shortest = if turns.abs() > 0.5 { turns - turns.signum() } else { turns };
            self.set_value(cx, self.range.value.get() + shortest * self.range.span());
        } else {
            (self.control.class.set_selected)(cx, self.control.node, phase == TouchPhase::Began);
            show_pressed(cx, self.knob.get().as_deref(), phase == TouchPhase::Began);
        }
    }
}
