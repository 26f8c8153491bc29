//! Text that is typed.

use super::listen;
use crate::api::{Result, Rgba};
use crate::ui_controls::{EntryString, EntrySwitch, UiTextField};

control! {
    /// A line of text that a tap gives the keyboard, and a tap elsewhere takes it from.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run(|stage| {
    /// let name = widgets::TextField::new("Your name", "DejaVu Sans", 24)?.at((240.0, 160.0)).added_to(stage);
    /// name.set_max_length(Some(3));
    /// stage.tap((240.0, 160.0));
    /// stage.type_text("Ada Lovelace");
    /// assert_eq!(name.text(), "Ada");
    /// # Ok(()) });
    /// ```
    TextField(UiTextField)
}

/// What has happened to a text field since the last frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFieldEvent {
    /// It has got the keyboard.
    Began,
    /// It has lost the keyboard.
    Ended,
    /// Something has been typed.
    Inserted,
    /// Something has been erased.
    Deleted,
}

impl TextField {
    /// The placeholder shows while it is empty.
    pub fn new(placeholder: &str, font: &str, size: u16) -> Result<Self> {
        Self::create().inspect(|field| {
            field.edit(|cx, widget, field| {
                field.set_font_size(cx, widget, size.into());
                field.set_font(cx, widget, font.as_bytes());
                field.set_string(cx, widget, EntryString::Placeholder, placeholder.as_bytes());
            });
        })
    }

    /// What has been typed.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.edit(|cx, widget, field| field.entry(cx, widget).string(EntryString::Text)))
            .into()
    }

    /// It is cut to the greatest length.
    pub fn set_text(&self, text: &str) {
        self.edit(|cx, widget, field| field.set_string(cx, widget, EntryString::Text, text.as_bytes()));
    }

    /// In characters.
    pub fn set_max_length(&self, length: Option<u16>) {
        self.edit(|cx, widget, field| {
            field.entry(cx, widget).rules(|rules| rules.is_limited.set(length.is_some()));
            field.set_max_length(cx, widget, length.unwrap_or(0).into());
        });
    }

    /// The colours of the text and of the placeholder.
    pub fn set_colors(&self, text: impl Into<Rgba>, placeholder: impl Into<Rgba>) {
        for (which, color) in [(EntryString::Text, text.into()), (EntryString::Placeholder, placeholder.into())] {
            self.edit(|cx, widget, field| field.entry(cx, widget).set_color(cx, which, color));
        }
    }

    /// Shows a dot for each character.
    pub fn set_password(&self, is_password: bool) {
        self.switch(EntrySwitch::Password, is_password);
    }

    /// Shows a cursor while it has the keyboard, which the arrow keys then move.
    pub fn set_cursor(&self, shown: bool) {
        self.switch(EntrySwitch::Cursor, shown);
    }

    /// Whether it has the keyboard.
    pub fn is_editing(&self) -> bool {
        self.edit(|cx, widget, field| field.entry(cx, widget).is_on(EntrySwitch::Focus))
    }

    /// Gives it the keyboard, or takes that away.
    pub fn set_editing(&self, editing: bool) {
        self.switch(EntrySwitch::Focus, editing);
    }

    fn switch(&self, which: EntrySwitch, on: bool) {
        self.edit(|cx, widget, field| field.entry(cx, widget).switch_to(cx, which, on));
    }

    /// Calls the closure at most once a frame for each kind of event.
    pub fn on_edit(&self, mut edited: impl FnMut(&Self, TextFieldEvent) + 'static) {
        use TextFieldEvent::*;
        listen(self, move |field, code| {
            _ = [Began, Ended, Inserted, Deleted].get(code as usize).map(|event| edited(field, *event))
        });
    }
}
