//! Labels that a layout can place.

use super::{edit, label_of};
use crate::api::{Label, Node, Result, Size, Texture};
use crate::files;
use crate::ui_controls::{Lettering, UiAtlasText, UiBitmapText, UiText};

control! {
    /// Text in any font.
    Text(UiText)
}

control! {
    /// Text in the bitmap font of a `.fnt` file.
    BitmapText(UiBitmapText)
}

control! {
    /// Text from a picture that is a grid of characters.
    AtlasText(UiAtlasText)
}

pub(super) fn label(node: &Node) -> Label {
    label_of(edit(node, |cx, widget, lettering: &Lettering| lettering.caption(cx, widget)))
}

macro_rules! lettered {
    ($($name:ident),*) => {$(
        impl $name {
            /// What it shows.
            pub fn text(&self) -> String {
                label(self).text()
            }

            /// It takes the new text's size, unless it has been given one.
            pub fn set_text(&self, text: &str) {
                edit(self, |cx, widget, lettering: &Lettering| lettering.set_text(cx, widget, text.as_bytes()));
            }

            /// The label that draws it, to align, colour or outline it.
            pub fn label(&self) -> Label {
                label(self)
            }
        }
    )*};
}

lettered!(Text, BitmapText, AtlasText);

impl Text {
    /// It has the size of the text.
    pub fn new(text: &str, font: &str, size: f32) -> Result<Self> {
        let widget = Self::create()?;
        widget.set_font(font, size);
        widget.set_text(text);
        Ok(widget)
    }

    /// Changes the font.
    pub fn set_font(&self, font: &str, size: f32) {
        self.edit(|cx, widget, text| {
            text.set_font_size(cx, widget, size);
            text.set_font(cx, widget, font.as_bytes());
        });
    }

    /// Wraps the text to the width. A side of zero follows the text.
    pub fn set_box(&self, size: impl Into<Size>) {
        let size = size.into();
        self.edit(|cx, widget, text| text.set_area(cx, widget, size));
    }
}

impl BitmapText {
    /// It has the size of the text.
    pub fn load(text: &str, file: &str) -> Result<Self> {
        files::locate(file)?;
        let widget = Self::create()?;
        widget.edit(|cx, widget, text| text.set_font(cx, widget, file.as_bytes()));
        widget.set_text(text);
        Ok(widget)
    }
}

impl AtlasText {
    /// The picture has a cell for each ASCII character from `first` on, row by row.
    pub fn load(text: &str, file: &str, cell_size: [u16; 2], first: u8) -> Result<Self> {
        Texture::load(file)?;
        let widget = Self::create()?;
        widget.edit(|cx, widget, text| text.set_grid(cx, widget, file.as_bytes(), cell_size.map(i32::from), first));
        widget.set_text(text);
        Ok(widget)
    }
}
