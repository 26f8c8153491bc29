//! How the engine reaches the virtual functions of layouts, scroll views and lists.

use super::{Widget, factory};
use crate::event::{Touch, TouchPhase};
use crate::geometry::Vec2;
use crate::host::{Cx, ObjectList};
use crate::node::Node;

/// Each is called only on a widget of the class that declares it.
#[repr(C)]
pub struct ContainerClass {
    pub do_layout: extern "C-unwind" fn(&mut Cx, &Node),
    pub request_layout: extern "C-unwind" fn(&mut Cx, &Node),
    /// Runs the layout's `LayoutManager`.
    pub arrange: extern "C-unwind" fn(&mut Cx, &Node),
    /// The index that `onPassFocusToChild` gives, or a negative one if it is empty.
    pub first_focus: extern "C-unwind" fn(&mut Cx, &Node, direction: i32) -> i32,

    pub set_direction: extern "C-unwind" fn(&mut Cx, &Node, direction: i32),
    /// Calls `handlePressLogic` or one of its like.
    pub handle_touch: extern "C-unwind" fn(&mut Cx, &Node, phase: TouchPhase, touch: &Touch),
    pub drag: extern "C-unwind" fn(&mut Cx, &Node, delta: Vec2),
    pub move_content: extern "C-unwind" fn(&mut Cx, &Node, delta: Vec2, may_bounce: bool),
    pub overshoot: extern "C-unwind" fn(&mut Cx, &Node, addition: Vec2) -> Vec2,
    pub fling: extern "C-unwind" fn(&mut Cx, &Node, delta: Vec2, velocity: Vec2),
    pub stop_epsilon: extern "C-unwind" fn(&mut Cx, &Node) -> f32,

    pub items: extern "C" fn(&Node) -> ObjectList<Node>,
    pub push_item: extern "C" fn(&Node, item: &Node),
    /// The engine has the item pinned.
    pub erase_item: extern "C" fn(&Node, index: usize),
    pub items_changed: extern "C-unwind" fn(&mut Cx, &Node),
    pub fit_item: extern "C-unwind" fn(&mut Cx, &Node, item: &Node),
}

impl Widget<'_> {
    /// `None` unless the widget is of a host that has these functions.
    #[inline]
    pub(super) fn container_class(self) -> Option<&'static ContainerClass> {
        self.internals.class.and(factory::host()?.containers)
    }
}
