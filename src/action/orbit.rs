//! Seeing a node from an eye that goes round it.

use std::cell::Cell;
use std::f32::consts::PI;

use glam::Vec3;

use super::motion::vector;
use super::{Action, Behavior, Playback, is_v2};
use crate::host::Cx;
use crate::node::{Look, Node};

/// A number that changes steadily. One that starts as NaN starts from wherever the eye is.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct OrbitRange {
    pub start: f32,
    pub change: f32,
}

/// Where an eye is, seen from what it faces.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Bearing {
    /// In multiples of the usual distance.
    pub radius: f32,
    /// Radians away from the z axis.
    pub zenith: f32,
    /// Radians about the z axis, from the x axis.
    pub azimuth: f32,
}

impl Bearing {
    fn of(look: &Look) -> Self {
        let offset = vector(&look.eye) - vector(&look.center);
        let nonzero = |length: f32| if length == 0.0 { Look::EYE_DISTANCE } else { length };
        let (distance, rise) = (nonzero(offset.length()), (offset.y / nonzero(offset.truncate().length())).asin());
        let azimuth = if offset.x < 0.0 { PI - rise } else { rise };
        Self { radius: distance / Look::EYE_DISTANCE, zenith: (offset.z / distance).acos(), azimuth }
    }

    fn offset(self) -> Vec3 {
        let ((outward, z), (y, x)) = (self.zenith.sin_cos(), self.azimuth.sin_cos());
        Vec3::new(outward * x, outward * y, z) * (self.radius * Look::EYE_DISTANCE)
    }
}

/// An `ActionCamera`, which leaves the eye to a subclass, or an `OrbitCamera`.
#[repr(C)]
#[derive(Default)]
pub struct OrbitAction {
    /// In 2.x, where the target has a look of its own, this is what that was at the start.
    look: Look,
    /// The radius, and the zenith and the azimuth in degrees.
    ranges: Cell<[OrbitRange; 3]>,
    orbits: Cell<bool>,
}

impl OrbitAction {
    pub fn new(radius: OrbitRange, zenith: OrbitRange, azimuth: OrbitRange) -> Self {
        Self { look: Look::default(), ranges: Cell::new([radius, zenith, azimuth]), orbits: Cell::new(true) }
    }

    pub fn bearing(&self, target: Option<&Node>) -> Bearing {
        Bearing::of(target.filter(|_| is_v2()).map_or(&self.look, Node::look))
    }

    /// 3.x turns the target through its additional transform.
    pub fn turn(&self, target: &Node) {
        target.set_additional_transform(self.look.transform_about(target.anchor_in_points.get()));
    }

    /// Undoes what an orbit has done to a node.
    pub fn straighten(target: &Node) {
        match target.existing_look() {
            Some(look) => look.copy_from(&Look::default()),
            None => target.clear_additional_transform(),
        }
    }
}

impl Behavior for OrbitAction {
    fn prepare(&self, _: &mut Cx, target: &Node) {
        if is_v2() && !self.orbits.get() {
            self.look.copy_from(target.look());
        }
        let (Bearing { radius, zenith, azimuth }, mut ranges) = (self.bearing(Some(target)), self.ranges.get());
        for (range, present) in ranges.iter_mut().zip([radius, zenith.to_degrees(), azimuth.to_degrees()]) {
            if range.start.is_nan() {
                range.start = present;
            }
        }
        self.ranges.set(ranges);
    }

    fn apply(&self, _: &mut Cx, target: &Node, time: f32) {
        if !self.orbits.get() {
            return;
        }
        let [radius, zenith, azimuth] = self.ranges.get().map(|range| range.start + range.change * time);
        let bearing = Bearing { radius, zenith: zenith.to_radians(), azimuth: azimuth.to_radians() };
        let eye = (vector(&self.look.center) + bearing.offset()).into();
        if is_v2() {
            target.look().eye.set(eye);
        } else {
            self.look.eye.set(eye);
            self.turn(target);
        }
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        let reversed = |range: OrbitRange| OrbitRange { start: range.start + range.change, change: -range.change };
        copy.ranges.set(playback.pick(self.ranges.get(), self.ranges.get().map(reversed)));
        copy.orbits.set(self.orbits.get());
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_eye_has_the_bearing_at_which_it_was_put() {
        let look = Look::default();
        look.eye.set(Bearing { radius: 2.0, zenith: 1.0, azimuth: 2.5 }.offset().into());
        let Bearing { radius, zenith, azimuth } = Bearing::of(&look);
        assert!(Vec3::new(radius, zenith, azimuth).abs_diff_eq(Vec3::new(2.0, 1.0, 2.5), 1e-4));
    }
}
