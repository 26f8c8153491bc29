//! How a box looks and what it takes, as the engine keeps that and as a host lends it.

use super::{Allowed, Casing, EditRules};
use crate::color::Rgba;
use crate::host::{Dialect, Str, dialect};
use crate::label::Align;

#[derive(Default)]
pub struct BoxFont {
    /// An installed family, or a font file of the game's.
    pub name: String,
    /// Zero or less for two thirds of the box's height.
    pub size: f32,
    pub color: Rgba,
}

impl BoxFont {
    pub(super) fn size_in(&self, box_height: f32) -> f32 {
        if self.size > 0.0 { self.size } else { (box_height * 2.0 / 3.0).max(1.0) }
    }
}

#[derive(Default)]
pub struct BoxSettings {
    pub font: BoxFont,
    pub placeholder: String,
    pub placeholder_font: BoxFont,
    pub rules: EditRules,
    pub across: Align,
    pub is_secret: bool,
    pub is_multiline: bool,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct EditFont<'a> {
    pub name: Str<'a>,
    pub size: f32,
    pub color: Rgba,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct EditStyle<'a> {
    pub font: EditFont<'a>,
    pub placeholder: Str<'a>,
    pub placeholder_font: EditFont<'a>,
    pub max_length: i32,
    /// These three are the values of 3.x's enums, which extend 2.x's. A negative flag is none.
    pub input_mode: i32,
    pub input_flag: i32,
    pub across: u32,
}

impl From<EditFont<'_>> for BoxFont {
    fn from(EditFont { name, size, color }: EditFont<'_>) -> Self {
        Self { name: name.text().into_owned(), size, color }
    }
}

// The input modes and flags that matter without a keyboard on the screen.
const ANY_TEXT: i32 = 0;
const NUMERIC: i32 = 2;
const PHONE_NUMBER: i32 = 3;
const DECIMAL: i32 = 5;
const PASSWORD: i32 = 0;
const ALL_CAPITALS: i32 = 4;
const NO_CAPITALS: i32 = 5;

impl From<EditStyle<'_>> for BoxSettings {
    fn from(style: EditStyle<'_>) -> Self {
        let allowed = match style.input_mode {
            NUMERIC => Allowed::Integer,
            PHONE_NUMBER => Allowed::PhoneNumber,
            DECIMAL => Allowed::Decimal,
            _ => Allowed::Text,
        };
        let casing = match style.input_flag {
            ALL_CAPITALS => Casing::Upper,
            NO_CAPITALS => Casing::Lower,
            _ => Casing::AsTyped,
        };
        Self {
            font: style.font.into(),
            placeholder: style.placeholder.text().into_owned(),
            placeholder_font: style.placeholder_font.into(),
            rules: EditRules { allowed, casing, max_length: style.max_length },
            across: style.across.into(),
            is_secret: style.input_flag == PASSWORD,
            is_multiline: style.input_mode == ANY_TEXT && dialect() == Dialect::V3,
        }
    }
}
