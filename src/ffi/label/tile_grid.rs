//! Atlas nodes and atlas labels. Each `grid` is a block within the object of `node`.

use crate::color::Rgb;
use crate::font::CharMapFile;
use crate::geometry::Size;
use crate::host::{Counted, Str, StringSink, enter, slice, unpinned};
use crate::label::{TileGrid, load_tile_picture};
use crate::node::Node;
use crate::texture::{self, Atlas, Texture};

/// In points. All are zero if the file cannot be read.
#[repr(C)]
#[derive(Default)]
pub struct CharMapMetrics {
    item_width: i32,
    item_height: i32,
    first: i32,
}

/// Gives the path of its image.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_char_map_load(plist: Str, image: StringSink) -> CharMapMetrics {
    enter(|_| CharMapFile::load(&plist.text())).map_or_else(CharMapMetrics::default, |map| {
        image.put(&map.image);
        let [item_width, item_height] = map.item_size.map(|pixels| (pixels as f32 / texture::content_scale()) as i32);
        CharMapMetrics { item_width, item_height, first: map.first }
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_tile_grid_construct(grid: *mut TileGrid, node: &Node) {
    // SAFETY: The block has room, and stays in place until `cocos_tile_grid_destruct`.
    unsafe {
        grid.write(TileGrid::default());
        node.become_engine_class().set(Some(&*grid));
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_tile_grid_destruct(grid: *mut TileGrid, node: &Node) {
    // SAFETY: The block was constructed, and the node stops using it first.
    enter(|_| unsafe {
        node.become_engine_class().set(None);
        grid.drop_in_place();
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_grid_init(grid: &TileGrid, atlas: Option<&Atlas>, width: i32, height: i32) -> bool {
    enter(|cx| grid.init(cx, atlas, [width, height]))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_grid_set_texture(grid: &TileGrid, texture: Option<&Texture>) {
    enter(|cx| grid.set_texture(cx, texture));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_grid_set_color(grid: &TileGrid, node: &Node, color: Rgb) {
    enter(|cx| grid.set_color(cx, &node.pin(), color));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_grid_spell(grid: &TileGrid, node: &Node, text: Str, first: u32) {
    enter(|_| grid.spell(node, text.bytes(), first));
}

/// Gives RGB pixels from the bottom row up. The size is zero if the file cannot be read.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_picture_load(file: Str, pixels: StringSink) -> Size {
    enter(|_| load_tile_picture(file.bytes())).map_or_else(Size::default, |picture| {
        pixels.put(&picture.pixels);
        Size::new(picture.width as f32, picture.height as f32)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_tile_grid_lay_out(
    grid: &TileGrid,
    node: &Node,
    pixels: *const Rgb,
    width: usize,
    height: usize,
) {
    // SAFETY: The caller has that many pixels.
    enter(|_| grid.lay_out(node, unsafe { slice(pixels, width * height) }, width));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_grid_fit(grid: &TileGrid, node: &Node, tiles: usize) {
    enter(|cx| grid.fit(cx, &node.pin(), tiles));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_grid_paint_quads(grid: &TileGrid, node: &Node) {
    enter(|_| grid.paint_quads(node));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_grid_texture(grid: &TileGrid) -> *const Texture {
    enter(|_| unpinned(grid.atlas.get().and_then(|atlas| atlas.texture.get())))
}
