//! How any node follows its parent's size, as Cocos Studio has it: the state of a `LayoutComponent`.
//!
//! Axis 0 is across and axis 1 is up. The near edge is the left or the bottom.

use std::cell::Cell;

use super::{Widget, factory};
use crate::geometry::{Size, Vec2};
use crate::host::{Cx, engine_state};
use crate::node::{Attachment, Node};

numbered! {
    /// Which edges of its parent a node keeps its distance from.
    Edge {
        /// Neither.
        None,
        /// The left or the bottom.
        Near,
        /// The right or the top.
        Far,
        /// Both.
        Both,
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AxisRules {
    /// The number of an `Edge`.
    pub edge: i32,
    pub near_margin: f32,
    pub far_margin: f32,
    pub position_percent: f32,
    pub size_percent: f32,
    pub uses_position_percent: bool,
    pub uses_size_percent: bool,
    pub stretches: bool,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LayoutRules {
    pub axes: [AxisRules; 2],
    pub inactive: bool,
    /// Edges and stretching are left out.
    pub percent_only: bool,
}

/// A node along one axis.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Span {
    position: f32,
    length: f32,
    anchor: f32,
}

/// Each setter turns off what cannot go with it.
impl AxisRules {
    pub fn set_edge(&mut self, edge: Edge) {
        self.edge = edge as i32;
        self.uses_position_percent &= edge == Edge::None;
    }

    pub fn use_position_percent(&mut self, used: bool) {
        self.uses_position_percent = used;
        if used {
            self.edge = Edge::None as i32;
        }
    }

    pub fn use_size_percent(&mut self, used: bool) {
        self.uses_size_percent = used;
        self.stretches &= !used;
    }

    pub fn set_stretches(&mut self, stretches: bool) {
        self.stretches = stretches;
        self.uses_size_percent &= !stretches;
    }

    fn is_placed_by_percent(&self) -> bool {
        self.uses_position_percent || Edge::from(self.edge) == Edge::Both
    }

    fn place(&self, mut span: Span, whole: f32, percent_only: bool) -> Span {
        let (edge, stretches) = (Edge::from(self.edge), self.stretches && !percent_only);
        if percent_only && edge != Edge::None {
            return span;
        }
        if edge == Edge::Both && stretches {
            span.length = (whole - self.near_margin - self.far_margin).max(0.0);
        } else if stretches || self.uses_size_percent {
            span.length = whole * self.size_percent;
        }
        if edge == Edge::Far {
            span.position = whole - (self.far_margin + (1.0 - span.anchor) * span.length);
        } else if edge == Edge::Near || stretches {
            span.position = self.near_margin + span.anchor * span.length;
        } else if self.is_placed_by_percent() {
            span.position = whole * self.position_percent;
        }
        span
    }
}

fn lengths(size: Size) -> [f32; 2] {
    [size.width, size.height]
}

/// A node and its rules.
#[derive(Clone, Copy)]
pub struct Ruled<'a> {
    pub node: &'a Node,
    pub rules: &'a Cell<LayoutRules>,
}

impl Ruled<'_> {
    pub fn edit<R>(self, axis: usize, change: impl FnOnce(&mut AxisRules) -> R) -> R {
        let mut rules = self.rules.get();
        let result = change(&mut rules.axes[axis]);
        self.rules.set(rules);
        result
    }

    fn parent_lengths(self, cx: &mut Cx) -> Option<[f32; 2]> {
        self.node.parent.get().map(|parent| lengths(parent.dispatch().content_size(cx)))
    }

    fn spans(self, cx: &mut Cx) -> [Span; 2] {
        let (node, anchor) = (self.node.dispatch(), self.node.anchor.get());
        let (position, size) = (node.position(cx), node.content_size(cx));
        [
            Span { position: position.x, length: size.width, anchor: anchor.x },
            Span { position: position.y, length: size.height, anchor: anchor.y },
        ]
    }

    fn measure_margins(self, cx: &mut Cx, axis: usize) {
        let (Some(whole), Span { position, length, anchor }) = (self.parent_lengths(cx), self.spans(cx)[axis]) else {
            return;
        };
        self.edit(axis, |rules| {
            rules.near_margin = position - anchor * length;
            rules.far_margin = whole[axis] - (position + (1.0 - anchor) * length);
        });
    }

    /// Moves the node, and has the rules keep it there.
    pub fn set_position(self, cx: &mut Cx, position: Vec2) {
        let mut position = [position.x, position.y];
        for (axis, whole) in self.parent_lengths(cx).into_iter().flatten().enumerate() {
            self.edit(axis, |rules| {
                rules.position_percent = if whole == 0.0 { 0.0 } else { position[axis] / whole };
                if whole == 0.0 && rules.is_placed_by_percent() {
                    position[axis] = 0.0;
                }
            });
        }
        self.node.dispatch().set_position(cx, Vec2::new(position[0], position[1]));
        (0..2).for_each(|axis| self.measure_margins(cx, axis));
    }

    /// The node stays where it shows.
    pub fn set_anchor(self, cx: &mut Cx, anchor: Vec2) {
        let before = self.node.bounding_box(cx).origin;
        self.node.dispatch().set_anchor(cx, anchor);
        let position = self.node.dispatch().position(cx) + (before - self.node.bounding_box(cx).origin);
        self.set_position(cx, position);
    }

    /// Resizes the node along the axes that are given a length, and has the rules keep it so.
    pub fn set_lengths(self, cx: &mut Cx, wanted: [Option<f32>; 2]) {
        let (mut size, whole) = (lengths(self.node.dispatch().content_size(cx)), self.parent_lengths(cx));
        for (axis, length) in wanted.into_iter().enumerate() {
            let Some(length) = length else { continue };
            size[axis] = length;
            let Some(whole) = whole.map(|whole| whole[axis]) else { continue };
            self.edit(axis, |rules| {
                rules.size_percent = if whole == 0.0 { 0.0 } else { length / whole };
                let scales = rules.uses_size_percent || rules.stretches && Edge::from(rules.edge) != Edge::Both;
                if whole == 0.0 && scales {
                    size[axis] = 0.0;
                }
            });
        }
        self.node.dispatch().set_content_size(cx, Size::new(size[0], size[1]));
        (0..2).filter(|axis| wanted[*axis].is_some()).for_each(|axis| self.measure_margins(cx, axis));
    }

    pub fn set_position_percent(self, cx: &mut Cx, axis: usize, fraction: f32) {
        self.edit(axis, |rules| rules.position_percent = fraction);
        if let Some(whole) = self.parent_lengths(cx).filter(|_| self.rules.get().axes[axis].is_placed_by_percent()) {
            let mut position = self.spans(cx).map(|span| span.position);
            position[axis] = whole[axis] * fraction;
            self.node.dispatch().set_position(cx, Vec2::new(position[0], position[1]));
            self.measure_margins(cx, axis);
        }
    }

    pub fn set_size_percent(self, cx: &mut Cx, axis: usize, fraction: f32) {
        self.edit(axis, |rules| rules.size_percent = fraction);
        if let Some(whole) = self.parent_lengths(cx).filter(|_| self.rules.get().axes[axis].uses_size_percent) {
            let mut size = self.spans(cx).map(|span| span.length);
            size[axis] = whole[axis] * fraction;
            self.node.dispatch().set_content_size(cx, Size::new(size[0], size[1]));
            self.measure_margins(cx, axis);
        }
    }

    /// Sizes and places the node, and then those inside it.
    pub fn apply(self, cx: &mut Cx) {
        let rules = self.rules.get();
        let Some(whole) = self.parent_lengths(cx).filter(|_| !rules.inactive) else { return };
        let spans = self.spans(cx);
        let [x, y] = [0, 1].map(|axis| rules.axes[axis].place(spans[axis], whole[axis], rules.percent_only));
        self.node.dispatch().set_position(cx, Vec2::new(x.position, y.position));
        self.node.dispatch().set_content_size(cx, Size::new(x.length, y.length));
        match Widget::of(self.node) {
            Some(widget) => widget.top().rules_applied(cx, widget),
            None => lay_out_children(cx, self.node),
        }
    }
}

