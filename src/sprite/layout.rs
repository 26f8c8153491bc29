//! A sprite's vertices: one quad, a polygon, or nine slices.

use std::rc::Rc;

use super::state::OutlineKind;
use super::{Sprite, SpriteNode};
use crate::color::Rgba;
use crate::geometry::{Rect, Size, Vec2, Vec3};
use crate::host::{Cx, Dialect, dialect};
use crate::render::{Quad, TexCoords, Vertex};
use crate::sheet::Mesh;
use crate::texture::content_scale;

const WHOLE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);

impl Sprite {
    /// The coordinates, with the sprite's flips applied.
    pub fn mirrored(&self, coords: TexCoords) -> TexCoords {
        let coords = if self.flipped_x.get() { coords.flipped_x() } else { coords };
        if self.flipped_y.get() { coords.flipped_y() } else { coords }
    }

    /// In fractions of the picture, from its top left.
    pub fn center_fractions(&self) -> Rect {
        if let OutlineKind::Sliced(center) = self.outline_kind() { center } else { WHOLE }
    }
}

impl SpriteNode<'_> {
    pub(super) fn paint(self, color: Rgba) {
        self.edit_corners(|corner, _| corner.color = color);
        if let Some(outline) = self.engine.outline.get() {
            outline.borrow_mut().mesh.vertices.iter_mut().for_each(|vertex| vertex.color = color);
        }
    }

    fn edit_corners(self, edit: impl Fn(&mut Vertex, usize)) {
        let mut quad = self.quad.get();
        quad.corners.iter_mut().enumerate().for_each(|(index, corner)| edit(corner, index));
        self.change_quad(self.node, quad);
    }

    /// `rect` is in points.
    pub fn set_texture_coords(self, rect: Rect) {
        let texture = self.atlas.get().map_or_else(|| self.texture.get(), |atlas| atlas.texture.get());
        let Some(texture) = texture else { return };
        let Rect { origin, size } = rect * content_scale();
        let stored = if self.rotated.get() { Size::new(size.height, size.width) } else { size };
        let (width, height) = (texture.pixels_wide.get() as f32, texture.pixels_high.get() as f32);
        let (left, right) = (origin.x / width, (origin.x + stored.width) / width);
        let (top, bottom) = (origin.y / height, (origin.y + stored.height) / height);
        let whole = if self.rotated.get() { TexCoords::rotated } else { TexCoords::new }(left, top, right, bottom);
        let coords = self.mirrored(whole);
        self.edit_corners(|corner, index| corner.tex_coord = coords.0[index]);
    }

    /// Places the vertices, from the rectangle, the trimming, the flips and the content size.
    pub(super) fn lay_out(self) {
        let (picture, content) = (self.rect.get().size, self.node.content_size.get());
        // A sprite of 2.x is centred in its content, unless it has been given an outline to stretch.
        let is_centred = dialect() == Dialect::V2 && self.engine.outline.get().is_none();
        let original = if is_centred { content } else { self.original_size.get() };
        let sign = |flipped: bool| if flipped { -1.0 } else { 1.0 };
        let Vec2 { x, y } = self.unflipped_offset.get();
        let shift = Vec2::new(x * sign(self.flipped_x.get()), y * sign(self.flipped_y.get()));
        let mut area = Rect { origin: shift + half_difference(original, picture), size: picture };

        let kind = self.outline_kind();
        let resized = content != original && !self.batch.is_set() && matches!(kind, OutlineKind::Quad);
        if resized {
            let factor =
                Vec2::new((content.width / original.width).max(0.0), (content.height / original.height).max(0.0));
            area.origin = Vec2::new(area.origin.x * factor.x, area.origin.y * factor.y);
            self.offset.set(area.origin);
            match self.stretches.get() {
                true => area.size = Size::new(picture.width * factor.x, picture.height * factor.y),
                false => area.origin += half_difference(content, original),
            }
        } else {
            self.offset.set(area.origin);
        }
        let placed = Quad::new(area, TexCoords::WHOLE, Rgba::WHITE);
        self.edit_corners(|corner, index| corner.position = placed.corners[index].position);

        let mesh = match kind {
            OutlineKind::Quad => return,
            OutlineKind::Polygon(source) => self.flipped_polygon(&source),
            OutlineKind::Sliced(center) => self.slices(center, area.origin),
        };
        self.outline().borrow_mut().mesh = mesh;
    }

    fn flipped_polygon(self, source: &Mesh) -> Mesh {
        let (size, color) = (self.node.content_size.get(), self.quad.get().corners[0].color);
        let mirror = |flipped: bool, place: f32, length: f32| if flipped { length - place } else { place };
        let vertices = source.vertices.iter().map(|&Vertex { position: Vec3 { x, y, z }, tex_coord, .. }| {
            let (x, y) = (mirror(self.flipped_x.get(), x, size.width), mirror(self.flipped_y.get(), y, size.height));
            Vertex { position: Vec3 { x, y, z }, color, tex_coord }
        });
        Mesh { vertices: vertices.collect(), indices: source.indices.clone() }
    }

    /// A grid of four by four vertices. The quad already holds the flips, so only the cuts are mirrored here.
    fn slices(self, center: Rect, origin: Vec2) -> Mesh {
        let (picture, content, original) =
            (self.rect.get().size, self.node.content_size.get(), self.original_size.get());
        let (mut across, mut up) = ([center.origin.x, 1.0 - center.max().x], [1.0 - center.max().y, center.origin.y]);
        if self.flipped_x.get() {
            across.reverse();
        }
        if self.flipped_y.get() {
            up.reverse();
        }
        let columns = cuts(across, picture.width, content.width, original.width);
        let rows = cuts(up, picture.height, content.height, original.height);
        let [top_left, bottom_left, _, bottom_right] = self.quad.get().corners;
        let (along, above) =
            (bottom_right.tex_coord - bottom_left.tex_coord, top_left.tex_coord - bottom_left.tex_coord);
        let vertex = |(x, u): (f32, f32), (y, v): (f32, f32)| Vertex {
            position: Vec3 { x: origin.x + x, y: origin.y + y, z: 0.0 },
            color: bottom_left.color,
            tex_coord: bottom_left.tex_coord + along * u + above * v,
        };
        let corners = [0, 1, 2, 4, 5, 6, 8, 9, 10_u16];
        Mesh {
            vertices: rows.iter().flat_map(|&row| columns.map(|column| vertex(column, row))).collect(),
            indices: corners.iter().flat_map(|corner| [4, 0, 5, 1, 5, 0].map(|step| corner + step)).collect(),
        }
    }

    pub(super) fn set_outline(self, kind: OutlineKind) {
        *self.outline().borrow_mut() = super::state::Outline { kind, mesh: Mesh::default() };
        self.lay_out();
    }

    pub fn set_polygon(self, mesh: Mesh) {
        self.set_outline(OutlineKind::Polygon(Rc::new(mesh)));
    }

    pub(super) fn drop_polygon(self) {
        if matches!(self.outline_kind(), OutlineKind::Polygon(_)) {
            self.outline().take();
        }
    }

    /// The part of the picture that stretches, in fractions of it from the top left.
    pub fn set_center_fractions(self, center: Rect) {
        if self.batch.is_set() || matches!(self.outline_kind(), OutlineKind::Polygon(_)) {
            log::warn!("setCenterRect: a polygon sprite, or one in a batch node, cannot be sliced");
        } else if center != self.center_fractions() {
            self.set_outline(if center == WHOLE { OutlineKind::Quad } else { OutlineKind::Sliced(center) });
        }
    }

    /// The same, in points.
    pub fn set_center_rect(self, Rect { origin, size }: Rect) {
        let Size { width, height } = self.rect.get().size;
        if self.original_size.get() != Size::ZERO {
            self.set_center_fractions(Rect::new(
                origin.x / width,
                origin.y / height,
                size.width / width,
                size.height / height,
            ));
        }
    }

    pub fn set_stretches(self, cx: &mut Cx, stretches: bool) {
        self.stretches.set(stretches);
        if !stretches && self.center_fractions() != WHOLE {
            self.set_center_fractions(WHOLE);
        }
        self.refresh(cx);
    }
}

fn half_difference(outer: Size, inner: Size) -> Vec2 {
    Vec2::new(outer.width - inner.width, outer.height - inner.height) / 2.0
}

/// Along one axis, each edge of the three slices: its place in points, and its fraction of the picture.
fn cuts([first, last]: [f32; 2], picture: f32, content: f32, original: f32) -> [(f32, f32); 4] {
    let caps = [first * picture, last * picture];
    let middle = (content - (original - picture) - caps[0] - caps[1]).max(0.0);
    let [start, end] = if content < caps[0] + caps[1] { [content / 2.0; 2] } else { caps };
    [(0.0, 0.0), (start, first), (start + middle, 1.0 - last), (start + middle + end, 1.0)]
}
