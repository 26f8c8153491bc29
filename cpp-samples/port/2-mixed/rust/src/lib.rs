//! The ball and the bricks, for a game whose scene and paddle are still C++.

mod ball;
mod bricks;
mod field;

use ball::Ball;
use bricks::Bricks;
use cocos_rs::prelude::*;

#[cxx::bridge]
mod ffi {
    #[namespace = "cocos_rs::bridge"]
    extern "C++" {
        include!("cocos_rs/bridge.h");
        type Node = cocos_rs::Node;
        type Sprite = cocos_rs::Sprite;
        type Vec2 = cocos_rs::Vec2;
    }

    unsafe extern "C++" {
        include!("Classes/Paddle.h");
        type Paddle;
        #[cxx_name = "placeOf"]
        fn place_of(self: &Paddle, x: f32) -> f32;
    }

    #[namespace = "ball"]
    extern "Rust" {
        #[cxx_name = "create"]
        fn new_ball() -> Result<Sprite>;
        fn serve(ball: &Sprite, from: Vec2, speed: f32);
        fn fly(ball: &Sprite, dt: f32);
        #[cxx_name = "returnFrom"]
        fn return_from(ball: &Sprite, paddle: &Paddle);
        #[cxx_name = "leaveTrail"]
        fn leave_trail(ball: &Sprite);
        #[cxx_name = "isFalling"]
        fn is_falling(ball: &Sprite) -> bool;
    }

    #[namespace = "bricks"]
    extern "Rust" {
        #[cxx_name = "create"]
        fn new_bricks() -> Result<Node>;
        fn build(bricks: &Node);
        #[cxx_name = "breakWith"]
        fn break_with(bricks: &Node, ball: &Sprite) -> bool;
        #[cxx_name = "isCleared"]
        fn is_cleared(bricks: &Node) -> bool;
    }
}

fn new_ball() -> Result<Sprite> {
    Ok(Ball::new()?.into_node())
}

fn serve(ball: &Sprite, from: Vec2, speed: f32) {
    Ball::of(ball).borrow_mut().serve(ball, from, speed);
}

fn fly(ball: &Sprite, dt: f32) {
    Ball::of(ball).borrow_mut().fly(ball, dt);
}

fn return_from(ball: &Sprite, paddle: &ffi::Paddle) {
    Ball::of(ball).borrow_mut().return_from_paddle(paddle.place_of(ball.position().x));
}

fn leave_trail(ball: &Sprite) {
    Ball::of(ball).with(Ball::leave_trail);
}

fn is_falling(ball: &Sprite) -> bool {
    Ball::of(ball).borrow().is_falling()
}

fn new_bricks() -> Result<Node> {
    Ok(Bricks::new()?.into_node())
}

fn build(bricks: &Node) {
    Bricks::of(bricks).with(Bricks::build);
}

fn break_with(bricks: &Node, ball: &Sprite) -> bool {
    let broken = Bricks::of(bricks).borrow_mut().break_touching(bricks, ball.bounding_box());
    broken.inspect(|&brick| Ball::of(ball).borrow_mut().bounce_off(ball, brick)).is_some()
}

fn is_cleared(bricks: &Node) -> bool {
    Bricks::of(bricks).borrow().is_cleared()
}