/// Where a node keeps its rules if the host has no component for them.
impl Attachment for Cell<LayoutRules> {}

fn load(node: &Node) -> Option<LayoutRules> {
    let mut rules = LayoutRules::default();
    match factory::host().and_then(|host| host.load_rules) {
        Some(load) => load(node, &mut rules).then_some(rules),
        None => node.attachment::<Cell<LayoutRules>>().map(|rules| rules.get()),
    }
}

/// Gives the node rules if it has none, and lets `change` change them.
pub fn edit_rules<R>(cx: &mut Cx, node: &Node, change: impl FnOnce(&mut Cx, Ruled<'_>) -> R) -> R {
    let rules = Cell::new(load(node).unwrap_or_default());
    let result = change(cx, Ruled { node, rules: &rules });
    match factory::host().and_then(|host| host.store_rules) {
        Some(store) => store(cx, node, &rules.get()),
        None => node.attachment_or_default::<Cell<LayoutRules>>().set(rules.get()),
    }
    result
}

#[derive(Default)]
struct RulesSuspended(bool);
engine_state!(RulesSuspended);

pub fn set_rules_active(cx: &mut Cx, active: bool) {
    cx.state::<RulesSuspended>().0 = !active;
}

/// Applies the rules of each child that has some.
pub fn lay_out_children(cx: &mut Cx, node: &Node) {
    if !cx.state::<RulesSuspended>().0 {
        node.holder().for_each_child(cx, |cx, child| {
            if let Some(rules) = load(child) {
                Ruled { node: child, rules: &Cell::new(rules) }.apply(cx);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn placed(edge: Edge, stretches: bool, percent_only: bool) -> (f32, f32) {
        let fractions = AxisRules { position_percent: 0.25, size_percent: 0.5, ..AxisRules::default() };
        let rules = AxisRules { edge: edge as i32, near_margin: 10.0, far_margin: 30.0, stretches, ..fractions };
        let span = rules.place(Span { position: 7.0, length: 20.0, anchor: 0.5 }, 200.0, percent_only);
        (span.position, span.length)
    }

    #[test]
    fn each_edge_keeps_its_margin() {
        let edges = [Edge::None, Edge::Near, Edge::Far, Edge::Both];
        assert_eq!(edges.map(|edge| placed(edge, false, false).0), [7.0, 20.0, 160.0, 50.0]);
        let stretched = [(60.0, 100.0), (60.0, 100.0), (120.0, 100.0), (90.0, 160.0)];
        assert_eq!(edges.map(|edge| placed(edge, true, false)), stretched);
        assert_eq!(edges.map(|edge| placed(edge, true, true)), [(7.0, 20.0); 4]);
    }
}
