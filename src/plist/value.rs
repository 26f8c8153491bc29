//! The contents of a property list.

use std::borrow::Cow;
use std::ops::Index;

use crate::value::{Scalar, ValueKind, ValueTree, parse_integer, parse_real};

/// The accessors never fail: as in cocos2d-x, numbers and strings convert, and anything else is zero or empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Null,
    Boolean(bool),
    /// A number keeps its spelling, because 2.x hands it to the game as a string.
    Integer(Vec<u8>),
    Real(Vec<u8>),
    String(Vec<u8>),
    Array(Vec<Value>),
    /// In the file's order. Of two entries with one key, the later counts.
    Dict(Vec<(Vec<u8>, Value)>),
}

impl Value {
    /// What a property list cannot hold becomes `Null`.
    pub fn from_tree(tree: &ValueTree) -> Self {
        let (scalar, children) = (tree.scalar(), tree.children().iter());
        match scalar.kind {
            ValueKind::Boolean => Self::Boolean(scalar.boolean()),
            ValueKind::Byte | ValueKind::Integer | ValueKind::Unsigned => Self::Integer(scalar.number_text().into()),
            ValueKind::Float | ValueKind::Double => Self::Real(scalar.number_text().into()),
            ValueKind::String => Self::String(scalar.text.bytes().into()),
            ValueKind::Vector | ValueKind::Set => Self::Array(children.map(Self::from_tree).collect()),
            ValueKind::Map | ValueKind::IntKeyMap => {
                Self::Dict(children.map(|child| (child.key().into(), Self::from_tree(child))).collect())
            }
            ValueKind::Null | ValueKind::Object => Self::Null,
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn is_dict(&self) -> bool {
        matches!(self, Self::Dict(_))
    }

    pub fn get(&self, key: impl AsRef<[u8]>) -> Option<&Self> {
        self.entries().rfind(|(other, _)| *other == key.as_ref()).map(|(_, value)| value)
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (&[u8], &Self)> + ExactSizeIterator {
        let entries = if let Self::Dict(entries) = self { &entries[..] } else { &[] };
        entries.iter().map(|(key, value)| (&key[..], value))
    }

    pub fn items(&self) -> &[Self] {
        if let Self::Array(items) = self { items } else { &[] }
    }

    /// The entries of a dictionary, or the items of an array under empty keys.
    pub fn children(&self) -> impl Iterator<Item = (&[u8], &Self)> {
        self.entries().chain(self.items().iter().map(|item| (&[][..], item)))
    }

    /// The first dictionary, or else array, in the file. It is what cocos2d-x gives when the root is of the other type.
    pub fn outermost(&self, dict: bool) -> Option<&Self> {
        match (self, dict) {
            (Self::Dict(_), true) | (Self::Array(_), false) => Some(self),
            _ => self.children().find_map(|(_, child)| child.outermost(dict)),
        }
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Integer(text) | Self::Real(text) | Self::String(text) => text,
            Self::Boolean(true) => b"1",
            Self::Boolean(false) => b"0",
            Self::Null | Self::Array(_) | Self::Dict(_) => b"",
        }
    }

    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes())
    }

    pub fn integer(&self) -> i32 {
        self.scalar().integer() as i32
    }

    pub fn real(&self) -> f64 {
        self.scalar().real()
    }

    pub fn float(&self) -> f32 {
        self.real() as f32
    }

    pub fn boolean(&self) -> bool {
        !self.bytes().is_empty() && self.scalar().boolean()
    }

    /// With the number that 3.x reads and the text that 2.x reads.
    pub fn scalar(&self) -> Scalar<'_> {
        let (kind, number) = match self {
            Self::Null => (ValueKind::Null, 0.0),
            Self::Boolean(truth) => (ValueKind::Boolean, f64::from(*truth)),
            Self::Integer(text) => (ValueKind::Integer, parse_integer(text).into()),
            Self::Real(text) => (ValueKind::Double, parse_real(text)),
            Self::String(_) => (ValueKind::String, 0.0),
            Self::Array(_) => (ValueKind::Vector, 0.0),
            Self::Dict(_) => (ValueKind::Map, 0.0),
        };
        Scalar::new(kind, number, self.bytes())
    }
}

/// A missing key gives `Null`.
impl Index<&str> for Value {
    type Output = Self;

    fn index(&self, key: &str) -> &Self {
        self.get(key).unwrap_or(&Self::Null)
    }
}
