//! The colour picker: a ring of hues around a disc of shades. Its measures are those of the sheet that games ship.

use std::cell::Cell;
use std::ops::Range;

use super::base::ControlEvent;
use super::nodes::box_of;
use super::{Control, Hsv};
use crate::color::Rgb;
use crate::event::{Touch, TouchPhase};
use crate::geometry::{Size, Vec2};
use crate::host::{Cx, Slot};
use crate::node::Node;

/// How far within the ring's edge its marker runs.
const MARKER_INSET: f32 = 15.0;
/// Where the ring takes touches, in the picker's space.
const RING_CENTER: Vec2 = Vec2::new(-10.0, 0.0);
const RING_RADII: Range<f32> = 59.0..80.0;

/// A round picture with a marker on it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct PickerDisc<'a> {
    pub control: Control<'a>,
    pub background: Option<&'a Node>,
    pub marker: Option<&'a Node>,
    /// The picture's bottom left.
    pub corner: Vec2,
}

impl PickerDisc<'_> {
    fn center_and_radius(self, cx: &mut Cx) -> (Vec2, f32) {
        let size = self.background.map_or(Size::ZERO, |background| box_of(cx, background).size);
        (self.corner + size.at(Vec2::MIDDLE), size.width / 2.0)
    }

    fn mark(self, cx: &mut Cx, point: Vec2) {
        self.marker.inspect(|marker| marker.dispatch().set_position(cx, point));
    }

    /// The point of a touch that moves, or that begins while the picker takes touches.
    pub fn point_of(self, cx: &mut Cx, phase: TouchPhase, touch: &Touch) -> Option<Vec2> {
        (phase == TouchPhase::Moved || phase == TouchPhase::Began && self.control.is_ready(cx))
            .then(|| self.control.locate(cx, touch))
    }
}

/// A view of a `ControlHuePicker` or `CCControlHuePicker`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HuePicker<'a> {
    pub disc: PickerDisc<'a>,
    pub hue: &'a Cell<f32>,
    pub fraction: &'a Cell<f32>,
    pub set_hue: extern "C-unwind" fn(&mut Cx, &Node, degrees: f32),
}

impl HuePicker<'_> {
    /// Red is on the left, and the hues go round anticlockwise.
    pub fn set_fraction(self, cx: &mut Cx, fraction: f32) {
        self.fraction.set(fraction);
        self.hue.set(fraction * 360.0);
        let (center, radius) = self.disc.center_and_radius(cx);
        // A grey has no hue.
        let (y, x) = if fraction.is_nan() { (0.0, -1.0) } else { (self.hue.get() - 180.0).to_radians().sin_cos() };
        self.disc.mark(cx, center + Vec2::new(x, y) * (radius - MARKER_INSET));
    }

    pub fn point_at(self, cx: &mut Cx, point: Vec2) {
        let (direction, control) = (point - self.disc.center_and_radius(cx).0, self.disc.control);
        (self.set_hue)(cx, control.node, direction.y.atan2(direction.x).to_degrees() + 180.0);
        control.send(cx, ControlEvent::ValueChanged);
    }

    /// Says whether the point is on the ring.
    pub fn pick(self, cx: &mut Cx, point: Vec2) -> bool {
        let is_on_ring = RING_RADII.contains(&(point - RING_CENTER).length());
        if is_on_ring {
            self.point_at(cx, point);
        }
        is_on_ring
    }
}

/// A view of a `ControlSaturationBrightnessPicker` or its 2.x counterpart.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ShadePicker<'a> {
    pub disc: PickerDisc<'a>,
    pub saturation: &'a Cell<f32>,
    pub brightness: &'a Cell<f32>,
    /// The shades lie in a square within the disc. Saturation falls to the right, and brightness rises upwards.
    pub square_offset: f32,
    pub square_side: f32,
}

impl ShadePicker<'_> {
    fn square_corner(self) -> Vec2 {
        self.disc.corner + Vec2::ONE * self.square_offset
    }

    pub fn show_hue(self, cx: &mut Cx, hsv: Hsv) {
        let color = Hsv { s: 1.0, v: 1.0, ..hsv }.color();
        self.disc.background.inspect(|background| background.dispatch().set_color(cx, color));
    }

    pub fn show_shade(self, cx: &mut Cx, hsv: Hsv) {
        self.point_at(cx, self.square_corner() + Vec2::new(1.0 - hsv.s as f32, hsv.v as f32) * self.square_side);
    }

    pub fn point_at(self, cx: &mut Cx, point: Vec2) {
        let (center, radius) = self.disc.center_and_radius(cx);
        let reach = (point - center).length();
        let point = if reach > radius { center + (point - center) * (radius / reach) } else { point };
        self.disc.mark(cx, point);
        let side = self.square_side;
        let within = (point - self.square_corner()).min(Vec2::new(side - 1.0, side)).max(Vec2::ZERO);
        self.saturation.set(1.0 - within.x / side);
        self.brightness.set(within.y / side);
    }

    /// Says whether the point is on the disc.
    pub fn pick(self, cx: &mut Cx, point: Vec2) -> bool {
        let (center, radius) = self.disc.center_and_radius(cx);
        let is_on_disc = (point - center).length() <= radius;
        if is_on_disc {
            self.point_at(cx, point);
            self.disc.control.send(cx, ControlEvent::ValueChanged);
        }
        is_on_disc
    }
}

/// A view of a `ControlColourPicker` or `CCControlColourPicker`. The colour that is picked is the node's own.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ColourPicker<'a> {
    pub control: Control<'a>,
    pub hsv: &'a Cell<Hsv>,
    pub ring: &'a Slot<Node>,
    pub disc: &'a Slot<Node>,
    /// Shows the hue on the ring and the disc, and perhaps moves the disc's marker too.
    pub show: extern "C-unwind" fn(&mut Cx, &Node, with_shade: bool),
}

impl ColourPicker<'_> {
    pub fn set_color(self, cx: &mut Cx, color: Rgb) {
        self.control.node.set_color(cx, color);
        self.hsv.set(Hsv::of(color));
        self.show_hsv(cx, true);
    }

    pub fn show_hsv(self, cx: &mut Cx, with_shade: bool) {
        if self.ring.get().and(self.disc.get()).is_some() {
            (self.show)(cx, self.control.node, with_shade);
        }
    }

    pub fn set_enabled(self, cx: &mut Cx, enabled: bool) {
        self.control.set_enabled(cx, enabled);
        for part in [self.ring, self.disc].into_iter().filter_map(Slot::get) {
            (self.control.class.set_enabled)(cx, &part, enabled);
        }
    }

    /// The ring or the disc has changed the members.
    pub fn report(self, cx: &mut Cx) {
        self.control.node.set_color(cx, self.hsv.get().color());
        self.control.send(cx, ControlEvent::ValueChanged);
        self.show_hsv(cx, false);
    }
}
