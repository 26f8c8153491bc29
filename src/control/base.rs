//! What all controls share: a state, and events that go to targets.

use std::cell::Cell;

use smallvec::SmallVec;

use super::nodes::box_of;
use crate::color::Rgb;
use crate::event::Touch;
use crate::geometry::Vec2;
use crate::host::{Counted, Cx, Object, Pinned, Slot, Weak};
use crate::node::Node;
use crate::ui::touch_location;

/// The tint of a part that is being pressed.
pub(super) const PRESSED_TINT: Rgb = Rgb::new(166, 166, 166);

// The values of `Control::State` and `CCControlState`.
pub(super) const NORMAL: u32 = 1;
pub(super) const HIGHLIGHTED: u32 = 2;
pub(super) const DISABLED: u32 = 4;
pub(super) const SELECTED: u32 = 8;

/// In the order of the bits of `Control::EventType` and `CCControlEvent`.
#[derive(Clone, Copy)]
pub(super) enum ControlEvent {
    Down,
    DragInside,
    DragOutside,
    DragEnter,
    DragExit,
    UpInside,
    UpOutside,
    Cancel,
    ValueChanged,
}

/// The functions that take no token run no game code. Most of the others call the virtual function of like name.
#[repr(C)]
pub struct ControlClass {
    pub needs_layout: extern "C-unwind" fn(&mut Cx, &Node),
    pub is_enabled: extern "C-unwind" fn(&mut Cx, &Node) -> bool,
    pub is_selected: extern "C-unwind" fn(&mut Cx, &Node) -> bool,
    pub is_highlighted: extern "C-unwind" fn(&mut Cx, &Node) -> bool,
    pub set_enabled: extern "C-unwind" fn(&mut Cx, &Node, enabled: bool),
    pub set_selected: extern "C-unwind" fn(&mut Cx, &Node, selected: bool),
    pub set_highlighted: extern "C-unwind" fn(&mut Cx, &Node, highlighted: bool),
    pub is_touch_inside: extern "C-unwind" fn(&mut Cx, &Node, touch: &Touch) -> bool,
    pub touch_location: extern "C-unwind" fn(&mut Cx, &Node, touch: &Touch) -> Vec2,
    pub send: extern "C-unwind" fn(&mut Cx, &Node, events: u32),
    /// One of the invocations of one event. Null past the last.
    pub invocation: extern "C" fn(&Node, event: u32, index: usize) -> Option<&Object>,
    pub invoke: extern "C-unwind" fn(&mut Cx, &Node, invocation: &Object),
}

/// An invocation does not retain its target, which a game may destroy first. C reserves 2 words.
pub struct WatchedTarget(pub Option<Weak<Object>>);
const _: () = assert!(size_of::<WatchedTarget>() == 2 * 8);

/// A view of a `Control` or `CCControl`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Control<'a> {
    pub class: &'a ControlClass,
    pub node: &'a Node,
    pub state: &'a Cell<u32>,
    pub enabled: &'a Cell<bool>,
}

