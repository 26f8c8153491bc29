//! A widget that is typed into. It reports what has happened at its next update.

use std::cell::Cell;

use super::renderer::RendererView;
use super::text::lettered;
use super::{Caption, EntryEvent, EntryString, EntrySwitch, Lettering, TextEntry};
use crate::event::{Touch, TouchPhase};
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Counted, Cx, Retained};
use crate::label::LabelKind;
use crate::node::Node;
use crate::ui::{self, Kind, Makeable, Widget, WidgetKind, WidgetSignal};

#[repr(C)]
pub struct UiTextField {
    /// The virtual `didNotSelectSelf`.
    pub missed: Cell<Option<extern "C-unwind" fn(&mut Cx, &Node)>>,
    pub touch_size: Cell<Size>,
    pub font_size: Cell<i32>,
    pub uses_touch_size: Cell<bool>,
}

lettered!(UiTextField => TextField);

impl Default for UiTextField {
    fn default() -> Self {
        Self { missed: None.into(), touch_size: Size::ZERO.into(), font_size: 10.into(), uses_touch_size: false.into() }
    }
}

impl RendererView for TextEntry {
    fn create(cx: &mut Cx) -> Retained<Node> {
        Self::create(cx)
    }

    fn view(node: &Node) -> Option<Self> {
        Self::is_one(node).then(|| Self(node.pin()))
    }
}

impl UiTextField {
    pub fn entry(&self, cx: &mut Cx, widget: Widget<'_>) -> TextEntry {
        Lettering::of(widget).label.get(cx, widget, -1)
    }

    /// Text is cut to the limit. A password counts as typed, so listeners hear of it.
    pub fn set_string(&self, cx: &mut Cx, widget: Widget<'_>, which: EntryString, text: &[u8]) {
        let entry = self.entry(cx, widget);
        let admitted = entry.rules(|rules| rules.admit(&[], text).to_vec());
        match which {
            EntryString::Text if entry.is_on(EntrySwitch::Password) => {
                entry.set_string(cx, which, &[]);
                entry.insert(cx, &admitted);
            }
            EntryString::Text => entry.set_string(cx, which, &admitted),
            EntryString::Placeholder => entry.set_string(cx, which, text),
            EntryString::Mask => {
                entry.set_string(cx, which, text);
                self.set_string(cx, widget, EntryString::Text, &entry.string(EntryString::Text));
            }
        }
        Lettering::of(widget).refit(cx, widget);
    }

    /// It counts only while the rules say that there is a limit.
    pub fn set_max_length(&self, cx: &mut Cx, widget: Widget<'_>, length: i32) {
        let entry = self.entry(cx, widget);
        entry.rules(|rules| rules.max_length.set(length));
        self.set_string(cx, widget, EntryString::Text, &entry.string(EntryString::Text));
    }

    pub fn set_font(&self, cx: &mut Cx, widget: Widget<'_>, font: &[u8]) {
        Lettering::of(widget).set_font(cx, widget, font, self.font_size.get() as f32);
    }

    pub fn set_font_size(&self, cx: &mut Cx, widget: Widget<'_>, size: i32) {
        self.font_size.set(size);
        let caption = Caption(self.entry(cx, widget).0);
        match caption.label().filter(|_| caption.kind() == LabelKind::Bitmap) {
            Some(label) => label.set_bitmap_font_size(size as f32),
            None => caption.set_font_size(cx, size as f32),
        }
        Lettering::of(widget).refit(cx, widget);
    }
}

impl Kind for UiTextField {
    clones_as_itself!();

    fn init_renderer(&self, cx: &mut Cx, widget: Widget<'_>) {
        self.entry(cx, widget);
        widget.base_of::<Self>().init_renderer(cx, widget);
        Lettering::of(widget).name_usual_font();
        widget.virtuals().set_touch_enabled(cx, true);
    }

    /// As in cocos2d-x, a clone's placeholder is the model's text.
    fn copy_special(&self, cx: &mut Cx, widget: Widget<'_>, model: Widget<'_>) {
        let Some(other) = model.kind::<Self>() else { return };
        let (entry, original) = (self.entry(cx, widget), other.entry(cx, model));
        let (text, font) = (original.string(EntryString::Text), Lettering::of(model).font().bytes().to_vec());
        entry.set_string(cx, EntryString::Text, &text);
        entry.set_string(cx, EntryString::Placeholder, &text);
        entry.set_string(cx, EntryString::Mask, &original.string(EntryString::Mask));
        entry.switch_to(cx, EntrySwitch::Password, original.is_on(EntrySwitch::Password));
        let (length, is_limited) = original.rules(|rules| (rules.max_length.get(), rules.is_limited.get()));
        entry.rules(|rules| (rules.max_length.set(length), rules.is_limited.set(is_limited)));
        self.set_font_size(cx, widget, other.font_size.get());
        self.set_font(cx, widget, &font);
    }

    fn did_enter(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.node.dispatch().schedule_update(cx);
    }

    /// Each event is cleared after its listeners have run, so that one which sets a password does not set itself off.
    fn update(&self, cx: &mut Cx, widget: Widget<'_>, _: f32) {
        let entry = self.entry(cx, widget);
        for event in [EntryEvent::Detached, EntryEvent::Attached, EntryEvent::Deleted, EntryEvent::Inserted] {
            if entry.rules(|rules| rules.pending[event as usize].get()) {
                if matches!(event, EntryEvent::Deleted | EntryEvent::Inserted) {
                    Lettering::of(widget).refit(cx, widget);
                }
                widget.emit(cx, WidgetSignal::Own, event as i32);
                entry.rules(|rules| rules.pending[event as usize].set(false));
            }
        }
    }

    fn adapt_renderers(&self, cx: &mut Cx, widget: Widget<'_>) {
        if Lettering::of(widget).is_stale.take() {
            let caption = Caption(self.entry(cx, widget).0);
            if !widget.ignore_size.get() {
                caption.set_area(cx, widget.size());
            }
            caption.center_in(cx, widget.size());
        }
    }

    fn hit_test(&self, cx: &mut Cx, widget: Widget<'_>, point: Vec2) -> bool {
        let size = if self.uses_touch_size.get() { self.touch_size.get() } else { widget.size() };
        let anchor = widget.node.anchor.get();
        ui::covers(cx, widget.node, Rect { origin: widget.size().at(anchor) - size.at(anchor), size }, point)
    }

    fn touch(&self, cx: &mut Cx, widget: Widget<'_>, phase: TouchPhase, touch: &Touch) -> bool {
        let follows = widget.base_of::<Self>().touch(cx, widget, phase, touch);
        if phase == TouchPhase::Began {
            let is_hit = widget.hit.get();
            if is_hit && widget.focus_enabled.get() {
                widget.request_focus(cx);
            }
            match self.missed.get().filter(|_| !is_hit) {
                Some(missed) => missed(cx, widget.node),
                None => self.entry(cx, widget).switch_to(cx, EntrySwitch::Focus, is_hit),
            }
        }
        follows
    }
}
