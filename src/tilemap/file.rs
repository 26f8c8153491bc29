//! Reading TMX and TSX files. Groups are flattened, and an image layer becomes a layer of one tile.

use std::path::Path;

use super::cells::{self, Gid};
use super::objects::{MapObject, ObjectGroup, properties};
use super::{Lattice, Tileset, TilesetShape};
use crate::files::{self, FileName, LoadError};
use crate::geometry::{Size, Vec2};
use crate::image_file;
use crate::plist::Value;
use crate::xml::{Document, Element};

/// In all of a map's layers together.
const MAX_CELLS: usize = 1 << 25;

#[derive(Default)]
pub struct MapFile {
    pub lattice: Lattice,
    pub properties: Value,
    /// In the order of their first tiles.
    pub tilesets: Vec<Tileset>,
    pub tile_properties: Vec<(u32, Value)>,
    pub layers: Vec<LayerFile>,
    pub groups: Vec<ObjectGroup>,
    /// The cell of an infinite map that becomes the top left one.
    origin: [i32; 2],
    cell_count: usize,
}

pub struct LayerFile {
    pub name: Vec<u8>,
    pub extent: Size,
    pub cells: Vec<Gid>,
    pub properties: Value,
    pub offset_in_cells: Vec2,
    pub setting: Setting,
}

/// What a layer takes from the groups around it.
#[derive(Clone, Copy)]
pub struct Setting {
    pub is_visible: bool,
    pub opacity: f32,
    /// In pixels, with y going down.
    pub shift: Vec2,
}

impl Setting {
    fn within(self, element: &Element) -> Self {
        Self {
            is_visible: self.is_visible && !matches!(&element.bytes("visible")[..], b"0" | b"false"),
            opacity: self.opacity * if element.has("opacity") { element.float("opacity") } else { 1.0 },
            shift: self.shift + Vec2::new(element.float("offsetx"), element.float("offsety")),
        }
    }
}

impl MapFile {
    pub fn load(name: impl FileName) -> Result<Self, LoadError> {
        let file = files::read(name)?;
        Self::parse(&file.bytes, &file.path)
    }

    /// The files that it names are beside `path`, which need not exist.
    pub fn parse(text: &[u8], path: &Path) -> Result<Self, LoadError> {
        with_root(text, path, "map", |map| {
            let mut file = Self { lattice: lattice(map)?, properties: properties(map), ..Self::default() };
            file.enclose_chunks(map);
            map.all("tileset").try_for_each(|tileset| file.add_tileset(tileset, path))?;
            file.add_layers(map, Setting { is_visible: true, opacity: 1.0, shift: Vec2::ZERO }, path)?;
            file.tilesets.sort_by_key(|tileset| tileset.shape.first);
            Ok(file)
        })
    }

    /// The tileset that cocos2d-x takes for a layer's only one: that of its highest tile.
    pub fn main_tileset(&self, layer: &LayerFile) -> Option<usize> {
        let highest = layer.cells.iter().map(|gid| gid.number()).max().filter(|&number| number > 0)?;
        self.tilesets.iter().rposition(|tileset| tileset.shape.first <= highest)
    }

    pub fn height(&self) -> f32 {
        self.lattice.extent.height * self.lattice.cell.height
    }

    fn enclose_chunks(&mut self, map: &Element) {
        fn bounds(element: &Element) -> Option<[i32; 4]> {
            if element.tag.name() == b"chunk" {
                let [x, y, width, height] = ["x", "y", "width", "height"].map(|name| element.integer(name));
                return Some([x, y, x.saturating_add(width), y.saturating_add(height)]);
            }
            let inner = element.children.iter().filter_map(bounds);
            inner.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
        }
        if let Some([left, top, right, bottom]) = bounds(map) {
            self.origin = [left, top];
            self.lattice.extent = Size::new(right.abs_diff(left) as f32, bottom.abs_diff(top) as f32);
        }
    }

