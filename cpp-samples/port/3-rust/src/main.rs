//! Breakout, with no C++ left.

mod ball;
mod bricks;
mod field;
mod game;
mod paddle;

use cocos_rs::prelude::*;

fn main() -> Result<()> {
    let resources = concat!(env!("CARGO_MANIFEST_DIR"), "/../resources");
    App::new("Breakout", (field::WIDTH, field::HEIGHT)).resources(resources).run(game::Breakout::new)
}
