//! What `Widget`'s virtual functions do, and its state as a thing to press.

use super::with_widget;
use crate::camera;
use crate::event::{Touch, TouchPhase};
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Counted, Cx, Retained, Str, StringSink, enter, pool, unpinned};
use crate::nine_slice;
use crate::node::Node;
use crate::ui::{self, Kind, PressState, ScrollKind, Widget, WidgetKind, WidgetSignal};

/// The virtual functions that take and return nothing.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum WidgetHook {
    Init,
    InitRenderer,
    WillEnter,
    DidEnter,
    DidExit,
    SizeChanged,
    AdaptRenderers,
    Released,
    Cancelled,
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_run(node: &Node, hook: WidgetHook) {
    with_widget(node, |cx, widget| {
        let kind = widget.top();
        match hook {
            WidgetHook::Init => kind.init(cx, widget),
            WidgetHook::InitRenderer => kind.init_renderer(cx, widget),
            WidgetHook::WillEnter => kind.will_enter(cx, widget),
            WidgetHook::DidEnter => kind.did_enter(cx, widget),
            WidgetHook::DidExit => kind.did_exit(cx, widget),
            WidgetHook::SizeChanged => kind.size_changed(cx, widget),
            WidgetHook::AdaptRenderers => kind.adapt_renderers(cx, widget),
            WidgetHook::Released => kind.released(cx, widget),
            WidgetHook::Cancelled => kind.cancelled(cx, widget),
        }
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_update(node: &Node, dt: f32) {
    with_widget(node, |cx, widget| widget.top().update(cx, widget, dt));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_renderer(node: &Node) -> *const Node {
    with_widget(node, |cx, widget| unpinned(Some(widget.top().renderer(cx, widget))))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_renderer_size(node: &Node) -> Size {
    with_widget(node, |cx, widget| widget.top().renderer_size(cx, widget))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_set_enabled(node: &Node, enabled: bool) {
    with_widget(node, |cx, widget| widget.set_enabled(cx, enabled));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_are_ancestors_enabled(node: &Node) -> bool {
    with_widget(node, |_, widget| widget.are_ancestors_enabled())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_set_bright(node: &Node, bright: bool) {
    with_widget(node, |cx, widget| widget.set_bright(cx, bright));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_set_bright_style(node: &Node, style: i32) {
    with_widget(node, |cx, widget| widget.set_bright_style(cx, style));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_set_highlighted(node: &Node, highlighted: bool) {
    with_widget(node, |cx, widget| widget.set_highlighted(cx, highlighted));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_press_state_changed(node: &Node, state: PressState) {
    with_widget(node, |cx, widget| widget.top().press_state_changed(cx, widget, state));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_set_touch_enabled(node: &Node, enabled: bool) {
    with_widget(node, |cx, widget| widget.set_touch_enabled(cx, enabled));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_set_swallows(node: &Node, swallows: bool) {
    with_widget(node, |_, widget| widget.set_swallows(swallows));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_swallows(node: &Node) -> bool {
    with_widget(node, |_, widget| widget.swallows())
}

/// With no camera, the point is taken to be in the world's space.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_hit_test(node: &Node, point: Vec2, viewer: Option<&Node>) -> bool {
    with_widget(node, |cx, widget| match viewer {
        Some(viewer) => camera::through(cx, viewer, |cx, _| widget.top().hit_test(cx, widget, point)) == Some(true),
        None => widget.top().hit_test(cx, widget, point),
    })
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_is_within_clips(node: &Node, point: Vec2) -> bool {
    with_widget(node, |cx, widget| widget.is_within_clips(cx, point))
}

/// Subclasses of scroll views skip a base class to keep a touch from it, so each such class has its own way with touches.
fn touch_behaviour(widget: Widget<'_>, class: WidgetKind) -> &dyn Kind {
    match (class, widget.kind::<ScrollKind>()) {
        (WidgetKind::Widget, Some(_)) => widget.base_of::<ScrollKind>(),
        (WidgetKind::ScrollView, Some(scroll)) => scroll,
        _ => widget.top(),
    }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_touch_as(
    node: &Node,
    class: WidgetKind,
    phase: TouchPhase,
    touch: Option<&Touch>,
) -> bool {
    with_widget(node, |cx, widget| {
        touch.is_some_and(|touch| touch_behaviour(widget, class).touch(cx, widget, phase, &touch.pin()))
    })
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_intercept_touch_as(
    node: &Node,
    class: WidgetKind,
    phase: TouchPhase,
    sender: Option<&Node>,
    touch: Option<&Touch>,
) {
    with_widget(node, |cx, widget| {
        let (sender, touch) = (sender?.pin(), touch?.pin());
        Widget::of(&sender)
            .map(|sender| touch_behaviour(widget, class).intercept_touch(cx, widget, phase, sender, &touch))
    });
}

/// Has the widget intercept a touch, or else only pass it to its parent.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_relay_touch(
    node: &Node,
    intercepts: bool,
    phase: TouchPhase,
    sender: Option<&Node>,
    touch: Option<&Touch>,
) {
    with_widget(node, |cx, widget| {
        let (sender, touch) = (sender?.pin(), touch?.pin());
        Widget::of(&sender).map(|sender| match intercepts {
            true => widget.top().intercept_touch(cx, widget, phase, sender, &touch),
            false => widget.propagate_touch(cx, phase, sender, &touch),
        })
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_emit(node: &Node, signal: WidgetSignal, code: i32) {
    with_widget(node, |cx, widget| widget.emit(cx, signal, code));
}

fn autoreleased(cx: &mut Cx, node: Option<Retained<Node>>) -> *const Node {
    let pointer = unpinned(node.as_ref().map(|node| node.pin()));
    node.into_iter().for_each(|node| pool::autorelease(cx, node));
    pointer
}

/// The result is autoreleased.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_new_like(node: &Node) -> *const Node {
    with_widget(node, |cx, widget| {
        let new = widget.top().new_like(cx, widget);
        autoreleased(cx, new)
    })
}

/// The result is autoreleased.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_clone(node: &Node) -> *const Node {
    with_widget(node, |cx, widget| {
        let copy = widget.duplicate(cx);
        autoreleased(cx, copy)
    })
}

#[repr(u32)]
#[derive(Clone, Copy)]
pub enum WidgetCopy {
    Properties,
    Special,
    Children,
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_copy(node: &Node, model: Option<&Node>, what: WidgetCopy) {
    with_widget(node, |cx, widget| {
        Widget::of(&model?.pin()).map(|model| match what {
            WidgetCopy::Properties => widget.copy_properties(cx, model),
            WidgetCopy::Special => widget.top().copy_special(cx, widget, model),
            WidgetCopy::Children => widget.top().copy_children(cx, widget, model),
        })
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_widget_seek_tag(root: Option<&Node>, tag: i32) -> *const Node {
    unpinned(root.and_then(|root| ui::seek(root, |widget| widget.node.tag.get() == tag)))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_widget_seek_action_tag(root: Option<&Node>, tag: i32) -> *const Node {
    unpinned(root.and_then(|root| ui::seek(root, |widget| widget.action_tag.get() == tag)))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_widget_seek_name(root: Option<&Node>, name: Str<'_>) -> *const Node {
    unpinned(root.and_then(|root| ui::seek(root, |widget| widget.node.name() == name.bytes())))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_are_ancestors_visible(node: Option<&Node>) -> bool {
    enter(|cx| node.into_iter().flat_map(Node::ancestors).all(|above| above.dispatch().is_visible(cx)))
}

/// The nearest ancestor that is a widget.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_widget_above(node: Option<&Node>) -> *const Node {
    unpinned(node.into_iter().flat_map(Node::ancestors).find(|above| Widget::of(above).is_some()))
}

/// `start` and `length` count characters. Text that is not UTF-8 gives nothing.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_widget_substring(text: Str<'_>, start: usize, length: usize, out: StringSink) {
    out.put(str::from_utf8(text.bytes()).unwrap_or_default().chars().skip(start).take(length).collect::<String>());
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_widget_restrict_insets(insets: Rect, picture: Size) -> Rect {
    nine_slice::restrict_center(insets, picture)
}