    fn add_tileset(&mut self, element: &Element, path: &Path) -> Result<(), String> {
        let first = element.integer("firstgid").max(0) as u32;
        if !element.has("source") {
            return self.add_tiles(element, first, path);
        }
        let file = files::read(files::beside(element.bytes("source"), path)).map_err(|cause| cause.to_string())?;
        with_root(&file.bytes, &file.path, "tileset", |tileset| self.add_tiles(tileset, first, &file.path))
            .map_err(|cause| cause.to_string())
    }

    fn add_tiles(&mut self, tileset: &Element, first: u32, path: &Path) -> Result<(), String> {
        let offset = tileset.first("tileoffset").map_or(Vec2::ZERO, |by| Vec2::new(by.float("x"), by.float("y")));
        if let Some(image) = tileset.first("image") {
            let (spacing, margin) = (tileset.integer("spacing"), tileset.integer("margin"));
            let shape = TilesetShape { first, tile: tile_size(tileset)?, spacing, margin, offset };
            self.tilesets.push(cut(tileset, image, shape, path));
        }
        for tile in tileset.all("tile") {
            let first = first.saturating_add_signed(tile.integer("id"));
            self.tile_properties.push((first, properties(tile)));
            if let Some(image) = tile.first("image") {
                let shape = TilesetShape { first, tile: image_size(image, path)?, offset, ..TilesetShape::default() };
                self.tilesets.push(cut(tileset, image, shape, path));
            }
        }
        Ok(())
    }

    fn add_layers(&mut self, parent: &Element, outer: Setting, path: &Path) -> Result<(), String> {
        for element in &parent.children {
            let setting = outer.within(element);
            let named = |cause| format!("layer \"{}\": {cause}", String::from_utf8_lossy(&element.bytes("name")));
            match element.tag.name() {
                b"group" => self.add_layers(element, setting, path)?,
                b"layer" => self.add_tile_layer(element, setting).map_err(named)?,
                b"imagelayer" => self.add_image_layer(element, setting, path).map_err(named)?,
                b"objectgroup" => self.add_objects(element, setting),
                _ => {}
            }
        }
        Ok(())
    }

    fn empty_layer(&mut self, element: &Element, extent: Size, setting: Setting) -> Result<LayerFile, String> {
        let count = (extent.width as usize).saturating_mul(extent.height as usize);
        self.cell_count = self.cell_count.saturating_add(count);
        if self.cell_count > MAX_CELLS {
            return Err(format!("its {} x {} cells take the map past {MAX_CELLS}", extent.width, extent.height));
        }
        let (name, properties, cells) = (element.bytes("name"), properties(element), vec![Gid(0); count]);
        let offset_in_cells = Vec2::new(element.float("x"), element.float("y"));
        Ok(LayerFile { name, extent, cells, properties, offset_in_cells, setting })
    }

    fn add_tile_layer(&mut self, element: &Element, setting: Setting) -> Result<(), String> {
        let data = element.first("data").ok_or("it has no data")?;
        let is_whole = data.first("chunk").is_none() && !(data.text.is_empty() && data.children.is_empty());
        let extent = if is_whole { extent(element) } else { self.lattice.extent };
        let mut layer = self.empty_layer(element, extent, setting)?;
        if is_whole {
            layer.cells = cells::decode(data, data, layer.cells.len())?;
        }
        for chunk in data.all("chunk") {
            let [width, height] = ["width", "height"].map(|name| chunk.integer(name).max(1) as usize);
            let [left, top] = [("x", 0), ("y", 1)].map(|(name, axis)| chunk.integer(name).abs_diff(self.origin[axis]));
            if width * height > layer.cells.len() {
                return Err("a chunk is larger than the map".into());
            }
            let rows = layer.cells.chunks_exact_mut(extent.width as usize).skip(top as usize);
            for (row, part) in rows.zip(cells::decode(data, chunk, width * height)?.chunks_exact(width)) {
                row.iter_mut().skip(left as usize).zip(part).for_each(|(cell, gid)| *cell = *gid);
            }
        }
        self.layers.push(layer);
        Ok(())
    }

