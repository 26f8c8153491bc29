//! The nine-slice sprites behind 3.x's box. 2.x's is a button, which has its own.

use std::cell::Cell;

use super::Editor;
use crate::control::nodes::place;
use crate::geometry::{Rect, Vec2};
use crate::host::{Cx, Slot};
use crate::nine_slice::{NineSlice, restrict_center};
use crate::node::Node;

const BACKGROUND_Z: i32 = -2;

#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditBackground {
    Normal,
    Pressed,
    Disabled,
}

/// A view of a `ui::EditBox`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct EditBackgrounds<'a> {
    pub node: &'a Node,
    /// One for each [`EditBackground`].
    pub sprites: [&'a Slot<Node>; 3],
    pub wanted: &'a Cell<EditBackground>,
}

impl EditBackgrounds<'_> {
    /// Games give the normal sprite for the other states too, and then it is the only one.
    pub fn set(self, cx: &mut Cx, which: EditBackground, sprite: Option<&Node>) {
        let slot = self.sprites[which as usize];
        if sprite.is_some_and(|sprite| sprite.parent.points_to(self.node)) {
            return;
        }
        if let Some(old) = slot.get() {
            self.node.remove_protected_child(cx, &*old, true);
        }
        slot.set(cx, sprite);
        sprite.inspect(|sprite| self.node.add_protected_child(cx, sprite, BACKGROUND_Z, Node::NO_TAG));
        self.arrange(cx);
    }

    pub fn set_center(self, which: EditBackground, center: Rect) -> Rect {
        let Some(sprite) = self.sprites[which as usize].get().and_then(|sprite| NineSlice::of(&sprite)) else {
            return Rect::ZERO;
        };
        let center = restrict_center(center, sprite.original_size());
        sprite.set_center(center);
        center
    }

    pub fn show(self, cx: &mut Cx, which: EditBackground) {
        self.wanted.set(which);
        self.arrange(cx);
    }

    /// The normal sprite stands in for one that is missing, in grey for the disabled one.
    pub fn arrange(self, cx: &mut Cx) {
        let is_editing = self.node.attachment::<Editor>().is_some_and(|editor| editor.is_editing());
        let wanted = if is_editing { EditBackground::Pressed } else { self.wanted.get() };
        let size = self.node.content_size.get();
        let shown = if self.sprites[wanted as usize].get().is_some() { wanted } else { EditBackground::Normal };
        for (index, sprite) in self.sprites.iter().enumerate() {
            let Some(sprite) = sprite.get() else { continue };
            sprite.dispatch().set_visible(cx, index == shown as usize);
            sprite.dispatch().set_content_size(cx, size);
            place(cx, &sprite, Vec2::MIDDLE, size.at(Vec2::MIDDLE));
            let is_grey = wanted == EditBackground::Disabled && shown != wanted;
            NineSlice::of(&sprite)
                .filter(|slice| slice.is_grey() != is_grey)
                .inspect(|slice| slice.set_grey(cx, is_grey));
        }
    }
}
