//! The text of a label, a field, a button or a tab.

use super::existing;
use crate::files;
use crate::host::Cx;
use crate::studio_loader::Workshop;
use crate::studio_loader::setting::TextSetting;
use crate::ui::Widget;
use crate::ui_controls::{Caption, EntryString, EntrySwitch, Lettering, UiAtlasText, UiBitmapText};
use crate::ui_controls::{UiButton, UiTabHeader, UiText, UiTextField};

/// The kinds that each have their own way to set a text and its font.
#[derive(Clone, Copy)]
enum Owner<'a> {
    Button(&'a UiButton),
    Tab(&'a UiTabHeader),
    Field(&'a UiTextField),
    Text(&'a UiText),
    /// Its font is a picture, which has no size or name to change.
    Fixed,
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    widget: Widget<'a>,
    owner: Owner<'a>,
}

pub fn apply(cx: &mut Cx, widget: Widget<'_>, setting: &TextSetting, workshop: &dyn Workshop) {
    let owner = (widget.kind().map(Owner::Button))
        .or_else(|| widget.kind().map(Owner::Tab))
        .or_else(|| widget.kind().map(Owner::Field))
        .or_else(|| widget.kind().map(Owner::Text))
        .or_else(|| widget.kind::<Lettering>().map(|_| Owner::Fixed));
    if let Some(owner) = owner {
        Writer { widget, owner }.apply(cx, setting, workshop);
    }
}

impl Writer<'_> {
    fn apply(self, cx: &mut Cx, setting: &TextSetting, workshop: &dyn Workshop) {
        let widget = self.widget;
        match (setting, self.owner) {
            (TextSetting::Text(text), _) => self.set_text(cx, text),
            (TextSetting::Localized(key), owner) => {
                let text = workshop.localize(cx, key);
                self.set_text(cx, if let Owner::Field(_) = owner { text.lines().next().unwrap_or("") } else { &text });
            }
            (TextSetting::Font { file, name }, _) => {
                let has_file = !file.is_empty() && files::resolve(file).is_some();
                self.set_font(cx, if has_file { file } else { name }.as_bytes());
            }
            (TextSetting::FontSize(size), _) => self.set_font_size(cx, *size),
            (TextSetting::BitmapFont(file), _) => {
                if let Some(text) = widget.kind::<UiBitmapText>().filter(|_| existing(file).is_some()) {
                    text.set_font(cx, widget, file.as_bytes());
                }
            }
            (TextSetting::CharMap { text, file, cell, first }, _) => {
                if let Some(atlas) = widget.kind::<UiAtlasText>().filter(|_| existing(file).is_some()) {
                    atlas.set_grid(cx, widget, file.as_bytes(), (*cell).into(), first.bytes().next().unwrap_or(0));
                    self.set_text(cx, text);
                }
            }
            (TextSetting::Area(area), Owner::Text(text)) => text.set_area(cx, widget, *area),
            (TextSetting::GrowsUnderTouch(grows), Owner::Text(text)) => text.zooms.set(*grows),
            (TextSetting::Placeholder(_) | TextSetting::MaxLength(_), Owner::Field(field))
            | (TextSetting::Password(_) | TextSetting::TouchSize(_), Owner::Field(field)) => {
                self.set_rule(cx, field, setting)
            }
            _ => self.set_style(cx, setting),
        }
    }

    fn caption(self, cx: &mut Cx) -> Caption {
        match self.owner {
            Owner::Button(button) => button.title(cx, self.widget),
            Owner::Tab(tab) => tab.title(cx, self.widget),
            _ => Lettering::of(self.widget).caption(cx, self.widget),
        }
    }

    fn set_text(self, cx: &mut Cx, text: &str) {
        let (widget, text) = (self.widget, text.as_bytes());
        match self.owner {
            Owner::Button(button) => button.set_title_text(cx, widget, text),
            Owner::Tab(tab) => tab.edit_title(cx, widget, |cx, title| _ = title.set_text(cx, text)),
            Owner::Field(field) => field.set_string(cx, widget, EntryString::Text, text),
            Owner::Text(_) | Owner::Fixed => Lettering::of(widget).set_text(cx, widget, text),
        }
    }

    fn set_font(self, cx: &mut Cx, font: &[u8]) {
        let widget = self.widget;
        match self.owner {
            Owner::Button(button) => button.set_title_font(cx, widget, font, true),
            Owner::Tab(tab) => tab.edit_title(cx, widget, |cx, title| title.set_font(cx, font, tab.font_size.get())),
            Owner::Field(field) => field.set_font(cx, widget, font),
            Owner::Text(text) => text.set_font(cx, widget, font),
            Owner::Fixed => {}
        }
    }

    fn set_font_size(self, cx: &mut Cx, size: f32) {
        let widget = self.widget;
        match self.owner {
            Owner::Button(button) => button.set_title_font_size(cx, widget, size),
            Owner::Tab(tab) => {
                tab.font_size.set(size);
                tab.edit_title(cx, widget, |cx, title| title.set_font_size(cx, size));
            }
            Owner::Field(field) => field.set_font_size(cx, widget, size as i32),
            Owner::Text(text) => text.set_font_size(cx, widget, size),
            Owner::Fixed => {}
        }
    }

    fn set_style(self, cx: &mut Cx, setting: &TextSetting) {
        let caption = self.caption(cx);
        let [across, down] = caption.alignment();
        match *setting {
            TextSetting::Color(color) => caption.set_text_color(cx, color),
            TextSetting::Area(area) => caption.set_area(cx, area),
            TextSetting::AlignAcross(across) => caption.set_alignment(cx, [across.cast_unsigned(), down]),
            TextSetting::AlignDown(down) => caption.set_alignment(cx, [across, down.cast_unsigned()]),
            TextSetting::Outline(color, width) => caption.set_outline(cx, color, width),
            TextSetting::Shadow(color, offset) => caption.set_shadow(cx, color, offset),
            TextSetting::BreaksAnywhere => _ = caption.label().inspect(|label| label.break_anywhere.set(true)),
            _ => {}
        }
        if let (TextSetting::Outline(..), Owner::Text(_)) = (setting, self.owner) {
            Lettering::of(self.widget).refit(cx, self.widget);
        }
    }

    fn set_rule(self, cx: &mut Cx, field: &UiTextField, setting: &TextSetting) {
        let widget = self.widget;
        match setting {
            TextSetting::Placeholder(text) => field.set_string(cx, widget, EntryString::Placeholder, text.as_bytes()),
            TextSetting::MaxLength(length) => {
                field.entry(cx, widget).rules(|rules| rules.is_limited.set(true));
                field.set_max_length(cx, widget, *length);
            }
            TextSetting::Password(mask) => {
                field.entry(cx, widget).switch_to(cx, EntrySwitch::Password, true);
                field.set_string(cx, widget, EntryString::Mask, mask.as_bytes());
            }
            TextSetting::TouchSize(size) => field.touch_size.set(*size),
            _ => {}
        }
    }
}
