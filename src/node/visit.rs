//! The walk that draws a tree.

use super::{Node, Trail, VisitFlags, lookahead};
use crate::geometry::Mat4;
use crate::host::{Counted, Cx, Dialect, Pinned, deeper, dialect};
use crate::matrix_stack::MatrixStacks;
use crate::render::{self, Renderer, VertexSpace};

impl Node {
    /// Calls the virtual `visit`, or does what it would do.
    #[inline]
    pub fn dispatch_visit(&self, cx: &mut Cx, parent_transform: &Mat4, flags: VisitFlags) {
        if self.overrides().visit {
            let parent_matrix = (*parent_transform).into();
            call_drawing_code(cx, parent_transform, &|cx| self.dispatch().visit(cx, &parent_matrix, flags));
        } else {
            self.visit(cx, parent_transform, flags);
        }
    }

    #[inline]
    pub fn visit(&self, cx: &mut Cx, parent_transform: &Mat4, flags: VisitFlags) {
        match self.engine.part.get() {
            Some(part) => part.visit(cx, self, parent_transform, flags),
            None => self.visit_plain(cx, parent_transform, flags),
        }
    }

    #[inline(never)]
    fn visit_plain(&self, cx: &mut Cx, parent_transform: &Mat4, flags: VisitFlags) {
        self.walk(cx, parent_transform, flags, |_, _, _| {});
    }

    /// Draws the node's own part, without its children.
    pub fn draw(&self, cx: &mut Cx, transform: &Mat4, flags: VisitFlags) {
        let Some(part) = self.engine.part.get() else { return };
        let Some(effect) = self.shading() else { return part.draw(cx, self, transform, flags) };
        let is_placed = dialect() == Dialect::V3 && (part.places_its_vertices() || !effect.reads_model_view());
        let space = if is_placed { VertexSpace::World } else { VertexSpace::Node };
        Renderer::shade(cx, effect, space, transform, |cx, transform| part.draw(cx, self, transform, flags));
    }

    /// Visits the children behind the node, draws it, and visits those in front. `draw` stands in for the virtual
    /// function unless the game has overridden that.
    #[inline]
    pub fn walk(&self, cx: &mut Cx, parent: &Mat4, flags: VisitFlags, draw: impl FnOnce(&mut Cx, &Mat4, VisitFlags)) {
        if !self.visible.get() {
            return;
        }
        let (transform, flags) = self.place(cx, parent, flags);
        let (has_children, mut behind) = (!self.child_list.get().is_null(), 0);
        if has_children {
            if self.reorder_dirty.get() || self.overrides().sort_children {
                self.sort_any_children(cx);
            }
            let children = self.children();
            cx.state::<Trail>().follow(children.as_slice());
            if children.as_slice().first().is_some_and(|first| first.local_z.get() < 0) {
                behind = self.visit_children(cx, &transform, flags, 0, -1);
            }
        }
        self.dispatch_draw(cx, &transform, flags, draw);
        if has_children {
            self.visit_children(cx, &transform, flags, behind, i32::MAX);
        }
        self.forget_arrival_in_v2();
    }

    /// 2.x forgets arrivals once it has drawn them: from then on, the order in the list decides.
    #[inline(always)]
    pub(super) fn forget_arrival_in_v2(&self) {
        if dialect() == Dialect::V2 {
            self.arrival.set(0);
        }
    }

    /// A child that has removed itself in its visit has made room for the next.
    #[inline(always)]
    pub(super) fn keeps_its_place(&self, had_parent: bool) -> bool {
        self.parent.is_set() || !had_parent
    }

    /// The visit of a batch node, which draws its children itself.
    pub fn visit_without_children(
        &self,
        cx: &mut Cx,
        parent: &Mat4,
        flags: VisitFlags,
        draw: impl FnOnce(&mut Cx, &Mat4, VisitFlags),
    ) {
        if self.visible.get() {
            let (transform, flags) = self.place(cx, parent, flags);
            self.dispatch_draw(cx, &transform, flags, draw);
        }
    }

    /// Draws the node itself if the camera sees it: with `draw`, unless the game has overridden that.
    #[inline(always)]
    pub fn dispatch_draw(
        &self,
        cx: &mut Cx,
        transform: &Mat4,
        flags: VisitFlags,
        draw: impl FnOnce(&mut Cx, &Mat4, VisitFlags),
    ) {
        if !self.is_seen(cx) {
            return;
        }
        if self.overrides().draw { self.call_virtual_draw(cx, transform, flags) } else { draw(cx, transform, flags) }
    }

