//! What a scroll view is made of: a window, and a container that slides behind it.

use std::cell::{Cell, RefCell};
use std::ops::Deref;

use crate::action::Action;
use crate::clip::RectangleClip;
use crate::control::nodes::{adopt, size_of};
use crate::event::Touch;
use crate::geometry::{Mat4, Rect, Size, Vec2};
use crate::host::{Counted, Cx, Dialect, Link, Pinned, Retained, Slot, dialect};
use crate::node::{Attachment, Node, Part, VisitFlags};

/// How far past an end a bouncing view may coast, as a share of its own size.
const OVERSHOOT: f32 = 0.2;

#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScrollNews {
    Scrolled,
    Zoomed,
}

/// The host schedules these, since games stop them by their selectors.
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScrollTimer {
    Coasting,
    Gliding,
}

#[repr(C)]
pub struct ScrollerClass {
    pub tell_delegate: extern "C-unwind" fn(&mut Cx, &Node, news: ScrollNews),
    pub set_timer: extern "C-unwind" fn(&mut Cx, &Node, timer: ScrollTimer, running: bool),
    /// Null unless the host has a list of its own.
    pub touches: Option<&'static TouchListClass>,
}

/// The fingers on a view, in a list that games read and change.
#[repr(C)]
pub struct TouchListClass {
    /// Null past the end.
    pub get: extern "C" fn(&Node, index: usize) -> Option<&Touch>,
    pub push: extern "C" fn(&Node, touch: &Touch),
    pub erase: extern "C" fn(&Node, index: usize),
}

/// C reserves 7 words.
pub struct ScrollerInternals {
    pub class: &'static ScrollerClass,
    /// Games remove all of a view's children and go on using it, so the container is kept.
    pub container: Slot<Node>,
    /// 3.x's last timed scroll.
    pub glide: Slot<Action>,
    /// 3.x's list of touches does not retain them.
    pub touches: RefCell<Vec<Retained<Touch>>>,
}
const _: () = assert!(std::mem::size_of::<ScrollerInternals>() == 7 * 8);

/// The members of a `ScrollView` or `CCScrollView`.
#[repr(C)]
pub struct Scroller {
    pub(super) engine: ScrollerInternals,
    pub container: Link<Node>,
    pub direction: Cell<i32>,
    pub view_size: Cell<Size>,
    /// The offsets at which a bouncing view stops coasting.
    pub max_inset: Cell<Vec2>,
    pub min_inset: Cell<Vec2>,
    /// In points a frame.
    pub velocity: Cell<Vec2>,
    pub touch_point: Cell<Vec2>,
    /// Between two fingers, in the container's space.
    pub pinch_length: Cell<f32>,
    pub min_scale: Cell<f32>,
    pub max_scale: Cell<f32>,
    pub dragging: Cell<bool>,
    pub moved: Cell<bool>,
    pub bounces: Cell<bool>,
    pub clips: Cell<bool>,
}

impl Scroller {
    pub const NO_DIRECTION: i32 = -1;
    pub const HORIZONTAL: i32 = 0;
    pub const VERTICAL: i32 = 1;
    pub const BOTH: i32 = 2;

    pub fn new(class: &'static ScrollerClass) -> Self {
        let engine = ScrollerInternals {
            class,
            container: Slot::default(),
            glide: Slot::default(),
            touches: RefCell::default(),
        };
        Self {
            engine,
            container: Link::default(),
            direction: Cell::new(Self::BOTH),
            view_size: Cell::default(),
            max_inset: Cell::default(),
            min_inset: Cell::default(),
            velocity: Cell::default(),
            touch_point: Cell::default(),
            pinch_length: Cell::default(),
            min_scale: Cell::new(1.0),
            max_scale: Cell::new(1.0),
            dragging: Cell::default(),
            moved: Cell::default(),
            bounces: Cell::new(true),
            clips: Cell::new(true),
        }
    }

    /// Whether it scrolls along x, and along y.
    pub(super) fn axes(&self) -> [bool; 2] {
        [Self::HORIZONTAL, Self::VERTICAL].map(|axis| [axis, Self::BOTH].contains(&self.direction.get()))
    }

    fn window(&self) -> RectangleClip {
        RectangleClip { region: Rect::of_size(self.view_size.get()).into(), enabled: self.clips.clone() }
    }
}

impl Part for Scroller {
    fn draw(&self, _: &mut Cx, _: &Node, _: &Mat4, _: VisitFlags) {}

    fn visit(&self, cx: &mut Cx, node: &Node, parent_transform: &Mat4, flags: VisitFlags) {
        self.window().visit(cx, node, parent_transform, flags);
    }
}

/// A view that leaves the scene never hears its touches end.
#[derive(Default)]
struct DropsTouches;

impl Attachment for DropsTouches {
    fn exited(&self, _: &mut Cx, node: &Node) {
        ScrollerNode::of(node).into_iter().for_each(ScrollerNode::forget_touches);
    }
}

/// A node that is a scroll view.
#[derive(Clone, Copy)]
pub struct ScrollerNode<'a> {
    pub node: &'a Node,
    scroller: &'a Scroller,
}

