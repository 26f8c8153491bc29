//! A sprite with caps. It is drawn as one mesh, in either dialect.

use std::cell::Cell;
use std::rc::Rc;

use super::host::HOST;
use super::{Caps, Picture, PictureName, patch, set_grey};
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Counted, Cx, Pinned, Retained};
use crate::hosting::{NodeKind, host};
use crate::node::{Attachment, Node};
use crate::sheet::FrameShape;
use crate::sprite::SpriteNode;

#[derive(Clone, Copy, Default)]
struct Settings {
    caps: Caps,
    /// It is drawn as one quad, and keeps its caps for later.
    is_plain: bool,
    is_grey: bool,
}

impl Attachment for Cell<Settings> {}

/// A view of a `Scale9Sprite`. Any sprite becomes one when it is first viewed so.
pub struct NineSlice {
    pub node: Pinned<Node>,
    settings: Rc<Cell<Settings>>,
}

impl NineSlice {
    /// An empty one, of the host's class if it has one.
    pub fn create(cx: &mut Cx) -> Retained<Node> {
        let made = match HOST.get() {
            Some(host) => (host.new_sprite)(cx),
            None => (host().new_node)(cx, NodeKind::Sprite),
        };
        let node = made.replace(None).expect("an empty sprite needs nothing that can be missing");
        node.attachment_or_default::<Cell<Settings>>();
        node
    }

    /// `None` unless the node is a sprite.
    pub fn of(node: &Node) -> Option<Self> {
        SpriteNode::of(node).map(|_| Self { node: node.pin(), settings: node.attachment_or_default() })
    }

    pub fn is_one(node: &Node) -> bool {
        node.attachment::<Cell<Settings>>().is_some()
    }

    pub fn sprite(&self) -> SpriteNode<'_> {
        SpriteNode::of(&self.node).expect("it was a sprite when the view was made")
    }

    pub fn original_size(&self) -> Size {
        self.sprite().original_size.get()
    }

    /// Starts afresh with another picture, but keeps the centre. A picture that cannot be had changes nothing.
    pub fn load(&self, cx: &mut Cx, name: PictureName<'_>) -> bool {
        let center = self.center();
        name.load(cx).inspect(|picture| self.restart(cx, picture, center)).is_some()
    }

    /// It takes the picture's size, and loses its anchor and flips.
    pub fn restart(&self, cx: &mut Cx, picture: &Picture, center: Rect) {
        let sprite = self.sprite();
        sprite.init(cx, sprite.texture.get().as_deref(), Rect::ZERO, false);
        picture.show_in(cx, sprite);
        self.node.dispatch().update_color(cx);
        self.cut_new_picture(cx, center);
    }

    /// A nine-patch has a centre of its own, and a border of marks that is not to be shown.
    pub fn cut_new_picture(&self, cx: &mut Cx, center: Rect) {
        let sprite = self.sprite();
        let marked = patch::marked_center(cx, sprite);
        if marked.is_some() {
            // A little more than the border, so that filtering does not reach it.
            let Rect { origin, size } = sprite.rect.get();
            let inner = Rect::new(origin.x + 1.3, origin.y + 1.3, size.width - 2.0, size.height - 2.0);
            (sprite.class().set_texture_rect)(cx, sprite.node, inner, sprite.rotated.get(), inner.size);
        }
        self.set_center(marked.unwrap_or(center));
    }

    pub fn caps(&self) -> Caps {
        self.settings.get().caps
    }

    pub fn set_caps(&self, caps: Caps) {
        self.settings.update(|settings| Settings { caps, ..settings });
        if self.is_sliced() {
            self.set_center(self.center());
        }
    }

    /// What cocos2d-x calls the cap insets.
    pub fn center(&self) -> Rect {
        self.caps().center(self.original_size())
    }

    pub fn set_center(&self, center: Rect) {
        let (sprite, original_size) = (self.sprite(), self.original_size());
        let caps = Caps::around(center, original_size);
        self.settings.update(|settings| Settings { caps, ..settings });
        let shape = FrameShape { rect: sprite.rect.get(), offset: sprite.unflipped_offset.get(), original_size };
        if self.is_sliced() && shape.rect.size.width > 0.0 && shape.rect.size.height > 0.0 {
            sprite.set_center_rect(caps.trimmed_center(shape));
        }
    }

    pub fn is_sliced(&self) -> bool {
        !self.settings.get().is_plain
    }

    /// Unsliced, the whole picture stretches.
    pub fn set_sliced(&self, sliced: bool) {
        if sliced != self.is_sliced() {
            self.settings.update(|settings| Settings { is_plain: !sliced, ..settings });
            match sliced {
                true => self.set_center(self.center()),
                false => self.sprite().set_center_fractions(Rect::new(0.0, 0.0, 1.0, 1.0)),
            }
        }
    }

    /// Disabled, the picture does not stretch at all.
    pub fn set_enabled(&self, cx: &mut Cx, enabled: bool) {
        self.set_sliced(enabled);
        self.sprite().set_stretches(cx, enabled);
    }

    pub fn is_grey(&self) -> bool {
        self.settings.get().is_grey
    }

    pub fn set_grey(&self, cx: &mut Cx, is_grey: bool) {
        if is_grey != self.is_grey() {
            self.settings.update(|settings| Settings { is_grey, ..settings });
            set_grey(cx, &self.node, is_grey);
        }
    }

    /// Takes another's picture, cuts, placement and tint.
    pub fn copy_from(&self, cx: &mut Cx, model: &Self) {
        if let Some(picture) = Picture::shown_by(cx, model.sprite()) {
            self.restart(cx, &picture, model.center());
        }
        self.set_sliced(model.is_sliced());
        self.sprite().set_stretches(cx, model.sprite().stretches.get());
        self.set_grey(cx, model.is_grey());
        let (copy, model) = (self.node.dispatch(), &model.node);
        copy.set_content_size(cx, model.content_size.get());
        copy.set_position(cx, model.position.get());
        let scale = model.dispatch().scale(cx);
        copy.set_scale(cx, scale);
        copy.set_rotation_skew(cx, Vec2::new(model.rotation_x.get(), model.rotation_y.get()));
        copy.set_color(cx, model.color.get());
        copy.set_opacity(cx, model.opacity.get());
    }
}
