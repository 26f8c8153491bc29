//! Where the widgets of a row, a column or a relative layout go.

use super::{Arrangement, LayoutWidget};
use crate::geometry::{Rect, Vec2};
use crate::host::{Counted, Cx, Dialect, Pinned, dialect};
use crate::node::Node;
use crate::ui::{Gravity, LayoutParameter, Margin, ParameterKind, RelativeAlign, Widget};

/// Where a widget lies along one axis of some box, going right or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    Before,
    Start,
    Middle,
    End,
    After,
}

impl Side {
    fn position(self, low: f32, high: f32, length: f32, anchor: f32) -> f32 {
        match self {
            Self::Before => low - (1.0 - anchor) * length,
            Self::Start => low + anchor * length,
            Self::Middle => (low + high) * 0.5 - (0.5 - anchor) * length,
            Self::End => high - (1.0 - anchor) * length,
            Self::After => high + anchor * length,
        }
    }

    /// Only the margin on the side that touches the box counts.
    fn gap(self, low_margin: f32, high_margin: f32) -> f32 {
        match self {
            Self::Start | Self::After => low_margin,
            Self::Middle => 0.0,
            Self::Before | Self::End => -high_margin,
        }
    }
}

fn sides(align: RelativeAlign) -> [Side; 2] {
    use {RelativeAlign as Align, Side::*};
    match align {
        Align::None | Align::TopLeft => [Start, End],
        Align::Top => [Middle, End],
        Align::TopRight => [End, End],
        Align::Left => [Start, Middle],
        Align::Center => [Middle, Middle],
        Align::Right => [End, Middle],
        Align::BottomLeft => [Start, Start],
        Align::Bottom => [Middle, Start],
        Align::BottomRight => [End, Start],
        Align::AboveLeft => [Start, After],
        Align::Above => [Middle, After],
        Align::AboveRight => [End, After],
        Align::LeftOfTop => [Before, End],
        Align::LeftOf => [Before, Middle],
        Align::LeftOfBottom => [Before, Start],
        Align::RightOfTop => [After, End],
        Align::RightOf => [After, Middle],
        Align::RightOfBottom => [After, Start],
        Align::BelowLeft => [Start, Before],
        Align::Below => [Middle, Before],
        Align::BelowRight => [End, Before],
    }
}

struct Member {
    node: Pinned<Node>,
    parameter: Pinned<LayoutParameter>,
}

impl Member {
    /// The room that it takes in the layout. In 2.x its scale and rotation do not count.
    fn room(&self, cx: &mut Cx) -> Rect {
        let (node, size) = (&self.node, self.node.content_size.get());
        match dialect() {
            Dialect::V2 => Rect { origin: node.dispatch().position(cx) - size.at(node.anchor.get()), size },
            Dialect::V3 => node.bounding_box(cx),
        }
    }

    fn position_against(&self, cx: &mut Cx, area: Rect, [across, up]: [Side; 2]) -> Vec2 {
        let (size, anchor) = (self.room(cx).size, self.node.anchor.get());
        let (low, high) = (area.origin, area.max());
        Vec2::new(
            across.position(low.x, high.x, size.width, anchor.x),
            up.position(low.y, high.y, size.height, anchor.y),
        )
    }
}

impl LayoutWidget<'_> {
    pub fn arrange(self, cx: &mut Cx) {
        let area = Rect::of_size(self.widget.node.dispatch().content_size(cx));
        match self.arrangement.get().into() {
            Arrangement::Absolute => {}
            Arrangement::Horizontal => line_up(cx, area, &self.members(ParameterKind::Linear), false),
            Arrangement::Vertical => line_up(cx, area, &self.members(ParameterKind::Linear), true),
            Arrangement::Relative => relate(cx, area, &self.members(ParameterKind::Relative)),
        }
    }

    fn members(self, kind: ParameterKind) -> Vec<Member> {
        let member = |child: &&Node| {
            let parameter = Widget::of(child)?.parameter().filter(|parameter| parameter.kind.get() == kind as i32)?;
            Some(Member { node: child.pin(), parameter })
        };
        self.widget.node.children().as_slice().iter().filter_map(member).collect()
    }
}

/// Whatever the gravity, a left margin moves a widget right and a top one moves it down.
fn line_up(cx: &mut Cx, whole: Rect, members: &[Member], is_column: bool) {
    let mut edge = if is_column { whole.size.height } else { 0.0 };
    for member in members {
        let sides = match (is_column, member.parameter.gravity.get().into()) {
            (true, Gravity::Right) => [Side::End, Side::End],
            (true, Gravity::CenterHorizontal) => [Side::Middle, Side::End],
            (false, Gravity::Bottom) => [Side::Start, Side::Start],
            (false, Gravity::CenterVertical) => [Side::Start, Side::Middle],
            _ => [Side::Start, Side::End],
        };
        let rest = match is_column {
            true => Rect::new(0.0, 0.0, whole.size.width, edge),
            false => Rect::new(edge, 0.0, 0.0, whole.size.height),
        };
        let Margin { left, top, right, bottom } = member.parameter.margin.get();
        let position = member.position_against(cx, rest, sides) + Vec2::new(left, -top);
        member.node.dispatch().set_position(cx, position);
        let taken = member.room(cx);
        edge = match is_column {
            true => position.y - member.node.anchor.get().y * taken.size.height - bottom,
            false => taken.max().x + right,
        };
    }
}

/// Each is placed after the sibling that it lies beside. Those that wait for each other stay where they are.
fn relate(cx: &mut Cx, whole: Rect, members: &[Member]) {
    let sibling_of = |member: &Member| {
        let wanted = member.parameter.names.sibling.borrow();
        members.iter().position(|other| !wanted.is_empty() && *other.parameter.names.own.borrow() == *wanted)
    };
    let siblings: Vec<_> = members.iter().map(sibling_of).collect();
    let (mut placed, mut made_progress) = (vec![false; members.len()], true);
    while std::mem::take(&mut made_progress) {
        for (index, member) in members.iter().enumerate() {
            let sides = sides(member.parameter.align.get().into());
            let is_beside = sides.iter().any(|side| matches!(side, Side::Before | Side::After));
            let position = match siblings[index] {
                _ if placed[index] => continue,
                _ if !is_beside => member.position_against(cx, whole, sides),
                Some(sibling) if placed[sibling] => {
                    let area = members[sibling].room(cx);
                    member.position_against(cx, area, sides)
                }
                Some(_) => continue,
                None => Vec2::ZERO,
            };
            let Margin { left, top, right, bottom } = member.parameter.margin.get();
            let gaps = Vec2::new(sides[0].gap(left, right), sides[1].gap(bottom, top));
            member.node.dispatch().set_position(cx, position + gaps);
            (placed[index], made_progress) = (true, true);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Side::*;

    #[test]
    fn each_side_touches_its_own_edge_whatever_the_anchor() {
        for anchor in [0.0, 0.25, 1.0] {
            let low_ends =
                [Before, Start, Middle, End, After].map(|side| side.position(10.0, 50.0, 8.0, anchor) - anchor * 8.0);
            assert_eq!(low_ends, [2.0, 10.0, 26.0, 42.0, 50.0]);
        }
    }
}
