//! The round white pictures of scroll bars and page indicators.

use crate::geometry::Vec2;
use crate::host::{Cx, Retained};
use crate::hosting::{NodeKind, host};
use crate::image_file::{Bitmap, PixelFormat};
use crate::nine_slice::Picture;
use crate::node::Node;
use crate::sprite::SpriteNode;
use crate::texture;

const SAMPLES: u32 = 16;

/// How much of a pixel lies within a disc whose box starts at the origin.
fn coverage(x: u32, y: u32, radius: f32) -> u8 {
    let offset = |pixel: u32, sample: u32| pixel as f32 + (sample as f32 + 0.5) / SAMPLES as f32 - radius;
    let is_inside =
        |sample: &u32| Vec2::new(offset(x, sample % SAMPLES), offset(y, sample / SAMPLES)).length() <= radius;
    (0..SAMPLES * SAMPLES).filter(is_inside).count().try_into().unwrap_or(u8::MAX)
}

/// A picture that is `width` by `height` pixels. A round one is the top of a disc as wide as it.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub key: &'static str,
    pub width: u32,
    pub height: u32,
    pub is_round: bool,
}

impl Shape {
    fn bitmap(self) -> Bitmap {
        let Self { width, height, is_round, .. } = self;
        let alpha =
            |index: u32| if is_round { coverage(index % width, index / width, width as f32 / 2.0) } else { u8::MAX };
        let pixels = (0..width * height).flat_map(|index| [alpha(index); 4]).collect();
        Bitmap { premultiplied: true, ..Bitmap::new(width, height, PixelFormat::Rgba8888, pixels) }
    }

    pub fn sprite(self, cx: &mut Cx) -> Retained<Node> {
        let node = (host().new_node)(cx, NodeKind::Sprite).replace(None).expect("an empty sprite loads nothing");
        let texture = texture::find(cx, self.key).or_else(|| texture::add_bitmap(cx, self.key, &self.bitmap()));
        if let Some((texture, sprite)) = texture.zip(SpriteNode::of(&node)) {
            Picture::Whole(texture).show_in(cx, sprite);
        }
        node
    }
}

/// A node that fades and tints what is added to it.
pub(super) fn group(cx: &mut Cx) -> Retained<Node> {
    let node = (host().new_node)(cx, NodeKind::Plain).replace(None).expect("a plain node loads nothing");
    node.set_cascade_color(cx, true);
    node.set_cascade_opacity(cx, true);
    node
}

/// Adds a part to a group, which may already have been given a camera or a global z.
pub(super) fn join(cx: &mut Cx, group: &Node, part: &Node, local_z: i32) {
    part.camera_mask.set(group.camera_mask.get());
    part.set_global_z(cx, group.global_z.get());
    group.add_child(cx, part, local_z);
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_disc_covers_its_area() {
        let area: f32 =
            (0..32 * 32).map(|index| f32::from(super::coverage(index % 32, index / 32, 16.0)) / 255.0).sum();
        assert!((area - std::f32::consts::PI * 256.0).abs() < 1.0, "{area}");
    }
}
