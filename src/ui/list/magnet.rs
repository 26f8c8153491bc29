//! Bringing an item to a point of the view: when asked to, or whenever the list comes to rest.
//!
//! A point of the view or of an item is a fraction of its size, from its bottom left.

use super::ListWidget;
use crate::geometry::Vec2;
use crate::host::{Cx, Dialect, Pinned, dialect};
use crate::node::Node;
use crate::ui::ScrollDirection;

numbered! {
    /// The point of a list's view to which the nearest item is drawn.
    #[allow(missing_docs, reason = "the names say it")]
    Magnet {
        None,
        Center,
        /// The end that a flick is heading for, or else the top or the left.
        BothEnds,
        Left, Right, Top, Bottom,
    }
}

impl Magnet {
    fn point(self) -> Option<Vec2> {
        let (x, y) = match self {
            Self::None => return None,
            Self::Center => (0.5, 0.5),
            Self::BothEnds => (0.0, 1.0),
            Self::Left => (0.0, 0.5),
            Self::Right => (1.0, 0.5),
            Self::Top => (0.5, 1.0),
            Self::Bottom => (0.5, 0.0),
        };
        Some(Vec2::new(x, y))
    }
}

/// In the container's space.
fn point_of(cx: &mut Cx, item: &Node, fraction: Vec2) -> Vec2 {
    item.bounding_box(cx).origin + item.content_size.get().at(fraction)
}

/// Halves the range towards whichever end is nearer, which finds the nearest of evenly spaced things.
fn bisect(count: usize, mut distance: impl FnMut(usize) -> f32) -> Option<usize> {
    let last = count.checked_sub(1)?;
    let (mut low, mut high) = ((0, distance(0)), (last, distance(last)));
    while high.0 - low.0 > 1 {
        let middle = low.0.midpoint(high.0);
        *(if low.1 <= high.1 { &mut high } else { &mut low }) = (middle, distance(middle));
    }
    Some(if low.1 <= high.1 { low.0 } else { high.0 })
}

impl ListWidget<'_> {
    pub fn magnet(&self) -> Magnet {
        self.kind.magnet.get().into()
    }

    pub fn set_magnet(&self, cx: &mut Cx, magnet: Magnet) {
        self.kind.magnet.set(magnet as i32);
        self.snap(cx);
    }

    /// The index of the item whose `item_point` is closest to a position in the container.
    pub fn closest(&self, cx: &mut Cx, position: Vec2, item_point: Vec2) -> Option<usize> {
        bisect(self.items().len(), |index| {
            self.items().get(index).map_or(f32::INFINITY, |item| (position - point_of(cx, &item, item_point)).length())
        })
    }

    pub fn closest_in_view(&self, cx: &mut Cx, view_point: Vec2, item_point: Vec2) -> Option<usize> {
        self.closest(cx, self.widget.size().at(view_point) - self.scroll.offset(), item_point)
    }

    /// The offset at which a point of the item is at a point of the view.
    pub fn offset_for(&self, cx: &mut Cx, item: &Node, view_point: Vec2, item_point: Vec2) -> Vec2 {
        self.widget.size().at(view_point) - point_of(cx, item, item_point)
    }

    pub fn jump_to_item(&self, cx: &mut Cx, index: isize, view_point: Vec2, item_point: Vec2) {
        let Some(item) = self.item(index) else { return };
        self.scroll.layout.do_layout(cx);
        let mut offset = self.offset_for(cx, &item, view_point, item_point);
        if !self.scroll.bounces.get() {
            offset += self.scroll.overshoot(cx, offset - self.scroll.offset());
        }
        self.scroll.jump_to(cx, offset);
    }

    pub fn glide_to_item(&self, cx: &mut Cx, index: isize, view_point: Vec2, item_point: Vec2, seconds: f32) {
        if let Some(item) = self.item(index) {
            let offset = self.offset_for(cx, &item, view_point, item_point);
            self.scroll.glide_to(cx, offset, seconds, dialect() == Dialect::V3);
        }
    }

    /// Glides until the nearest item is at the magnet.
    pub fn snap(&self, cx: &mut Cx) {
        if let Some(point) = self.magnet().point()
            && let Some(index) = self.closest_in_view(cx, point, point)
        {
            self.glide_to_item(cx, index.cast_signed(), point, point, self.scroll_seconds.get());
        }
    }

    /// The move nearest to `delta` that leaves an item at the magnet. `None` if `delta` would pass an edge.
    pub(super) fn aim(&self, cx: &mut Cx, delta: Vec2) -> Option<Vec2> {
        let magnet = match (self.magnet(), self.scroll.direction()) {
            (Magnet::BothEnds, ScrollDirection::Horizontal) if delta.x > 0.0 => Magnet::Left,
            (Magnet::BothEnds, ScrollDirection::Horizontal) => Magnet::Right,
            (Magnet::BothEnds, ScrollDirection::Vertical) if delta.y > 0.0 => Magnet::Bottom,
            (Magnet::BothEnds, ScrollDirection::Vertical) => Magnet::Top,
            (magnet, _) => magnet,
        };
        let point = magnet.point().filter(|_| self.scroll.overshoot(cx, delta) == Vec2::ZERO)?;
        let position = self.widget.size().at(point) - self.scroll.offset();
        let item = self.closest(cx, position - delta, point).and_then(|index| self.items().get(index))?;
        Some(position - point_of(cx, &item, point))
    }

    /// The area that the container must cover, less what lets the first and last items reach the magnet.
    pub(super) fn bounds(&self) -> [Vec2; 2] {
        let ([low, high], items) = (self.scroll.bounds(), self.items());
        let (first_share, last_share) = match self.magnet() {
            _ if items.is_empty() || !self.magnet_passes_bounds.get() => return [low, high],
            Magnet::None | Magnet::BothEnds => return [low, high],
            Magnet::Center => (0.5, 0.5),
            Magnet::Left | Magnet::Top => (0.0, 1.0),
            Magnet::Right | Magnet::Bottom => (1.0, 0.0),
        };
        let room = |item: Option<Pinned<Node>>, share: f32| {
            let size = item.map(|item| item.content_size.get()).unwrap_or_default();
            (self.widget.size().at(Vec2::ONE) - size.at(Vec2::ONE)) * share
        };
        let (first, last) = (room(items.get(0), first_share), room(items.get(items.len() - 1), last_share));
        [low + Vec2::new(first.x, last.y), high - Vec2::new(last.x, first.y)]
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_nearest_of_evenly_spaced_items_is_found() {
        let nearest = |count, target: f32| super::bisect(count, |index| (index as f32 * 10.0 - target).abs());
        for count in 1..12 {
            let found: Vec<_> = (0..count).filter_map(|index| nearest(count, index as f32 * 10.0 - 1.0)).collect();
            assert_eq!(found, (0..count).collect::<Vec<_>>());
        }
        assert_eq!([nearest(0, 5.0), nearest(4, 99.0)], [None, Some(3)]);
    }
}
