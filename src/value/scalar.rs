//! Conversions among the numbers and strings that a `Value` can hold.

use std::borrow::Cow;

use super::numbers::{fixed_decimal, lossless_decimal, parse_long, parse_real};
use crate::host::Str;

const FLOAT_DECIMALS: usize = 7;
const DOUBLE_DECIMALS: usize = 16;

/// The types of `Value`, in its order, then those that only the older boxes have.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ValueKind {
    #[default]
    Null,
    Byte,
    Integer,
    Unsigned,
    Float,
    Double,
    Boolean,
    String,
    Vector,
    Map,
    IntKeyMap,
    Set,
    /// Any other object. Its text is its address.
    Object,
}

impl ValueKind {
    pub fn is_container(self) -> bool {
        matches!(self, Self::Vector | Self::Map | Self::IntKeyMap | Self::Set)
    }
}

/// A value without its children. Every kind of number fits `number` exactly.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Scalar<'a> {
    pub kind: ValueKind,
    pub number: f64,
    pub text: Str<'a>,
}

impl<'a> Scalar<'a> {
    pub fn new(kind: ValueKind, number: f64, text: &'a [u8]) -> Self {
        Self { kind, number, text: text.into() }
    }

    pub fn integer(self) -> i64 {
        if self.kind == ValueKind::String { parse_long(self.text.bytes()) } else { self.number as i64 }
    }

    pub fn real(self) -> f64 {
        if self.kind == ValueKind::String { parse_real(self.text.bytes()) } else { self.number }
    }

    /// Every string but "0" and "false" is true, even the empty one.
    pub fn boolean(self) -> bool {
        if self.kind == ValueKind::String { !matches!(self.text.bytes(), b"0" | b"false") } else { self.number != 0.0 }
    }

    pub fn string(self) -> Cow<'a, [u8]> {
        match self.kind {
            ValueKind::Byte => vec![self.number as u8].into(),
            ValueKind::Integer | ValueKind::Unsigned => self.integer().to_string().into_bytes().into(),
            ValueKind::Float => fixed_decimal(self.number, FLOAT_DECIMALS).into_bytes().into(),
            ValueKind::Double => fixed_decimal(self.number, DOUBLE_DECIMALS).into_bytes().into(),
            ValueKind::Boolean => self.boolean().to_string().into_bytes().into(),
            _ => self.text.bytes().into(),
        }
    }

    /// The number as a file should hold it: like [`Self::string`], but never rounded.
    pub fn number_text(self) -> String {
        match self.kind {
            ValueKind::Float => lossless_decimal(self.number as f32, FLOAT_DECIMALS),
            ValueKind::Double => lossless_decimal(self.number, DOUBLE_DECIMALS),
            _ => self.integer().to_string(),
        }
    }

    /// Values of two kinds differ, and reals within their type's epsilon are equal.
    pub fn equals(self, other: Scalar<'_>) -> bool {
        let tolerance = if self.kind == ValueKind::Float { f32::EPSILON.into() } else { f64::EPSILON };
        let is_near = self.number == other.number || (self.number - other.number).abs() <= tolerance;
        self.kind == other.kind && is_near && self.text.bytes() == other.text.bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::ValueKind::*;
    use super::*;

    #[test]
    fn numbers_are_spelled_by_their_kind() {
        let spelled = |kind, number| Scalar::new(kind, number, b"").string().into_owned();
        assert_eq!(spelled(Byte, 65.0), b"A");
        assert_eq!(spelled(Unsigned, 4e9), b"4000000000");
        assert_eq!(spelled(Float, 2.75), b"2.7500000");
        assert_eq!(spelled(Double, -0.5), b"-0.5000000000000000");
        assert_eq!(spelled(Boolean, 1.0), b"true");
        assert_eq!(spelled(Null, 0.0), b"");
    }

    #[test]
    fn only_two_strings_are_false() {
        let truth = ["0", "false", "", "0.0", "FALSE"].map(|text| Scalar::new(String, 0.0, text.as_bytes()).boolean());
        assert_eq!(truth, [false, false, true, true, true]);
    }

    #[test]
    fn equality_needs_one_kind_and_allows_for_rounding() {
        let number = |kind, number| Scalar::new(kind, number, b"");
        assert!(number(Float, 0.1).equals(number(Float, 0.1 + 1e-8)));
        assert!(!number(Double, 0.1).equals(number(Double, 0.1 + 1e-8)));
        assert!(!number(Integer, 3.0).equals(number(Float, 3.0)));
    }
}
