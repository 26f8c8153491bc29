//! The nodes that draw a widget.

use std::cell::Cell;
use std::ptr;

use super::Caption;
use crate::geometry::{Rect, Size, Vec2, Vec3};
use crate::host::{Counted, Cx, ObjectList, Pinned, Retained};
use crate::hosting::{self, NodeKind, host};
use crate::nine_slice::{NineSlice, PictureName};
use crate::node::Node;
use crate::sprite::SpriteNode;
use crate::ui::Widget;

/// A way to look at a node of some class, and to make one.
pub trait RendererView: Sized {
    fn create(cx: &mut Cx) -> Retained<Node>;
    fn view(node: &Node) -> Option<Self>;
}

/// A member that points at a renderer. Games replace and remove those, so it is never followed: the node is looked for
/// among its owner's, and made again if it has gone.
#[repr(transparent)]
pub struct RendererField(Cell<*const Node>);

impl Default for RendererField {
    fn default() -> Self {
        Self(Cell::new(ptr::null()))
    }
}

impl RendererField {
    pub fn set(&self, node: &Node) {
        self.0.set(node);
    }

    pub fn find<V: RendererView>(&self, widget: Widget<'_>) -> Option<V> {
        self.among(&widget.node.protected_children()?)
    }

    pub fn get<V: RendererView>(&self, cx: &mut Cx, widget: Widget<'_>, local_z: i32) -> V {
        self.find(widget).unwrap_or_else(|| self.make(cx, |cx, node| widget.add_renderer(cx, node, local_z)))
    }

    /// For one that is an ordinary child of another renderer.
    pub fn get_within<V: RendererView>(&self, cx: &mut Cx, parent: &Node) -> V {
        let add = |cx: &mut Cx, node: &Node| parent.dispatch().add_child(cx, node, 0, Node::NO_TAG);
        self.among(&parent.children()).unwrap_or_else(|| self.make(cx, add))
    }

    fn among<V: RendererView>(&self, nodes: &ObjectList<Node>) -> Option<V> {
        V::view(nodes.as_slice().iter().find(|node| ptr::eq(**node, self.0.get()))?)
    }

    fn make<V: RendererView>(&self, cx: &mut Cx, add: impl FnOnce(&mut Cx, &Node)) -> V {
        let node = V::create(cx);
        self.set(&node);
        add(cx, &node);
        V::view(&node).expect("a view fits the node that it makes")
    }
}

fn new_node(cx: &mut Cx, kind: NodeKind) -> Retained<Node> {
    (host().new_node)(cx, kind).replace(None).expect("an empty node needs nothing that can be missing")
}

/// A plain node that tints its children.
impl RendererView for Pinned<Node> {
    fn create(cx: &mut Cx) -> Retained<Node> {
        let node = new_node(cx, NodeKind::Plain);
        node.cascade_color.set(true);
        node.cascade_opacity.set(true);
        node
    }

    fn view(node: &Node) -> Option<Self> {
        Some(node.pin())
    }
}

impl RendererView for NineSlice {
    fn create(cx: &mut Cx) -> Retained<Node> {
        Self::create(cx)
    }

    fn view(node: &Node) -> Option<Self> {
        Self::of(node)
    }
}

impl RendererView for Caption {
    fn create(cx: &mut Cx) -> Retained<Node> {
        Self::create(cx)
    }

    fn view(node: &Node) -> Option<Self> {
        (host().labels.is_label)(node).then(|| Self::of(node))
    }
}

pub struct PlainSprite(pub Pinned<Node>);

impl PlainSprite {
    pub fn sprite(&self) -> SpriteNode<'_> {
        SpriteNode::of(&self.0).expect("it was a sprite when the view was made")
    }
}

impl RendererView for PlainSprite {
    fn create(cx: &mut Cx) -> Retained<Node> {
        new_node(cx, NodeKind::Sprite)
    }

    fn view(node: &Node) -> Option<Self> {
        SpriteNode::of(node).map(|_| Self(node.pin()))
    }
}

/// A picture that cannot be had leaves the sprite empty.
pub fn show_picture(cx: &mut Cx, sprite: SpriteNode<'_>, name: PictureName<'_>) {
    match name.load(cx) {
        Some(picture) => picture.show_in(cx, sprite),
        None => (sprite.class().set_texture_rect)(cx, sprite.node, Rect::ZERO, false, Size::ZERO),
    }
}

/// Shows only so many points of the picture, from its left.
pub fn crop_to_width(cx: &mut Cx, sprite: SpriteNode<'_>, width: f32) {
    let Rect { origin, size } = sprite.rect.get();
    let size = Size::new(width, size.height);
    (sprite.class().set_texture_rect)(cx, sprite.node, Rect { origin, size }, sprite.rotated.get(), size);
}

pub fn set_scale(cx: &mut Cx, node: &Node, Vec2 { x, y }: Vec2) {
    node.dispatch().set_scale(cx, Vec3 { x, y, z: node.scale_z.get() });
}

/// The scale at which something of this size covers the widget.
pub fn scale_to_cover(widget: Widget<'_>, size: Size) -> Vec2 {
    let has_area = size.width > 0.0 && size.height > 0.0;
    if has_area { Vec2::new(widget.size().width / size.width, widget.size().height / size.height) } else { Vec2::ONE }
}

/// Centres a renderer, and scales it to a size that the widget has been given. Returns the scale.
pub fn fit_by_scaling(cx: &mut Cx, widget: Widget<'_>, node: &Node) -> Vec2 {
    let size = node.dispatch().content_size(cx);
    let scale = if widget.ignore_size.get() { Vec2::ONE } else { scale_to_cover(widget, size) };
    set_scale(cx, node, scale);
    node.dispatch().set_position(cx, widget.size().at(Vec2::MIDDLE));
    scale
}

/// Centres a sprite, and gives it the widget's size.
pub fn fit_by_resizing(cx: &mut Cx, widget: Widget<'_>, node: &Node) {
    node.dispatch().set_content_size(cx, widget.size());
    node.dispatch().set_position(cx, widget.size().at(Vec2::MIDDLE));
}

/// Hands the widget's colour and opacity to its renderers again.
pub fn retint(cx: &mut Cx, widget: Widget<'_>) {
    widget.node.dispatch().set_color(cx, widget.node.color.get());
    widget.node.dispatch().set_opacity(cx, widget.node.opacity.get());
}

/// A C++ constructor has seen to this before `init`, and a game's own may have undone it since.
pub fn take_touches_from_birth(cx: &mut Cx, widget: Widget<'_>) {
    if !hosting::has_facade() {
        widget.set_touch_enabled(cx, true);
    }
}
