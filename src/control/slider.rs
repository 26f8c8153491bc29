//! A thumb on a track, with a bar that fills up to it.

use std::cell::Cell;

use super::Control;
use super::base::{ControlEvent, ControlRange, show_pressed};
use super::nodes::{adopt, box_of, location_in, place, size_of};
use crate::event::{Touch, TouchPhase};
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Cx, Pinned, Slot};
use crate::node::Node;
use crate::sprite::SpriteNode;

/// A view of a `ControlSlider` or `CCControlSlider`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ControlSlider<'a> {
    pub control: Control<'a>,
    pub range: ControlRange<'a>,
    /// The lowest and highest value that a finger can choose. Both are zero until an end of the range is set.
    pub allowed: [&'a Cell<f32>; 2],
    pub track: &'a Slot<Node>,
    pub bar: &'a Slot<Node>,
    pub thumb: &'a Slot<Node>,
    /// Null in 2.x, which tints its one thumb.
    pub held_thumb: &'a Slot<Node>,
    pub set_value: extern "C-unwind" fn(&mut Cx, &Node, value: f32),
}

impl ControlSlider<'_> {
    pub fn assemble(self, cx: &mut Cx) -> bool {
        let node = self.control.node;
        let Some([track, bar, thumb]) = Control::require("ControlSlider", [self.track, self.bar, self.thumb]) else {
            return false;
        };
        node.set_ignore_anchor(false);
        let size = box_of(cx, &track).merged(box_of(cx, &thumb)).size;
        node.dispatch().set_content_size(cx, size);
        let left = Vec2::new(0.0, size.height / 2.0);
        place(cx, &track, Vec2::MIDDLE, size.at(Vec2::MIDDLE));
        place(cx, &bar, Vec2::new(0.0, 0.5), left);
        self.thumbs().for_each(|thumb| thumb.dispatch().set_position(cx, left));
        self.held_thumb.get().inspect(|held| held.dispatch().set_visible(cx, false));
        [track, bar].into_iter().chain(self.thumbs()).for_each(|part| adopt(cx, node, &part));
        self.range.reset();
        (self.set_value)(cx, node, 0.0);
        true
    }

    fn thumbs(self) -> impl Iterator<Item = Pinned<Node>> {
        [self.thumb.get(), self.held_thumb.get()].into_iter().flatten()
    }

    pub fn store_value(self, cx: &mut Cx, value: f32) {
        self.range.store(value);
        self.control.relayout(cx);
        self.control.send(cx, ControlEvent::ValueChanged);
    }

    pub fn set_end(self, cx: &mut Cx, is_maximum: bool, end: f32) {
        self.range.set_end(is_maximum, end);
        self.allowed[usize::from(is_maximum)].set(end);
        (self.set_value)(cx, self.control.node, self.range.value.get());
    }

    fn length(self, cx: &mut Cx) -> f32 {
        self.track.get().map_or(0.0, |track| size_of(cx, &track).width)
    }

    pub fn lay_out(self, cx: &mut Cx) {
        let (Some(thumb), Some(bar)) = (self.thumb.get(), self.bar.get()) else { return };
        let position = Vec2::new(self.range.fraction() * self.length(cx), thumb.dispatch().position(cx).y);
        self.thumbs().for_each(|thumb| thumb.dispatch().set_position(cx, position));
        if let Some(sprite) = SpriteNode::of(&bar) {
            let Rect { origin, size } = sprite.rect.get();
            let size = Size::new(position.x, size.height);
            (sprite.class().set_texture_rect)(cx, &bar, Rect { origin, size }, sprite.rotated.get(), size);
        }
    }

    /// The thumb can be caught where it overhangs an end.
    pub fn covers(self, cx: &mut Cx, touch: &Touch) -> bool {
        let overhang = self.thumb.get().map_or(0.0, |thumb| size_of(cx, &thumb).width);
        self.control.covers(cx, touch, overhang)
    }

    pub fn locate(self, cx: &mut Cx, touch: &Touch) -> Vec2 {
        let point = location_in(cx, self.control.node, touch);
        Vec2::new(point.x.min(self.length(cx)).max(0.0), point.y)
    }

    pub fn value_at(self, cx: &mut Cx, point: Vec2) -> f32 {
        let value = self.range.minimum.get() + point.x / self.length(cx) * self.range.span();
        value.min(self.allowed[1].get()).max(self.allowed[0].get())
    }

    /// For a touch that begins, returns whether the slider follows it.
    pub fn on_touch(self, cx: &mut Cx, phase: TouchPhase, touch: Option<&Touch>) -> bool {
        let follows = phase != TouchPhase::Began || touch.is_some_and(|touch| self.control.accepts(cx, touch));
        if follows {
            let point = touch.map_or(Vec2::ZERO, |touch| self.locate(cx, touch));
            self.slide(cx, phase, point);
        }
        follows
    }

    pub fn slide(self, cx: &mut Cx, phase: TouchPhase, point: Vec2) {
        let Control { class, node, .. } = self.control;
        if phase == TouchPhase::Began {
            (class.set_selected)(cx, node, true);
            self.show_held(cx, true);
        }
        if !phase.is_last() {
            return self.move_to(cx, point);
        }
        if let Some(thumb) = self.thumb.get().filter(|_| phase == TouchPhase::Ended && (class.is_selected)(cx, node)) {
            let position = thumb.dispatch().position(cx);
            self.move_to(cx, position);
        }
        self.show_held(cx, false);
        (class.set_selected)(cx, node, false);
    }

    fn move_to(self, cx: &mut Cx, point: Vec2) {
        let value = self.value_at(cx, point);
        (self.set_value)(cx, self.control.node, value);
    }

    fn show_held(self, cx: &mut Cx, is_held: bool) {
        match (self.thumb.get(), self.held_thumb.get()) {
            (Some(thumb), Some(held)) => {
                thumb.dispatch().set_visible(cx, !is_held);
                held.dispatch().set_visible(cx, is_held);
            }
            (thumb, _) => show_pressed(cx, thumb.as_deref(), is_held),
        }
    }
}
