//! An atlas node, which draws quads cut from a grid of tiles, and the label in which each byte picks one.

use std::cell::Cell;

use crate::color::{Rgb, Rgba};
use crate::files::logged;
use crate::geometry::{Mat4, Rect, Size};
use crate::host::{Cx, Dialect, Slot, dialect};
use crate::image_file::{self, Bitmap, Decoded, ImageFileType, PixelFormat};
use crate::node::{Node, Part, VisitFlags};
use crate::render::{self, BlendFunc, Material, Quad, TexCoords};
use crate::texture::{self, Atlas, Texture};

/// The part of an `AtlasNode` or `CCAtlasNode` that games see.
#[repr(C)]
pub struct TileGrid {
    pub atlas: Slot<Atlas>,
    pub columns: Cell<u32>,
    pub rows: Cell<u32>,
    /// In points, or in pixels if `in_pixels`.
    pub tile_width: Cell<u32>,
    pub tile_height: Cell<u32>,
    pub quad_count: Cell<u32>,
    pub blend: Cell<BlendFunc>,
    /// What the game set. The node's own colour is this times its opacity, if `opacity_modifies_rgb`.
    pub color: Cell<Rgb>,
    pub opacity_modifies_rgb: Cell<bool>,
    pub in_pixels: Cell<bool>,
}

impl Default for TileGrid {
    fn default() -> Self {
        let (atlas, columns, rows, tile_width, tile_height, quad_count) = Default::default();
        let (opacity_modifies_rgb, in_pixels) = Default::default();
        let (blend, color) = (Cell::new(BlendFunc::PREMULTIPLIED), Cell::new(Rgb::WHITE));
        Self {
            atlas,
            columns,
            rows,
            tile_width,
            tile_height,
            quad_count,
            blend,
            color,
            opacity_modifies_rgb,
            in_pixels,
        }
    }
}

impl TileGrid {
    /// Starts drawing from an atlas. It fails without one, or without a texture in it.
    pub fn init(&self, cx: &mut Cx, atlas: Option<&Atlas>, [width, height]: [i32; 2]) -> bool {
        let Some((atlas, texture)) = atlas.and_then(|atlas| Some((atlas, atlas.texture.get()?))) else { return false };
        if width <= 0 || height <= 0 {
            log::error!("an atlas node cannot have tiles of {width} by {height}");
            return false;
        }
        self.atlas.set(cx, Some(atlas));
        self.set_texture(cx, Some(&texture));
        let size = if self.in_pixels.get() { texture.size_in_pixels.get() } else { texture.content_size() };
        self.tile_width.set(width as u32);
        self.tile_height.set(height as u32);
        self.columns.set((size.width / width as f32) as u32);
        self.rows.set((size.height / height as f32) as u32);
        self.quad_count.set(atlas.quads.borrow().slots().len() as u32);
        true
    }

    pub fn set_texture(&self, cx: &mut Cx, texture: Option<&Texture>) {
        let (Some(atlas), Some(texture)) = (self.atlas.get(), texture) else {
            return log::error!("setTexture: an atlas node must be initialised first, and needs a texture");
        };
        atlas.texture.set(cx, Some(texture));
        self.blend.set(texture.default_blend());
        self.opacity_modifies_rgb.set(texture.premultiplied.get());
    }

    pub fn set_color(&self, cx: &mut Cx, node: &Node, color: Rgb) {
        self.color.set(color);
        node.set_color(cx, self.faded(color.with_alpha(node.displayed_opacity.get())).rgb());
    }

    /// Makes a quad for each byte. Its tile is the byte's value counted from `first`.
    pub fn spell(&self, node: &Node, text: &[u8], first: u32) {
        let tiles = text.iter().enumerate().map(|(index, byte)| ([index, 0], byte.wrapping_sub(first as u8)));
        self.place(node, text.len(), tiles);
    }

