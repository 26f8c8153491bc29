//! What a key can hold, and what each value does to a node.

use super::{SkeletonBone, TimelineAction};
use crate::color::Rgb;
use crate::geometry::{Rect, Vec2, Vec3};
use crate::gl::BlendFunc;
use crate::host::{Counted, Cx};
use crate::hosting::host;
use crate::node::Node;
use crate::particle::ParticleNode;
use crate::sheet::FrameCache;
use crate::sprite::SpriteNode;
use crate::texture;

/// A texture's, an event's or a nested clip's name is the key's text.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimelineValue {
    /// A game's own class of key.
    Custom,
    Visible(bool),
    Texture,
    Rotation(f32),
    Skew(Vec2),
    RotationSkew(Vec2),
    Position(Vec2),
    Scale(Vec2),
    Anchor(Vec2),
    Nested(NestedPlayback),
    Color(Rgb),
    Alpha(u8),
    Event,
    ZOrder(i32),
    Blend(BlendFunc),
}

/// The values of `InnerActionType`.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NestedMode {
    Loop,
    Once,
    Still,
}

/// What the timeline of a nested file is to play.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NestedPlayback {
    pub mode: NestedMode,
    pub start: i32,
    pub end: i32,
    pub still_frame: i32,
    /// The range is that of a clip.
    pub by_name: bool,
}

/// The name of the clip that is the whole timeline.
const WHOLE_CLIP: &[u8] = b"-- ALL --";

impl TimelineValue {
    /// The value part of the way to another. `None` unless it is of a kind that tweens, and has somewhere to go.
    pub fn towards(self, goal: Self, fraction: f32) -> Option<Self> {
        use TimelineValue::*;
        let number = |from: f32, to: f32| from + (to - from) * fraction;
        let point = |from: Vec2, to: Vec2| Vec2::new(number(from.x, to.x), number(from.y, to.y));
        let byte = |from: u8, to: u8| number(from.into(), to.into()) as u8;
        Some(match (self, goal) {
            // Only opacity is written while it stands still.
            (Alpha(from), Alpha(to)) => Alpha(byte(from, to)),
            _ if self == goal => return None,
            (Rotation(from), Rotation(to)) => Rotation(number(from, to)),
            (Skew(from), Skew(to)) => Skew(point(from, to)),
            (RotationSkew(from), RotationSkew(to)) => RotationSkew(point(from, to)),
            (Position(from), Position(to)) => Position(point(from, to)),
            (Scale(from), Scale(to)) => Scale(point(from, to)),
            (Anchor(from), Anchor(to)) => Anchor(point(from, to)),
            (Color(from), Color(to)) => Color(Rgb::new(byte(from.r, to.r), byte(from.g, to.g), byte(from.b, to.b))),
            _ => return None,
        })
    }

    /// Sets the property, if the value alone says what it is to be.
    pub fn write(self, cx: &mut Cx, node: &Node) {
        let target = node.dispatch();
        match self {
            Self::Visible(visible) => target.set_visible(cx, visible),
            Self::Rotation(degrees) => target.set_rotation(cx, degrees),
            Self::Skew(degrees) => target.set_skew(cx, degrees),
            Self::RotationSkew(degrees) => target.set_rotation_skew(cx, degrees),
            Self::Position(position) => target.set_position(cx, position),
            Self::Scale(Vec2 { x, y }) => target.set_scale(cx, Vec3 { x, y, z: node.scale_z.get() }),
            Self::Anchor(anchor) => target.set_anchor(cx, anchor),
            Self::Color(color) => target.set_color(cx, color),
            Self::Alpha(opacity) => target.set_opacity(cx, opacity),
            Self::ZOrder(z) => target.set_local_z(cx, z),
            Self::Blend(blend) => set_blend(cx, node, blend),
            Self::Custom | Self::Texture | Self::Nested(_) | Self::Event => {}
        }
    }
}

/// For a sprite, particles or a bone.
pub fn set_blend(cx: &mut Cx, node: &Node, blend: BlendFunc) {
    if let Some(sprite) = SpriteNode::of(node) {
        sprite.set_blend(blend);
    } else if let Some(particles) = ParticleNode::of(node) {
        particles.set_blend(cx, blend);
    } else if let Some(bone) = node.part::<SkeletonBone>() {
        bone.set_blend(cx, node, blend);
    }
}

/// Has a sprite show the whole of an image file, or nothing if that cannot be loaded.
pub fn show_file(cx: &mut Cx, sprite: SpriteNode<'_>, file: &[u8]) {
    let texture = if file.is_empty() { None } else { texture::load(cx, file) };
    let whole = texture.as_ref().map_or(Rect::ZERO, |texture| Rect::of_size(texture.content_size()));
    (sprite.class().set_texture)(cx, sprite.node, texture.as_deref());
    sprite.unflipped_offset.set(Vec2::ZERO);
    (sprite.class().set_texture_rect)(cx, sprite.node, whole, false, whole.size);
}

/// Changes a sprite's picture to a frame or else a file, and keeps its blending.
pub(super) fn show_picture(cx: &mut Cx, node: &Node, name: &[u8]) {
    let Some(sprite) = SpriteNode::of(node) else { return };
    let blend = sprite.blend();
    match cx.state::<FrameCache>().get(name) {
        Some(frame) => sprite.dispatch_set_frame(cx, &frame),
        None => show_file(cx, sprite, name),
    }
    sprite.set_blend(blend);
}

impl NestedPlayback {
    /// Starts the timeline that came with the node. It is cut short to the frames that the outer one has left.
    pub(super) fn start(self, cx: &mut Cx, node: &Node, clip: &[u8], frames_left: i32) {
        let Some(action) = (host().action_manager)(cx, node).find_by_tag(node.object(), node.tag.get()) else { return };
        let Some(nested) = TimelineAction::of(&action) else { return };
        if self.mode == NestedMode::Still {
            return nested.hold(cx, self.still_frame);
        }
        let (start, end) = match clip {
            _ if !self.by_name => (self.start, self.end),
            WHOLE_CLIP => (0, nested.duration.get()),
            _ => nested.cues().require_clip(clip).map_or((self.start, self.end), |clip| (clip.start, clip.end)),
        };
        nested.dispatch_play(cx, start, end.min(start.saturating_add(frames_left)), self.mode == NestedMode::Loop);
    }
}
