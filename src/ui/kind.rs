//! How a class of widgets adds its own state and behaviour.

use std::any::Any;

use super::{FocusDirection, Makeable, PressState, Scrolling, Widget, WidgetKind, WidgetSignal};
use crate::event::{Touch, TouchPhase};
use crate::geometry::{Mat4, Rect, Size, Vec2};
use crate::host::{Counted, Cx, Pinned, Retained};
use crate::node::{Node, VisitFlags};

macro_rules! inherited {
    ($($(#[$doc:meta])* $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {$(
        $(#[$doc])*
        fn $name(&self, cx: &mut Cx, widget: Widget<'_>, $($argument: $type),*) $(-> $result)? {
            widget.base_of::<Self>().$name(cx, widget, $($argument),*)
        }
    )*};
}

/// One class's members and overrides. Each method does what the base class does unless it is implemented, and reaches
/// that through `widget.base_of::<Self>()`. Game code may run at any call that takes the token, so fields are `Cell`s.
pub trait Kind: Any {
    inherited! {
        init();
        /// Makes the nodes that draw it, first of all in `init`.
        init_renderer();
        /// Makes a widget of the same class, for `clone`.
        new_like() -> Option<Retained<Node>>;
        /// Copies what the class adds. The model has this kind too, unless a game has seen to it otherwise.
        copy_special(model: Widget<'_>);
        copy_children(model: Widget<'_>);

        will_enter();
        did_enter();
        did_exit();
        /// Runs every frame, once the node's `schedule_update` has been dispatched.
        update(dt: f32);

        size_changed();
        ignore_content_size(ignore: bool);
        /// The node that stands for what it shows.
        renderer() -> Pinned<Node>;
        renderer_size() -> Size;
        /// Runs before each visit.
        adapt_renderers();
        /// Draws a widget that is visible.
        visit(parent_transform: &Mat4, flags: VisitFlags);
        child_added(child: &Node);
        child_removed(child: &Node);
        /// Applies the children's [`LayoutRules`](super::LayoutRules), after its own.
        rules_applied();
        /// These two are for a layout.
        request_layout();
        do_layout();

        press_state_changed(state: PressState);
        /// Whether a point of the window is on it, for the camera that is taking the touch.
        hit_test(point: Vec2) -> bool;
        /// For a touch that begins, says whether the widget follows it.
        touch(phase: TouchPhase, touch: &Touch) -> bool;
        /// Hears of a touch that a widget inside it follows.
        intercept_touch(phase: TouchPhase, sender: Widget<'_>, touch: &Touch);
        /// A touch has ended on it.
        released();
        /// A touch has ended off it, or been taken away.
        cancelled();
        next_focus(direction: FocusDirection, current: &Node) -> Option<Pinned<Node>>;
    }

    /// The node that holds the children which a game adds, if that is not the widget itself.
    fn container(&self, widget: Widget<'_>) -> Option<Pinned<Node>> {
        widget.base_of::<Self>().container(widget)
    }

    /// Whether it hides, and keeps touches from, whatever lies outside it. `None` unless it is a layout.
    fn clips(&self, widget: Widget<'_>) -> Option<bool> {
        widget.base_of::<Self>().clips(widget)
    }

    /// Itself, if it is a scroll view's kind or one derived from that.
    fn scrolling(&self) -> Option<&dyn Scrolling> {
        None
    }
}

/// The behaviour of `Widget` itself.
#[derive(Default)]
pub struct PlainKind;

impl Makeable for PlainKind {
    const KIND: WidgetKind = WidgetKind::Widget;

    fn add_kinds(_: Widget<'_>) {}
}

impl Kind for PlainKind {
    fn init(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.virtuals().init_renderer(cx);
        widget.set_bright(cx, true);
        widget.node.dispatch().set_anchor(cx, Vec2::MIDDLE);
        widget.virtuals().ignore_content_size(cx, true);
    }

    fn init_renderer(&self, _: &mut Cx, _: Widget<'_>) {}

    fn new_like(&self, cx: &mut Cx, _: Widget<'_>) -> Option<Retained<Node>> {
        super::create::<Self>(cx)
    }

    fn copy_special(&self, _: &mut Cx, _: Widget<'_>, _: Widget<'_>) {}

    fn copy_children(&self, cx: &mut Cx, widget: Widget<'_>, model: Widget<'_>) {
        widget.add_clones_of_children(cx, model);
    }

    fn will_enter(&self, cx: &mut Cx, widget: Widget<'_>) {
        if !widget.uses_rules.get() {
            widget.fit_to_parent(cx);
        }
    }

    fn did_enter(&self, _: &mut Cx, _: Widget<'_>) {}
    fn did_exit(&self, _: &mut Cx, _: Widget<'_>) {}

    fn update(&self, cx: &mut Cx, widget: Widget<'_>, dt: f32) {
        widget.node.update_components(cx, dt);
    }

    fn size_changed(&self, cx: &mut Cx, widget: Widget<'_>) {
        if !widget.uses_rules.get() {
            widget.for_each_widget(cx, |cx, child| child.fit_to_parent(cx));
        }
    }

    fn ignore_content_size(&self, cx: &mut Cx, widget: Widget<'_>, ignore: bool) {
        widget.ignore_content_size(cx, ignore);
    }

    fn renderer(&self, _: &mut Cx, widget: Widget<'_>) -> Pinned<Node> {
        widget.node.pin()
    }

    fn renderer_size(&self, _: &mut Cx, widget: Widget<'_>) -> Size {
        widget.size()
    }

    fn adapt_renderers(&self, _: &mut Cx, _: Widget<'_>) {}

    fn visit(&self, cx: &mut Cx, widget: Widget<'_>, parent_transform: &Mat4, flags: VisitFlags) {
        widget.node.walk_with_protected(cx, parent_transform, flags);
    }

    fn child_added(&self, _: &mut Cx, _: Widget<'_>, _: &Node) {}
    fn child_removed(&self, _: &mut Cx, _: Widget<'_>, _: &Node) {}

    fn rules_applied(&self, cx: &mut Cx, widget: Widget<'_>) {
        super::lay_out_children(cx, widget.node);
    }

    fn request_layout(&self, _: &mut Cx, _: Widget<'_>) {}
    fn do_layout(&self, _: &mut Cx, _: Widget<'_>) {}
    fn press_state_changed(&self, _: &mut Cx, _: Widget<'_>, _: PressState) {}

    fn hit_test(&self, cx: &mut Cx, widget: Widget<'_>, point: Vec2) -> bool {
        let size = widget.node.dispatch().content_size(cx);
        super::covers(cx, widget.node, Rect::of_size(size), point)
    }

    fn touch(&self, cx: &mut Cx, widget: Widget<'_>, phase: TouchPhase, touch: &Touch) -> bool {
        widget.follow_touch(cx, phase, touch)
    }

    fn intercept_touch(&self, cx: &mut Cx, widget: Widget<'_>, phase: TouchPhase, sender: Widget<'_>, touch: &Touch) {
        widget.propagate_touch(cx, phase, sender, touch);
    }

    fn released(&self, cx: &mut Cx, widget: Widget<'_>) {
        if widget.focus_enabled.get() {
            widget.request_focus(cx);
        }
        widget.emit(cx, WidgetSignal::Touch, TouchPhase::Ended as i32);
        widget.emit(cx, WidgetSignal::Click, 0);
    }

    fn cancelled(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.emit(cx, WidgetSignal::Touch, TouchPhase::Cancelled as i32);
    }

    fn next_focus(
        &self,
        cx: &mut Cx,
        widget: Widget<'_>,
        direction: FocusDirection,
        current: &Node,
    ) -> Option<Pinned<Node>> {
        widget.pass_focus_on(cx, direction, current)
    }

    fn container(&self, _: Widget<'_>) -> Option<Pinned<Node>> {
        None
    }

    fn clips(&self, _: Widget<'_>) -> Option<bool> {
        None
    }
}
