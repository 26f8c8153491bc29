//! Laying out a menu's items around its origin.

use crate::geometry::{Size, Vec2};
use crate::host::{Cx, Pinned};
use crate::node::Node;

#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAxis {
    Horizontal,
    Vertical,
}

/// Lines the items up from left to right, or from top to bottom.
pub fn align_in_line(cx: &mut Cx, menu: &Node, axis: MenuAxis, padding: f32) {
    let items = menu.snapshot_children();
    let extent = |item: &Pinned<Node>| {
        let (size, scale) = (item.dispatch().content_size(cx), item.dispatch().scale(cx));
        if axis == MenuAxis::Horizontal { size.width * scale.x } else { size.height * scale.y }
    };
    let extents: Vec<f32> = items.iter().map(extent).collect();
    for (item, offset) in items.iter().zip(line(&extents, padding)) {
        // Subtracting from zero leaves the middle item at zero, where negating would give minus zero.
        let position = if axis == MenuAxis::Horizontal { Vec2::new(offset, 0.0) } else { Vec2::new(0.0, 0.0 - offset) };
        item.dispatch().set_position(cx, position);
    }
}

/// Deals the items out into rows (a horizontal axis) or columns, `counts` to each. Their scale is ignored.
pub fn align_in_groups(cx: &mut Cx, menu: &Node, axis: MenuAxis, counts: &[u32], area: Size) {
    let items = menu.snapshot_children();
    let sizes: Vec<Size> = items.iter().map(|item| item.dispatch().content_size(cx)).collect();
    let groups = split(&sizes, counts);
    let positions =
        if axis == MenuAxis::Horizontal { rows(&groups, area.width) } else { columns(&groups, area.height) };
    if positions.len() < items.len() {
        log::error!("Menu: the alignment has places for only {} of {} items", positions.len(), items.len());
    }
    for (item, position) in items.iter().zip(positions) {
        item.dispatch().set_position(cx, position);
    }
}

/// The centres of things of these extents, set out one after another around zero.
fn line(extents: &[f32], padding: f32) -> impl Iterator<Item = f32> {
    let length = extents.iter().fold(-padding, |length, extent| length + (extent + padding));
    extents.iter().scan(-length / 2.0, move |edge, extent| {
        let center = *edge + extent / 2.0;
        *edge += extent + padding;
        Some(center)
    })
}

/// A row or a column. The last may have fewer items than places.
struct Group<'a> {
    sizes: &'a [Size],
    places: u32,
}

impl Group<'_> {
    fn is_full(&self) -> bool {
        self.sizes.len() == self.places as usize
    }

    /// Groups are measured in whole points, and games' layouts show the rounding.
    fn largest(&self, extent: fn(&Size) -> f32) -> f32 {
        self.sizes.iter().map(extent).fold(0.0, f32::max).trunc()
    }
}

fn split<'a>(mut sizes: &'a [Size], counts: &[u32]) -> Vec<Group<'a>> {
    let take = |places: &u32| {
        let taken = sizes.split_off(..sizes.len().min(*places as usize)).filter(|taken| !taken.is_empty())?;
        Some(Group { sizes: taken, places: *places })
    };
    counts.iter().map_while(take).collect()
}

fn whole_half(length: f32) -> f32 {
    (length / 2.0).trunc()
}

/// Each row is spread evenly over the width. One that is not full hangs below the centred ones.
fn rows(groups: &[Group<'_>], width: f32) -> Vec<Vec2> {
    const GAP: f32 = 5.0;
    let step_down = |row: &Group<'_>| row.largest(|size| size.height) + GAP;
    let mut top = whole_half(groups.iter().filter(|row| row.is_full()).map(step_down).sum::<f32>() - GAP);
    let mut positions = Vec::new();
    for row in groups {
        let spacing = width / (row.places as f32 + 1.0);
        let mut x = 0.0;
        for size in row.sizes {
            x += spacing;
            positions.push(Vec2::new(x - width / 2.0, top - size.height / 2.0));
        }
        top -= step_down(row);
    }
    positions
}

/// Columns are measured with one gap and placed with another, so they are off centre, as they are in cocos2d-x.
fn columns(groups: &[Group<'_>], height: f32) -> Vec<Vec2> {
    const NARROW_GAP: f32 = 5.0;
    const WIDE_GAP: f32 = 10.0;
    let width_of = |column: &Group<'_>| column.largest(|size| size.width);
    let mut left = -whole_half(groups.iter().map(|column| width_of(column) + WIDE_GAP).sum::<f32>() - WIDE_GAP);
    let mut positions = Vec::new();
    for column in groups {
        let x = left + whole_half(width_of(column));
        let mut y = column.sizes.iter().map(|size| (size.height + NARROW_GAP).trunc()).sum::<f32>() - NARROW_GAP;
        for size in column.sizes {
            positions.push(Vec2::new(x, y - height / 2.0));
            y -= size.height + WIDE_GAP;
        }
        left += width_of(column) + NARROW_GAP;
    }
    positions
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZES: [Size; 3] = [Size::new(41.5, 20.5), Size::new(30.0, 10.0), Size::new(20.0, 30.0)];

    #[test]
    fn a_line_is_centred_with_padding_only_between_items() {
        assert_eq!(line(&[10.0, 30.0, 20.0], 5.0).collect::<Vec<_>>(), [-30.0, -5.0, 25.0]);
        assert_eq!(line(&[], 5.0).count(), 0);
    }

    #[test]
    fn rows_are_spread_over_the_width_and_measured_in_whole_points() {
        let expected = [Vec2::new(-50.0, 16.75), Vec2::new(50.0, 22.0), Vec2::new(0.0, -13.0)];
        assert_eq!(rows(&split(&SIZES, &[2, 1]), 300.0), expected);
    }

    #[test]
    fn columns_hang_from_their_own_height() {
        let expected = [Vec2::new(-15.0, -15.0), Vec2::new(-15.0, -45.5), Vec2::new(21.0, -20.0)];
        assert_eq!(columns(&split(&SIZES, &[2, 1]), 100.0), expected);
    }

    #[test]
    fn counts_that_do_not_match_the_items_place_what_they_can() {
        let placed = |counts: &[u32]| rows(&split(&SIZES, counts), 300.0).len();
        assert_eq!([placed(&[]), placed(&[2]), placed(&[1, 0, 2]), placed(&[2, u32::MAX, 4])], [0, 2, 1, 3]);
    }
}
