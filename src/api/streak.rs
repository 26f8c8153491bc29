//! Trails.

use super::{Actor, Behavior, Blend, Node, Texture, Vec2, enter};
use crate::draw;
use crate::gl::BlendFunc;

/// The most joints that a second of ribbon has.
const JOINTS_PER_SECOND: f64 = 240.0;

node_handle! {
    /// A ribbon in the node's colour that follows a point and fades away. It is C++'s `MotionStreak`.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run(|stage| {
    /// let streak = Streak::new(&Texture::from_rgba(1, 1, &[255; 4])?, 10.0, 1.0).added_to(stage);
    /// for x in [20.0, 60.0, 100.0] {
    ///     streak.move_head((x, 50.0));
    ///     stage.step();
    /// }
    /// assert!(stage.pixel((80.0, 50.0)).r > 200);
    /// stage.advance(1.1);
    /// assert_eq!(stage.pixel((80.0, 50.0)), Rgb::BLACK);
    /// # Ok(()) });
    /// ```
    Streak(draw::Streak)
}

struct Trailing;

impl Behavior for Trailing {
    type Node = Streak;

    fn update(&mut self, streak: &Streak, dt: f32) {
        streak.part().advance(dt, streak.color());
    }
}

impl Streak {
    /// The texture is stretched along it. Each part of it lasts so many seconds.
    pub fn new(texture: &Texture, width: f32, fade_seconds: f32) -> Self {
        let streak = Self(Node::with_part(draw::Streak::default()));
        streak.part().init(fade_seconds, width / 5.0, width, JOINTS_PER_SECOND);
        enter(|cx| streak.part().texture.set(cx, Some(&texture.0)));
        Actor::new(streak.clone(), Trailing);
        streak
    }

    /// Moves the point that it follows, in the node's own space.
    pub fn move_head(&self, point: impl Into<Vec2>) {
        self.part().move_to(point.into());
    }

    /// Removes the ribbon that is there.
    pub fn reset(&self) {
        self.part().reset();
    }

    /// How it is mixed with what lies behind it.
    pub fn set_blend(&self, blend: Blend) {
        self.part().blend.set(blend.function(BlendFunc::STRAIGHT));
    }
}
