//! The FlatBuffers encoding, read with every offset checked.
//!
//! The `flatbuffers` crate reads safely only through code generated from a schema. Here a bad read gives the field's
//! default and marks the whole buffer as broken, so that a reader checks once, at its end.

use std::cell::Cell;

/// Tables may share their children, so a small file could describe a huge tree. No real one shares more than a few.
const MAX_EXPANSION: usize = 8;
const TABLE_BYTES: usize = 4;

pub struct Buffer<'a> {
    bytes: &'a [u8],
    is_broken: Cell<bool>,
    /// How many more bytes of tables and text may be read.
    allowance: Cell<usize>,
}

/// A table that is absent has none of its fields.
#[derive(Clone, Copy)]
pub struct FlatTable<'a> {
    buffer: &'a Buffer<'a>,
    start: Option<usize>,
}

impl<'a> Buffer<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, is_broken: Cell::new(false), allowance: Cell::new(bytes.len().saturating_mul(MAX_EXPANSION)) }
    }

    pub fn root(&'a self) -> FlatTable<'a> {
        self.table(Some(0))
    }

    pub fn is_broken(&self) -> bool {
        self.is_broken.get()
    }

    fn check<T>(&self, found: Option<T>) -> Option<T> {
        self.is_broken.set(self.is_broken() || found.is_none());
        found.filter(|_| !self.is_broken())
    }

    fn slice(&self, start: usize, length: usize) -> Option<&'a [u8]> {
        self.check(self.bytes.get(start..).and_then(|rest| rest.get(..length)))
    }

    fn array<const N: usize>(&self, start: usize) -> Option<[u8; N]> {
        self.slice(start, N)?.try_into().ok()
    }

    fn count(&self, start: usize) -> Option<usize> {
        self.array(start).map(|bytes| u32::from_le_bytes(bytes) as usize)
    }

    fn follow(&self, pointer: usize) -> Option<usize> {
        self.check(self.count(pointer).and_then(|offset| pointer.checked_add(offset)))
    }

    fn spend(&self, bytes: usize) -> Option<()> {
        self.check(self.allowance.get().checked_sub(bytes)).map(|left| self.allowance.set(left))
    }

    fn table(&'a self, pointer: Option<usize>) -> FlatTable<'a> {
        let start = pointer.and_then(|pointer| self.spend(TABLE_BYTES).and(self.follow(pointer)));
        FlatTable { buffer: self, start }
    }

    /// The start and the bytes of a vector's items.
    fn vector(&self, pointer: usize, item_bytes: usize) -> Option<(usize, &'a [u8])> {
        let header = self.follow(pointer)?;
        let length = self.count(header)?.saturating_mul(item_bytes);
        self.spend(length)?;
        Some((header + 4, self.slice(header + 4, length)?))
    }

    fn text(&self, pointer: usize) -> Option<String> {
        self.vector(pointer, 1).map(|(_, bytes)| String::from_utf8_lossy(bytes).into_owned())
    }
}

/// A field is named by its place in the schema, from zero.
impl<'a> FlatTable<'a> {
    pub fn exists(self) -> bool {
        self.start.is_some()
    }

    fn field(self, field: usize) -> Option<usize> {
        let (buffer, start) = (self.buffer, self.start?);
        let back = i32::from_le_bytes(buffer.array(start)?) as isize;
        let directory = buffer.check(back.checked_neg().and_then(|offset| start.checked_add_signed(offset)))?;
        let entry = |at: usize| buffer.array(directory + at).map(|bytes| usize::from(u16::from_le_bytes(bytes)));
        let at = Some(4 + 2 * field).filter(|&at| entry(0).is_some_and(|length| at < length))?;
        entry(at).filter(|&offset| offset != 0).map(|offset| start + offset)
    }

    pub fn bytes<const N: usize>(self, field: usize) -> Option<[u8; N]> {
        self.buffer.array(self.field(field)?)
    }

    pub fn byte(self, field: usize, default: u8) -> u8 {
        self.bytes(field).map_or(default, u8::from_le_bytes)
    }

    pub fn flag(self, field: usize, default: bool) -> bool {
        self.byte(field, default.into()) != 0
    }

    pub fn integer(self, field: usize, default: i32) -> i32 {
        self.bytes(field).map_or(default, i32::from_le_bytes)
    }

    pub fn float(self, field: usize, default: f32) -> f32 {
        self.bytes(field).map_or(default, f32::from_le_bytes)
    }

    /// A struct of floats.
    pub fn floats<const N: usize>(self, field: usize) -> Option<[f32; N]> {
        let (words, _) = self.buffer.slice(self.field(field)?, 4 * N)?.as_chunks();
        Some(std::array::from_fn(|index| f32::from_le_bytes(words[index])))
    }

    pub fn optional_text(self, field: usize) -> Option<String> {
        self.buffer.text(self.field(field)?)
    }

    pub fn text(self, field: usize) -> String {
        self.optional_text(field).unwrap_or_default()
    }

    pub fn table(self, field: usize) -> Self {
        self.buffer.table(self.field(field))
    }

    fn pointers(self, field: usize) -> impl Iterator<Item = usize> {
        let (start, bytes) = self.field(field).and_then(|at| self.buffer.vector(at, 4)).unwrap_or_default();
        (start..start + bytes.len()).step_by(4).take_while(move |_| !self.buffer.is_broken())
    }

    pub fn tables(self, field: usize) -> impl Iterator<Item = Self> {
        self.pointers(field).map(move |pointer| self.buffer.table(Some(pointer)))
    }

    pub fn texts(self, field: usize) -> impl Iterator<Item = String> {
        self.pointers(field).filter_map(move |pointer| self.buffer.text(pointer))
    }

    /// A vector of points, as their coordinates.
    pub fn coordinates(self, field: usize) -> Vec<f32> {
        let (_, bytes) = self.field(field).and_then(|at| self.buffer.vector(at, 8)).unwrap_or_default();
        bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
    }
}
