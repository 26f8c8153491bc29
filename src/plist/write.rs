//! Writes a [`Value`] as an XML property list.

use super::Value;
use crate::xml::escape;

const HEADER: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
"#;

/// Null values are left out, with their keys.
pub fn to_xml(root: &Value) -> Vec<u8> {
    let mut out = HEADER.as_bytes().to_vec();
    write_value(root, 1, &mut out);
    out.extend(b"</plist>\n");
    out
}

fn write_value(value: &Value, depth: usize, out: &mut Vec<u8>) {
    match value {
        Value::Null => {}
        Value::Boolean(truth) => write_line(&format!("<{truth}/>"), depth, out),
        Value::Integer(text) => write_element("integer", text, depth, out),
        Value::Real(text) => write_element("real", text, depth, out),
        Value::String(text) => write_element("string", text, depth, out),
        Value::Array(items) => {
            write_line("<array>", depth, out);
            for item in items {
                write_value(item, depth + 1, out);
            }
            write_line("</array>", depth, out);
        }
        Value::Dict(entries) => {
            write_line("<dict>", depth, out);
            for (key, value) in entries.iter().filter(|(_, value)| !value.is_null()) {
                write_element("key", key, depth + 1, out);
                write_value(value, depth + 1, out);
            }
            write_line("</dict>", depth, out);
        }
    }
}

fn write_line(line: &str, depth: usize, out: &mut Vec<u8>) {
    out.extend(format!("{}{line}\n", "    ".repeat(depth)).bytes());
}

fn write_element(name: &str, text: &[u8], depth: usize, out: &mut Vec<u8>) {
    out.extend(format!("{}<{name}>", "    ".repeat(depth)).bytes());
    escape(text, false, out);
    write_line(&format!("</{name}>"), 0, out);
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::plist::parse;

    fn any_value() -> impl Strategy<Value = Value> {
        let text = || vec(any::<u8>(), 0..6);
        let leaf = prop_oneof![
            any::<bool>().prop_map(Value::Boolean),
            text().prop_map(Value::Integer),
            text().prop_map(Value::String),
        ];
        leaf.prop_recursive(3, 20, 4, move |inner| {
            prop_oneof![
                vec(inner.clone(), 0..4).prop_map(Value::Array),
                vec((text(), inner), 0..4).prop_map(Value::Dict)
            ]
        })
    }

    proptest! {
        #![proptest_config(crate::property::seeded(256))]

        #[test]
        fn what_is_written_reads_back(value in any_value()) {
            let root = Value::Array(vec![value]);
            prop_assert_eq!(parse(&to_xml(&root)).unwrap(), root);
        }
    }
}
