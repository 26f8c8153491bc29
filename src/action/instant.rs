//! Changes that take no time.

use std::cell::Cell;

use super::{Action, Behavior, Clock, Playback};
use crate::geometry::Vec2;
use crate::host::Cx;
use crate::node::Node;

#[repr(u8)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Visibility {
    #[default]
    Show,
    Hide,
    Toggle,
}

#[repr(C)]
#[derive(Default)]
pub struct VisibilityAction {
    pub change: Cell<Visibility>,
}

impl Behavior for VisibilityAction {
    fn clock(&self) -> Clock {
        Clock::Instant
    }

    fn apply(&self, cx: &mut Cx, target: &Node, _: f32) {
        let visible = match self.change.get() {
            Visibility::Show => true,
            Visibility::Hide => false,
            Visibility::Toggle => !target.dispatch().is_visible(cx),
        };
        target.dispatch().set_visible(cx, visible);
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        copy.change.set(match (playback, self.change.get()) {
            (Playback::Reverse, Visibility::Show) => Visibility::Hide,
            (Playback::Reverse, Visibility::Hide) => Visibility::Show,
            (_, change) => change,
        });
        Some(())
    }
}

#[repr(C)]
#[derive(Default)]
pub struct RemoveSelfAction {
    pub cleanup: Cell<bool>,
}

impl Behavior for RemoveSelfAction {
    fn clock(&self) -> Clock {
        Clock::Instant
    }

    fn apply(&self, cx: &mut Cx, target: &Node, _: f32) {
        target.remove_itself(cx, self.cleanup.get());
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, _: Playback) -> Option<()> {
        copy.cleanup.set(self.cleanup.get());
        Some(())
    }
}

#[repr(C)]
#[derive(Default)]
pub struct PlaceAction {
    pub position: Cell<Vec2>,
}

impl Behavior for PlaceAction {
    fn clock(&self) -> Clock {
        Clock::Instant
    }

    fn apply(&self, cx: &mut Cx, target: &Node, _: f32) {
        target.dispatch().set_position(cx, self.position.get());
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, _: Playback) -> Option<()> {
        copy.position.set(self.position.get());
        Some(())
    }
}
