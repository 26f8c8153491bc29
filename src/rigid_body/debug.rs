//! Shapes, joints and contacts drawn over the scene.

use super::PhysicsWorld;
use crate::chipmunk::{CpFigure, CpRole};
use crate::color::Rgba;
use crate::draw::{Canvas, curves};
use crate::geometry::Vec2;
use crate::host::{Counted, Cx, Pinned};
use crate::hosting::{NodeKind, host};
use crate::node::Node;

const CIRCLE_SIDES: u32 = 12;
const RED: Rgba = Rgba::new(255, 0, 0, 255);

impl PhysicsWorld {
    /// Its bits ask for shapes, joints and contacts, from the lowest up.
    pub fn set_debug_mask(&self, cx: &mut Cx, mask: i32) {
        self.debug_mask.set(mask);
        if mask == 0 {
            self.state.debug_node.replace(None).inspect(|node| node.dispatch().remove_from_parent(cx, true));
        }
    }

    pub(super) fn draw_debug(&self, cx: &mut Cx, scene: &Node) {
        if self.debug_mask.get() == 0 {
            return;
        }
        let node = self.state.debug_node.get().or_else(|| self.add_debug_node(cx, scene));
        let Some(canvas) = node.as_deref().and_then(Node::part::<Canvas>) else { return };
        canvas.clear();
        self.state
            .space
            .figures(self.debug_mask.get())
            .into_iter()
            .for_each(|(role, figure)| draw(canvas, role, figure));
    }

    fn add_debug_node(&self, cx: &mut Cx, scene: &Node) -> Option<Pinned<Node>> {
        let node = (host().new_node)(cx, NodeKind::Drawn).replace(None)?;
        node.own_part(Canvas::default()).isolated.set(true);
        self.state.debug_node.set(cx, Some(&node));
        scene.dispatch().add_child(cx, &node, 0, Node::NO_TAG);
        Some(node.pin())
    }
}

fn draw(canvas: &Canvas, role: CpRole, figure: CpFigure) {
    let (fill, line) = match role {
        CpRole::Solid => (Rgba::new(191, 0, 0, 76), RED),
        CpRole::Sensor => (Rgba::new(255, 255, 255, 76), RED),
        CpRole::Joint => (RED, Rgba::new(0, 191, 0, 255)),
        CpRole::Contact => (RED, Rgba::new(0, 0, 255, 255)),
    };
    match figure {
        CpFigure::Circle { center, radius } => {
            let ring = curves::ellipse(center, Vec2::ONE * radius, 0.0, CIRCLE_SIDES).take(CIRCLE_SIDES as usize);
            draw(canvas, role, CpFigure::Polygon(ring.collect()));
        }
        CpFigure::Segment { from, to, radius } => {
            canvas.segment(from, to, if radius > 0.0 { radius } else { 1.0 }, line)
        }
        CpFigure::Polygon(corners) => canvas.polygon(&corners, fill, Some((1.0, line))),
        CpFigure::Dot(center) => canvas.dot(center, 2.0, line),
    }
}
