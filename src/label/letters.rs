//! The sprites through which a game moves and tints single letters. The label still draws them.

use super::flow::Placed;
use super::state::Content;
use super::{Label, LabelKind};
use crate::geometry::Vec2;
use crate::host::{Counted, Cx, Pinned};
use crate::node::Node;

impl Content {
    /// A sprite that the game has removed from the label no longer counts.
    pub(super) fn sprite(&self, node: &Node, index: usize) -> Option<&Node> {
        self.letters.get(index)?.as_deref().filter(|sprite| sprite.parent.points_to(node))
    }

    fn placed(&self, index: usize) -> Option<Placed> {
        let letters = &self.flow.letters;
        letters.binary_search_by_key(&index, |placed| placed.index).ok().map(|found| letters[found])
    }
}

impl Label {
    /// The sprite of the character at that index, made on first use.
    pub fn letter(&self, cx: &mut Cx, index: usize) -> Option<Pinned<Node>> {
        if self.system_font_dirty.get() || self.kind.get() == LabelKind::System {
            return None;
        }
        let node = self.node();
        self.refresh(cx);
        self.engine.content.borrow().placed(index)?;
        self.sprite(&node, index).or_else(|| {
            let sprite = (self.class().add_letter)(cx, &node)?.pin();
            let mut content = self.engine.content.borrow_mut();
            let length = content.letters.len().max(index + 1);
            content.letters.resize(length, None);
            content.letters[index] = Some(sprite.retain());
            drop(content);
            sprite.dispatch().set_opacity(cx, node.opacity.get());
            self.dress_letter(cx, &sprite, index);
            Some(sprite)
        })
    }

    /// The index of the character under a point of the label, or of the next one after it.
    pub(super) fn index_at(&self, cx: &mut Cx, point: Vec2) -> Option<usize> {
        self.refresh(cx);
        let flow = &self.engine.content.borrow().flow;
        let line = ((1.0 - point.y / flow.size.height) * flow.lines.len() as f32) as usize;
        let right = |placed: &Placed| placed.corner.x + placed.letter.rect.size.width * self.bitmap_scale.get();
        let found = flow.letters.iter().find(|placed| (placed.line, right(placed)) > (line, point.x));
        found.map(|placed| placed.index)
    }

    /// Letters follow the label's colour and opacity whether or not it cascades them.
    pub fn hand_color_to_letters(&self, cx: &mut Cx) {
        let color = self.node().displayed_color.get();
        self.for_each_letter(cx, |cx, sprite, _| sprite.dispatch().update_displayed_color(cx, color));
    }

    pub fn hand_opacity_to_letters(&self, cx: &mut Cx) {
        let opacity = self.node().displayed_opacity.get();
        self.for_each_letter(cx, |cx, sprite, _| sprite.dispatch().update_displayed_opacity(cx, opacity));
    }

    pub(super) fn update_letters(&self, cx: &mut Cx) {
        let length = self.engine.content.borrow().text.len();
        self.remove_letters_from(cx, length);
        self.for_each_letter(cx, |cx, sprite, index| self.dress_letter(cx, sprite, index));
    }

    pub(super) fn remove_letters_from(&self, cx: &mut Cx, first: usize) {
        self.for_each_letter(cx, |cx, sprite, index| {
            if index >= first {
                sprite.remove_from_parent(cx, true);
            }
        });
        self.engine.content.borrow_mut().letters.truncate(first);
    }

    fn dress_letter(&self, cx: &mut Cx, sprite: &Node, index: usize) {
        let Some(Placed { corner, letter, .. }) = self.engine.content.borrow().placed(index) else { return };
        let page = self.atlas().and_then(|atlas| atlas.borrow().pages.get(letter.page as usize).cloned());
        if let Some(page) = page {
            (self.class().set_letter_picture)(cx, sprite, &page, letter.rect);
        }
        let scale = self.bitmap_scale.get();
        sprite.dispatch().set_position(cx, corner + letter.rect.size.at(Vec2::new(0.5, -0.5)) * scale);
        sprite.dispatch().set_uniform_scale(cx, scale);
    }

    fn sprite(&self, node: &Node, index: usize) -> Option<Pinned<Node>> {
        self.engine.content.borrow().sprite(node, index).map(Node::pin)
    }

    fn for_each_letter(&self, cx: &mut Cx, mut action: impl FnMut(&mut Cx, &Node, usize)) {
        let count = self.engine.content.borrow().letters.len();
        for index in 0..count {
            if let Some(sprite) = self.sprite(&self.node(), index) {
                action(cx, &sprite, index);
            }
        }
    }
}
