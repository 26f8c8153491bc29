//! Tile maps and parallax.

mod file;
mod layer;

use crate::geometry::Vec2;
use crate::host::{Counted, enter};
use crate::node::Node;
use crate::tilemap::parallax;

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_parallax_travel(node: &Node) -> Vec2 {
    enter(|cx| parallax::travel(cx, &node.pin()))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_parallax_lag(travel: Vec2, ratio: Vec2, offset: Vec2) -> Vec2 {
    parallax::lag(travel, ratio, offset)
}
