//! A layer of tiles. Each frame draws the cells in view straight from their numbers, so nothing is kept for a tile.

use std::cell::{Cell, OnceCell, RefCell};
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Gid, Lattice, Tileset, TilesetShape};
use crate::color::{Rgb, Rgba};
use crate::files::LoadError;
use crate::geometry::{Mat4, Rect, Size, Vec2, Vec3};
use crate::host::{Counted, Cx, Pinned, Retained, Weak};
use crate::hosting::{NodeKind, host};
use crate::node::{Node, Part, VisitFlags};
use crate::render::{self, BlendFunc, Material, Quad, Renderer, TexCoords, VertexSpace};
use crate::shader::ProgramState;
use crate::sprite::SpriteNode;
use crate::texture::{self, Texture, content_scale};

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayerStyle {
    /// A tile's sprite is drawn in its cell's turn. The tiles have the file's opacity, and not the node's.
    Classic,
    /// Sprites are ordinary children, tiles are opaque, and a tile's depth is also its global z.
    Fast,
    /// Like the classic one, but the tiles take the node's colour and opacity.
    Tinted,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct LayerPlan {
    pub lattice: Lattice,
    pub offset_in_cells: Vec2,
    /// In pixels, with y going down.
    pub shift: Vec2,
    pub opacity: u8,
}

struct Sheet {
    image: Vec<u8>,
    shape: TilesetShape,
    texture: RefCell<Option<Retained<Texture>>>,
}

struct Content {
    plan: LayerPlan,
    cells: Box<[Cell<Gid>]>,
    /// In the order of their first tiles.
    sheets: Vec<Sheet>,
}

pub struct TileLayer {
    style: LayerStyle,
    content: OnceCell<Content>,
    /// Of the tiles in use, how far any can reach from its cell's corner, in pixels.
    reach: Cell<f32>,
    depth: Cell<f32>,
    /// With it, depth follows the cell, and clear pixels are dropped so that they hide nothing.
    cutout: RefCell<Option<Rc<ProgramState>>>,
    pub blend: Cell<Option<BlendFunc>>,
    sprites: RefCell<FxHashMap<usize, Weak<Node>>>,
}

impl TileLayer {
    pub fn new(style: LayerStyle) -> Self {
        let (content, reach, depth, cutout, blend, sprites) = Default::default();
        Self { style, content, reach, depth, cutout, blend, sprites }
    }

    /// Loads the images that the cells use, and places the node. A layer is filled once.
    pub fn fill(
        &self,
        cx: &mut Cx,
        node: &Node,
        plan: LayerPlan,
        cells: &[Gid],
        tilesets: &[Tileset],
    ) -> Result<(), LoadError> {
        let sheet = |Tileset { image, shape, .. }: &Tileset| Sheet {
            image: image.clone(),
            shape: *shape,
            texture: None.into(),
        };
        let mut sheets: Vec<_> = tilesets.iter().map(sheet).collect();
        sheets.sort_by_key(|sheet| sheet.shape.first);
        let cells =
            (0..plan.lattice.columns() * plan.lattice.rows()).map(|at| cells.get(at).copied().unwrap_or_default());
        let content = self.content.get_or_init(|| Content { plan, cells: cells.map(Cell::new).collect(), sheets });
        content.cells.iter().try_for_each(|cell| self.load_sheet(cx, cell.get()))?;
        let (lattice, scale) = (plan.lattice, content_scale());
        node.set_position(
            (lattice.layer_position(plan.offset_in_cells) + Vec2::new(plan.shift.x, -plan.shift.y)) / scale,
        );
        node.set_content_size(Size::new(lattice.size().width / scale, lattice.size().height / scale));
        if self.style != LayerStyle::Classic {
            node.set_opacity(cx, plan.opacity);
        }
        Ok(())
    }

    /// Takes the values of the properties `cc_vertexz` and `cc_alpha_func`.
    pub fn set_depth(&self, cx: &mut Cx, depth: &[u8], least_alpha: f32) {
        self.depth.set(crate::value::parse_integer(depth) as f32);
        self.cutout.replace(if depth == b"automatic" { ProgramState::cutout(cx, least_alpha) } else { None });
    }

    pub fn cells(&self) -> &[Cell<Gid>] {
        self.content.get().map_or(&[], |content| &content.cells)
    }

    pub fn lattice(&self) -> Lattice {
        self.content.get().map(|content| content.plan.lattice).unwrap_or_default()
    }

    /// Outside the layer there are no tiles.
    pub fn tile(&self, cell: Vec2) -> Gid {
        self.lattice().index(cell).map_or(Gid(0), |index| self.cells()[index].get())
    }

    /// In points.
    pub fn position(&self, cell: Vec2) -> Vec2 {
        let sheet = self.sheet(self.tile(cell)).or_else(|| self.content.get()?.sheets.first());
        self.corner(cell, sheet.map_or(Vec2::ZERO, |sheet| sheet.shape.offset))
    }

    pub fn set_tile(&self, cx: &mut Cx, node: &Node, cell: Vec2, gid: Gid) {
        let Some(index) = self.lattice().index(cell) else {
            return log::error!("a tile layer has no cell at {}, {}", cell.x, cell.y);
        };
        if let Err(error) = self.load_sheet(cx, gid) {
            log::error!("{error}");
        }
        let old = self.cells()[index].replace(if gid.number() == 0 { Gid(0) } else { gid });
        match self.existing_sprite(cx, index) {
            Some(sprite) if gid.number() == 0 => node.remove_child(cx, &sprite, true),
            Some(sprite) if old != gid => {
                self.show(cx, &sprite, gid);
                if old.flips() != gid.flips() {
                    self.pose(cx, &sprite, cell, gid);
                }
            }
            _ => {}
        }
    }

    /// A child that takes the tile's place from now on. Its tag is the cell's index.
    pub fn sprite(&self, cx: &mut Cx, node: &Node, cell: Vec2) -> Option<Pinned<Node>> {
        let (lattice, cell, gid) = (self.lattice(), Vec2::new(cell.x.trunc(), cell.y.trunc()), self.tile(cell));
        let index = lattice.index(cell).filter(|_| self.sheet(gid).is_some())?;
        if let Some(sprite) = self.existing_sprite(cx, index) {
            return Some(sprite);
        }
        let sprite = (host().new_node)(cx, NodeKind::Sprite).replace(None)?;
        self.show(cx, &sprite, gid);
        self.pose(cx, &sprite, cell, gid);
        let opacity =
            if self.style == LayerStyle::Classic { self.content.get()?.plan.opacity } else { node.opacity.get() };
        sprite.dispatch().set_opacity(cx, opacity);
        sprite.camera_mask.set(node.camera_mask.get());
        sprite.tag.set(index as i32);
        let weak = sprite.weak(cx);
        self.sprites.borrow_mut().insert(index, weak);
        node.add_child(cx, &sprite, lattice.rank(cell.x as usize, cell.y as usize));
        Some(sprite.pin())
    }

    /// Has the tileset that starts at that tile drawn from another texture.
    pub fn replace_texture(&self, first: Gid, texture: &Texture) {
        self.sheet(first).map(|sheet| sheet.texture.replace(Some(texture.retain())));
    }

    fn existing_sprite(&self, cx: &mut Cx, index: usize) -> Option<Pinned<Node>> {
        self.sprites.borrow().get(&index)?.upgrade(cx)
    }

    fn sheet(&self, gid: Gid) -> Option<&Sheet> {
        let sheets = &self.content.get().filter(|_| gid.number() > 0)?.sheets;
        sheets[..sheets.partition_point(|sheet| sheet.shape.first <= gid.number())].last()
    }

    fn load_sheet(&self, cx: &mut Cx, gid: Gid) -> Result<(), LoadError> {
        let Some(sheet) = self.sheet(gid).filter(|sheet| sheet.texture.borrow().is_none()) else { return Ok(()) };
        let texture = texture::try_load(cx, &sheet.image)?;
        texture.set_antialiased(cx, false);
        sheet.texture.replace(Some(texture.retain()));
        let TilesetShape { tile, offset, .. } = sheet.shape;
        self.reach.update(|reach| reach.max(tile.width.max(tile.height) + offset.length()));
        Ok(())
    }

    /// cocos2d-x heeds a tileset's offset only in hexagonal maps.
    fn corner(&self, cell: Vec2, offset: Vec2) -> Vec2 {
        let lattice = self.lattice();
        let shift = if lattice.orientation == Lattice::HEXAGONAL { Vec2::new(offset.x, -offset.y) } else { Vec2::ZERO };
        (lattice.position(cell) + shift) / content_scale()
    }

    fn depth_of(&self, cell: Vec2) -> f32 {
        if self.cutout.borrow().is_some() { self.lattice().depth(cell) } else { self.depth.get() }
    }

    fn show(&self, cx: &mut Cx, node: &Node, gid: Gid) {
        let (Some(sprite), Some(sheet)) = (SpriteNode::of(node), self.sheet(gid)) else { return };
        let Some(texture) = sheet.texture.borrow().clone() else { return };
        let Rect { origin, size } = sheet.shape.rect(texture.size_in_pixels.get().width, gid.number());
        let [x, y, width, height] =
            [origin.x, origin.y, size.width, size.height].map(|pixels| pixels / content_scale());
        (sprite.class().set_texture)(cx, node, Some(&texture));
        (sprite.class().set_texture_rect)(cx, node, Rect::new(x, y, width, height), false, Size::new(width, height));
    }

    fn pose(&self, cx: &mut Cx, node: &Node, cell: Vec2, gid: Gid) {
        let ([horizontal, vertical, diagonal], size) = (gid.flips(), node.content_size.get());
        let (anchor, degrees, mirrored) = match (diagonal, horizontal) {
            (false, _) => (Vec2::ZERO, 0.0, (horizontal, vertical)),
            (true, true) => (Vec2::MIDDLE, 90.0, (vertical, false)),
            (true, false) => (Vec2::MIDDLE, 270.0, (!vertical, false)),
        };
        node.set_anchor(anchor);
        node.set_position(self.position(cell) + Size::new(size.height, size.width).at(anchor));
        node.set_position_z(self.depth_of(cell));
        node.dispatch().set_rotation(cx, degrees);
        if let Some(sprite) = SpriteNode::of(node) {
            sprite.set_flipped(cx, mirrored.0, mirrored.1);
        }
    }

    fn cells_in_view(&self, cx: &mut Cx, transform: &Mat4) -> [Range<usize>; 2] {
        let lattice = self.lattice();
        let last = Vec2::new(lattice.extent.width, lattice.extent.height);
        let [far, near] = [Vec2::ZERO, last].map(|cell| render::visible_area(cx, transform, self.depth_of(cell)));
        let Some(Rect { origin, size }) = far.zip(near).map(|(far, near)| far.union(near)) else {
            return [0..lattice.columns(), 0..lattice.rows()];
        };
        let (scale, reach) = (content_scale(), self.reach.get());
        let [width, height] = [size.width, size.height].map(|points| points * scale + 2.0 * reach);
        lattice.cells_in(Rect::new(origin.x * scale - reach, origin.y * scale - reach, width, height))
    }

    fn color(&self, node: &Node) -> Rgba {
        match (self.style, self.content.get()) {
            (LayerStyle::Tinted, _) => node.displayed_color.get().with_alpha(node.displayed_opacity.get()),
            (LayerStyle::Classic, Some(content)) => Rgb::WHITE.with_alpha(content.plan.opacity),
            _ => Rgba::WHITE,
        }
    }

    fn draw_tile(&self, cx: &mut Cx, node: &Node, transform: &Mat4, cell: Vec2, gid: Gid) {
        let Some(sheet) = self.sheet(gid) else { return };
        let Some(texture) = &*sheet.texture.borrow() else { return };
        let Rect { origin, size } = sheet.shape.rect(texture.size_in_pixels.get().width, gid.number());
        let (wide, high) = (texture.pixels_wide.get() as f32, texture.pixels_high.get() as f32);
        let (right, bottom) = (origin.x + size.width, origin.y + size.height);
        let picture = gid.orient(TexCoords::new(origin.x / wide, origin.y / high, right / wide, bottom / high));
        let (width, height) = if gid.flips()[2] { (size.height, size.width) } else { (size.width, size.height) };
        let size = Size::new(width / content_scale(), height / content_scale());
        let color = if texture.premultiplied.get() { self.color(node).premultiplied() } else { self.color(node) };
        let mut quad = Quad::new(Rect { origin: self.corner(cell, sheet.shape.offset), size }, picture, color);
        let z = self.depth_of(cell);
        quad.corners.iter_mut().for_each(|corner| corner.position = Vec3 { z, ..corner.position });
        let material = Material::textured(texture.name(), self.blend.get().unwrap_or(texture.default_blend()));
        let global_z = node.global_z.get() + if self.style == LayerStyle::Fast { z } else { 0.0 };
        render::renderer(cx).add_quad(material, global_z, transform, &quad);
    }

    fn draw_cells(&self, cx: &mut Cx, node: &Node, transform: &Mat4, [columns, rows]: [Range<usize>; 2]) {
        let (lattice, mut next_child) = (self.lattice(), 0);
        let has_sprites = !self.sprites.borrow().is_empty();
        let interleaves = has_sprites && self.style != LayerStyle::Fast;
        for row in rows {
            for column in lattice.drawing_order(columns.clone()) {
                let index = row * lattice.columns() + column;
                let gid = self.cells()[index].get();
                if gid.0 == 0 || has_sprites && self.sprites.borrow().contains_key(&index) {
                    continue;
                }
                if interleaves {
                    next_child = self.draw_sprites(cx, node, transform, next_child, lattice.rank(column, row));
                }
                self.draw_tile(cx, node, transform, Vec2::new(column as f32, row as f32), gid);
            }
        }
        if interleaves {
            self.draw_sprites(cx, node, transform, next_child, i32::MAX);
        }
    }

    /// Covers the children from an index up to a local z, and returns the index after them.
    fn draw_sprites(&self, cx: &mut Cx, node: &Node, transform: &Mat4, mut index: usize, highest_z: i32) -> usize {
        while let Some(child) = Node::next_to_draw(node.children().as_slice(), index, highest_z) {
            index += 1;
            if self.cell_of(cx, &child).is_some() {
                child.global_z.set(node.global_z.get());
                child.dispatch_visit(cx, transform, VisitFlags::TRANSFORM_DIRTY);
            }
        }
        index
    }

    /// A game may have changed the tag.
    fn cell_of(&self, cx: &mut Cx, child: &Node) -> Option<usize> {
        let (sprites, id, tag) = (self.sprites.borrow(), child.weak(cx).id(), child.tag.get() as usize);
        let tagged = sprites.get_key_value(&tag).into_iter();
        tagged.chain(&*sprites).find(|(_, sprite)| sprite.id() == id).map(|(&index, _)| index)
    }
}

impl Part for TileLayer {
    fn draw(&self, cx: &mut Cx, node: &Node, transform: &Mat4, _: VisitFlags) {
        let (cells, cutout) = (self.cells_in_view(cx, transform), self.cutout.borrow().clone());
        let draw = |cx: &mut Cx, transform: &Mat4| self.draw_cells(cx, node, transform, cells);
        match cutout {
            Some(cutout) => Renderer::shade(cx, cutout, VertexSpace::World, transform, draw),
            None => draw(cx, transform),
        }
    }

    fn visit(&self, cx: &mut Cx, node: &Node, parent_transform: &Mat4, flags: VisitFlags) {
        if self.style == LayerStyle::Fast {
            return node
                .walk(cx, parent_transform, flags, |cx, transform, flags| self.draw(cx, node, transform, flags));
        }
        if !node.visible.get() {
            return;
        }
        let (transform, flags) = node.place(cx, parent_transform, flags);
        node.dispatch_sort_children(cx);
        node.dispatch_draw(cx, &transform, flags, |cx, transform, flags| self.draw(cx, node, transform, flags));
        if node.children().len() > self.sprites.borrow().len() {
            node.for_each_child(cx, |cx, child| {
                if self.cell_of(cx, child).is_none() {
                    child.dispatch_visit(cx, &transform, flags);
                }
            });
        }
    }

    fn child_removed(&self, cx: &mut Cx, child: &Node) {
        if let Some(index) = self.cell_of(cx, child) {
            self.sprites.borrow_mut().remove(&index);
            self.cells()[index].set(Gid(0));
        }
    }
}
