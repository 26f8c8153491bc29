//! The kinds of transition, and making one from Rust.

use super::{Cues, Relay, play};
use crate::api::{Actor, Behavior, Rgb, Scene, enter};

/// A way from one scene to the next. Input waits until it is over.
///
/// ```
/// # use cocos_rs::prelude::*;
/// # testing::run(|stage| {
/// let level = Scene::new();
/// Director::replace_scene(&Transition::SlideInRight.to(&level, 0.5));
/// stage.advance(0.25);
/// assert!(stage.is_running() && level.is_running() && level.position().x > 0.0);
/// stage.advance(0.5);
/// assert_eq!((Director::scene(), stage.is_running()), (Some(level), false));
/// # Ok(()) });
/// ```
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Transition {
    /// Through a colour, which is black unless [`Self::fade_through`] names another.
    Fade,
    /// The old picture dissolves into the new.
    CrossFade,
    /// The new scene moves in over the old, from the left.
    MoveInLeft,
    /// The new scene moves in over the old, from the right.
    MoveInRight,
    /// The new scene moves in over the old, from the top.
    MoveInTop,
    /// The new scene moves in over the old, from the bottom.
    MoveInBottom,
    /// The new scene pushes the old out, from the left.
    SlideInLeft,
    /// The new scene pushes the old out, from the right.
    SlideInRight,
    /// The new scene pushes the old out, from the top.
    SlideInTop,
    /// The new scene pushes the old out, from the bottom.
    SlideInBottom,
    /// One spins away and the other spins in.
    RotoZoom,
    /// One shrinks and hops away, and the other hops in.
    JumpZoom,
    /// One shrinks as the other grows.
    ShrinkGrow,
    /// They are the faces of a card that turns about its upright axis.
    FlipX,
    /// The card turns about its level axis.
    FlipY,
    /// The card turns about a diagonal.
    FlipAngular,
    /// The same as `FlipX`, shrinking on the way.
    ZoomFlipX,
    /// The same as `FlipY`, shrinking on the way.
    ZoomFlipY,
    /// The same as `FlipAngular`, shrinking on the way.
    ZoomFlipAngular,
    /// The old scene curls away like a page.
    PageTurn,
    /// The old scene goes a tile at a time.
    TurnOffTiles,
    /// Three columns part and close again.
    SplitColumns,
    /// Three rows part and close again.
    SplitRows,
    /// Tiles shrink away towards the top right.
    FadeTopRight,
    /// Tiles shrink away towards the bottom left.
    FadeBottomLeft,
    /// Strips shrink away upwards.
    FadeUp,
    /// Strips shrink away downwards.
    FadeDown,
    /// A hand sweeps the old picture away.
    WipeClockwise,
    /// The hand sweeps the other way.
    WipeAnticlockwise,
    /// An edge sweeps it away from the left.
    WipeHorizontal,
    /// An edge sweeps it away from the top.
    WipeVertical,
    /// The new picture opens from the middle.
    WipeOutwards,
    /// The old picture closes to the middle.
    WipeInwards,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct TransitionStyle {
    pub kind: Transition,
    /// A card turns the other way, and a page turns back.
    pub backwards: bool,
    pub color: Rgb,
}

impl TransitionStyle {
    pub fn has_new_scene_on_top(self) -> bool {
        use Transition::*;
        match self.kind {
            PageTurn => self.backwards,
            SlideInLeft | SlideInTop | TurnOffTiles | FadeTopRight | FadeBottomLeft | FadeUp | FadeDown => false,
            kind => (kind as u32) < WipeClockwise as u32,
        }
    }

    fn leading_to(self, next: &Scene, seconds: f32) -> Scene {
        let scene = Scene::new();
        let relay = scene.engine().own_part(Relay::default());
        enter(|cx| relay.init(cx, scene.engine(), next.engine(), seconds));
        relay.new_on_top.set(self.has_new_scene_on_top());
        Actor::new(scene, self).into_node()
    }
}

impl Behavior for TransitionStyle {
    type Node = Scene;

    fn enter(&mut self, scene: &Scene) {
        play(scene, *self, Cues::default());
    }
}

impl Transition {
    /// A scene to give the director in place of `next`.
    pub fn to(self, next: &Scene, seconds: f32) -> Scene {
        TransitionStyle { kind: self, backwards: false, color: Rgb::BLACK }.leading_to(next, seconds)
    }

    /// The same, with a card that turns the other way or a page that turns back.
    pub fn back_to(self, next: &Scene, seconds: f32) -> Scene {
        TransitionStyle { kind: self, backwards: true, color: Rgb::BLACK }.leading_to(next, seconds)
    }

    /// A [`Self::Fade`] through a colour.
    pub fn fade_through(color: Rgb, next: &Scene, seconds: f32) -> Scene {
        TransitionStyle { kind: Self::Fade, backwards: false, color }.leading_to(next, seconds)
    }
}
