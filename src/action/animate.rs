//! Actions for sprites: frame animation and flips.

use std::cell::Cell;

use super::{Action, Behavior, Clock, Playback, is_v2};
use crate::animation::{Animation, AnimationFrame};
use crate::host::{Cx, Pinned, Slot};
use crate::node::Node;
use crate::sheet::SpriteFrame;
use crate::sprite::SpriteNode;

fn expect_sprite<'a>(action_name: &str, target: &'a Node) -> Option<SpriteNode<'a>> {
    let sprite = SpriteNode::of(target);
    if sprite.is_none() {
        log::error!("{action_name}: its target is not a sprite");
    }
    sprite
}

#[repr(C)]
pub struct AnimateClass {
    /// Gives the action a copy of the animation, with the frames in either order.
    pub copy_animation: extern "C-unwind" fn(&mut Cx, &Action, animation: &Animation, playback: Playback),
    /// Tells the game about a frame that has user info.
    pub announce: Option<extern "C-unwind" fn(&mut Cx, &Action, frame: &AnimationFrame)>,
}

#[repr(C)]
#[derive(Default)]
pub struct AnimateAction {
    class: Option<&'static AnimateClass>,
    animation: Slot<Animation>,
    original_frame: Slot<SpriteFrame>,
    next_frame: Cell<u32>,
    current_frame: Cell<u32>,
    finished_loops: Cell<u32>,
    /// The delay units of the frames before the next.
    units_shown: Cell<f32>,
    /// With no host to copy the animation, a reverse shares it and reads it from the end.
    backwards: Cell<bool>,
}

impl AnimateAction {
    pub fn init(&self, cx: &mut Cx, action: &Action, animation: &Animation) {
        action.init_duration(animation.duration() * animation.loops.get() as f32);
        self.animation.set(cx, Some(animation));
    }

    /// The time within the current loop. Entering another starts the frames again.
    fn loop_time(&self, loops: u32, time: f32) -> f32 {
        if time >= 1.0 {
            return time;
        }
        let time = time * loops as f32;
        if time as u32 > self.finished_loops.get() {
            self.next_frame.set(0);
            self.finished_loops.set(self.finished_loops.get() + 1);
        }
        time % 1.0
    }

    /// Moves on to the next frame, if its time has come.
    fn advance(&self, animation: &Animation, time: f32) -> Option<Pinned<AnimationFrame>> {
        let (frames, next) = (animation.frames(), self.next_frame.get());
        let units = if next == 0 { 0.0 } else { self.units_shown.get() };
        // In this order the rounding is cocos2d-x's, which decides the tick on which a frame changes.
        let unit = animation.duration() / animation.total_delay_units.get();
        let due = units * unit / animation.duration();
        let from_end = frames.len().checked_sub(next as usize + 1).filter(|_| due <= time)?;
        let frame = frames.get(if self.backwards.get() { from_end } else { next as usize })?;
        self.units_shown.set(units + frame.delay_units.get());
        self.current_frame.set(next);
        self.next_frame.set(next + 1);
        Some(frame)
    }
}

/// In 3.x the sprite keeps its blending, which a change of texture would reset.
fn show(cx: &mut Cx, target: &Node, frame: &Slot<SpriteFrame>) {
    let (Some(sprite), Some(frame)) = (SpriteNode::of(target), frame.get()) else { return };
    let blend = sprite.blend();
    sprite.dispatch_set_frame(cx, &frame);
    if !is_v2() {
        sprite.set_blend(blend);
    }
}

impl Behavior for AnimateAction {
    fn prepare(&self, cx: &mut Cx, target: &Node) {
        let restores = self.animation.get().is_some_and(|animation| animation.restores_original_frame.get());
        let original =
            expect_sprite("Animate", target).filter(|_| restores).and_then(|sprite| sprite.current_frame(cx));
        self.original_frame.set(cx, original.as_deref());
        self.next_frame.set(0);
        self.finished_loops.set(0);
    }

    fn update(&self, cx: &mut Cx, action: &Action, time: f32) {
        let (Some(target), Some(animation)) = (action.target.get(), self.animation.get()) else { return };
        let time = self.loop_time(animation.loops.get(), time);
        while let Some(frame) = self.advance(&animation, time) {
            show(cx, &target, &frame.sprite_frame);
            if let Some(announce) = self.class.and_then(|class| class.announce) {
                announce(cx, action, &frame);
            }
        }
    }

    fn stop(&self, cx: &mut Cx, action: &Action) {
        if let Some(target) = action.target.get() {
            show(cx, &target, &self.original_frame);
        }
        action.detach();
    }

    fn fill(&self, cx: &mut Cx, copy: &Self, action: &Action, playback: Playback) -> Option<()> {
        let animation = self.animation.get()?;
        copy.init(cx, action, &animation);
        match copy.class {
            Some(class) => (class.copy_animation)(cx, action, &animation, playback),
            None => copy.backwards.set(self.backwards.get() != (playback == Playback::Reverse)),
        }
        Some(())
    }
}

#[repr(C)]
#[derive(Default)]
pub struct FlipAction {
    pub vertical: Cell<bool>,
    pub flipped: Cell<bool>,
}

impl Behavior for FlipAction {
    fn clock(&self) -> Clock {
        Clock::Instant
    }

    fn apply(&self, cx: &mut Cx, target: &Node, _: f32) {
        let Some(sprite) = expect_sprite("Flip", target) else { return };
        if self.vertical.get() {
            sprite.set_flipped(cx, sprite.flipped_x.get(), self.flipped.get());
        } else {
            sprite.set_flipped(cx, self.flipped.get(), sprite.flipped_y.get());
        }
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        copy.vertical.set(self.vertical.get());
        copy.flipped.set(self.flipped.get() == (playback == Playback::Forward));
        Some(())
    }
}