    fn add_image_layer(&mut self, element: &Element, setting: Setting, path: &Path) -> Result<(), String> {
        let Some(image) = element.first("image").filter(|image| !image.bytes("source").is_empty()) else {
            return Ok(());
        };
        let (first, tile) = (Gid::HIGHEST - self.layers.len() as u32, image_size(image, path)?);
        self.tilesets.push(cut(element, image, TilesetShape { first, tile, ..TilesetShape::default() }, path));
        let mut layer = self.empty_layer(element, self.lattice.extent, setting)?;
        layer.cells.iter_mut().take(1).for_each(|cell| *cell = Gid(first));
        // Its `x` and `y` are in pixels, and the picture hangs from the map's top left corner.
        let corner = self.lattice.position(Vec2::ZERO) + self.lattice.layer_position(Vec2::ZERO);
        let to_corner = Vec2::new(-corner.x, corner.y + tile.height - self.lattice.size().height);
        layer.setting.shift += std::mem::take(&mut layer.offset_in_cells) + to_corner - self.origin_in_pixels();
        self.layers.push(layer);
        Ok(())
    }

    fn add_objects(&mut self, element: &Element, setting: Setting) {
        let shift = setting.shift - self.origin_in_pixels();
        self.groups.push(ObjectGroup {
            name: element.bytes("name"),
            offset: self.lattice.cell.at(Vec2::new(element.float("x"), element.float("y"))),
            properties: properties(element),
            objects: element.all("object").map(|object| MapObject::read(object, shift)).collect(),
        });
    }

    fn origin_in_pixels(&self) -> Vec2 {
        self.lattice.cell.at(Vec2::new(self.origin[0] as f32, self.origin[1] as f32))
    }
}

fn with_root<R>(
    text: &[u8],
    path: &Path,
    name: &str,
    read: impl FnOnce(&Element) -> Result<R, String>,
) -> Result<R, LoadError> {
    let document = Document::new(text).map_err(|cause| LoadError::broken(path, cause))?;
    let root = document.root().map_err(|cause| LoadError::broken(path, cause))?;
    let result =
        if root.tag.name() == name.as_bytes() { read(&root) } else { Err(format!("it is not a Tiled {name}")) };
    result.map_err(|cause| LoadError::broken(path, cause))
}

fn lattice(map: &Element) -> Result<Lattice, String> {
    let orientation = match &map.bytes("orientation")[..] {
        b"" | b"orthogonal" => Lattice::ORTHOGONAL,
        b"hexagonal" => Lattice::HEXAGONAL,
        b"isometric" => Lattice::ISOMETRIC,
        b"staggered" => Lattice::STAGGERED,
        other => return Err(format!("its orientation \"{}\" is unknown", other.escape_ascii())),
    };
    let (cell, is_early_hexagonal) = (tile_size(map)?, orientation == Lattice::HEXAGONAL && !map.has("staggeraxis"));
    Ok(Lattice {
        orientation,
        staggers_columns: is_early_hexagonal || map.bytes("staggeraxis") == b"x",
        staggers_odd: map.bytes("staggerindex") != b"even",
        is_early_hexagonal,
        hex_side: if is_early_hexagonal { cell.width / 2.0 } else { map.integer("hexsidelength") as f32 },
        cell,
        extent: extent(map),
    })
}

fn extent(element: &Element) -> Size {
    Size::new(element.integer("width").max(0) as f32, element.integer("height").max(0) as f32)
}

fn tile_size(element: &Element) -> Result<Size, String> {
    let Size { width, height } = Size::new(element.float("tilewidth"), element.float("tileheight"));
    if width > 0.0 && height > 0.0 {
        Ok(Size { width, height })
    } else {
        Err(format!("its tiles are {width} x {height}"))
    }
}

/// Early versions of Tiled do not write it.
fn image_size(image: &Element, path: &Path) -> Result<Size, String> {
    if image.has("width") && image.has("height") {
        return Ok(extent(image));
    }
    let bitmap =
        image_file::load(files::beside(image.bytes("source"), path)).map_err(|cause| cause.to_string())?.bitmap;
    Ok(Size::new(bitmap.width as f32, bitmap.height as f32))
}

fn cut(owner: &Element, image: &Element, shape: TilesetShape, path: &Path) -> Tileset {
    let written_image = image.bytes("source");
    let image = files::beside(&written_image, path).name_bytes().into();
    Tileset { name: owner.bytes("name"), image, written_image, shape }
}
