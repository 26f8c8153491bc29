//! Runs of childless sprites and plain nodes, which are most of any scene. They run no game code, so one tight loop
//! draws them with no pins and no calls.

use std::cell::Cell;

use super::{CameraFilter, Node, VisitFlags, lookahead};
use crate::geometry::Mat4;
use crate::host::{Cx, Dialect, Slot, dialect, vectorized};
use crate::render::{self, BlendFunc, Material, Plane, Quad, Renderer};
use crate::texture::Texture;

/// The members of a sprite that every frame reads.
#[repr(C)]
pub struct Picture {
    /// In the node's own space, even inside a batch node.
    pub quad: Cell<Quad>,
    pub blend: Cell<BlendFunc>,
    pub texture: Slot<Texture>,
}

impl Picture {
    #[inline(always)]
    pub fn is_flat(&self) -> bool {
        self.quad.get().corners.iter().fold(0, |bits, corner| bits | corner.position.z.to_bits()) == 0
    }

    #[inline(always)]
    pub fn material(&self) -> Option<Material> {
        self.texture.read(Texture::name).map(|texture| Material::textured(texture, self.blend.get()))
    }
}

impl Node {
    /// Whether a run of plain leaves starts at this child, before the local z passes `highest_z`.
    #[inline(always)]
    pub fn starts_leaves(&self, highest_z: i32) -> bool {
        self.local_z.get() <= highest_z && self.is_plain_leaf()
    }

    /// Does for the run of plain leaves at the start of a list what [`Self::walk`] would, and returns its length.
    pub(super) fn visit_leaves(cx: &mut Cx, nodes: &[&Node], outer: &Mat4, flags: VisitFlags, highest_z: i32) -> usize {
        let (camera, is_v2) = (*cx.state::<CameraFilter>(), dialect() == Dialect::V2);
        let renderer = render::renderer(cx);
        vectorized(
            #[inline(always)]
            move || {
                let plane = renderer.plane(outer);
                for (index, node) in nodes.iter().enumerate() {
                    if !node.starts_leaves(highest_z) {
                        return index;
                    }
                    lookahead::past_leaf(nodes, index);
                    if !node.visible.get() {
                        continue;
                    }
                    let has_changed = node.take_changes(flags) != VisitFlags::default();
                    if is_v2 {
                        node.arrival.set(0);
                    } else if has_changed && node.shortcuts.is_subclass.get() {
                        node.keep_model_view(&node.flat_transform_within(outer));
                    }
                    if let Some(picture) = node.picture().filter(|_| camera.sees(node))
                        && let Some(material) = picture.material()
                    {
                        node.draw_leaf(renderer, (material, node.global_z.get()), plane.as_ref(), outer, picture);
                    } else if is_v2 {
                        // A subclass may read it.
                        node.flat_transform();
                    }
                }
                nodes.len()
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
        // Only a subclass can move the corners out of the node's plane.
        let is_flat = self.position_z.get().to_bits() == 0 && (!self.shortcuts.is_subclass.get() || picture.is_flat());
        match plane.filter(|_| is_flat) {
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
