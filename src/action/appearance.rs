//! Blinks, fades and tints.

use std::array;
use std::cell::Cell;

use super::{Action, Behavior, Playback, is_v2};
use crate::color::Rgb;
use crate::host::{Cx, Slot};
use crate::node::Node;

/// A channel that overshoots wraps round, as C++'s conversion does.
fn channel(level: f32) -> u8 {
    level as i32 as u8
}

fn blend(from: u8, to: u8, time: f32) -> u8 {
    channel(f32::from(from) + (f32::from(to) - f32::from(from)) * time)
}

#[repr(C)]
#[derive(Default)]
pub struct BlinkAction {
    pub times: Cell<u32>,
    was_visible: Cell<bool>,
}

impl Behavior for BlinkAction {
    fn prepare(&self, cx: &mut Cx, target: &Node) {
        self.was_visible.set(target.dispatch().is_visible(cx));
    }

    fn update(&self, cx: &mut Cx, action: &Action, time: f32) {
        if let Some(target) = action.target.get()
            && !action.is_done(cx)
        {
            let period = 1.0 / self.times.get() as f32;
            target.dispatch().set_visible(cx, time % period > period / 2.0);
        }
    }

    fn stop(&self, cx: &mut Cx, action: &Action) {
        if let Some(target) = action.target.get() {
            target.dispatch().set_visible(cx, self.was_visible.get());
        }
        action.detach();
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, _: Playback) -> Option<()> {
        copy.times.set(self.times.get());
        Some(())
    }
}

#[repr(u8)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FadeGoal {
    #[default]
    Given,
    Opaque,
    Clear,
}

/// 3.x always fades from the opacity that it finds. 2.x fades in from clear, and out from opaque.
#[repr(C)]
#[derive(Default)]
pub struct FadeAction {
    /// In 3.x, a fade in or out goes back to where this other fade started.
    pub undoes: Slot<Action>,
    pub to: Cell<u8>,
    from: Cell<u8>,
    pub goal: Cell<FadeGoal>,
    has_started: Cell<bool>,
}

impl FadeAction {
    fn undone_start(&self) -> Option<u8> {
        let undone = self.undoes.get()?;
        undone.part::<Self>().filter(|fade| fade.has_started.get()).map(|fade| fade.from.get())
    }
}

impl Behavior for FadeAction {
    fn prepare(&self, cx: &mut Cx, target: &Node) {
        match self.goal.get() {
            FadeGoal::Given => {}
            FadeGoal::Opaque => self.to.set(self.undone_start().unwrap_or(u8::MAX)),
            FadeGoal::Clear => self.to.set(self.undone_start().unwrap_or(0)),
        }
        self.from.set(target.dispatch().opacity(cx));
        self.has_started.set(true);
    }

    fn apply(&self, cx: &mut Cx, target: &Node, time: f32) {
        let opacity = match self.goal.get() {
            FadeGoal::Opaque if is_v2() => channel(255.0 * time),
            FadeGoal::Clear if is_v2() => channel(255.0 * (1.0 - time)),
            _ => blend(self.from.get(), self.to.get(), time),
        };
        target.dispatch().set_opacity(cx, opacity);
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        copy.to.set(self.to.get());
        copy.goal.set(match (playback, self.goal.get()) {
            (Playback::Forward, goal) => goal,
            (Playback::Reverse, FadeGoal::Given) => return None,
            (Playback::Reverse, FadeGoal::Opaque) => FadeGoal::Clear,
            (Playback::Reverse, FadeGoal::Clear) => FadeGoal::Opaque,
        });
        Some(())
    }
}

#[repr(C)]
#[derive(Default)]
pub struct TintToAction {
    pub to: Cell<Rgb>,
    from: Cell<Rgb>,
}

impl Behavior for TintToAction {
    fn prepare(&self, cx: &mut Cx, target: &Node) {
        self.from.set(target.dispatch().color(cx));
    }

    fn apply(&self, cx: &mut Cx, target: &Node, time: f32) {
        let (from, to) = (self.from.get(), self.to.get());
        let color = Rgb { r: blend(from.r, to.r, time), g: blend(from.g, to.g, time), b: blend(from.b, to.b, time) };
        target.dispatch().set_color(cx, color);
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        copy.to.set(self.to.get());
        playback.unless_goal(true)
    }
}

#[repr(C)]
#[derive(Default)]
pub struct TintByAction {
    pub delta: Cell<[i16; 3]>,
    from: Cell<[i16; 3]>,
}

impl Behavior for TintByAction {
    fn prepare(&self, cx: &mut Cx, target: &Node) {
        let Rgb { r, g, b } = target.dispatch().color(cx);
        self.from.set([r, g, b].map(i16::from));
    }

    fn apply(&self, cx: &mut Cx, target: &Node, time: f32) {
        let (from, delta) = (self.from.get().map(f32::from), self.delta.get().map(f32::from));
        let [r, g, b] = array::from_fn(|index| channel(from[index] + delta[index] * time));
        target.dispatch().set_color(cx, Rgb { r, g, b });
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        copy.delta.set(self.delta.get().map(|delta| playback.pick(delta, delta.wrapping_neg())));
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::blend;

    #[test]
    fn channels_round_down_and_wrap() {
        assert_eq!(blend(0, 255, 0.5), 127);
        assert_eq!(blend(255, 0, 0.5), 127);
        assert_eq!(blend(0, 200, 1.5), 44);
        assert_eq!(blend(0, 200, -0.25), 206);
    }
}
