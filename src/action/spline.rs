//! Cardinal splines through a list of points.

use std::cell::{Cell, OnceCell};

use super::{Action, Behavior, Playback, is_v2};
use crate::geometry::Vec2;
use crate::host::{Cx, Object, Slot};
use crate::node::Node;

/// A place between the middle two of four points. A tension of one half gives a Catmull-Rom curve.
pub fn cardinal_spline_at([a, b, c, d]: [Vec2; 4], tension: f32, time: f32) -> Vec2 {
    let (square, cube) = (time * time, time * time * time);
    let slack = (1.0 - tension) / 2.0;
    let handover = 3.0 * square - 2.0 * cube;
    let (leaving, arriving) = (slack * (cube - 2.0 * square + time), slack * (cube - square));
    a * -leaving + b * (1.0 - handover - arriving) + c * (handover + leaving) + d * arriving
}

/// A run along a spline, apart from its points.
#[repr(C)]
#[derive(Default)]
pub struct SplinePath {
    /// The time from one point to the next.
    span: Cell<f32>,
    pub tension: Cell<f32>,
    previous: Cell<Vec2>,
    /// How far others have moved the target.
    drift: Cell<Vec2>,
    start: Cell<Vec2>,
    /// Otherwise the points are measured from where the target starts.
    pub has_goal: Cell<bool>,
}

impl SplinePath {
    fn prepare(&self, cx: &mut Cx, target: &Node, count: usize) {
        if count == 0 {
            log::error!("CardinalSpline: there are no points to follow");
        }
        self.span.set(1.0 / (count as f32 - 1.0));
        self.start.set(target.dispatch().position(cx));
        self.previous.set(self.start.get());
        self.drift.set(Vec2::default());
    }

    fn at(&self, count: usize, point: impl Fn(usize) -> Vec2, time: f32) -> Option<Vec2> {
        let (last, span) = (count.checked_sub(1)?, self.span.get());
        let (leg, along) = if time == 1.0 || last == 0 {
            (last as isize, 1.0)
        } else {
            let leg = (time / span) as isize;
            (leg, (time - span * leg as f32) / span)
        };
        // 2.x's indices are unsigned, so for it the point before the first is the last.
        let before_first = if is_v2() { last } else { 0 };
        let index = |step| usize::try_from(leg.saturating_add(step)).map_or(before_first, |index| index.min(last));
        Some(cardinal_spline_at([-1, 0, 1, 2].map(|step| point(index(step))), self.tension.get(), along))
    }

    /// As in cocos2d-x, the drift counts only in a frame that adds to it.
    fn drifted(&self, cx: &mut Cx, target: &Node, position: Vec2) -> Vec2 {
        let pushed = target.dispatch().position(cx) - self.previous.get();
        if pushed == Vec2::default() {
            return position;
        }
        self.drift.set(self.drift.get() + pushed);
        position + self.drift.get()
    }

    /// What the virtual `updatePosition` does.
    pub fn place(&self, cx: &mut Cx, target: &Node, position: Vec2) {
        self.previous.set(if self.has_goal.get() { position } else { position + self.start.get() });
        target.dispatch().set_position(cx, self.previous.get());
    }

    /// Copies the settings, and turns `points` into the copy's.
    fn fill(&self, copy: &Self, points: &mut [Vec2], playback: Playback) {
        copy.tension.set(self.tension.get());
        copy.has_goal.set(self.has_goal.get());
        if playback == Playback::Forward {
            return;
        }
        points.reverse();
        if let (false, Some(&end), Some(&first)) = (self.has_goal.get(), points.first(), points.last()) {
            points.iter_mut().for_each(|point| *point -= end + first);
        }
    }
}

#[derive(Default)]
pub struct Spline {
    path: SplinePath,
    points: OnceCell<Vec<Vec2>>,
}

impl Spline {
    pub fn new(points: Vec<Vec2>, tension: f32, has_goal: bool) -> Self {
        let path = SplinePath { tension: tension.into(), has_goal: has_goal.into(), ..SplinePath::default() };
        Self { path, points: points.into() }
    }

