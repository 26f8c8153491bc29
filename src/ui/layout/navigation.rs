//! Moving the focus along rows and columns, and into and out of those inside each other.

use super::{Arrangement, LayoutWidget};
use crate::geometry::{Size, Vec2};
use crate::host::{Counted, Cx, Pinned};
use crate::node::Node;
use crate::ui::{FocusDirection, Widget, focused};

/// Layouts with nothing to focus hand the search back and forth. It ends once it is this deep in one of them.
const MOST_REVISITS: u8 = 4;

fn takes_focus(node: &Node) -> bool {
    Widget::of(node).is_some_and(|widget| widget.focus_enabled.get())
}

fn is_forward(direction: FocusDirection) -> bool {
    matches!(direction, FocusDirection::Right | FocusDirection::Down)
}

/// The parent if it is a layout, its own such parent, and so on.
fn layouts_above(node: &Node) -> impl Iterator<Item = Pinned<Node>> + use<> {
    node.ancestors().take_while(|above| LayoutWidget::of(above).is_some())
}

/// Whether none of the rows and columns around the node has anything further that way.
fn is_outermost(node: &Node, direction: FocusDirection) -> bool {
    let mut inner = node.pin();
    layouts_above(node).all(|above| {
        let children = above.children();
        let end = if is_forward(direction) { children.as_slice().last() } else { children.as_slice().first() };
        let is_at_end = end.is_some_and(|end| end.is(&*inner));
        inner = above.clone();
        LayoutWidget::of(&above).and_then(|above| above.runs(direction)).is_some_and(|runs| !runs || is_at_end)
    })
}

fn is_within_loop(node: &Node, direction: FocusDirection) -> bool {
    let loops = |above: LayoutWidget<'_>| above.loops_focus.get() && above.runs(direction) == Some(true);
    layouts_above(node).any(|above| LayoutWidget::of(&above).is_some_and(loops))
}

/// A layout counts as being as large as what is in it.
fn extent(node: &Node) -> Size {
    let Some(layout) = LayoutWidget::of(node) else { return node.content_size.get() };
    let (mut sum, mut leaves) = (Vec2::ZERO, 0.0);
    for child in node.holder().children().as_slice().iter().filter_map(|child| Widget::of(child)) {
        sum += extent(child.node).at(Vec2::ONE);
        if LayoutWidget::of(child.node).is_none() {
            let margin = child.parameter().map(|parameter| parameter.margin.get()).unwrap_or_default();
            sum += Vec2::new(margin.left + margin.right, margin.top + margin.bottom) * 0.5;
            leaves += 1.0;
        }
    }
    match layout.arrangement() {
        Arrangement::Horizontal => Size::new(sum.x, sum.y / f32::max(leaves, 1.0)),
        Arrangement::Vertical => Size::new(sum.x / f32::max(leaves, 1.0), sum.y),
        _ => Size::new(sum.x, sum.y),
    }
}

fn center(cx: &mut Cx, node: &Node) -> Vec2 {
    node.point_to_world(cx, extent(node).at(Vec2::MIDDLE))
}

/// The widgets in a node that are not layouts, in order, or the node itself if it is one.
fn leaves(node: &Node) -> Vec<Pinned<Node>> {
    match LayoutWidget::of(node) {
        Some(_) => node.holder().children().as_slice().iter().flat_map(|child| leaves(child)).collect(),
        None => Widget::of(node).map(|_| node.pin()).into_iter().collect(),
    }
}

/// Has a layout choose among its children, as the focus comes from `from`.
fn arrive(cx: &mut Cx, layout: LayoutWidget<'_>, direction: FocusDirection, from: &Node) -> Option<Pinned<Node>> {
    layout.focus_is_arriving.set(true);
    layout.widget.virtuals().next_focus(cx, direction, from)
}

fn give_focus(cx: &mut Cx, direction: FocusDirection, current: &Node, next: &Node) -> Option<Pinned<Node>> {
    match LayoutWidget::of(next) {
        Some(layout) => arrive(cx, layout, direction, next),
        None => {
            Widget::move_focus(cx, Some(current), Some(next));
            Some(next.pin())
        }
    }
}

