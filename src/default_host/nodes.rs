//! Scenes, layers and sprites.

use super::node_class::PLAIN;
use crate::color::Rgba;
use crate::geometry::{Rect, Size, Vec2};
use crate::host::heap_node::HeapNode;
use crate::host::{Cx, Retained, Slot};
use crate::hosting::{self, NodeKind};
use crate::layer::{ColorLayer, LinearGradient};
use crate::node::{Attachment, Node, NodeClass};
use crate::sheet::SpriteFrame;
use crate::sprite::{Sprite, SpriteClass, SpriteNode};
use crate::texture::Texture;

static PLAIN_NODE: NodeClass = PLAIN;

static SPRITE_NODE: NodeClass = NodeClass {
    set_content_size: method!(|cx, node, size: Size| sprite(node).resize(cx, size)),
    set_opacity_modifies_rgb: method!(|cx, node, modifies: bool| sprite(node).set_opacity_modifies_rgb(cx, modifies)),
    ..PLAIN
};

static SPRITE: SpriteClass = SpriteClass {
    set_texture: method!(|cx, node, texture: Option<&Texture>| sprite(node).set_texture(cx, texture)),
    set_texture_rect: method!(|cx, node, rect: Rect, rotated: bool, untrimmed: Size| {
        sprite(node).set_texture_rect(cx, rect, rotated, untrimmed)
    }),
    set_vertex_rect: method!(|_, node, rect: Rect| sprite(node).rect.set(rect)),
    set_texture_coords: method!(|_, node, rect: Rect| sprite(node).set_texture_coords(rect)),
    update_blend: method!(|cx, node| sprite(node).update_blend(cx)),
    set_frame: method!(|cx, node, frame: &SpriteFrame| sprite(node).set_frame(cx, frame)),
    set_batch: method!(|_, node, batch: Option<&Node>| sprite(node).set_batch(batch)),
};

static COLOR_LAYER: NodeClass = NodeClass {
    set_content_size: method!(|_, node, size: Size| {
        color_layer(node).resize(size);
        node.set_content_size(size);
    }),
    update_color: method!(|_, node| match node.attachment::<LinearGradient>() {
        Some(gradient) => color_layer(node).paint_gradient(node, &gradient),
        None => color_layer(node).paint_flat(node),
    }),
    ..PLAIN
};

impl Attachment for LinearGradient {}

fn sprite(node: &Node) -> SpriteNode<'_> {
    SpriteNode::of(node).expect("only sprites have this class")
}

fn color_layer(node: &Node) -> &ColorLayer {
    node.part().expect("only colour layers have this class")
}

pub fn allocate_plain(class: &'static NodeClass, kind: NodeKind) -> Retained<Node> {
    HeapNode::allocate(class, kind, None::<ColorLayer>)
}

pub extern "C-unwind" fn new_node(cx: &mut Cx, kind: NodeKind) -> Slot<Node> {
    let node = match kind {
        NodeKind::Sprite => HeapNode::allocate(&SPRITE_NODE, kind, Some(Sprite::new(&SPRITE))),
        _ => allocate_plain(&PLAIN_NODE, kind),
    };
    match kind {
        NodeKind::Sprite => sprite(&node).init(cx, None, Rect::ZERO, false),
        NodeKind::Scene | NodeKind::Layer => cover_window(cx, &node),
        NodeKind::Plain | NodeKind::Drawn => {}
    }
    Some(node).into()
}

pub extern "C-unwind" fn new_color_layer(cx: &mut Cx, color: Rgba, size: Size) -> Slot<Node> {
    let layer = allocate_color_layer(cx, color, None);
    layer.dispatch().set_content_size(cx, size);
    Some(layer).into()
}

pub extern "C-unwind" fn new_gradient_layer(cx: &mut Cx, start: Rgba, end: Rgba, direction: Vec2) -> Slot<Node> {
    let (end_color, start_opacity, end_opacity) = (end.rgb(), start.a, end.a);
    let gradient = LinearGradient { direction, end_color, start_opacity, end_opacity, compressed: true };
    Some(allocate_color_layer(cx, start.rgb().with_alpha(u8::MAX), Some(gradient))).into()
}

fn allocate_color_layer(cx: &mut Cx, color: Rgba, gradient: Option<LinearGradient>) -> Retained<Node> {
    let layer = HeapNode::allocate(&COLOR_LAYER, NodeKind::Layer, Some(ColorLayer::default()));
    if let Some(gradient) = gradient {
        layer.attach(gradient);
    }
    color_layer(&layer).init(&layer, color);
    layer.dispatch().update_color(cx);
    cover_window(cx, &layer);
    layer
}

/// It is placed by its corner, but turns and scales about its middle.
fn cover_window(cx: &mut Cx, node: &Node) {
    node.set_ignore_anchor(true);
    node.set_anchor(Vec2::MIDDLE);
    let size = hosting::with_director(cx, |_, director| director.win_size.get());
    node.dispatch().set_content_size(cx, size);
}
