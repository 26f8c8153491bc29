//! Maps made with Tiled, and parallax.

use std::collections::BTreeMap;

use super::{Node, NodeHandle, Rect, Result, Size, Sprite, Vec2, enter};
use crate::geometry::Mat4;
use crate::host::Cx;
use crate::node::{self, Part, VisitFlags};
use crate::plist::Value;
use crate::texture::content_scale;
use crate::tilemap::{self, Gid, LayerPlan, LayerStyle, MapFile, parallax};

/// The custom properties of a map or of something in it, as they are written in the file.
pub type Properties = BTreeMap<String, String>;

fn properties(value: &Value) -> Properties {
    value.entries().map(|(name, value)| (String::from_utf8_lossy(name).into(), value.text().into())).collect()
}

struct Source(MapFile);

impl Part for Source {
    fn draw(&self, _: &mut Cx, _: &node::Node, _: &Mat4, _: VisitFlags) {}
}

node_handle! {
    /// A `.tmx` file. Its children are its layers, each at the z of its place in the file.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run_in("cpp-samples/gallery/Resources", |stage| {
    /// let map = TileMap::load("meadow.tmx")?.added_to(stage);
    /// let ground = map.layer("ground").unwrap();
    /// let water = ground.tile(0, 0).unwrap();
    /// assert_eq!(map.tile_properties(water)["kind"], "water");
    ///
    /// let grass = stage.pixel(ground.cell_position(3, 2) + Vec2::new(8.0, 8.0));
    /// ground.set_tile(3, 2, Some(water));
    /// assert_ne!(stage.pixel(ground.cell_position(3, 2) + Vec2::new(8.0, 8.0)), grass);
    /// assert_eq!(map.objects("places")[0].bounds, Rect::new(48.0, 32.0, 16.0, 16.0));
    /// # Ok(()) });
    /// ```
    TileMap(Source)
}

node_handle! {
    /// A grid of tiles, whose cells count from the top left. A frame costs by the cells in view. A C++ `TMXLayer` is one.
    TileLayer(tilemap::TileLayer)
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile {
    /// Its number among all of the map's tilesets, from 1.
    pub id: u32,
    /// Whether it is mirrored from left to right.
    pub flipped_x: bool,
    /// Whether it is upside down.
    pub flipped_y: bool,
    /// Whether its axes are swapped, before those.
    pub transposed: bool,
}

impl Tile {
    fn of(gid: Gid) -> Option<Self> {
        let [flipped_x, flipped_y, transposed] = gid.flips();
        Some(Self { id: gid.number(), flipped_x, flipped_y, transposed }).filter(|tile| tile.id > 0)
    }

    fn gid(self) -> Gid {
        let flips = [self.flipped_x, self.flipped_y, self.transposed].into_iter().zip(Gid::FLIPS);
        Gid(flips.fold(self.id & Gid::HIGHEST, |gid, (is_set, bit)| gid | (bit * u32::from(is_set))))
    }
}

/// Something in an object layer. Lengths are points in the map's space.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapObject {
    /// It may be empty.
    pub name: String,
    /// Its type, or class.
    pub kind: String,
    /// Before it is turned.
    pub bounds: Rect,
    /// Degrees clockwise.
    pub rotation: f32,
    /// The tile that it shows, if it is one.
    pub tile: Option<Tile>,
    /// The corners of a polygon or polyline.
    pub points: Vec<Vec2>,
    /// Its own.
    pub properties: Properties,
}

impl TileMap {
    /// Reads the file, with its tilesets and their images. A hidden layer is there, and invisible.
    pub fn load(file: &str) -> Result<Self> {
        let mut file = MapFile::load(file)?;
        let mut layers = Vec::new();
        for source in &mut file.layers {
            let layer = TileLayer(Node::with_part(tilemap::TileLayer::new(LayerStyle::Tinted)));
            let lattice = tilemap::Lattice { extent: source.extent, ..file.lattice };
            let (shift, opacity) = (source.setting.shift, (source.setting.opacity * 255.0) as u8);
            let plan = LayerPlan { lattice, offset_in_cells: source.offset_in_cells, shift, opacity };
            let (cells, settings) = (std::mem::take(&mut source.cells), &source.properties);
            enter(|cx| {
                layer.part().set_depth(cx, settings["cc_vertexz"].bytes(), settings["cc_alpha_func"].float());
                layer.part().fill(cx, layer.engine(), plan, &cells, &file.tilesets)
            })?;
            layer.set_visible(source.setting.is_visible);
            layers.push(layer.named(&String::from_utf8_lossy(&source.name)));
        }
        let Size { width, height } = file.lattice.size();
        let map = Self(Node::with_part(Source(file)));
        map.set_size((width / content_scale(), height / content_scale()));
        (0..).zip(layers).for_each(|(z, layer)| drop(layer.with_z(z).added_to(&map)));
        Ok(map)
    }

