//! One finger drags a scroll view, and two pinch it.

use smallvec::SmallVec;

use super::{ScrollTimer, Scroller, ScrollerNode};
use crate::control::nodes::{has_visible_parents, location_in};
use crate::event::{Touch, TouchPhase};
use crate::geometry::Vec2;
use crate::host::{Counted, Cx, Dialect, Pinned, dialect};
use crate::ui::touch_location;
use crate::view;
use crate::window;

/// A finger that has moved less than this is still tapping.
const SLOP_INCHES: f32 = 7.0 / 160.0;
/// How much of a drag beyond an end 3.x follows.
const RESISTANCE: f32 = 0.35;

impl ScrollerNode<'_> {
    /// For a touch that begins, returns whether the view follows it.
    pub fn on_touch(self, cx: &mut Cx, phase: TouchPhase, touch: &Touch) -> bool {
        let is_visible = self.node.dispatch().is_visible(cx);
        match (phase, self.touches().iter().position(|other| other.is(touch))) {
            (TouchPhase::Began, _) => return is_visible && self.begin(cx, touch),
            (TouchPhase::Moved, Some(_)) if is_visible => self.follow(cx),
            (TouchPhase::Ended | TouchPhase::Cancelled, Some(index)) => {
                let is_thrown = phase == TouchPhase::Ended && self.touches().len() == 1 && self.moved.get();
                self.forget_touch(index);
                if is_thrown && is_visible {
                    self.set_timer(cx, ScrollTimer::Coasting, true);
                }
            }
            _ => {}
        }
        if phase.is_last() && self.touches().is_empty() {
            self.forget_touches();
        }
        false
    }

    pub(super) fn touches(self) -> SmallVec<[Pinned<Touch>; 3]> {
        match self.engine.class.touches {
            Some(list) => (0..).map_while(|index| (list.get)(self.node, index)).map(Touch::pin).collect(),
            None => self.engine.touches.borrow().iter().map(|touch| touch.pin()).collect(),
        }
    }

    fn forget_touch(self, index: usize) {
        match self.engine.class.touches {
            Some(list) => (list.erase)(self.node, index),
            None => drop(self.engine.touches.borrow_mut().remove(index)),
        }
    }

    pub fn forget_touches(self) {
        (0..self.touches().len()).rev().for_each(|index| self.forget_touch(index));
        self.engine.touches.take();
        self.dragging.set(false);
        self.moved.set(false);
    }

    fn begin(self, cx: &mut Cx, touch: &Touch) -> bool {
        let (point, fingers) = (touch_location(cx, touch), self.touches());
        let is_hidden = dialect() == Dialect::V3 && !has_visible_parents(cx, self.node);
        if is_hidden || fingers.len() > 2 || self.moved.get() || !self.on_screen(cx).contains(point) {
            return false;
        }
        if !fingers.iter().any(|other| other.is(touch)) {
            self.engine.touches.borrow_mut().push(touch.retain());
            self.engine.class.touches.inspect(|list| (list.push)(self.node, touch));
        }
        match &self.touches()[..] {
            [only] => {
                self.touch_point.set(location_in(cx, self.node, only));
                self.dragging.set(true);
                self.velocity.set(Vec2::ZERO);
                self.pinch_length.set(0.0);
            }
            [first, second] => {
                self.touch_point.set((location_in(cx, self.node, first) + location_in(cx, self.node, second)) / 2.0);
                self.pinch_length.set(self.span(cx, first, second));
                self.dragging.set(false);
            }
            _ => {}
        }
        true
    }

    fn follow(self, cx: &mut Cx) {
        match (&self.touches()[..], self.dragging.get()) {
            ([only], true) => self.drag(cx, only),
            ([first, second], false) => {
                let zoom = self.zoom(cx) * self.span(cx, first, second) / self.pinch_length.get();
                self.set_zoom(cx, zoom);
            }
            _ => {}
        }
    }

    fn span(self, cx: &mut Cx, first: &Touch, second: &Touch) -> f32 {
        let Some(container) = self.container.get() else { return 0.0 };
        (location_in(cx, &container, first) - location_in(cx, &container, second)).length()
    }

    fn drag(self, cx: &mut Cx, touch: &Touch) {
        let point = location_in(cx, self.node, touch);
        let mut step = match point - self.touch_point.get() {
            step if self.direction.get() == Scroller::HORIZONTAL => Vec2::new(step.x, 0.0),
            step if self.direction.get() == Scroller::VERTICAL => Vec2::new(0.0, step.y),
            step => step,
        };
        if !self.moved.get() {
            if inches(cx, step.length()) < SLOP_INCHES {
                return;
            }
            // The move that starts a drag does not scroll, so the content does not jump.
            step = Vec2::ZERO;
        }
        self.touch_point.set(point);
        self.moved.set(true);

        let offset = self.offset(cx);
        if dialect() == Dialect::V3 {
            let [min, max] = self.offset_limits(cx);
            let share = |offset, min, max| if (min..=max).contains(&offset) { 1.0 } else { RESISTANCE };
            step = Vec2::new(step.x * share(offset.x, min.x, max.x), step.y * share(offset.y, min.y, max.y));
        } else if !self.on_screen(cx).contains(touch_location(cx, touch)) {
            return;
        }
        self.velocity.set(step);
        self.set_offset(cx, offset + step);
    }
}

fn inches(cx: &mut Cx, points: f32) -> f32 {
    let scale = view::layout(cx).scale;
    (points * (scale.x + scale.y) / 2.0 / window::get(cx).dpi() as f32).abs()
}
