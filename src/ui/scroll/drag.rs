//! Moving with a finger.

use std::collections::VecDeque;
use std::sync::LazyLock;
use std::time::Instant;

use super::{ScrollDirection, ScrollEvent, ScrollWidget};
use crate::event::{Touch, TouchPhase};
use crate::geometry::Vec2;
use crate::host::{Cx, Dialect, dialect};
use crate::ui::{Widget, touch_location};
use crate::window;
use crate::{camera, hosting, view};

/// How many of a touch's last moves its speed is measured over.
const MOVES_KEPT: usize = 5;
/// A flick glides as far as it would have gone in this many seconds.
const FLING_SECONDS: f32 = 0.7;
/// In 2.x a flick starts at no more than this many points a second, and loses as many in each second.
pub(super) const CLASSIC_TOP_SPEED: f32 = 1000.0;
/// How far a touch on a child moves before it is a drag, in 2.x's points.
const CLASSIC_DRAG_THRESHOLD: f32 = 5.0;

/// The last moves of a touch, and the seconds that each took.
#[derive(Default)]
pub(super) struct Track {
    moves: VecDeque<(Vec2, f32)>,
    last_time: f64,
    /// The sum of the frames' steps.
    frame_time: f64,
}

impl Track {
    pub fn note_frame(&mut self, dt: f32) {
        self.frame_time += f64::from(dt);
    }

    fn add(&mut self, delta: Vec2, now: f64) {
        // 2.x measures the whole touch.
        if self.moves.len() == MOVES_KEPT && dialect() == Dialect::V3 {
            self.moves.pop_front();
        }
        self.moves.push_back((delta, (now - std::mem::replace(&mut self.last_time, now)) as f32));
    }

