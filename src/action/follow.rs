//! Scrolling that keeps a node in view.

use std::cell::Cell;

use super::{Action, Behavior, Clock, Playback};
use crate::geometry::{Rect, Vec2};
use crate::host::{Cx, Slot};
use crate::node::Node;

#[repr(C)]
#[derive(Default)]
pub struct FollowAction {
    followed: Slot<Node>,
    /// Where on the screen the followed node is kept.
    focus: Cell<Vec2>,
    screen: Cell<Vec2>,
    /// The bounds of the target's position.
    lowest: Cell<Vec2>,
    highest: Cell<Vec2>,
    offset: Cell<Vec2>,
    world: Cell<Rect>,
    bounded: Cell<bool>,
    /// The whole world is in view, so there is nothing to scroll.
    fixed: Cell<bool>,
}

/// How far a layer can scroll along one axis without showing what is outside the world. A small world is centred.
fn scroll_range(world_start: f32, world_end: f32, screen: f32) -> (f32, f32) {
    let (lowest, highest) = (screen - world_end, -world_start);
    let middle = (lowest + highest) / 2.0;
    if highest < lowest { (middle, middle) } else { (lowest, highest) }
}

impl FollowAction {
    /// `offset` is from the middle of the screen. A `world` of all zeros has no bounds.
    pub fn init(&self, cx: &mut Cx, followed: &Node, screen: Vec2, offset: Vec2, world: Rect) {
        self.followed.set(cx, Some(followed));
        self.screen.set(screen);
        self.offset.set(offset);
        self.focus.set(screen * 0.5 + offset);
        self.world.set(world);
        self.bounded.set(world != Rect::default());
        if self.bounded.get() {
            let (left, right) = scroll_range(world.origin.x, world.max().x, screen.x);
            let (bottom, top) = scroll_range(world.origin.y, world.max().y, screen.y);
            self.lowest.set(Vec2::new(left, bottom));
            self.highest.set(Vec2::new(right, top));
        }
        self.fixed.set(self.bounded.get() && self.lowest == self.highest);
    }
}

impl Behavior for FollowAction {
    fn clock(&self) -> Clock {
        Clock::Free
    }

    fn step(&self, cx: &mut Cx, action: &Action, _: f32) {
        let (Some(target), Some(followed)) = (action.target.get(), self.followed.get()) else { return };
        let wanted = self.focus.get() - followed.dispatch().position(cx);
        let (lowest, highest) = (self.lowest.get(), self.highest.get());
        let position = match (self.bounded.get(), self.fixed.get()) {
            (false, _) => wanted,
            (true, false) => Vec2::new(wanted.x.max(lowest.x).min(highest.x), wanted.y.max(lowest.y).min(highest.y)),
            (true, true) => return,
        };
        target.dispatch().set_position(cx, position);
    }

    fn is_done(&self, _: &mut Cx, _: &Action) -> bool {
        self.followed.get().is_none_or(|followed| !followed.running.get())
    }

    fn fill(&self, cx: &mut Cx, copy: &Self, _: &Action, _: Playback) -> Option<()> {
        let followed = self.followed.get()?;
        copy.init(cx, &followed, self.screen.get(), self.offset.get(), self.world.get());
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::scroll_range;

    #[test]
    fn a_wide_world_scrolls_and_a_narrow_one_is_centred() {
        assert_eq!(scroll_range(100.0, 1100.0, 480.0), (-620.0, -100.0));
        assert_eq!(scroll_range(0.0, 280.0, 480.0), (100.0, 100.0));
    }
}
