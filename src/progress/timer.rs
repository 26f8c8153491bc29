//! The node that draws a share of a sprite.

use std::cell::Cell;

use super::ProgressShape;
use crate::geometry::{Mat4, Vec2};
use crate::host::{Cx, Slot};
use crate::node::{Node, Part, VisitFlags};
use crate::render::{self, Material, Vertex};
use crate::sprite::Sprite;
use crate::texture::Texture;

/// The members of a `ProgressTimer` or `CCProgressTimer`.
#[repr(C)]
#[derive(Default)]
pub struct ProgressTimer {
    /// It lends its picture and its colour, and is not a child.
    pub sprite: Slot<Node>,
    pub percentage: Cell<f32>,
    pub shape: Cell<ProgressShape>,
}

impl ProgressTimer {
    pub fn set_percentage(&self, percentage: f32) {
        self.percentage.set(if percentage > 0.0 { percentage.min(100.0) } else { 0.0 });
    }

    pub fn set_sprite(&self, cx: &mut Cx, node: &Node, sprite: Option<&Node>) {
        self.sprite.set(cx, sprite);
        if let Some(sprite) = self.sprite.get() {
            node.dispatch().set_content_size(cx, sprite.content_size.get());
        }
    }
}

impl Part for ProgressTimer {
    fn draw(&self, cx: &mut Cx, node: &Node, transform: &Mat4, _: VisitFlags) {
        let lender = self.sprite.get();
        let Some(sprite) = lender.as_deref().and_then(Node::part::<Sprite>) else { return };
        let Some(texture) = sprite.texture.read(Texture::name) else { return };
        let [top_left, origin, _, bottom_right] = sprite.quad.get().corners;
        let vertex = |Vec2 { x, y }: Vec2| {
            let blend = |of: fn(Vertex) -> Vec2| {
                of(origin) + (of(bottom_right) - of(origin)) * x + (of(top_left) - of(origin)) * y
            };
            let position = blend(|corner| Vec2::new(corner.position.x, corner.position.y));
            Vertex::flat(position, origin.color, blend(|corner| corner.tex_coord))
        };
        let material = Material::textured(texture, sprite.blend());
        for corners in self.shape.get().triangles(self.percentage.get() / 100.0) {
            render::renderer(cx).add_triangle(material, node.global_z.get(), transform, corners.map(vertex));
        }
    }
}