impl LayoutWidget<'_> {
    /// Whether its children follow each other that way or the opposite. `None` unless it is a row or a column.
    fn runs(self, direction: FocusDirection) -> Option<bool> {
        let is_across = matches!(direction, FocusDirection::Left | FocusDirection::Right);
        match self.arrangement() {
            Arrangement::Horizontal => Some(is_across),
            Arrangement::Vertical => Some(!is_across),
            _ => None,
        }
    }

    pub(super) fn lead_focus(self, cx: &mut Cx, direction: FocusDirection, current: &Node) -> Option<Pinned<Node>> {
        let is_arriving = self.focus_is_arriving.take() || self.widget.focused.get();
        let depth = self.focus_depth.get();
        if depth >= MOST_REVISITS {
            return focused(cx).or_else(|| Some(current.pin()));
        }
        self.focus_depth.set(depth + 1);
        let next = if is_arriving { self.receive(cx, direction, current) } else { self.step(cx, direction, current) };
        self.focus_depth.set(depth);
        next
    }

    fn receive(self, cx: &mut Cx, direction: FocusDirection, current: &Node) -> Option<Pinned<Node>> {
        let node = self.widget.node;
        let child = self.passes_focus.get().then(|| self.choose_child(cx, direction)).flatten();
        let reached = match child {
            Some(child) => give_focus(cx, direction, current, &child)?,
            None => node.pin(),
        };
        match node.parent.get().as_deref().and_then(LayoutWidget::of) {
            Some(parent) if LayoutWidget::of(&reached).is_some() => arrive(cx, parent, direction, node),
            _ => Some(reached),
        }
    }

    /// The child nearest to the widget that has the focus, or the farthest if the focus is wrapping round.
    fn choose_child(self, cx: &mut Cx, direction: FocusDirection) -> Option<Pinned<Node>> {
        let (node, children) = (self.widget.node, self.widget.node.snapshot_children());
        let first = children.iter().find(|child| takes_focus(child))?.clone();
        let Some(holder) = focused(cx) else {
            let index = self.widget.container_class().map(|class| (class.first_focus)(cx, node, direction as i32));
            let chosen = index.and_then(|index| children.get(usize::try_from(index).ok()?));
            return chosen.filter(|child| Widget::of(child).is_some()).cloned().or(Some(first));
        };
        let Some(leaf) = leaves(node).into_iter().next().filter(|_| !holder.is(node)) else { return Some(first) };
        let (from, to) = (center(cx, &holder), center(cx, &leaf));
        let is_ahead = match direction {
            FocusDirection::Left => to.x < from.x,
            FocusDirection::Right => to.x >= from.x,
            FocusDirection::Up => to.y > from.y,
            FocusDirection::Down => to.y < from.y,
        };
        let mut best = (f32::INFINITY, first);
        for child in children.iter().filter(|child| takes_focus(child)) {
            for leaf in leaves(child).iter().filter(|leaf| takes_focus(leaf)) {
                let distance = (center(cx, leaf) - from).length();
                let cost = if is_ahead { distance } else { -distance };
                if cost < best.0 {
                    best = (cost, child.clone());
                }
            }
        }
        Some(best.1)
    }

    fn step(self, cx: &mut Cx, direction: FocusDirection, current: &Node) -> Option<Pinned<Node>> {
        let (node, from_layout) = (self.widget.node, LayoutWidget::of(current).is_some());
        let may_move = from_layout || Widget::of(current).is_some_and(|current| current.focused.get());
        let Some(runs) = self.runs(direction).filter(|_| may_move) else { return Some(current.pin()) };
        if runs {
            let mut children = node.snapshot_children();
            if !is_forward(direction) {
                children.reverse();
            }
            let own_place = children.iter().position(|child| child.is(current)).map(|index| index + 1);
            let (behind, ahead) = children.split_at(own_place.unwrap_or(0));
            let wrapped = if self.loops_focus.get() { behind } else { &[] };
            if let Some(next) = ahead.iter().chain(wrapped).find(|child| takes_focus(child)) {
                return give_focus(cx, direction, current, next);
            }
        }
        let is_stuck =
            runs && self.loops_focus.get() || is_outermost(node, direction) && !is_within_loop(node, direction);
        match is_stuck {
            true if runs && !from_layout => focused(cx),
            true => Some(current.pin()),
            false => self.widget.pass_focus_on(cx, direction, node),
        }
    }
}
