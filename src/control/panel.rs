//! 2.x's `CCScale9Sprite`: nine sprites in a batch node, which games reach into. 3.x's is one sprite.

use std::cell::Cell;

use super::nodes::{adopt, new_node, place, size_of};
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Counted, Cx, Pinned, Slot};
use crate::hosting::NodeKind;
use crate::node::Node;
use crate::sprite::{Batch, SpriteNode};

/// The column and row, from the top left, and the tag of each piece, in the order in which they are drawn.
const PIECES: [(usize, usize, i32); 9] =
    [(1, 1, 0), (1, 0, 1), (1, 2, 4), (0, 1, 2), (2, 1, 3), (0, 0, 6), (2, 0, 5), (0, 2, 8), (2, 2, 7)];

/// A view of a `CCScale9Sprite`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SlicedPanel<'a> {
    pub node: &'a Node,
    pub batch: &'a Slot<Node>,
    /// Row by row from the top left.
    pub pieces: [&'a Slot<Node>; 9],
    pub rect: &'a Cell<Rect>,
    pub rotated: &'a Cell<bool>,
    pub original_size: &'a Cell<Size>,
    pub preferred_size: &'a Cell<Size>,
    /// The middle piece, from the picture's top left. Zero stands for the middle third.
    pub cap_insets: &'a Cell<Rect>,
}

impl SlicedPanel<'_> {
    /// Cuts up a part of the batch's texture, or all of it if `rect` is zero. The panel loses its other children.
    pub fn slice(self, cx: &mut Cx, batch: Option<&Node>, rect: Rect, rotated: bool, cap_insets: Rect) -> bool {
        let Some(batch) = batch.map(Node::pin) else { return false };
        let Some(texture) = batch.part::<Batch>().and_then(|batch| batch.atlas.get()?.texture.get()) else {
            return false;
        };
        self.node.remove_all_children(cx, true);
        self.batch.set(cx, Some(&batch));
        batch.remove_all_children(cx, true);

        let rect = if rect == Rect::ZERO { Rect::of_size(texture.content_size()) } else { rect };
        self.rect.set(rect);
        self.rotated.set(rotated);
        self.cap_insets.set(cap_insets);
        self.original_size.set(rect.size);
        self.preferred_size.set(rect.size);
        let (color, opacity) = (self.node.dispatch().color(cx), self.node.dispatch().opacity(cx));
        for (column, row, tag) in PIECES {
            let piece = new_node(cx, NodeKind::Sprite);
            let part = piece_rect(rect, rotated, cap_insets, column, row);
            SpriteNode::of(&piece).inspect(|sprite| sprite.init(cx, Some(&texture), part, rotated));
            piece.dispatch().set_color(cx, color);
            piece.dispatch().set_opacity(cx, opacity);
            batch.dispatch().add_child(cx, &piece, i32::from(column != 1) + i32::from(row != 1), tag);
            self.pieces[row * 3 + column].set(cx, Some(&piece));
        }
        self.node.dispatch().set_content_size(cx, rect.size);
        adopt(cx, self.node, &batch);
        true
    }

    /// It keeps its size, but its preferred size becomes the picture's.
    pub fn set_cap_insets(self, cx: &mut Cx, cap_insets: Rect) {
        let size = self.node.content_size.get();
        if self.slice(cx, self.batch.get().as_deref(), self.rect.get(), self.rotated.get(), cap_insets) {
            self.node.dispatch().set_content_size(cx, size);
        }
    }

    /// The cap insets for borders of these widths. cocos2d-x puts their corner elsewhere in a rotated frame.
    pub fn insets_within(self, left: f32, top: f32, right: f32, bottom: f32) -> Rect {
        let Size { width, height } = self.rect.get().size;
        let (x, y) = if self.rotated.get() { (bottom, left) } else { (left, top) };
        let is_unset = [left, top, right, bottom] == [0.0; 4];
        if is_unset { Rect::ZERO } else { Rect::new(x, y, width - left - right, height - top - bottom) }
    }

    /// Corners never shrink. In a panel that is too small for them they overlap.
    pub fn lay_out(self, cx: &mut Cx) {
        let (Some(first), Some(last)) = (self.pieces[0].get(), self.pieces[8].get()) else { return };
        let (size, top_left, bottom_right) = (self.node.content_size.get(), size_of(cx, &first), size_of(cx, &last));
        let columns = spans(size.width, top_left.width, bottom_right.width);
        let rows = spans(size.height, bottom_right.height, top_left.height);
        for (index, piece) in self.pieces.iter().enumerate() {
            let Some(piece) = piece.get() else { continue };
            let ((x, width), (y, height)) = (columns[index % 3], rows[2 - index / 3]);
            let own = size_of(cx, &piece);
            let stretch = |length: f32, own: f32| if own == 0.0 { 1.0 } else { length / own };
            piece.set_scale(stretch(width, own.width), stretch(height, own.height), 1.0);
            place(cx, &piece, Vec2::ZERO, Vec2::new(x, y));
        }
    }

    pub fn sprites(self) -> impl Iterator<Item = Pinned<Node>> {
        self.pieces.into_iter().filter_map(Slot::get)
    }
}

/// The start and length of each third of a side.
fn spans(length: f32, first: f32, last: f32) -> [(f32, f32); 3] {
    [(0.0, first), (first, length - first - last), (length - last, last)]
}

/// Where a piece lies in the texture. A rotated frame has its top on the right.
fn piece_rect(rect: Rect, rotated: bool, cap_insets: Rect, column: usize, row: usize) -> Rect {
    let Size { width, height } = rect.size;
    let third = rect.size / 3.0;
    let middle = if cap_insets == Rect::ZERO { Rect { origin: third.at(Vec2::ONE), size: third } } else { cap_insets };
    let (x, piece_width) = spans(width, middle.origin.x, width - middle.max().x)[column];
    let (y, piece_height) = spans(height, middle.origin.y, height - middle.max().y)[row];
    let corner = if rotated { Vec2::new(height - y - piece_height, x) } else { Vec2::new(x, y) };
    Rect { origin: rect.origin + corner, size: Size::new(piece_width, piece_height) }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PICTURE: Rect = Rect::new(100.0, 200.0, 60.0, 30.0);

    #[test]
    fn without_insets_the_picture_is_cut_in_thirds() {
        assert_eq!(piece_rect(PICTURE, false, Rect::ZERO, 2, 1), Rect::new(140.0, 210.0, 20.0, 10.0));
    }

    #[test]
    fn a_rotated_frame_has_its_top_left_piece_at_the_top_right() {
        let insets = Rect::new(5.0, 8.0, 40.0, 10.0);
        assert_eq!(piece_rect(PICTURE, true, insets, 0, 0), Rect::new(122.0, 200.0, 5.0, 8.0));
        assert_eq!(piece_rect(PICTURE, true, insets, 2, 2), Rect::new(100.0, 245.0, 15.0, 12.0));
    }
}