impl Deref for ScrollerNode<'_> {
    type Target = Scroller;

    fn deref(&self) -> &Scroller {
        self.scroller
    }
}

impl<'a> ScrollerNode<'a> {
    pub fn of(node: &'a Node) -> Option<Self> {
        node.part().map(|scroller| Self { node, scroller })
    }

    pub fn init(self, cx: &mut Cx, size: Size, container: &Node) {
        self.node.attachment_or_default::<DropsTouches>();
        self.keep_container(cx, container);
        self.set_view_size(size);
        self.direction.set(Scroller::BOTH);
        [&self.bounces, &self.clips].iter().for_each(|flag| flag.set(true));
        [&self.min_scale, &self.max_scale].iter().for_each(|scale| scale.set(1.0));
        container.dispatch().set_position(cx, Vec2::ZERO);
        adopt(cx, self.node, container);
    }

    fn keep_container(self, cx: &mut Cx, container: &Node) {
        self.container.set(Some(container));
        self.engine.container.set(cx, Some(container));
    }

    pub fn set_container(self, cx: &mut Cx, container: &Node) {
        self.remove_all_children(cx, true);
        self.keep_container(cx, container);
        anchor_at_corner(cx, container);
        adopt(cx, self.node, container);
    }

    pub fn set_view_size(self, size: Size) {
        self.view_size.set(size);
        self.node.set_content_size(size);
    }

    pub fn set_content_size(self, cx: &mut Cx, size: Size) {
        if let Some(container) = self.container.get() {
            container.dispatch().set_content_size(cx, size);
            self.update_insets(cx);
        }
    }

    pub fn update_insets(self, cx: &mut Cx) {
        let ([min, max], margin) = (self.offset_limits(cx), self.view_size.get().at(Vec2::ONE * OVERSHOOT));
        self.min_inset.set(min - margin);
        self.max_inset.set(max + margin);
    }

    /// The container, if that is where a new child belongs. 2.x anchors every child at its corner.
    pub fn parent_for(self, cx: &mut Cx, child: &Node) -> Option<Pinned<Node>> {
        if dialect() == Dialect::V2 {
            anchor_at_corner(cx, child);
        }
        let container = self.container.get().filter(|container| !container.is(child))?;
        if !container.parent.is_set() {
            adopt(cx, self.node, &container);
        }
        Some(container)
    }

    pub fn remove_all_children(self, cx: &mut Cx, cleanup: bool) {
        if let Some(container) = self.container.get().filter(|_| dialect() == Dialect::V3) {
            container.remove_all_children(cx, cleanup);
        }
        self.node.remove_all_children(cx, cleanup);
    }

    /// Pauses or resumes the container and its own children.
    pub fn set_content_paused(self, cx: &mut Cx, paused: bool) {
        let apply =
            |cx: &mut Cx, node: &Node| if paused { node.dispatch().pause(cx) } else { node.dispatch().resume(cx) };
        if let Some(container) = self.container.get() {
            apply(cx, &container);
            container.for_each_child(cx, apply);
        }
    }

    pub fn offset(self, cx: &mut Cx) -> Vec2 {
        self.container.get().map_or(Vec2::ZERO, |container| container.dispatch().position(cx))
    }

    pub fn zoom(self, cx: &mut Cx) -> f32 {
        self.container.get().map_or(1.0, |container| container.dispatch().scale(cx).x)
    }

    /// The lowest and the highest offset. They cross over when the content is smaller than the view.
    pub fn offset_limits(self, cx: &mut Cx) -> [Vec2; 2] {
        let Some(container) = self.container.get() else { return [Vec2::ZERO; 2] };
        let (size, scale) = (size_of(cx, &container), container.dispatch().scale(cx));
        let size = Size::new(size.width * scale.x, size.height * scale.y);
        let is_anchored = dialect() == Dialect::V3 && !container.ignore_anchor.get();
        let anchor = if is_anchored { container.anchor.get() } else { Vec2::ZERO };
        [self.view_size.get().at(Vec2::ONE) - size.at(Vec2::ONE - anchor), size.at(anchor)]
    }

    /// Whether any of a child of the container is in the window.
    pub fn shows(self, cx: &mut Cx, child: &Node) -> bool {
        let (offset, zoom) = (self.offset(cx), self.zoom(cx));
        Rect { origin: -offset / zoom, size: self.view_size.get() / zoom }.intersects(child.bounding_box(cx))
    }

    pub fn on_screen(self, cx: &mut Cx) -> Rect {
        self.window().on_screen(cx, self.node)
    }

    pub(super) fn tell(self, cx: &mut Cx, news: ScrollNews) {
        (self.engine.class.tell_delegate)(cx, self.node, news);
    }

    pub(super) fn set_timer(self, cx: &mut Cx, timer: ScrollTimer, running: bool) {
        (self.engine.class.set_timer)(cx, self.node, timer, running);
    }
}

fn anchor_at_corner(cx: &mut Cx, node: &Node) {
    node.set_ignore_anchor(false);
    node.dispatch().set_anchor(cx, Vec2::ZERO);
}
