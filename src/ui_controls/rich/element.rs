//! The pieces that rich text is made of.

use crate::color::Rgb;
use crate::geometry::Size;
use crate::host::Retained;
use crate::nine_slice::PictureSource;
use crate::node::Node;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RichStyle {
    pub font_size: f32,
    /// The bits below, which are `RichElementText`'s.
    pub flags: u32,
    pub outline_size: i32,
    pub shadow_offset: Size,
    pub color: Rgb,
    pub opacity: u8,
    pub outline_color: Rgb,
    pub shadow_color: Rgb,
    pub glow_color: Rgb,
}

impl RichStyle {
    pub const ITALICS: u32 = 1;
    pub const BOLD: u32 = 2;
    pub const UNDERLINE: u32 = 4;
    pub const STRIKETHROUGH: u32 = 8;
    pub const LINK: u32 = 16;
    pub const OUTLINE: u32 = 32;
    pub const SHADOW: u32 = 64;
    pub const GLOW: u32 = 128;

    pub fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }
}

impl Default for RichStyle {
    fn default() -> Self {
        Self {
            font_size: 12.0,
            flags: 0,
            outline_size: -1,
            shadow_offset: Size::new(2.0, -2.0),
            color: Rgb::WHITE,
            opacity: u8::MAX,
            outline_color: Rgb::WHITE,
            shadow_color: Rgb::BLACK,
            glow_color: Rgb::WHITE,
        }
    }
}

/// A style, and the strings that go with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RichLook {
    pub style: RichStyle,
    pub font: Vec<u8>,
    pub url: Vec<u8>,
}

#[derive(Clone)]
pub enum RichContent {
    Text(Vec<u8>),
    /// A side that is negative is the picture's own.
    Image {
        name: Vec<u8>,
        source: PictureSource,
        size: Size,
    },
    Node(Retained<Node>),
    Break,
}

#[derive(Clone)]
pub struct RichPiece {
    pub content: RichContent,
    pub look: RichLook,
}

/// `#rgb`, `#rrggbb` or `#rrggbbaa`, whose opacity is dropped. Anything else is white.
pub fn parse_color(text: &[u8]) -> Rgb {
    let digits: Option<Vec<u8>> = text.iter().skip(1).map(|byte| Some(char::from(*byte).to_digit(16)? as u8)).collect();
    match digits.as_deref() {
        Some(&[r, g, b]) => Rgb::new(r * 17, g * 17, b * 17),
        Some(&[a, b, c, d, e, f] | &[a, b, c, d, e, f, _, _]) => Rgb::new(a * 16 + b, c * 16 + d, e * 16 + f),
        _ => Rgb::WHITE,
    }
}