    /// The first tile or image layer of that name, in any group.
    pub fn layer(&self, name: &str) -> Option<TileLayer> {
        self.children().into_iter().filter(|child| child.name() == name).find_map(TileLayer::from_node)
    }

    /// The map's own.
    pub fn properties(&self) -> Properties {
        properties(&self.part().0.properties)
    }

    /// Those of a tile, image or object layer.
    pub fn layer_properties(&self, name: &str) -> Properties {
        let MapFile { layers, groups, .. } = &self.part().0;
        let layers = layers.iter().map(|layer| (&layer.name, &layer.properties));
        let mut all = layers.chain(groups.iter().map(|group| (&group.name, &group.properties)));
        all.find(|(other, _)| *other == name.as_bytes()).map(|(_, found)| properties(found)).unwrap_or_default()
    }

    /// Those that a tile has in its tileset.
    pub fn tile_properties(&self, tile: Tile) -> Properties {
        let found = self.part().0.tile_properties.iter().find(|(id, _)| *id == tile.id);
        found.map(|(_, found)| properties(found)).unwrap_or_default()
    }

    /// What is in the object layers of that name.
    pub fn objects(&self, layer: &str) -> Vec<MapObject> {
        let file = &self.part().0;
        let groups = file.groups.iter().filter(|group| group.name == layer.as_bytes());
        let convert = |object: &tilemap::MapObject, offset: Vec2| {
            let place = |at: Vec2| Vec2::new(at.x + offset.x, file.height() - at.y - offset.y) / content_scale();
            let tile = object.written["gid"].text().parse().ok().map(Gid).and_then(Tile::of);
            // Tiled places a tile by its bottom edge, and anything else by its top.
            let origin = place(object.position + Vec2::new(0.0, if tile.is_some() { 0.0 } else { object.size.height }));
            let size = Size::new(object.size.width / content_scale(), object.size.height / content_scale());
            MapObject {
                name: object.written["name"].text().into(),
                kind: object.written["type"].text().into(),
                bounds: Rect { origin, size },
                rotation: object.rotation,
                tile,
                points: object.points.iter().map(|&point| place(object.position + point)).collect(),
                properties: properties(&object.properties),
            }
        };
        groups.flat_map(|group| group.objects.iter().map(|object| convert(object, group.offset))).collect()
    }
}

fn cell(column: i32, row: i32) -> Vec2 {
    Vec2::new(column as f32, row as f32)
}

impl TileLayer {
    /// How many columns and rows it has.
    pub fn extent(&self) -> (i32, i32) {
        let Size { width, height } = self.part().lattice().extent;
        (width as i32, height as i32)
    }

    /// `None` for an empty cell, and outside the layer.
    pub fn tile(&self, column: i32, row: i32) -> Option<Tile> {
        Tile::of(self.part().tile(cell(column, row)))
    }

    /// Changes or empties a cell.
    pub fn set_tile(&self, column: i32, row: i32, tile: Option<Tile>) {
        enter(|cx| self.part().set_tile(cx, self.engine(), cell(column, row), tile.map_or(Gid(0), Tile::gid)));
    }

    /// A cell's bottom left corner, in the layer's space.
    pub fn cell_position(&self, column: i32, row: i32) -> Vec2 {
        self.part().position(cell(column, row))
    }

    /// A child that takes the tile's place, to be moved or tinted. Removing it empties the cell.
    pub fn sprite(&self, column: i32, row: i32) -> Option<Sprite> {
        let sprite = enter(|cx| Node::from_engine(&*self.part().sprite(cx, self.engine(), cell(column, row))?));
        Sprite::from_node(sprite?)
    }
}

node_handle! {
    /// A node whose children follow only a part of its movement, and of its ancestors', as distant things seem to.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run(|stage| {
    /// let (scenery, hill) = (Parallax::new().added_to(stage), Node::new());
    /// scenery.add(&hill, (0.25, 1.0), (100.0, 0.0));
    /// scenery.set_position((-80.0, 0.0));
    /// stage.advance(0.1);
    /// assert_eq!(scenery.position() + hill.position(), Vec2::new(80.0, 0.0));
    /// # Ok(()) });
    /// ```
    Parallax(parallax::Parallax)
}

impl Default for Parallax {
    fn default() -> Self {
        Self::new()
    }
}

impl Parallax {
    /// It has no children yet.
    pub fn new() -> Self {
        Self(Node::with_part(parallax::Parallax::default()))
    }

    /// Adds a child that starts at `offset`. With a ratio of 0 it stands still, and with 1 it follows fully.
    pub fn add(&self, child: &Node, ratio: impl Into<Vec2>, offset: impl Into<Vec2>) {
        self.add_child(child);
        enter(|cx| self.part().add(cx, self.engine(), child.engine(), ratio.into(), offset.into()));
    }
}