    fn velocity(&self, longest: f32) -> Vec2 {
        let (distance, seconds) = self.moves.iter().fold((Vec2::ZERO, 0.0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
        if seconds > 0.0 && seconds < longest { distance / seconds } else { Vec2::ZERO }
    }
}

impl ScrollWidget<'_> {
    /// 3.x's is the wall's clock in whole milliseconds, unless frames have given steps, with which a run repeats.
    fn now(&self, cx: &mut Cx) -> f64 {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        match dialect() == Dialect::V3 && hosting::with_director(cx, |_, director| director.follows_wall_clock()) {
            true => START.elapsed().as_millis() as f64 / 1000.0,
            false => self.internals.track.borrow().frame_time,
        }
    }

    /// The speed of the last touch, in points a second.
    pub fn velocity(&self) -> Vec2 {
        let track = self.internals.track.borrow();
        match dialect() {
            Dialect::V2 => {
                let mean = self.flatten(track.velocity(f32::INFINITY));
                mean / (mean.length() / CLASSIC_TOP_SPEED).max(1.0)
            }
            Dialect::V3 => track.velocity(self.flick_time.get()),
        }
    }

    pub(super) fn press(&self, cx: &mut Cx) {
        self.pressed.set(true);
        self.gliding.set(false);
        let now = self.now(cx);
        let mut track = self.internals.track.borrow_mut();
        track.moves.clear();
        track.last_time = now;
        self.touch_bars(true);
    }

    /// A touch's last move, in the view's space. In 3.x, `None` unless it began and ended within the view.
    pub fn last_move(&self, cx: &mut Cx, touch: &Touch) -> Option<[Vec2; 2]> {
        let points = [touch.trail.previous.get(), touch.trail.point.get()];
        let points = hosting::with_director(cx, |cx, director| points.map(|point| director.to_gl(cx, point)));
        let mut found = [None; 2];
        self.widget.through_hit_camera(cx, |cx| {
            found = points.map(|point| {
                let is_within = dialect() == Dialect::V2 || self.widget.virtuals().hit_test(cx, point);
                camera::point_in_node(cx, self.widget.node, point).filter(|_| is_within)
            });
            true
        });
        Some([found[0]?, found[1]?])
    }

    pub fn note_move(&self, cx: &mut Cx, delta: Vec2) {
        let now = self.now(cx);
        self.internals.track.borrow_mut().add(delta, now);
    }

    pub(super) fn follow(&self, cx: &mut Cx, touch: &Touch) {
        let Some([from, to]) = self.last_move(cx, touch) else { return };
        match self.widget.container_class() {
            Some(class) => (class.drag)(cx, self.widget.node, to - from),
            None => self.drag(cx, to - from),
        }
        self.note_move(cx, to - from);
    }

    /// One that bounces follows the finger beyond an edge: for a third of its size in 2.x, and at half speed in 3.x.
    pub fn drag(&self, cx: &mut Cx, mut delta: Vec2) {
        if self.bounces.get() && dialect() == Dialect::V2 {
            let (Vec2 { x, y }, reach) = (self.overshoot(cx, delta), self.widget.size() / 3.0);
            let excess = |overshoot: f32, reach: f32| overshoot - overshoot.max(-reach).min(reach);
            delta += Vec2::new(excess(x, reach.width), excess(y, reach.height));
        } else if self.bounces.get() {
            let (overshoot, halved) = (self.overshoot(cx, Vec2::ZERO), |by: f32| if by == 0.0 { 1.0 } else { 0.5 });
            delta = Vec2::new(delta.x * halved(overshoot.x), delta.y * halved(overshoot.y));
        } else {
            delta += self.overshoot(cx, delta);
        }
        let (area, [low, high]) = (self.inner.bounding_box(cx), self.bounds());
        let (start, end) = (area.origin + delta, area.max() + delta);
        let reached = [
            (ScrollEvent::ReachedBottom, delta.y > 0.0 && start.y >= low.y),
            (ScrollEvent::ReachedTop, delta.y < 0.0 && end.y <= high.y),
            (ScrollEvent::ReachedLeft, delta.x > 0.0 && start.x >= low.x),
            (ScrollEvent::ReachedRight, delta.x < 0.0 && end.x <= high.x),
        ];
        self.move_content(cx, delta, false);
        if delta != Vec2::ZERO {
            if !self.dragging.replace(true) {
                self.emit(cx, ScrollEvent::DragBegan);
            }
            self.emit(cx, ScrollEvent::Dragged);
        }
        self.emit_those(cx, reached.into_iter());
    }

    pub(super) fn release(&self, cx: &mut Cx, touch: &Touch) {
        if let Some([from, to]) = self.last_move(cx, touch) {
            self.note_move(cx, to - from);
        }
        self.pressed.set(false);
        let velocity = self.velocity();
        if !self.bounce_back(cx) && self.has_inertia.get() && velocity != Vec2::ZERO {
            let classic_seconds = velocity.length() / CLASSIC_TOP_SPEED / 2.0;
            self.fling(cx, velocity * if dialect() == Dialect::V2 { classic_seconds } else { FLING_SECONDS }, velocity);
        }
        self.touch_bars(false);
        if self.dragging.replace(false) {
            self.emit(cx, ScrollEvent::DragEnded);
        }
    }

    /// Lets go of the finger.
    pub fn stop_drag(&self, cx: &mut Cx) {
        if self.dragging.replace(false) {
            self.touch_bars(false);
            self.pressed.set(false);
            self.bounce_back(cx);
            self.emit(cx, ScrollEvent::DragEnded);
        }
    }

    /// A touch on a child is the child's until it has moved far enough to be a drag.
    pub(super) fn follow_through_child(&self, cx: &mut Cx, phase: TouchPhase, child: Widget<'_>, touch: &Touch) {
        if self.direction() == ScrollDirection::None {
            return;
        }
        let point = touch_location(cx, touch);
        match phase {
            TouchPhase::Began => {
                self.layout.intercepting.set(true);
                self.widget.touch_began.set(point);
            }
            TouchPhase::Moved => {
                self.widget.touch_moved.set(point);
                let moved = point - child.touch_began.get();
                let is_drag = match dialect() {
                    Dialect::V2 => moved.length() > CLASSIC_DRAG_THRESHOLD,
                    Dialect::V3 => inches(cx, self.flatten(moved)) > self.drag_threshold.get(),
                };
                if !is_drag {
                    return;
                }
                child.set_highlighted(cx, false);
            }
            TouchPhase::Ended | TouchPhase::Cancelled => self.widget.touch_ended.set(point),
        }
        self.handle_touch(cx, phase, touch);
        // Otherwise the view is about to get the same touch itself.
        if phase.is_last() && child.swallows() {
            self.layout.intercepting.set(false);
        }
    }
}

fn inches(cx: &mut Cx, distance: Vec2) -> f32 {
    let scale = view::layout(cx).scale;
    Vec2::new(distance.x * scale.x, distance.y * scale.y).length() / window::get(cx).dpi() as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn speed_is_that_of_the_last_moves_if_they_were_quick() {
        let mut track = Track::default();
        track.add(Vec2::new(900.0, 0.0), 4.0);
        assert_eq!(track.velocity(0.5), Vec2::ZERO);
        (1..=5).for_each(|step| track.add(Vec2::new(10.0, -5.0), 4.0 + f64::from(step) / 16.0));
        assert_eq!([track.velocity(0.5), track.velocity(0.25)], [Vec2::new(160.0, -80.0), Vec2::ZERO]);
    }
}
