//! Tile layers. A cell is a column and a row.

use super::file::TilesetView;
use crate::files::logged;
use crate::geometry::Vec2;
use crate::gl::BlendFunc;
use crate::host::{Counted, Cx, Str, enter, slice, unpinned};
use crate::node::Node;
use crate::texture::Texture;
use crate::tilemap::{Gid, LayerPlan, LayerStyle, TileLayer, Tileset};

fn with_layer<R>(node: &Node, action: impl FnOnce(&mut Cx, &TileLayer) -> R) -> R {
    enter(|cx| action(cx, node.pin().part().expect("the constructor gave the node this part")))
}

/// The part takes the place of any that the node has, and goes with the node.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_layer_construct(node: &Node, style: LayerStyle) {
    node.own_part(TileLayer::new(style));
}

/// `cells` is null, or has one for each cell of the plan.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_tile_layer_fill(
    node: &Node,
    plan: LayerPlan,
    cells: *const Gid,
    tilesets: *const TilesetView<'_>,
    tileset_count: usize,
) -> bool {
    // SAFETY: The caller lends both arrays.
    let (cells, views) =
        unsafe { (slice(cells, plan.lattice.columns() * plan.lattice.rows()), slice(tilesets, tileset_count)) };
    let tileset =
        |view: &TilesetView| Tileset { image: view.image.bytes().into(), shape: view.shape, ..Tileset::default() };
    let tilesets: Vec<_> = views.iter().map(tileset).collect();
    logged(with_layer(node, |cx, layer| layer.fill(cx, node, plan, cells, &tilesets))).is_some()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_layer_set_depth(node: &Node, depth: Str<'_>, least_alpha: f32) {
    with_layer(node, |cx, layer| layer.set_depth(cx, depth.bytes(), least_alpha));
}

/// The host may write through it for as long as the node lives.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_layer_cells(node: &Node) -> *mut Gid {
    with_layer(node, |_, layer| layer.cells().as_ptr().cast::<Gid>().cast_mut())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_layer_tile(node: &Node, cell: Vec2) -> Gid {
    with_layer(node, |_, layer| layer.tile(cell))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_layer_set_tile(node: &Node, cell: Vec2, gid: Gid) {
    with_layer(node, |cx, layer| layer.set_tile(cx, node, cell, gid));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_layer_position(node: &Node, cell: Vec2) -> Vec2 {
    with_layer(node, |_, layer| layer.position(cell))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_layer_sprite(node: &Node, cell: Vec2) -> *const Node {
    with_layer(node, |cx, layer| unpinned(layer.sprite(cx, node, cell)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_layer_replace_texture(node: &Node, first: Gid, texture: &Texture) {
    with_layer(node, |_, layer| layer.replace_texture(first, texture));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_layer_set_blend(node: &Node, blend: BlendFunc) {
    with_layer(node, |_, layer| layer.blend.set(Some(blend)));
}