    /// The first step of a visit: the transform to the world, and what has changed since the last one.
    #[inline(always)]
    pub fn place(&self, cx: &mut Cx, parent_transform: &Mat4, parent_flags: VisitFlags) -> (Mat4, VisitFlags) {
        if self.has_normalized_position.get() {
            self.follow_parent_size(cx);
        }
        let flags = self.take_changes(parent_flags);
        let transform = self.drawn_transform_within(cx, parent_transform);
        if self.is_subclass() {
            self.keep_model_view(&transform);
        }
        (transform, flags)
    }

    #[inline(always)]
    pub(super) fn take_changes(&self, parent_flags: VisitFlags) -> VisitFlags {
        let moved = u32::from(self.transform_updated.get()) * VisitFlags::TRANSFORM_DIRTY.0;
        let resized = u32::from(self.content_size_dirty.get()) * VisitFlags::CONTENT_SIZE_DIRTY.0;
        // Memory that is only read need not be written back.
        if moved | resized != 0 {
            self.transform_updated.set(false);
            self.content_size_dirty.set(false);
        }
        VisitFlags(parent_flags.0 | moved | resized)
    }

    #[inline(always)]
    pub(super) fn keep_model_view(&self, transform: &Mat4) {
        if let Some(spatial) = self.spatial().get() {
            spatial.model_view.set((*transform).into());
        }
    }

    #[inline(never)]
    fn sort_any_children(&self, cx: &mut Cx) {
        if !self.children().is_empty() {
            self.dispatch_sort_children(cx);
        }
    }

    pub fn dispatch_sort_children(&self, cx: &mut Cx) {
        if self.overrides().sort_children { self.dispatch().sort_children(cx) } else { self.sort_children(cx) }
    }

    /// Visits the children from index `first` up to the last whose local z is at most `highest_z`, and returns the
    /// index after that one.
    #[inline(never)]
    pub(super) fn visit_children(
        &self,
        cx: &mut Cx,
        transform: &Mat4,
        flags: VisitFlags,
        first: usize,
        highest_z: i32,
    ) -> usize {
        let mut index = first;
        loop {
            let room = render::make_room(cx);
            let children = self.children();
            let rest = children.as_slice().get(index..).unwrap_or_default();
            let leaves = match rest.first() {
                Some(child) if child.starts_leaves(highest_z) => {
                    Self::visit_leaves(cx, &rest[..room.min(rest.len())], transform, flags, highest_z)
                }
                _ => 0,
            };
            index += leaves;
            let Some(child) = Self::next_to_draw(rest, leaves, highest_z) else { return index };
            let had_parent = child.parent.is_set();
            deeper(|| match child.is_plain_branch() {
                true => _ = child.visit_branch(cx, transform, flags, 0),
                false => child.dispatch_visit(cx, transform, flags),
            });
            index += usize::from(child.keeps_its_place(had_parent));
        }
    }

    /// The sibling at an index, unless its local z is above `highest_z`. Later ones start loading meanwhile.
    #[inline(always)]
    pub fn next_to_draw(siblings: &[&Node], index: usize, highest_z: i32) -> Option<Pinned<Node>> {
        let node = siblings.get(index).filter(|node| node.local_z.get() <= highest_z)?;
        lookahead::past_sibling(siblings, index);
        Some(node.pin())
    }

    #[inline(never)]
    pub fn call_virtual_draw(&self, cx: &mut Cx, transform: &Mat4, flags: VisitFlags) {
        call_drawing_code(cx, transform, &|cx| self.dispatch().draw(cx, &(*transform).into(), flags));
    }

    /// Has every child bring its quad up to date, as a batch node asks before it draws.
    pub fn update_child_transforms(&self, cx: &mut Cx) {
        self.for_each_child(cx, |cx, child| child.dispatch().update_transform(cx));
    }

    /// Multiplies the model-view stack by the transforms of the ancestors, outermost first.
    pub fn apply_ancestor_transforms(&self, cx: &mut Cx) {
        if let Some(parent) = self.parent.get() {
            let transform = parent.to_ancestor(cx, None);
            cx.state::<MatrixStacks>().model_view.top *= transform;
        }
    }
}

/// Calls a game's `visit` or `draw`, which finds its transform on the matrix stack, and in 2.x may use OpenGL at once.
#[inline(never)]
fn call_drawing_code(cx: &mut Cx, model_view: &Mat4, call: &dyn Fn(&mut Cx)) {
    if dialect() == Dialect::V2 {
        render::flush(cx);
    }
    let stack = &mut cx.state::<MatrixStacks>().model_view;
    stack.push();
    stack.top = *model_view;
    call(cx);
    cx.state::<MatrixStacks>().model_view.pop();
}

/// Runs a `visit` or `draw` that a 2.x game calls itself: under the stack's transform, and finished on return.
pub fn draw_immediately(cx: &mut Cx, draw: impl FnOnce(&mut Cx, &Mat4)) {
    let model_view = cx.state::<MatrixStacks>().model_view.top;
    draw(cx, &model_view);
    render::flush(cx);
}
