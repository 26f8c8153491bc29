//! What 2.x's widgets need besides the exports that they share with 3.x.

use std::ffi::c_void;
use std::ptr;

use super::ui::{with_kind, with_widget};
use crate::event::{Touch, TouchPhase};
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Counted, Cx, StringSink, enter, unpinned};
use crate::node::Node;
use crate::sprite::SpriteNode;
use crate::ui::{Kind, LayoutKind, ListKind, PagesKind, ScrollKind, Widget, WidgetKind, WidgetSignal};
use crate::ui_classic::{ClassicContents, ClassicWidget};
use crate::ui_controls::{
    EntryRules, EntryString, EntrySwitch, Lettering, UiAtlasText, UiBitmapText, UiButton, UiCheck, UiCheckBox, UiImage,
    UiLoadingBar, UiSlider, UiText, UiTextField,
};

fn with_classic<R>(node: &Node, body: impl FnOnce(&mut Cx, ClassicWidget<'_>) -> R) -> R {
    with_widget(node, |cx, widget| body(cx, ClassicWidget(widget)))
}

/// For a constructor: adds what its class has that its C++ base lacks.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_derive(node: &Node, class: WidgetKind) {
    with_widget(node, |_, widget| {
        macro_rules! add {
            ($($kind:ty),*) => {{ $(widget.add_kind::<$kind>();)* }};
        }
        match class {
            WidgetKind::Layout => add!(LayoutKind),
            WidgetKind::ScrollView => add!(ScrollKind),
            WidgetKind::ListView => add!(ListKind),
            WidgetKind::PageView => add!(ScrollKind, ListKind, PagesKind),
            WidgetKind::Button => add!(UiButton),
            WidgetKind::CheckBox => add!(UiCheck, UiCheckBox),
            WidgetKind::ImageView => add!(UiImage),
            WidgetKind::LoadingBar => add!(UiLoadingBar),
            WidgetKind::Slider => add!(UiSlider),
            WidgetKind::Text => add!(Lettering, UiText),
            WidgetKind::TextAtlas => add!(Lettering, UiAtlasText),
            WidgetKind::TextBmFont => add!(Lettering, UiBitmapText),
            WidgetKind::TextField => add!(Lettering, UiTextField),
            _ => {}
        }
    });
}

/// The `#[repr(C)]` kind of that class, which lasts as long as the widget, or null.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_classic_members(node: &Node, class: WidgetKind) -> *const c_void {
    fn find<K: Kind>(node: &Node) -> *const c_void {
        Widget::with_kind::<K>(node).map_or(ptr::null(), |(_, kind)| ptr::from_ref(kind).cast())
    }
    match class {
        WidgetKind::Layout => find::<LayoutKind>(node),
        WidgetKind::ScrollView => find::<ScrollKind>(node),
        WidgetKind::ListView => find::<ListKind>(node),
        WidgetKind::Button => find::<UiButton>(node),
        WidgetKind::CheckBox => find::<UiCheck>(node),
        WidgetKind::ImageView => find::<UiImage>(node),
        WidgetKind::LoadingBar => find::<UiLoadingBar>(node),
        WidgetKind::Slider => find::<UiSlider>(node),
        WidgetKind::Text => find::<UiText>(node),
        WidgetKind::TextField => find::<UiTextField>(node),
        _ => ptr::null(),
    }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_init(node: &Node) {
    with_classic(node, |cx, widget| widget.init(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_keep_origin(node: &Node) {
    with_classic(node, |_, widget| widget.keep_origin());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_area(node: &Node) -> Rect {
    with_classic(node, |_, widget| widget.area())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_hit_test(node: &Node, point: Vec2) -> bool {
    with_classic(node, |cx, widget| widget.hit_test(cx, point))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_touch(node: &Node, phase: TouchPhase, touch: Option<&Touch>) -> bool {
    with_classic(node, |cx, widget| touch.is_some_and(|touch| widget.touch(cx, phase, &touch.pin())))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_adapt_renderers(node: &Node) {
    with_classic(node, |cx, widget| widget.adapt_renderers(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_tint_renderers(node: &Node) {
    with_classic(node, |cx, widget| widget.tint_renderers(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_set_enabled(node: &Node, enabled: bool) {
    with_classic(node, |cx, widget| widget.set_enabled(cx, enabled));
}

/// The number that 2.x has for an event, or a negative one if it has none.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_event(node: &Node, signal: WidgetSignal, code: i32) -> i32 {
    with_classic(node, |_, widget| widget.event(signal, code).unwrap_or(-1))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_turn_to_page(node: &Node, index: i32) {
    with_classic(node, |cx, widget| widget.turn_to_page(cx, index as isize));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_current_page(node: &Node) -> i32 {
    with_classic(node, |cx, widget| widget.current_page(cx) as i32)
}

/// The node that holds its children.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_classic_holder(node: &Node) -> *const Node {
    unpinned(Some(node.holder()))
}

/// `put` runs no game code.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_contents(
    node: &Node,
    which: ClassicContents,
    target: *mut c_void,
    put: extern "C" fn(target: *mut c_void, item: &Node),
) {
    with_classic(node, |_, widget| widget.contents(which).iter().for_each(|item| put(target, item)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_remove_contents(node: &Node, which: ClassicContents, cleanup: bool) {
    with_classic(node, |cx, widget| {
        widget.contents(which).iter().for_each(|item| node.dispatch().remove_child(cx, item, cleanup));
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_find_tag(node: &Node, which: ClassicContents, tag: i32) -> *const Node {
    with_classic(node, |_, widget| unpinned(widget.contents(which).into_iter().find(|item| item.tag.get() == tag)))
}

/// The first widget that is wanted, among the root's children or else from the root down. `is_wanted` runs no game code.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_seek(
    root: Option<&Node>,
    only_children: bool,
    name: *const c_void,
    is_wanted: extern "C-unwind" fn(&Node, name: *const c_void) -> bool,
) -> *const Node {
    unpinned(root.and_then(Widget::of).and_then(|root| match only_children {
        true => ClassicWidget(root).contents(ClassicContents::Widgets).into_iter().find(|child| is_wanted(child, name)),
        false => crate::ui::seek(root.node, |widget| is_wanted(widget.node, name)),
    }))
}

/// The `setContentSize` of the sprites that widgets show.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_resize_picture(node: &Node, size: Size) {
    enter(|cx| _ = SpriteNode::of(&node.pin()).inspect(|sprite| sprite.stretch_to(cx, size)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_entry_string(node: &Node, which: EntryString, out: StringSink) {
    with_kind(node, |cx, widget, field: &UiTextField| out.put(field.entry(cx, widget).string(which)));
}

/// Use them at once.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_entry_rules(node: &Node) -> *const EntryRules {
    with_kind(node, |cx, widget, field: &UiTextField| field.entry(cx, widget).rules(ptr::from_ref))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_entry_is_on(node: &Node, which: EntrySwitch) -> bool {
    with_kind(node, |cx, widget, field: &UiTextField| field.entry(cx, widget).is_on(which))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_classic_entry_switch(node: &Node, which: EntrySwitch, on: bool) {
    with_kind(node, |cx, widget, field: &UiTextField| field.entry(cx, widget).switch_to(cx, which, on));
}