    fn points(&self) -> &[Vec2] {
        self.points.get().map_or(&[], Vec::as_slice)
    }
}

impl Behavior for Spline {
    fn prepare(&self, cx: &mut Cx, target: &Node) {
        self.path.prepare(cx, target, self.points().len());
    }

    fn apply(&self, cx: &mut Cx, target: &Node, time: f32) {
        if let Some(position) = self.path.at(self.points().len(), |index| self.points()[index], time) {
            let position = self.path.drifted(cx, target, position);
            self.path.place(cx, target, position);
        }
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        let mut points = self.points().to_vec();
        self.path.fill(&copy.path, &mut points, playback);
        copy.points.set(points).ok()
    }
}

/// How the engine reaches a host's spline and its array of points.
#[repr(C)]
pub struct SplineClass {
    pub count: extern "C" fn(points: &Object) -> usize,
    pub point: extern "C" fn(points: &Object, index: usize) -> Vec2,
    /// Gives the action a new array.
    pub set_points: extern "C-unwind" fn(&mut Cx, &Action, points: *const Vec2, count: usize),
    pub update_position: extern "C-unwind" fn(&mut Cx, &Action, position: Vec2),
}

/// A spline whose points stay in the host's array, which the game may change while it runs.
#[repr(C)]
#[derive(Default)]
pub struct HostSpline {
    class: Option<&'static SplineClass>,
    points: Slot<Object>,
    pub path: SplinePath,
}

impl HostSpline {
    /// How many points there are, and a way to read them.
    fn points(&self) -> Option<(usize, impl Fn(usize) -> Vec2)> {
        let (class, points) = (self.class?, self.points.get()?);
        Some(((class.count)(&points), move |index| (class.point)(&points, index)))
    }
}

impl Behavior for HostSpline {
    fn prepare(&self, cx: &mut Cx, target: &Node) {
        self.path.prepare(cx, target, self.points().map_or(0, |(count, _)| count));
    }

    fn update(&self, cx: &mut Cx, action: &Action, time: f32) {
        let position = self.points().and_then(|(count, point)| self.path.at(count, point, time));
        if let (Some(class), Some(target), Some(position)) = (self.class, action.target.get(), position) {
            let position = self.path.drifted(cx, &target, position);
            (class.update_position)(cx, action, position);
        }
    }

    fn fill(&self, cx: &mut Cx, copy: &Self, action: &Action, playback: Playback) -> Option<()> {
        let (count, point) = self.points()?;
        let mut points: Vec<_> = (0..count).map(point).collect();
        self.path.fill(&copy.path, &mut points, playback);
        (copy.class?.set_points)(cx, action, points.as_ptr(), points.len());
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const POINTS: [Vec2; 3] = [Vec2::new(0.0, 0.0), Vec2::new(10.0, 0.0), Vec2::new(10.0, 20.0)];

    fn path(has_goal: bool) -> SplinePath {
        SplinePath { span: 0.5.into(), tension: 0.5.into(), has_goal: has_goal.into(), ..SplinePath::default() }
    }

    #[test]
    fn a_spline_passes_through_its_points() {
        let passed = [0.0, 0.5, 1.0].map(|time| path(true).at(3, |index| POINTS[index], time));
        assert_eq!(passed, POINTS.map(Some));
    }

    #[test]
    fn one_point_is_a_place_and_none_is_nowhere() {
        assert_eq!(path(true).at(1, |_| POINTS[2], 0.25), Some(POINTS[2]));
        assert_eq!(path(true).at(0, |_| unreachable!(), 0.25), None);
    }

    #[test]
    fn a_relative_spline_is_reversed_from_its_end() {
        let mut points = POINTS;
        path(false).fill(&SplinePath::default(), &mut points, Playback::Reverse);
        assert_eq!(points, [Vec2::new(0.0, 0.0), Vec2::new(0.0, -20.0), Vec2::new(-10.0, -20.0)]);
    }
}
