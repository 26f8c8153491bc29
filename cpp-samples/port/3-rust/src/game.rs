use cocos_rs::prelude::*;

use crate::ball::Ball;
use crate::bricks::Bricks;
use crate::field;
use crate::paddle::Paddle;

/// The rules run in fixed steps, so the game is the same at any frame rate.
const TICK_TIME: f32 = 1.0 / 240.0;

/// Plays itself until the first click or key.
pub struct Breakout {
    ball: Actor<Ball>,
    bricks: Actor<Bricks>,
    paddle: Paddle,
    score_label: Label,
    lives_label: Label,
    hint: Label,
    player: Option<Player>,
    tally: Tally,
    unspent_time: f32,
    ticks: u32,
    returns: u16,
}

struct Player {
    pointer_x: f32,
    key_direction: f32,
}

#[derive(Default)]
struct Tally {
    score: u32,
    lives: u8,
    level: u16,
}

fn direction_of(key: Key) -> f32 {
    f32::from(key == Key::RightArrow) - f32::from(key == Key::LeftArrow)
}

impl Breakout {
    pub fn new() -> Result<Actor<Self>> {
        let scene = Scene::new();
        Layer::gradient(Rgb::new(14, 16, 40), Rgb::new(52, 28, 84), (0.0, -1.0)).with_z(-1).added_to(&scene);
        let bar = Layer::color(Rgb::WHITE.with_alpha(18), (field::WIDTH, field::HEIGHT - field::CEILING));
        bar.at((0.0, field::CEILING)).added_to(&scene);
        let label = |size, anchor_x, position| {
            Label::system("", "DejaVu Sans", size).with_anchor((anchor_x, 0.5)).at(position).with_z(2).added_to(&scene)
        };
        let game = Self {
            bricks: Bricks::new()?.added_to(&scene),
            paddle: Paddle(Paddle::new()?.0.with_z(1).added_to(&scene)),
            ball: Ball::new()?.with_z(1).added_to(&scene),
            score_label: label(22.0, 0.0, (22.0, 576.0)),
            lives_label: label(22.0, 1.0, (field::WIDTH - 22.0, 576.0)),
            hint: label(18.0, 0.5, (field::WIDTH / 2.0, 170.0)),
            player: None,
            tally: Tally::default(),
            unspent_time: 0.0,
            ticks: 0,
            returns: 0,
        };
        Ok(Actor::new(scene, game))
    }

    fn take_over(&mut self) -> &mut Player {
        if self.player.is_none() {
            self.hint.set_visible(false);
            self.start_game();
        }
        self.player.get_or_insert(Player { pointer_x: self.paddle.x(), key_direction: 0.0 })
    }

    fn start_game(&mut self) {
        self.tally = Tally { lives: 3, ..Tally::default() };
        self.bricks.with(Bricks::build);
        self.serve();
    }

    fn serve(&self) {
        let (from, speed) =
            (self.paddle.0.position() + Vec2::new(0.0, 20.0), 420.0 + 40.0 * f32::from(self.tally.level));
        self.ball.with(|ball, sprite| ball.serve(sprite, from, speed));
    }

    fn paddle_goal(&self) -> f32 {
        match &self.player {
            // Meeting the ball off centre, differently each time, sends it all over the wall.
            None => self.ball.position().x + 14.0 * (f32::from(self.returns % 7 * 3 % 7) - 3.0),
            Some(player) if player.key_direction != 0.0 => self.paddle.x() + 640.0 * TICK_TIME * player.key_direction,
            Some(player) => player.pointer_x,
        }
    }

    fn tick(&mut self) {
        self.paddle.slide_towards(self.paddle_goal(), TICK_TIME);
        self.ball.with(|ball, sprite| ball.fly(sprite, TICK_TIME));
        self.ticks += 1;
        if self.ticks.is_multiple_of(4) {
            self.ball.with(Ball::leave_trail);
        }

        let bounds = self.ball.bounding_box();
        if self.ball.borrow().is_falling() && bounds.intersects(self.paddle.0.bounding_box()) {
            self.ball.borrow_mut().return_from_paddle(self.paddle.place_of(self.ball.position().x));
            self.returns = self.returns.wrapping_add(1);
        }
        if let Some(brick) = self.bricks.with(|bricks, wall| bricks.break_touching(wall, bounds)) {
            self.ball.with(|ball, sprite| ball.bounce_off(sprite, brick));
            self.tally.score += 10;
        }
        if self.bricks.borrow().is_cleared() {
            self.tally.level += 1;
            self.bricks.with(Bricks::build);
            self.serve();
        } else if bounds.max().y < 0.0 {
            self.tally.lives -= 1;
            if self.tally.lives > 0 { self.serve() } else { self.start_game() }
        }
    }
}

impl Behavior for Breakout {
    type Node = Scene;
    const TAKES_INPUT: bool = true;

    fn init(&mut self, _: &Scene) {
        self.hint.set_text("Click, or press an arrow key, to play");
        self.hint.run(Action::fade_to(1.0, 90).then(Action::fade_to(1.0, 255)).forever());
        self.start_game();
    }

    fn update(&mut self, _: &Scene, dt: f32) {
        self.unspent_time += dt.min(0.1);
        while self.unspent_time >= TICK_TIME {
            self.tick();
            self.unspent_time -= TICK_TIME;
        }
        self.score_label.set_text(&format!("Score {}", self.tally.score));
        self.lives_label.set_text(&format!("Lives {}", self.tally.lives));
    }

    fn touch(&mut self, _: &Scene, touch: &Touch) -> bool {
        self.take_over().pointer_x = touch.position.x;
        true
    }

    fn mouse(&mut self, _: &Scene, event: MouseEvent) {
        if let (MouseEvent::Moved(cursor), Some(player)) = (event, &mut self.player) {
            player.pointer_x = cursor.x;
        }
    }

    fn key(&mut self, _: &Scene, event: KeyEvent) {
        match (event, &mut self.player) {
            (KeyEvent::Pressed(key), _) => self.take_over().key_direction = direction_of(key),
            (KeyEvent::Released(key), Some(player)) => {
                if player.key_direction == direction_of(key) {
                    player.key_direction = 0.0;
                }
                player.pointer_x = self.paddle.x();
            }
            _ => {}
        }
    }
}
