//! Reading a map. The host is shown each of its parts in turn, and copies what it wants.

use std::ffi::c_void;

use crate::files::{FileName, logged, path_of};
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Str, dialect};
use crate::plist::Value;
use crate::texture::content_scale;
use crate::tilemap::{Gid, Lattice, MapFile, TilesetShape};

#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilesetView<'a> {
    pub name: Str<'a>,
    pub image: Str<'a>,
    pub written_image: Str<'a>,
    pub shape: TilesetShape,
}

#[repr(C)]
pub struct LayerView<'a> {
    name: Str<'a>,
    extent: Size,
    cells: *const Gid,
    properties: &'a Value,
    offset_in_cells: Vec2,
    shift: Vec2,
    /// The index of the tileset of its highest tile, or -1 if it is empty.
    main_tileset: isize,
    opacity: u8,
    is_visible: bool,
}

#[repr(C)]
pub struct MapReader {
    map: extern "C-unwind" fn(target: *mut c_void, lattice: Lattice, properties: &Value),
    tileset: extern "C-unwind" fn(target: *mut c_void, tileset: &TilesetView<'_>),
    tile: extern "C-unwind" fn(target: *mut c_void, gid: Gid, properties: &Value),
    layer: extern "C-unwind" fn(target: *mut c_void, layer: &LayerView<'_>),
    group: extern "C-unwind" fn(target: *mut c_void, name: Str<'_>, offset: Vec2, properties: &Value, objects: &Value),
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_map_load(name: Str<'_>, reader: &MapReader, target: *mut c_void) -> bool {
    logged(MapFile::load(name)).map(|file| reader.read(&file, target)).is_some()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_tile_map_parse(
    text: Str<'_>,
    folder: Str<'_>,
    reader: &MapReader,
    target: *mut c_void,
) -> bool {
    let file = MapFile::parse(text.name_bytes(), &path_of(&folder).join("(a map in memory)"));
    logged(file).map(|file| reader.read(&file, target)).is_some()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_tileset_rect(shape: TilesetShape, image_width: f32, gid: Gid) -> Rect {
    shape.rect(image_width, gid.number())
}

impl MapReader {
    fn read(&self, file: &MapFile, target: *mut c_void) {
        (self.map)(target, file.lattice, &file.properties);
        for tileset in &file.tilesets {
            let [name, image, written_image] = [&tileset.name, &tileset.image, &tileset.written_image].map(Str::from);
            (self.tileset)(target, &TilesetView { name, image, written_image, shape: tileset.shape });
        }
        file.tile_properties.iter().for_each(|(number, properties)| (self.tile)(target, Gid(*number), properties));
        for layer in &file.layers {
            let view = LayerView {
                name: (&layer.name).into(),
                extent: layer.extent,
                cells: layer.cells.as_ptr(),
                properties: &layer.properties,
                offset_in_cells: layer.offset_in_cells,
                shift: layer.setting.shift,
                main_tileset: file.main_tileset(layer).map_or(-1, |index| index as isize),
                opacity: (layer.setting.opacity * 255.0) as u8,
                is_visible: layer.setting.is_visible,
            };
            (self.layer)(target, &view);
        }
        for group in &file.groups {
            let units = (dialect(), content_scale());
            let objects = group.objects.iter().map(|object| object.to_dictionary(group.offset, file.height(), units));
            (self.group)(
                target,
                (&group.name).into(),
                group.offset,
                &group.properties,
                &Value::Array(objects.collect()),
            );
        }
    }
}
