//! Studio 1's own .csb, which is a JSON export packed into tables: of classes, of their members, of nodes and of text.

use std::borrow::Cow;

use serde_json::Value;

use crate::compression::inflate;

pub const SIGNATURE: &[u8] = b"Cocostudio-UI";
const SIZES_START: usize = 64;
const HEADER_BYTES: usize = SIZES_START + 6 * 4;
const CLASS_BYTES: usize = 12;
const MEMBER_BYTES: usize = 8;
const NODE_BYTES: usize = 16;

const MAX_BYTES: usize = 64 << 20;
/// As deep as the JSON reader goes.
const MAX_DEPTH: usize = 128;
/// Nodes may share their children and their text, so a small file could describe a huge tree.
const MAX_EXPANSION: usize = 8;

struct Tables<'a> {
    classes: &'a [u8],
    members: &'a [u8],
    nodes: &'a [u8],
    texts: &'a [u8],
    /// How many more bytes of nodes and text may be read.
    allowance: usize,
}

fn bytes_at<const N: usize>(table: &[u8], start: usize) -> Option<[u8; N]> {
    table.get(start..)?.first_chunk().copied()
}

fn offset_at(table: &[u8], start: usize) -> Option<usize> {
    bytes_at(table, start).map(|bytes| u32::from_le_bytes(bytes) as usize)
}

/// `None` if the file is broken.
pub fn unpack(file: &[u8]) -> Option<Value> {
    let header = |index: usize| offset_at(file, SIZES_START + 4 * index);
    let (body, is_packed) = (file.get(HEADER_BYTES..)?, header(1)? > 0);
    let body = if is_packed { Cow::Owned(inflate(body, header(0)?.min(MAX_BYTES)).ok()?) } else { Cow::Borrowed(body) };
    let table = |index| body.get(header(index)?..);
    let allowance = body.len().saturating_mul(MAX_EXPANSION).min(MAX_BYTES);
    let mut tables = Tables { classes: &body, members: table(3)?, nodes: table(4)?, texts: table(5)?, allowance };
    tables.node(0, 0).map(|(_, root)| root)
}

impl Tables<'_> {
    fn text(&mut self, start: usize) -> Option<String> {
        let text = self.texts.get(start..)?.split(|&byte| byte == 0).next()?;
        self.allowance = self.allowance.checked_sub(text.len())?;
        Some(String::from_utf8_lossy(text).into())
    }

    /// Its name and its value. Which of a class and a member it has says what it is.
    fn node(&mut self, start: usize, depth: usize) -> Option<(String, Value)> {
        self.allowance = self.allowance.checked_sub(NODE_BYTES).filter(|_| depth < MAX_DEPTH)?;
        let node: [u8; NODE_BYTES] = bytes_at(self.nodes, start)?;
        let index = |at: usize| usize::try_from(i16::from_le_bytes([node[at], node[at + 1]])).ok();
        let (count, text, link) = (node[4], self.text(offset_at(&node, 8)?)?, offset_at(&node, 12)?);
        let mut child = |position: u8| self.node(link + NODE_BYTES * usize::from(position), depth + 1);
        Some(match (index(0), index(2)) {
            (None, None) => (text, (0..count).map(|at| Some(child(at)?.1)).collect::<Option<_>>()?),
            (Some(class), None) => {
                let object = Value::Object((0..count).map(child).collect::<Option<_>>()?);
                let class_name = offset_at(self.classes, CLASS_BYTES * class + 4)?;
                (if text.is_empty() { self.text(class_name)? } else { text }, object)
            }
            (Some(class), Some(member)) => {
                let member = offset_at(self.classes, CLASS_BYTES * class + 8)? + MEMBER_BYTES * member;
                (self.text(offset_at(self.members, member + 4)?)?, scalar(*self.members.get(member)?, text))
            }
            // In place of children, it has its type and its name.
            (None, Some(_)) => (self.text(link)?, scalar(count, text)),
        })
    }
}

fn scalar(type_letter: u8, text: String) -> Value {
    match type_letter {
        b'F' | b'T' => (!text.starts_with('0')).into(),
        b'V' => text.parse::<f64>().ok().into(),
        b'S' if text != "null" => text.into(),
        _ => Value::Null,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;
    use crate::property::{damaged, seeded};

    /// An object with a number, and a list of `items` copies of the node at `item`.
    fn file(item: u32, items: u32) -> Vec<u8> {
        let texts = b"\0width\x0012.5\0list\0a.plist\0";
        let (class, member) = ([1, 0, 0], [u32::from(b'V'), 1]);
        let nodes = [[0xffff_0000, 2, 0, 16], [0, 0, 7, 0], [u32::MAX, items, 12, item], [0xffff, b'S'.into(), 17, 0]];
        let words = [&[0, 0, 1, 12, 20, 84][..], &class, &member, nodes.as_flattened()].concat();
        let mut file = SIGNATURE.to_vec();
        file.resize(SIZES_START, 0);
        file.extend(words.iter().flat_map(|word| word.to_le_bytes()).chain(*texts));
        file
    }

    #[test]
    fn the_tables_unpack_to_json() {
        assert_eq!(unpack(&file(48, 1)), Some(json!({"width": 12.5, "list": ["a.plist"]})));
    }

    #[test]
    fn a_list_that_holds_itself_or_overruns_is_broken() {
        assert_eq!(unpack(&file(32, 1)), None);
        assert_eq!(unpack(&file(48, 200)), None);
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn damage_never_makes_the_json_much_larger_than_its_file(bytes in damaged([file(48, 1)])) {
            // JSON spends up to six characters on a byte.
            prop_assert!(unpack(&bytes).is_none_or(|json| json.to_string().len() < 6 * MAX_EXPANSION * bytes.len()));
        }
    }
}
