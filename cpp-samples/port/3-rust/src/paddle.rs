use cocos_rs::prelude::*;

use crate::field;

const TOP_SPEED: f32 = 900.0;

/// It has no state or callback of its own, so it needs no `Behavior`.
pub struct Paddle(pub Sprite);

impl Paddle {
    pub fn new() -> Result<Self> {
        Ok(Self(Sprite::load("paddle.png")?.at((field::WIDTH / 2.0, 48.0))))
    }

    pub fn x(&self) -> f32 {
        self.0.position().x
    }

    pub fn slide_towards(&self, x: f32, dt: f32) {
        let step = (x - self.x()).clamp(-TOP_SPEED * dt, TOP_SPEED * dt);
        let margin = self.0.size().width / 2.0;
        self.0.set_position(((self.x() + step).clamp(margin, field::WIDTH - margin), self.0.position().y));
    }

    /// From -1 at the left end to 1 at the right.
    pub fn place_of(&self, x: f32) -> f32 {
        (x - self.x()) / (self.0.size().width / 2.0)
    }
}
