//! Runs of childless sprites and plain nodes, which are most of any scene. They run no game code, so one tight loop
//! draws them with no pins and no calls.

use std::mem;

use super::lookahead::Lines;
use super::picture::Model;
use super::{CameraFilter, Node, Picture, VisitFlags};
use crate::geometry::Mat4;
use crate::host::{Cx, Dialect, dialect, vectorized};
use crate::render::{self, Material, Plane, Quad, Renderer};

/// One node in so many is taken as a sample of those that follow.
const SAMPLE_PERIOD: usize = 32;

#[derive(Clone, Copy)]
struct Walk {
    camera: CameraFilter,
    is_v2: bool,
    flags: VisitFlags,
    highest_z: i32,
}

impl Walk {
    /// All of a leaf's visit but its drawing. Says whether it is visible.
    #[inline(always)]
    fn reach(self, node: &Node, outer: &Mat4) -> bool {
        if !node.visible.get() {
            return false;
        }
        let has_changed = node.take_changes(self.flags) != VisitFlags::default();
        if self.is_v2 {
            node.arrival.set(0);
        } else if node.shortcuts.is_subclass.get() && has_changed {
            node.keep_model_view(&node.flat_transform_within(outer));
        }
        true
    }

    /// Visits the flat sprites at the start of a list that join the run of `last`, and returns how many they are. With
    /// no run to choose and no room to make, the loop is a third shorter.
    #[inline(never)]
    fn streak(self, quads: &mut Vec<Quad>, nodes: &[&Node], outer: &Mat4, plane: &Plane, last: &Node) -> usize {
        let (Some(first), Some(picture)) = (nodes.first(), last.picture()) else { return 0 };
        let (lines, global_z) = (Lines::like(first), last.global_z.get());
        let (mut stream, plane) = (mem::take(quads), *plane);
        stream.reserve(1);
        let (count, stream) = vectorized(
            #[inline(always)]
            move || {
                let (mut index, mut model) = (0, Model::new(picture));
                while let Some(&node) = nodes.get(index)
                    && node.starts_leaves(self.highest_z)
                    && node.global_z.get().to_bits() == global_z.to_bits()
                    && node.position_z.get().to_bits() == 0
                    && self.camera.sees(node)
                    && stream.len() != stream.capacity()
                    && let Some(picture) = model.picture_for(node)
                {
                    lines.with_picture(!model.leads_a_crowd()).load_past(nodes, index);
                    index += 1;
                    if self.reach(node, outer) {
                        plane.push_inner_quad(&mut stream, node.flat_transform(), &picture.quad);
                    }
                }
                (index, stream)
            },
        );
        *quads = stream;
        count
    }
}

impl Node {
    /// Only a subclass can move the corners out of the node's plane.
    #[inline(always)]
    fn is_flat(&self, picture: &Picture) -> bool {
        self.position_z.get().to_bits() == 0 && (!self.shortcuts.is_subclass.get() || picture.is_flat())
    }

    /// Whether a run of plain leaves starts at this child, before the local z passes `highest_z`.
    #[inline(always)]
    pub fn starts_leaves(&self, highest_z: i32) -> bool {
        self.local_z.get() <= highest_z && self.is_plain_leaf()
    }

    /// Does for the run of plain leaves at the start of a list what [`Self::walk`] would, and returns its length.
    pub(super) fn visit_leaves(cx: &mut Cx, nodes: &[&Node], outer: &Mat4, flags: VisitFlags, highest_z: i32) -> usize {
        let walk = Walk { camera: *cx.state::<CameraFilter>(), is_v2: dialect() == Dialect::V2, flags, highest_z };
        let renderer = render::renderer(cx);
        vectorized(
            #[inline(always)]
            move || {
                let plane = renderer.plane(outer);
                let (mut index, mut lines) = (0, Lines::default());
                while let Some(&node) = nodes.get(index).filter(|node| node.starts_leaves(highest_z)) {
                    if index % SAMPLE_PERIOD == 0 {
                        lines = Lines::like(node);
                    }
                    lines.load_past(nodes, index);
                    index += 1;
                    if !walk.reach(node, outer) {
                        continue;
                    }
                    if let Some(picture) = node.picture().filter(|_| walk.camera.sees(node))
                        && let Some(material) = picture.material()
                    {
                        node.draw_leaf(renderer, (material, node.global_z.get()), plane.as_ref(), outer, picture);
                        if index % SAMPLE_PERIOD == 0
                            && let Some(plane) = &plane
                            && let Some(quads) = renderer.stream(material, node.global_z.get())
                        {
                            index += walk.streak(quads, &nodes[index..], outer, plane, node);
                        }
                    } else if walk.is_v2 {
                        // A subclass may read it.
                        node.flat_transform();
                    }
                }
                index
            },
        )
    }

    /// `plane` is the renderer's for `outer`.
    #[inline(always)]
    pub fn draw_leaf(
        &self,
        renderer: &mut Renderer,
        paint: (Material, f32),
        plane: Option<&Plane>,
        outer: &Mat4,
        picture: &Picture,
    ) {
        match plane.filter(|_| self.is_flat(picture)) {
            Some(plane) => renderer.add_inner_quad(paint.0, paint.1, plane, self.flat_transform(), &picture.quad),
            None => self.draw_in_depth(renderer, paint, outer, picture),
        }
    }

    #[cold]
    fn draw_in_depth(&self, renderer: &mut Renderer, paint: (Material, f32), outer: &Mat4, picture: &Picture) {
        renderer.add_quad(paint.0, paint.1, &self.flat_transform_within(outer), &picture.quad.get());
    }

    /// Whether a plain leaf has just moved, stands upright, and can change only through the engine.
    #[inline(always)]
    pub fn can_be_stamped(&self) -> bool {
        self.transform_dirty.get()
            && self.is_upright()
            && self.position_z.get() == 0.0
            && !self.shortcuts.is_subclass.get()
    }
}
