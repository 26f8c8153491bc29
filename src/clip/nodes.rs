//! The nodes that clip their children.

use std::cell::Cell;
use std::{iter, ptr};

use super::{StencilMode, scissor, stencil};
use crate::geometry::{Mat4, Rect, Size, Vec2};
use crate::host::{Counted, Cx, Dialect, Pinned, Slot, dialect};
use crate::node::{Node, Part, VisitFlags};

/// The members of a `ClippingNode` or `CCClippingNode`.
#[repr(C)]
#[derive(Default)]
pub struct StencilClip {
    /// It lies in the node's space and shares its life in the scene, without being its child.
    pub stencil: Slot<Node>,
    pub mode: Cell<StencilMode>,
}

impl StencilClip {
    /// In 2.x the new stencil does not enter until the node next does.
    pub fn set_stencil(&self, cx: &mut Cx, node: &Node, stencil: Option<&Node>) {
        if stencil.is_some_and(|stencil| stencil.is(node)) {
            return log::error!("a clipping node cannot be its own stencil");
        }
        if self.stencil.as_ptr() == stencil.map_or(ptr::null(), ptr::from_ref) {
            return;
        }
        let stencil = stencil.map(Node::pin);
        if let Some(old) = self.stencil.get().filter(|old| old.running.get() && !old.parent.is_set()) {
            old.dispatch().on_exit_transition_did_start(cx);
            old.dispatch_exit(cx);
        }
        self.stencil.set(cx, stencil.as_deref());
        if let Some(stencil) =
            stencil.filter(|new| node.running.get() && !new.parent.is_set() && dialect() == Dialect::V3)
        {
            stencil.dispatch_enter(cx);
            if node.transition_finished.get() {
                stencil.dispatch().on_enter_transition_did_finish(cx);
            }
        }
    }
}

impl Part for StencilClip {
    fn draw(&self, _: &mut Cx, _: &Node, _: &Mat4, _: VisitFlags) {}

    fn visit(&self, cx: &mut Cx, node: &Node, parent_transform: &Mat4, flags: VisitFlags) {
        if !node.visible.get() || node.children().is_empty() && !node.overrides().draw {
            return;
        }
        let (mode, (transform, flags)) = (self.mode.get(), node.place(cx, parent_transform, flags));
        let content = |cx: &mut Cx| node.walk(cx, parent_transform, flags, |_, _, _| {});
        match self.stencil.get().filter(|mask| mask.visible.get()) {
            Some(mask) => {
                stencil(cx, node.global_z.get(), mode, |cx| mask.dispatch_visit(cx, &transform, flags), content)
            }
            None if mode.inverted => content(cx),
            None => {}
        }
    }

    fn companion(&self) -> Option<Pinned<Node>> {
        self.stencil.get()
    }
}

/// The members of a `ClippingRectangleNode`.
#[repr(C)]
pub struct RectangleClip {
    /// In the node's space. It is moved and scaled with the node, but not turned.
    pub region: Cell<Rect>,
    pub enabled: Cell<bool>,
}

impl Default for RectangleClip {
    fn default() -> Self {
        Self { region: Cell::default(), enabled: Cell::new(true) }
    }
}

impl RectangleClip {
    pub fn on_screen(&self, cx: &mut Cx, node: &Node) -> Rect {
        let Rect { origin, size } = self.region.get();
        let corner = Mat4::from(node.dispatch().to_world(cx)).transform_point3(glam::vec3(origin.x, origin.y, 0.0));
        let lineage = iter::successors(Some(node.pin()), |node| node.parent.get());
        let Size { width, height } = lineage
            .fold(size, |size, node| Size::new(size.width * node.scale_x.get(), size.height * node.scale_y.get()));
        let origin = Vec2::new(corner.x + width.min(0.0), corner.y + height.min(0.0));
        Rect { origin, size: Size::new(width.abs(), height.abs()) }
    }
}

impl Part for RectangleClip {
    fn draw(&self, _: &mut Cx, _: &Node, _: &Mat4, _: VisitFlags) {}

    fn visit(&self, cx: &mut Cx, node: &Node, parent_transform: &Mat4, flags: VisitFlags) {
        let content = |cx: &mut Cx| node.walk(cx, parent_transform, flags, |_, _, _| {});
        if self.enabled.get() && node.visible.get() {
            let area = self.on_screen(cx, node);
            scissor(cx, node.global_z.get(), area, content);
        } else {
            content(cx);
        }
    }
}
