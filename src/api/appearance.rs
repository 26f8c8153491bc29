//! The actions that change how a node looks.

use super::{Action, Animation, Rgb};
use crate::action::{
    AnimateAction, BlinkAction, FadeAction, FadeGoal, FlipAction, RemoveSelfAction, TintByAction, TintToAction,
    Visibility, VisibilityAction,
};

impl Action {
    /// Becomes opaque.
    pub fn fade_in(seconds: f32) -> Self {
        Self::set_up(seconds, |fade: &FadeAction| fade.goal.set(FadeGoal::Opaque))
    }

    /// Becomes clear.
    pub fn fade_out(seconds: f32) -> Self {
        Self::set_up(seconds, |fade: &FadeAction| fade.goal.set(FadeGoal::Clear))
    }

    /// Goes to an opacity.
    pub fn fade_to(seconds: f32, opacity: u8) -> Self {
        Self::set_up(seconds, |fade: &FadeAction| fade.to.set(opacity))
    }

    /// Goes to a colour.
    pub fn tint_to(seconds: f32, color: Rgb) -> Self {
        Self::set_up(seconds, |tint: &TintToAction| tint.to.set(color))
    }

    /// Adds to the red, green and blue. A channel that overshoots wraps round.
    pub fn tint_by(seconds: f32, change: [i16; 3]) -> Self {
        Self::set_up(seconds, |tint: &TintByAction| tint.delta.set(change))
    }

    /// Hides and shows so many times, and ends as it began.
    pub fn blink(seconds: f32, times: u32) -> Self {
        Self::set_up(seconds, |blink: &BlinkAction| blink.times.set(times))
    }

    /// Becomes visible at once.
    pub fn show() -> Self {
        Self::change_visibility(Visibility::Show)
    }

    /// Becomes invisible at once.
    pub fn hide() -> Self {
        Self::change_visibility(Visibility::Hide)
    }

    /// Shows a hidden node, and hides a visible one.
    pub fn toggle_visibility() -> Self {
        Self::change_visibility(Visibility::Toggle)
    }

    fn change_visibility(change: Visibility) -> Self {
        Self::build(|_, visibility: &VisibilityAction, _| visibility.change.set(change))
    }

    /// Does what [`Node::remove`](super::Node::remove) does.
    pub fn remove_self() -> Self {
        Self::build(|_, removal: &RemoveSelfAction, _| removal.cleanup.set(true))
    }

    /// Sets whether a sprite is mirrored from left to right.
    pub fn flip_x(flipped: bool) -> Self {
        Self::build(|_, flip: &FlipAction, _| flip.flipped.set(flipped))
    }

    /// Sets whether a sprite is upside down.
    pub fn flip_y(flipped: bool) -> Self {
        Self::build(|_, flip: &FlipAction, _| {
            flip.vertical.set(true);
            flip.flipped.set(flipped);
        })
    }

    /// Shows the animation's frames on a sprite.
    pub fn animate(animation: &Animation) -> Self {
        Self::build(|cx, animate: &AnimateAction, action| animate.init(cx, action, &animation.0))
    }
}
