//! Giving a node a grid. Any node may have one, as in 2.x.

use std::cell::Cell;

use super::Grid;
use crate::director::DefaultView;
use crate::geometry::{Mat4, Rect};
use crate::host::{Cx, Pinned, Slot};
use crate::node::{Attachment, Node, Part, VisitFlags};

#[derive(Default)]
struct Held(Slot<Grid>);

impl Attachment for Held {}

pub fn grid_of(node: &Node) -> Option<Pinned<Grid>> {
    node.attachment::<Held>()?.0.get()
}

pub fn set_grid(cx: &mut Cx, node: &Node, grid: Option<&Grid>) {
    node.set_visitor(grid.map(|_| visit as _));
    node.attachment_or_default::<Held>().0.set(cx, grid);
}

fn visit(cx: &mut Cx, node: &Node, parent_transform: &Mat4, flags: VisitFlags) {
    let Some(grid) = grid_of(node).filter(|grid| grid.active.get() && node.visible.get()) else {
        return node.visit(cx, parent_transform, flags);
    };
    // 2.x has the view from its eye in every transform.
    let in_world = cx.state::<DefaultView>().model_view.inverse() * *parent_transform;
    grid.begin(cx, node.global_z.get());
    node.visit(cx, &in_world, flags);
    grid.end(cx, node.global_z.get());
}

/// The members of a `NodeGrid`.
#[repr(C)]
#[derive(Default)]
pub struct GridNode {
    /// A node that it draws behind its children, without being its parent.
    pub target: Slot<Node>,
    /// The area that new grids cover. If it is empty they cover the window.
    pub rect: Cell<Rect>,
}

impl Part for GridNode {
    fn draw(&self, _: &mut Cx, _: &Node, _: &Mat4, _: VisitFlags) {}

    fn visit(&self, cx: &mut Cx, node: &Node, parent_transform: &Mat4, flags: VisitFlags) {
        if let Some(target) = self.target.get().filter(|_| node.visible.get()) {
            let transform = node.drawn_transform_within(cx, parent_transform);
            target.dispatch_visit(cx, &transform, flags);
        }
        node.walk(cx, parent_transform, flags, |_, _, _| {});
    }
}
