//! Grids.

use super::node::{attach_part, drop_part};
use crate::geometry::{Rect, Size, Vec2, Vec3};
use crate::grid::{self, Grid, GridInternals, GridNode, GridSettings};
use crate::host::{Counted, enter, unpinned};
use crate::node::Node;
use crate::render;
use crate::texture::Texture;

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_grid_node_construct(node: &Node, block: *mut GridNode) {
    // SAFETY: The block is among the members of the node, whose destructor ends it.
    unsafe { attach_part(node, block, GridNode::default()) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_grid_node_destruct(node: &Node, block: *mut GridNode) {
    // SAFETY: The destructor is its last user.
    unsafe { drop_part(node, block) }
}

/// Fills in the engine's own word. The host gives the other fields their first values.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_grid_construct(internals: *mut Box<GridInternals>) {
    // SAFETY: It is the grid's member, and holds nothing yet.
    unsafe { internals.write(Box::default()) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_grid_destruct(internals: *mut Box<GridInternals>) {
    // SAFETY: The destructor is its last user.
    enter(|_| unsafe { internals.drop_in_place() });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_grid_init(grid: &Grid, size: Size, texture: Option<&Texture>, rect: Rect) -> bool {
    enter(|cx| grid.init(cx, size, texture, rect).is_some())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_grid_lay_out(grid: &Grid) {
    grid.lay_out();
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_grid_reuse(grid: &Grid) {
    grid.reuse();
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_grid_begin(grid: &Grid) {
    enter(|cx| grid.pin().begin(cx, 0.0));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_grid_end(grid: &Grid) {
    enter(|cx| {
        grid.pin().end(cx, 0.0);
        render::flush(cx);
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_grid_blit(grid: &Grid) {
    enter(|cx| {
        grid.blit(cx, 0.0);
        render::flush(cx);
    });
}

/// A tile's corners, or a vertex as the first of them.
#[repr(C)]
pub struct GridCell {
    corners: [Vec3; 4],
}

fn corner_count(grid: &Grid) -> usize {
    if grid.tiled.get() { 4 } else { 1 }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_grid_get(grid: Option<&Grid>, place: Vec2, original: bool) -> GridCell {
    let mut corners = [glam::Vec3::ZERO; 4];
    grid.inspect(|grid| grid.get(place, original, &mut corners[..corner_count(grid)]));
    GridCell { corners: corners.map(Into::into) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_grid_set(grid: Option<&Grid>, place: Vec2, cell: GridCell) {
    grid.inspect(|grid| grid.set(place, &cell.corners.map(Into::into)[..corner_count(grid)]));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_grid_of(node: Option<&Node>) -> *const Grid {
    unpinned(node.and_then(grid::grid_of))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_grid_give(node: &Node, grid: Option<&Grid>) {
    enter(|cx| grid::set_grid(cx, node, grid));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_grid_default_settings() -> GridSettings {
    GridSettings::default()
}