impl Control<'_> {
    pub fn set_enabled(self, cx: &mut Cx, enabled: bool) {
        self.enabled.set(enabled);
        self.state.set(if enabled { NORMAL } else { DISABLED });
        self.relayout(cx);
    }

    /// A target may add and remove targets. Those that it adds wait for the next event.
    pub fn deliver(self, cx: &mut Cx, events: u32) {
        for event in (0..=ControlEvent::ValueChanged as u32).map(|bit| 1 << bit).filter(|event| events & event != 0) {
            let listed = || (0..).map_while(|index| (self.class.invocation)(self.node, event, index));
            for invocation in listed().map(Object::pin).collect::<SmallVec<[Pinned<Object>; 4]>>() {
                if listed().any(|other| other.is(&*invocation)) {
                    (self.class.invoke)(cx, self.node, &invocation);
                }
            }
        }
    }

    /// Whether a touch is within the control's box, made wider by `slack` in all.
    pub fn covers(self, cx: &mut Cx, touch: &Touch, slack: f32) -> bool {
        let Some(parent) = self.node.parent.get() else { return false };
        let (point, mut area) = (touch_location(cx, touch), box_of(cx, self.node));
        area.origin.x -= slack / 2.0;
        area.size.width += slack;
        area.contains(parent.point_from_world(cx, point))
    }

    pub(super) fn send(self, cx: &mut Cx, event: ControlEvent) {
        (self.class.send)(cx, self.node, 1 << event as u32);
    }

    pub(super) fn relayout(self, cx: &mut Cx) {
        (self.class.needs_layout)(cx, self.node);
    }

    pub(super) fn is_inside(self, cx: &mut Cx, touch: &Touch) -> bool {
        (self.class.is_touch_inside)(cx, self.node, touch)
    }

    pub(super) fn locate(self, cx: &mut Cx, touch: &Touch) -> Vec2 {
        (self.class.touch_location)(cx, self.node, touch)
    }

    pub(super) fn is_ready(self, cx: &mut Cx) -> bool {
        (self.class.is_enabled)(cx, self.node) && self.node.dispatch().is_visible(cx)
    }

    pub(super) fn accepts(self, cx: &mut Cx, touch: &Touch) -> bool {
        self.is_inside(cx, touch) && self.is_ready(cx)
    }

    /// For an `init` that was given a null part, as a missing file leads to.
    pub(super) fn require<const N: usize>(class: &str, parts: [&Slot<Node>; N]) -> Option<[Pinned<Node>; N]> {
        let parts = parts.iter().filter_map(|part| part.get()).collect::<Vec<_>>().try_into();
        parts.inspect_err(|_| log::error!("{class}: one of its sprites is null")).ok()
    }
}

/// A disabled control shows its moving part at half its opacity.
pub fn dim(cx: &mut Cx, part: Option<&Node>, enabled: bool) {
    if let Some(part) = part {
        part.dispatch().set_opacity(cx, if enabled { 255 } else { 128 });
    }
}

pub(super) fn show_pressed(cx: &mut Cx, part: Option<&Node>, pressed: bool) {
    if let Some(part) = part {
        part.dispatch().set_color(cx, if pressed { PRESSED_TINT } else { Rgb::WHITE });
    }
}

/// A number between two ends.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ControlRange<'a> {
    pub value: &'a Cell<f32>,
    pub minimum: &'a Cell<f32>,
    pub maximum: &'a Cell<f32>,
}

impl ControlRange<'_> {
    pub(super) fn reset(self) {
        self.minimum.set(0.0);
        self.maximum.set(1.0);
    }

    pub(super) fn store(self, value: f32) {
        self.value.set(value.max(self.minimum.get()).min(self.maximum.get()));
    }

    /// The other end gives way, so that the range is never empty.
    pub(super) fn set_end(self, is_maximum: bool, end: f32) {
        let (this, other, away) =
            if is_maximum { (self.maximum, self.minimum, -1.0) } else { (self.minimum, self.maximum, 1.0) };
        this.set(end);
        if self.span() <= 0.0 {
            other.set(end + away);
        }
    }

    pub(super) fn span(self) -> f32 {
        self.maximum.get() - self.minimum.get()
    }

    pub(super) fn fraction(self) -> f32 {
        (self.value.get() - self.minimum.get()) / self.span()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_end_that_passes_the_other_pushes_it_along() {
        let [value, minimum, maximum] = [0.0, 0.0, 1.0].map(Cell::new);
        let range = ControlRange { value: &value, minimum: &minimum, maximum: &maximum };
        range.set_end(false, 10.0);
        range.store(99.0);
        assert_eq!((value.get(), range.fraction()), (11.0, 1.0));
        range.set_end(true, -5.0);
        assert_eq!([minimum.get(), maximum.get()], [-6.0, -5.0]);
    }
}
