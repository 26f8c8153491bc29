//! How the engine reaches a widget's virtual functions.

use super::{FocusDirection, PressState, Widget, WidgetSignal};
use crate::event::{Listener, Touch, TouchPhase};
use crate::geometry::{Size, Vec2};
use crate::host::{Counted, Cx, Pinned, Retained, Slot};
use crate::node::Node;

/// A dialect leaves null what it has no virtual function for. A `Slot` that is returned holds a reference for the caller.
#[repr(C)]
pub struct WidgetClass {
    pub init_renderer: Option<extern "C-unwind" fn(&mut Cx, &Node)>,
    pub new_like: Option<extern "C-unwind" fn(&mut Cx, &Node) -> Slot<Node>>,
    pub copy_special: Option<extern "C-unwind" fn(&mut Cx, &Node, model: &Node)>,
    pub copy_children: Option<extern "C-unwind" fn(&mut Cx, &Node, model: &Node)>,
    /// Copies the callbacks that the host's `Widget` holds.
    pub copy_callbacks: Option<extern "C-unwind" fn(&mut Cx, &Node, model: &Node)>,

    pub size_changed: Option<extern "C-unwind" fn(&mut Cx, &Node)>,
    pub ignore_content_size: Option<extern "C-unwind" fn(&mut Cx, &Node, ignore: bool)>,
    pub renderer_size: Option<extern "C-unwind" fn(&mut Cx, &Node) -> Size>,
    pub adapt_renderers: Option<extern "C-unwind" fn(&mut Cx, &Node)>,

    pub set_enabled: Option<extern "C-unwind" fn(&mut Cx, &Node, enabled: bool)>,
    pub set_touch_enabled: Option<extern "C-unwind" fn(&mut Cx, &Node, enabled: bool)>,
    /// Adds a listener that calls the virtual `onTouchBegan` and its like.
    pub listen: Option<extern "C-unwind" fn(&mut Cx, &Node) -> Slot<Listener>>,
    pub press_state_changed: Option<extern "C-unwind" fn(&mut Cx, &Node, state: PressState)>,
    pub hit_test: Option<extern "C-unwind" fn(&mut Cx, &Node, point: Vec2) -> bool>,
    pub intercept_touch: Option<extern "C-unwind" fn(&mut Cx, &Node, phase: TouchPhase, sender: &Node, touch: &Touch)>,
    pub released: Option<extern "C-unwind" fn(&mut Cx, &Node)>,
    pub cancelled: Option<extern "C-unwind" fn(&mut Cx, &Node)>,
    /// Calls the game's callbacks for a signal.
    pub signal: Option<extern "C-unwind" fn(&mut Cx, &Node, signal: WidgetSignal, code: i32)>,

    pub next_focus: Option<extern "C-unwind" fn(&mut Cx, &Node, direction: i32, current: &Node) -> Slot<Node>>,
    /// These two call `onNextFocusedWidget` and `onFocusChanged`.
    pub chosen_focus: Option<extern "C-unwind" fn(&mut Cx, &Node, direction: i32) -> Slot<Node>>,
    pub focus_changed: Option<extern "C-unwind" fn(&mut Cx, &Node, lost: Option<&Node>, gained: Option<&Node>)>,
    /// Dispatches an `EventFocus`.
    pub announce_focus: Option<extern "C-unwind" fn(&mut Cx, lost: Option<&Node>, gained: Option<&Node>)>,
}

/// A widget's virtual functions.
#[derive(Clone, Copy)]
pub struct Virtuals<'a>(Widget<'a>);

impl<'a> Widget<'a> {
    #[inline]
    pub fn virtuals(self) -> Virtuals<'a> {
        Virtuals(self)
    }

    /// One of the host's functions, if it has it.
    #[inline]
    pub(super) fn hosted<F>(self, pick: fn(&WidgetClass) -> Option<F>) -> Option<F> {
        self.internals.class.and_then(pick)
    }
}

macro_rules! virtuals {
    ($($name:ident($($argument:ident: $type:ty $(=> $field:ident)?),*) $(-> $result:ty)?;)*) => {
        impl Virtuals<'_> {$(
            pub fn $name(self, cx: &mut Cx, $($argument: $type),*) $(-> $result)? {
                match self.0.hosted(|class| class.$name) {
                    Some(hosted) => hosted(cx, self.0.node, $($argument $(.$field)?),*),
                    None => self.0.top().$name(cx, self.0, $($argument),*),
                }
            }
        )*}
    };
}

virtuals! {
    init_renderer();
    copy_special(model: Widget<'_> => node);
    copy_children(model: Widget<'_> => node);
    size_changed();
    ignore_content_size(ignore: bool);
    renderer_size() -> Size;
    adapt_renderers();
    press_state_changed(state: PressState);
    hit_test(point: Vec2) -> bool;
    intercept_touch(phase: TouchPhase, sender: Widget<'_> => node, touch: &Touch);
    released();
    cancelled();
}

impl Virtuals<'_> {
    pub fn new_like(self, cx: &mut Cx) -> Option<Retained<Node>> {
        match self.0.hosted(|class| class.new_like) {
            Some(hosted) => hosted(cx, self.0.node).replace(None),
            None => self.0.top().new_like(cx, self.0),
        }
    }

    pub fn set_enabled(self, cx: &mut Cx, enabled: bool) {
        match self.0.hosted(|class| class.set_enabled) {
            Some(hosted) => hosted(cx, self.0.node, enabled),
            None => self.0.set_enabled(cx, enabled),
        }
    }

    pub fn set_touch_enabled(self, cx: &mut Cx, enabled: bool) {
        match self.0.hosted(|class| class.set_touch_enabled) {
            Some(hosted) => hosted(cx, self.0.node, enabled),
            None => self.0.set_touch_enabled(cx, enabled),
        }
    }

    pub fn next_focus(self, cx: &mut Cx, direction: FocusDirection, current: &Node) -> Option<Pinned<Node>> {
        match self.0.hosted(|class| class.next_focus) {
            Some(hosted) => hosted(cx, self.0.node, direction as i32, current).read(Node::pin),
            None => self.0.top().next_focus(cx, self.0, direction, current),
        }
    }
}
