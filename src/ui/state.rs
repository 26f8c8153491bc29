//! What every widget is made of.

use std::any::{Any, TypeId};
use std::cell::{Cell, OnceCell, RefCell};
use std::ops::Deref;
use std::ptr;

use super::kind::PlainKind;
use super::signal::Subscription;
use super::{Kind, LayoutParameter, ParameterKind, WidgetClass};
use crate::event::Listener;
use crate::geometry::{Mat4, Size, Vec2};
use crate::host::{Cx, Dialect, Embedded, Pinned, Slot, Weak, dialect};
use crate::node::{Node, Part, VisitFlags};

/// A page view is a list, a scroll view and a layout.
const MOST_KINDS: usize = 4;

/// The members of a `Widget`. Games write them directly.
#[repr(C)]
pub struct WidgetState {
    pub touch_listener: Slot<Listener>,
    /// For the host to read. The engine never follows it.
    pub(super) hit_camera: Cell<*const Node>,
    pub(super) internals: Box<WidgetInternals>,
    pub custom_size: Cell<Size>,
    pub size_percent: Cell<Vec2>,
    pub position_percent: Cell<Vec2>,
    pub touch_began: Cell<Vec2>,
    pub touch_moved: Cell<Vec2>,
    pub touch_ended: Cell<Vec2>,
    pub(super) bright_style: Cell<i32>,
    /// These two are zero for points, and otherwise mean a fraction of the parent.
    pub size_type: Cell<i32>,
    pub position_type: Cell<i32>,
    pub action_tag: Cell<i32>,
    /// A `LayoutComponent` sizes and places it, in place of the percentages here.
    pub uses_rules: Cell<bool>,
    pub unify_size: Cell<bool>,
    pub enabled: Cell<bool>,
    pub bright: Cell<bool>,
    pub touch_enabled: Cell<bool>,
    pub highlighted: Cell<bool>,
    /// It takes the size of what it shows, and not `custom_size`.
    pub ignore_size: Cell<bool>,
    pub propagates_touches: Cell<bool>,
    pub hit: Cell<bool>,
    pub flipped_x: Cell<bool>,
    pub flipped_y: Cell<bool>,
    pub focused: Cell<bool>,
    pub focus_enabled: Cell<bool>,
}

#[derive(Default)]
pub struct WidgetInternals {
    /// `None` in the default host.
    pub(super) class: Option<&'static WidgetClass>,
    kinds: [KindSlot; MOST_KINDS],
    pub(super) camera: Cell<Option<Weak<Node>>>,
    pub(super) subscriptions: RefCell<Vec<Subscription>>,
    /// One for each [`ParameterKind`].
    pub(super) parameters: [Slot<LayoutParameter>; 3],
    pub(super) parameter_kind: Cell<ParameterKind>,
}

#[derive(Default)]
struct KindSlot {
    embedded: Embedded<dyn Kind>,
    owned: OnceCell<Box<dyn Kind>>,
}

impl KindSlot {
    fn get(&self) -> Option<&dyn Kind> {
        self.embedded.get().or_else(|| self.owned.get().map(|kind| &**kind))
    }
}

impl WidgetState {
    pub fn new(class: Option<&'static WidgetClass>) -> Self {
        Self {
            touch_listener: Slot::default(),
            hit_camera: Cell::new(ptr::null()),
            internals: Box::new(WidgetInternals { class, ..Default::default() }),
            custom_size: Cell::default(),
            size_percent: Cell::default(),
            position_percent: Cell::default(),
            touch_began: Cell::default(),
            touch_moved: Cell::default(),
            touch_ended: Cell::default(),
            bright_style: Cell::new(super::press::NO_STYLE),
            size_type: Cell::default(),
            position_type: Cell::default(),
            action_tag: Cell::default(),
            uses_rules: Cell::default(),
            unify_size: Cell::default(),
            enabled: Cell::new(true),
            bright: Cell::new(true),
            touch_enabled: Cell::default(),
            highlighted: Cell::default(),
            ignore_size: Cell::default(),
            propagates_touches: Cell::new(true),
            hit: Cell::default(),
            flipped_x: Cell::default(),
            flipped_y: Cell::default(),
            focused: Cell::default(),
            focus_enabled: Cell::new(true),
        }
    }
}

impl Part for WidgetState {
    fn draw(&self, _: &mut Cx, _: &Node, _: &Mat4, _: VisitFlags) {}

