//! A minus and a plus, which repeat while they are held.

use std::cell::Cell;

use super::Control;
use super::base::{ControlEvent, show_pressed};
use super::nodes::{adopt, box_of, middle_of, place, size_of};
use crate::color::Rgb;
use crate::event::{Touch, TouchPhase};
use crate::geometry::{Size, Vec2};
use crate::host::{Cx, Slot};
use crate::node::Node;

const USABLE_SIGN: Rgb = Rgb::new(55, 55, 55);
const SPENT_SIGN: Rgb = Rgb::new(147, 147, 147);
/// Until this many ticks have passed, only every third one steps.
const SLOW_TICKS: i32 = 12;

// The values of `ControlStepper::Part` and `CCControlStepperPart`.
const MINUS: i32 = 0;
const PLUS: i32 = 1;
const NEITHER: i32 = 2;

#[repr(C)]
pub struct ControlStepperClass {
    pub set_value: extern "C-unwind" fn(&mut Cx, &Node, value: f64),
    pub set_value_and_send: extern "C-unwind" fn(&mut Cx, &Node, value: f64, send: bool),
    pub start_repeating: extern "C-unwind" fn(&mut Cx, &Node),
    pub stop_repeating: extern "C-unwind" fn(&mut Cx, &Node),
}

/// A view of a `ControlStepper` or `CCControlStepper`. In each pair the minus comes first.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ControlStepper<'a> {
    pub control: Control<'a>,
    pub class: &'a ControlStepperClass,
    pub keys: [&'a Slot<Node>; 2],
    pub signs: [&'a Slot<Node>; 2],
    pub value: &'a Cell<f64>,
    pub is_inside: &'a Cell<bool>,
    pub held_key: &'a Cell<i32>,
    pub ticks: &'a Cell<i32>,
    pub ends: [f64; 2],
    pub step: f64,
    pub wraps: bool,
    pub repeats: bool,
    /// It reports each repeat.
    pub is_continuous: bool,
}

impl ControlStepper<'_> {
    pub fn assemble(self, cx: &mut Cx) -> bool {
        let node = self.control.node;
        let Some([minus, plus]) = Control::require("ControlStepper", self.keys) else { return false };
        let (first, second) = (size_of(cx, &minus), size_of(cx, &plus));
        minus.dispatch().set_position(cx, first.at(Vec2::MIDDLE));
        plus.dispatch().set_position(cx, Vec2::new(first.width + second.width / 2.0, first.height / 2.0));
        for (key, sign) in [&minus, &plus].into_iter().zip(self.signs) {
            adopt(cx, node, key);
            if let Some(sign) = sign.get() {
                let middle = middle_of(cx, key);
                place(cx, &sign, Vec2::MIDDLE, middle);
                adopt(cx, key, &sign);
            }
        }
        self.tint_signs(cx);
        node.set_ignore_anchor(false);
        // cocos2d-x takes the plus's height for its width, and games' layouts rest on that.
        let height = box_of(cx, &minus).merged(box_of(cx, &plus)).size.height;
        node.dispatch().set_content_size(cx, Size::new(first.width + second.height, height));
        true
    }

    fn tint_signs(self, cx: &mut Cx) {
        for (sign, end) in self.signs.into_iter().zip(self.ends) {
            let color = if !self.wraps && self.value.get() == end { SPENT_SIGN } else { USABLE_SIGN };
            sign.get().inspect(|sign| sign.dispatch().set_color(cx, color));
        }
    }

    pub fn store_value(self, cx: &mut Cx, value: f64, send: bool) {
        let [minimum, maximum] = self.ends;
        self.value.set(match value {
            _ if value < minimum => self.ends[usize::from(self.wraps)],
            _ if value > maximum => self.ends[usize::from(!self.wraps)],
            _ => value,
        });
        self.tint_signs(cx);
        if send {
            self.control.send(cx, ControlEvent::ValueChanged);
        }
    }

    fn value_after(self, key: i32) -> f64 {
        self.value.get() + if key == MINUS { -self.step } else { self.step }
    }

    pub fn tick(self, cx: &mut Cx) {
        self.ticks.update(|ticks| ticks.saturating_add(1));
        let (ticks, key) = (self.ticks.get(), self.held_key.get());
        if key != NEITHER && (ticks >= SLOW_TICKS || ticks % 3 == 0) {
            (self.class.set_value_and_send)(cx, self.control.node, self.value_after(key), self.is_continuous);
        }
    }

    fn key_at(self, cx: &mut Cx, point: Vec2) -> i32 {
        if self.keys[0].get().is_some_and(|minus| point.x < size_of(cx, &minus).width) { MINUS } else { PLUS }
    }

    /// A key that has nowhere to go does not go down.
    pub fn press_at(self, cx: &mut Cx, point: Vec2) {
        let key = self.key_at(cx, point);
        let has_room = if key == MINUS { self.value.get() > self.ends[0] } else { self.value.get() < self.ends[1] };
        self.hold(cx, if has_room { key } else { NEITHER });
    }

    fn hold(self, cx: &mut Cx, held: i32) {
        self.held_key.set(held);
        for (sprite, key) in self.keys.into_iter().zip([MINUS, PLUS]) {
            show_pressed(cx, sprite.get().as_deref(), key == held);
        }
    }

    /// For a touch that begins, returns whether the stepper follows it.
    pub fn on_touch(self, cx: &mut Cx, phase: TouchPhase, touch: &Touch) -> bool {
        let (control, node) = (self.control, self.control.node);
        if phase == TouchPhase::Began && !control.accepts(cx, touch) {
            return false;
        }
        let is_inside = phase == TouchPhase::Began || control.is_inside(cx, touch);
        let (point, is_held) = (control.locate(cx, touch), is_inside && !phase.is_last());
        if is_held {
            self.press_at(cx, point)
        } else {
            self.hold(cx, NEITHER)
        }
        let was_held = self.is_inside.replace(is_held) && phase != TouchPhase::Began;
        if self.repeats && is_held != was_held {
            (if is_held { self.class.start_repeating } else { self.class.stop_repeating })(cx, node);
        }
        if phase == TouchPhase::Ended && is_inside {
            let key = self.key_at(cx, point);
            (self.class.set_value)(cx, node, self.value_after(key));
        }
        true
    }
}
