//! Looking up a JSON object's members. The editor leaves out or nulls those that have their usual value.

use serde_json::Value;

use crate::color::Rgb;
use crate::geometry::{Size, Vec2};

#[derive(Clone, Copy)]
pub struct JsonFields<'a>(pub &'a Value);

impl<'a> JsonFields<'a> {
    pub fn object(self, key: &str) -> Self {
        Self(&self.0[key])
    }

    pub fn list(self, key: &str) -> impl Iterator<Item = Self> + use<'a> {
        self.0[key].as_array().into_iter().flatten().map(Self)
    }

    pub fn optional_text(self, key: &str) -> Option<&'a str> {
        self.0[key].as_str()
    }

    pub fn text(self, key: &str, default: &str) -> String {
        self.optional_text(key).unwrap_or(default).into()
    }

    pub fn optional_flag(self, key: &str) -> Option<bool> {
        self.0[key].as_bool()
    }

    pub fn flag(self, key: &str) -> bool {
        self.optional_flag(key).unwrap_or(false)
    }

    /// An edit by hand may have put it in quotes.
    fn number(self, key: &str) -> Option<f64> {
        self.0[key].as_f64().or_else(|| self.optional_text(key)?.trim().parse().ok().filter(|n: &f64| n.is_finite()))
    }

    pub fn optional_float(self, key: &str) -> Option<f32> {
        self.number(key).map(|number| number as f32)
    }

    pub fn float(self, key: &str, default: f32) -> f32 {
        self.optional_float(key).unwrap_or(default)
    }

    pub fn optional_integer(self, key: &str) -> Option<i32> {
        self.number(key).map(|number| number as i32)
    }

    pub fn integer(self, key: &str, default: i32) -> i32 {
        self.optional_integer(key).unwrap_or(default)
    }

    pub fn point(self, x: &str, y: &str, default: f32) -> Vec2 {
        Vec2::new(self.float(x, default), self.float(y, default))
    }

    pub fn size(self, width: &str, height: &str, default: f32) -> Size {
        Size::new(self.float(width, default), self.float(height, default))
    }

    pub fn optional_size(self, width: &str, height: &str) -> Option<Size> {
        Some(Size::new(self.optional_float(width)?, self.optional_float(height)?))
    }

    /// The members whose names are the prefix and R, G and B.
    pub fn color(self, prefix: &str, default: Rgb) -> Rgb {
        let channel = |letter, default: u8| self.integer(&format!("{prefix}{letter}"), default.into()) as u8;
        Rgb::new(channel('R', default.r), channel('G', default.g), channel('B', default.b))
    }
}
