//! A copy of a game's nested values or boxes, for describing them or saving them.

use super::{Scalar, ValueKind};

/// Also stops a container that holds itself.
const MAX_DEPTH: usize = 256;

/// The default is an empty holder, whose first child is the value that was copied.
#[derive(Default)]
pub struct ValueTree {
    key: Vec<u8>,
    kind: ValueKind,
    number: f64,
    text: Vec<u8>,
    depth: usize,
    children: Vec<ValueTree>,
}

impl ValueTree {
    /// Returns the new child if it is a container that can be filled.
    pub fn add(&mut self, key: &[u8], value: Scalar<'_>) -> Option<&mut Self> {
        if self.depth > MAX_DEPTH {
            log::error!("values nested more than {MAX_DEPTH} deep are left out");
            return None;
        }
        let Scalar { kind, number, text } = value;
        let depth = self.depth + 1;
        self.children.push(Self { key: key.into(), kind, number, text: text.bytes().into(), depth, children: vec![] });
        self.children.last_mut().filter(|_| kind.is_container())
    }

    pub fn key(&self) -> &[u8] {
        &self.key
    }

    pub fn scalar(&self) -> Scalar<'_> {
        Scalar::new(self.kind, self.number, &self.text)
    }

    pub fn children(&self) -> &[Self] {
        &self.children
    }

    /// The text of `Value::getDescription`.
    pub fn description(&self) -> Vec<u8> {
        let mut out = Vec::new();
        if !self.kind.is_container() {
            out.push(b'\n');
        }
        self.describe(0, &mut out);
        out
    }

    fn describe(&self, indent: usize, out: &mut Vec<u8>) {
        if self.kind.is_container() {
            let (open, close) = if self.kind == ValueKind::Vector { ("[\n", "]") } else { ("{\n", "}") };
            out.push(b'\n');
            push_indented(out, indent, open);
            for (index, child) in self.children.iter().enumerate() {
                match self.kind {
                    ValueKind::Vector => push_indented(out, indent + 1, index.to_string()),
                    _ => push_indented(out, indent + 1, &child.key),
                }
                out.extend(b": ");
                child.describe(indent + 1, out);
            }
            push_indented(out, indent, close);
        } else {
            out.extend(&*self.scalar().string());
        }
        out.push(b'\n');
    }

    /// The text of `PrettyPrinter`.
    pub fn pretty_print(&self, indent: usize, out: &mut Vec<u8>) {
        let (open, close) = match self.kind {
            ValueKind::Vector => ("<array>\n", "</array>"),
            ValueKind::Map => ("<dict>\n", "</dict>"),
            ValueKind::Set => ("<set>\n", "</set>\n"),
            ValueKind::Float | ValueKind::Double => return out.extend(format!("{:.6}", self.number).bytes()),
            _ => return out.extend(&*self.scalar().string()),
        };
        out.push(b'\n');
        push_indented(out, indent, open);
        for (index, child) in self.children.iter().enumerate() {
            if index > 0 {
                out.push(b'\n');
            }
            let label = match self.kind {
                ValueKind::Vector => format!("{index:02}: ").into_bytes(),
                ValueKind::Map => [child.key(), b": "].concat(),
                _ => Vec::new(),
            };
            push_indented(out, indent + 1, label);
            child.pretty_print(indent + 1, out);
        }
        out.push(b'\n');
        push_indented(out, indent, close);
    }
}

fn push_indented(out: &mut Vec<u8>, indent: usize, text: impl AsRef<[u8]>) {
    out.resize(out.len() + indent, b'\t');
    out.extend(text.as_ref());
}

#[cfg(test)]
mod tests {
    use super::*;

    fn container(kind: ValueKind) -> Scalar<'static> {
        Scalar::new(kind, 0.0, b"")
    }

    #[test]
    fn nested_values_are_indented() {
        let mut holder = ValueTree::default();
        let bag = holder.add(b"", container(ValueKind::Map)).unwrap().add(b"bag", container(ValueKind::Vector));
        bag.unwrap().add(b"", Scalar::new(ValueKind::Integer, 3.0, b""));
        let root = &holder.children()[0];
        assert_eq!(root.description(), b"\n{\n\tbag: \n\t[\n\t\t0: 3\n\t]\n}\n");
        let mut printed = Vec::new();
        root.pretty_print(0, &mut printed);
        assert_eq!(printed, b"\n<dict>\n\tbag: \n\t<array>\n\t\t00: 3\n\t</array>\n</dict>");
    }

    #[test]
    fn endless_nesting_is_cut_off() {
        let mut holder = ValueTree::default();
        let (mut node, mut depth) = (&mut holder, 0);
        while let Some(child) = node.add(b"", container(ValueKind::Vector)) {
            (node, depth) = (child, depth + 1);
        }
        assert_eq!(depth, MAX_DEPTH + 1);
    }
}
