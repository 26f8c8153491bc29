use cocos_rs::prelude::*;

use crate::field;

const RADIUS: f32 = 9.0;

pub struct Ball {
    velocity: Vec2,
    speed: f32,
    glow: Texture,
}

impl Behavior for Ball {
    type Node = Sprite;
}

impl Ball {
    pub fn new() -> Result<Actor<Self>> {
        let ball = Self { velocity: Vec2::ZERO, speed: 0.0, glow: Texture::load("glow.png")? };
        Ok(Actor::new(Sprite::load("ball.png")?, ball))
    }

    pub fn serve(&mut self, sprite: &Sprite, from: Vec2, speed: f32) {
        sprite.set_position(from);
        self.speed = speed;
        self.return_from_paddle(0.4);
    }

    /// Moves, and bounces off the walls and the ceiling.
    pub fn fly(&mut self, sprite: &Sprite, dt: f32) {
        let next = sprite.position() + self.velocity * dt;
        if next.x < RADIUS {
            self.velocity.x = self.velocity.x.abs();
        }
        if next.x > field::WIDTH - RADIUS {
            self.velocity.x = -self.velocity.x.abs();
        }
        if next.y > field::CEILING - RADIUS {
            self.velocity.y = -self.velocity.y.abs();
        }
        sprite.set_position(next);
    }

    /// The ball leaves along the axis on which it has sunk in least.
    pub fn bounce_off(&mut self, sprite: &Sprite, brick: Rect) {
        let away = sprite.position() - brick.center();
        if brick.size.width / 2.0 - away.x.abs() < brick.size.height / 2.0 - away.y.abs() {
            self.velocity.x = self.velocity.x.copysign(away.x);
        } else {
            self.velocity.y = self.velocity.y.copysign(away.y);
        }
    }

    /// `aim` runs from -1 at the paddle's left end to 1 at its right.
    pub fn return_from_paddle(&mut self, aim: f32) {
        let sideways = 0.8 * aim.clamp(-1.0, 1.0);
        self.velocity = Vec2::new(sideways, (1.0 - sideways * sideways).sqrt()) * self.speed;
    }

    pub fn leave_trail(&mut self, sprite: &Sprite) {
        let Some(field) = sprite.parent() else { return };
        let glow = Sprite::with_texture(&self.glow).at(sprite.position()).with_color(Rgb::new(90, 170, 255));
        glow.set_blend(Blend::Additive);
        glow.run(Action::fade_out(0.4).with(Action::scale_to(0.4, 0.3)).then(Action::remove_self()));
        field.add_child(&glow);
    }

    pub fn is_falling(&self) -> bool {
        self.velocity.y < 0.0
    }
}