    /// Shows a map that is drawn as a picture, from its bottom row up. A pixel's red is its tile, and 0 is none.
    pub fn lay_out(&self, node: &Node, pixels: &[Rgb], width: usize) {
        let cell = |index: usize| [index % width.max(1), index / width.max(1)];
        let tiles = pixels.iter().enumerate().filter(|(_, pixel)| pixel.r != 0);
        let count = tiles.clone().count();
        self.place(node, count, tiles.map(|(index, pixel)| (cell(index), pixel.r)));
        self.quad_count.set(count as u32);
    }

    /// Each tile comes with its column and row in the node.
    fn place(&self, node: &Node, count: usize, tiles: impl Iterator<Item = ([usize; 2], u8)>) {
        let Some((atlas, texture)) = self.atlas.get().and_then(|atlas| Some((atlas.clone(), atlas.texture.get()?)))
        else {
            return;
        };
        let Size { width, height } = self.tile_size();
        let scale = if self.in_pixels.get() { 1.0 } else { texture::content_scale() };
        let u = width * scale / texture.pixels_wide.get() as f32;
        let v = height * scale / texture.pixels_high.get() as f32;
        let (columns, color) = (self.columns.get().max(1), displayed(node));
        atlas.edit("updateAtlasValues", |quads| {
            quads.set_capacity(count.max(quads.slots().len()))?;
            for (quad, ([x, y], tile)) in quads.slots_mut().iter_mut().zip(tiles) {
                let (left, top) = ((u32::from(tile) % columns) as f32 * u, (u32::from(tile) / columns) as f32 * v);
                let coords = TexCoords::new(left, top, left + u, top + v);
                *quad = Quad::new(Rect::new(x as f32 * width, y as f32 * height, width, height), coords, color);
            }
            quads.set_count(count.max(quads.count()))
        });
    }

    /// Sizes the node to a row of tiles, and draws that many.
    pub fn fit(&self, cx: &mut Cx, node: &Node, tiles: usize) {
        let Size { width, height } = self.tile_size();
        node.dispatch().set_content_size(cx, Size::new(tiles as f32 * width, height));
        self.quad_count.set(tiles as u32);
    }

    pub fn paint_quads(&self, node: &Node) {
        if let Some(atlas) = self.atlas.get() {
            let color = self.faded(displayed(node));
            atlas.quads.borrow_mut().slots_mut().iter_mut().for_each(|quad| *quad = painted(*quad, color));
        }
    }

    fn faded(&self, color: Rgba) -> Rgba {
        if self.opacity_modifies_rgb.get() { color.premultiplied() } else { color }
    }

    fn tile_size(&self) -> Size {
        Size::new(self.tile_width.get() as f32, self.tile_height.get() as f32)
    }
}

impl Part for TileGrid {
    fn draw(&self, cx: &mut Cx, node: &Node, transform: &Mat4, _: VisitFlags) {
        let Some(atlas) = self.atlas.get() else { return };
        let Some(texture) = atlas.texture.get() else { return };
        let material = Material::textured(texture.name(), self.blend.get());
        let list = atlas.quads.borrow();
        let renderer = render::renderer(cx);
        // 2.x draws every quad in the node's colour.
        let color = (dialect() == Dialect::V2).then(|| displayed(node));
        for quad in list.slots().iter().take(self.quad_count.get() as usize) {
            renderer.add_quad(
                material,
                node.global_z.get(),
                transform,
                &color.map_or(*quad, |color| painted(*quad, color)),
            );
        }
    }
}

/// A map's picture, as [`TileGrid::lay_out`] takes it. A failure is logged.
pub fn load_tile_picture(file: &[u8]) -> Option<Bitmap> {
    let Decoded { bitmap, file_type, .. } = logged(image_file::load(file))?;
    // As in the originals, a decoded TGA file has its bottom row first.
    let picture = if file_type == ImageFileType::Tga { bitmap } else { bitmap.flipped() };
    Some(picture.converted(PixelFormat::Rgb888).into_owned())
}

fn displayed(node: &Node) -> Rgba {
    node.displayed_color.get().with_alpha(node.displayed_opacity.get())
}

fn painted(mut quad: Quad, color: Rgba) -> Quad {
    quad.corners.iter_mut().for_each(|corner| corner.color = color);
    quad
}