    fn visit(&self, cx: &mut Cx, node: &Node, parent_transform: &Mat4, flags: VisitFlags) {
        // 2.x does not draw a widget that is not enabled.
        if node.visible.get() && (self.enabled.get() || dialect() == Dialect::V3) {
            let widget = Widget { node, state: self };
            widget.virtuals().adapt_renderers(cx);
            widget.top().visit(cx, widget, parent_transform, flags);
        }
    }

    fn child_added(&self, cx: &mut Cx, node: &Node, child: &Node) {
        let widget = Widget { node, state: self };
        widget.top().child_added(cx, widget, child);
    }

    fn child_removed(&self, cx: &mut Cx, child: &Node) {
        if let Some(node) = child.parent.get() {
            let widget = Widget { node: &node, state: self };
            widget.top().child_removed(cx, widget, child);
        }
    }

    fn container(&self, node: &Node) -> Option<Pinned<Node>> {
        let widget = Widget { node, state: self };
        widget.top().container(widget)
    }
}

/// A view of a node that is a widget.
#[derive(Clone, Copy)]
pub struct Widget<'a> {
    pub node: &'a Node,
    pub state: &'a WidgetState,
}

impl Deref for Widget<'_> {
    type Target = WidgetState;

    fn deref(&self) -> &WidgetState {
        self.state
    }
}

impl<'a> Widget<'a> {
    #[inline]
    pub fn of(node: &'a Node) -> Option<Self> {
        node.part().map(|state| Self { node, state })
    }

    /// The widget and its `K`, if the node is one or derives from one.
    pub fn with_kind<K: Kind>(node: &'a Node) -> Option<(Self, &'a K)> {
        Self::of(node).and_then(|widget| Some((widget, widget.kind()?)))
    }

    /// From the most derived down.
    fn kinds(self) -> impl Iterator<Item = &'a dyn Kind> {
        self.state.internals.kinds.iter().rev().filter_map(KindSlot::get)
    }

    pub fn kind<K: Kind>(self) -> Option<&'a K> {
        self.kinds().find_map(|kind| (kind as &dyn Any).downcast_ref())
    }

    /// The behaviour of the widget's engine class.
    #[inline]
    pub fn top(self) -> &'a dyn Kind {
        self.kinds().next().unwrap_or(&PlainKind)
    }

    /// The behaviour that `K` inherits.
    pub fn base_of<K: Kind + ?Sized>(self) -> &'a dyn Kind {
        let mut from_own = self.kinds().skip_while(|kind| (*kind as &dyn Any).type_id() != TypeId::of::<K>());
        from_own.nth(1).unwrap_or(&PlainKind)
    }

    fn free_slot(self) -> &'a KindSlot {
        let mut slots = self.state.internals.kinds.iter();
        slots.find(|slot| slot.get().is_none()).expect("no engine class is that far from Widget")
    }

    /// Derives the widget from one more class, as a constructor does.
    pub fn add_kind<K: Kind + Default>(self) {
        self.free_slot().owned.get_or_init(|| Box::new(K::default()));
        self.node.become_engine_class();
    }

    /// Where a constructor puts a kind that lies among the object's members.
    pub(crate) fn room_for_kind(self) -> &'a Embedded<dyn Kind> {
        self.node.become_engine_class();
        &self.free_slot().embedded
    }

    /// Where the last such kind was put.
    pub(crate) fn last_embedded_kind(self) -> Option<&'a Embedded<dyn Kind>> {
        self.state.internals.kinds.iter().map(|slot| &slot.embedded).rfind(|room| room.get().is_some())
    }

    /// Calls `action` on the parent, if that is a widget.
    pub fn with_parent<R>(self, action: impl FnOnce(Widget<'_>) -> R) -> Option<R> {
        Widget::of(&*self.node.parent.get()?).map(action)
    }

    /// Calls `action` on each widget among the children that a game sees.
    pub fn for_each_widget(self, cx: &mut Cx, mut action: impl FnMut(&mut Cx, Widget<'_>)) {
        self.node.holder().for_each_child(cx, |cx, child| _ = Widget::of(child).map(|child| action(cx, child)));
    }

    /// Adds one of the nodes that draw the widget.
    pub fn add_renderer(self, cx: &mut Cx, renderer: &Node, local_z: i32) {
        self.node.add_protected_child(cx, renderer, local_z, Node::NO_TAG);
    }

    pub fn remove_renderer(self, cx: &mut Cx, renderer: &Node) {
        self.node.remove_protected_child(cx, renderer, true);
    }
}
