//! The walk that draws a tree.

use super::{Node, Overrides, VisitFlags};
use crate::geometry::Mat4;
use crate::host::{Counted, Cx, Dialect, Pinned, always_virtual, deeper, dialect};
use crate::matrix_stack::MatrixStacks;
use crate::render::{self, Renderer, VertexSpace};

/// How many children ahead the walk starts loading, and how much of each: a node and a sprite's picture.
const PREFETCH_DISTANCE: usize = 6;
const PREFETCH_BYTES: usize = 448;

impl Node {
    /// The vtable pointer is read each time, since it changes while the object is constructed.
    #[inline]
    pub fn overrides(&self) -> Overrides {
        if self.object().vtable() != self.engine.known_vtable.get() {
            self.find_overrides();
        }
        self.engine.overrides.get()
    }

    #[cold]
    fn find_overrides(&self) {
        let vtable = self.object().vtable();
        self.engine.known_vtable.set(vtable);
        self.engine.overrides.set(if always_virtual() {
            Overrides { visit: true, draw: true, to_parent: true, sort_children: true }
        } else {
            self.with_effects((self.engine.class.overrides)(vtable, self.engine.engine_vtable.get()))
        });
    }

    /// Whether the object is of a class derived from the engine class that its part stands for.
    #[inline]
    pub fn is_subclass(&self) -> bool {
        self.object().vtable() != self.engine.engine_vtable.get()
    }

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
        let has_children = !self.children().is_empty();
        let mut behind = 0;
        if has_children {
            self.dispatch_sort_children(cx);
            behind = self.visit_children(cx, &transform, flags, 0, -1);
        }
        self.dispatch_draw(cx, &transform, flags, draw);
        if has_children {
            self.visit_children(cx, &transform, flags, behind, i32::MAX);
        }
        // 2.x forgets arrivals once it has drawn them: from then on, the order in the list decides.
        if dialect() == Dialect::V2 {
            self.arrival.set(0);
        }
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
    #[inline]
    pub fn place(&self, cx: &mut Cx, parent_transform: &Mat4, parent_flags: VisitFlags) -> (Mat4, VisitFlags) {
        if self.engine.normalized_position.get() {
            self.follow_parent_size(cx);
        }
        let moved = u32::from(self.transform_updated.replace(false)) * VisitFlags::TRANSFORM_DIRTY.0;
        let resized = u32::from(self.content_size_dirty.replace(false)) * VisitFlags::CONTENT_SIZE_DIRTY.0;
        let transform = self.drawn_transform_within(cx, parent_transform);
        if self.is_subclass()
            && let Some(spatial) = self.spatial().get()
        {
            spatial.model_view.set(transform.into());
        }
        (transform, VisitFlags(parent_flags.0 | moved | resized))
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
        deeper(|| {
            let mut index = first;
            while let Some(child) = self.child_to_draw(index, highest_z) {
                let had_parent = child.parent.is_set();
                child.dispatch_visit(cx, transform, flags);
                // A child that removed itself has made room for the next.
                index += usize::from(child.parent.is_set() || !had_parent);
            }
            index
        })
    }

    /// The child at an index, unless its local z is above `highest_z`. Later ones start loading meanwhile.
    #[inline]
    pub fn child_to_draw(&self, index: usize, highest_z: i32) -> Option<Pinned<Node>> {
        let children = self.children();
        children.prefetch(index + PREFETCH_DISTANCE, PREFETCH_BYTES);
        children.get(index).filter(|child| child.local_z.get() <= highest_z)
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
