//! Builds a [`Value`] from either form of property list.

use std::io::Cursor;
use std::mem;

use ::plist::stream::{BinaryReader, Event};

use super::Value;
use crate::xml::{self, Document, SyntaxError, Token};

#[derive(Debug, thiserror::Error)]
pub enum ParseError {
    #[error(transparent)]
    Xml(#[from] SyntaxError),
    #[error("the binary property list is damaged: {0}")]
    Binary(#[from] ::plist::Error),
    #[error("the property list holds more than {} MiB, or is nested more than {} deep", xml::MAX_BYTES >> 20, xml::MAX_DEPTH)]
    TooLarge,
    #[error("the file holds no <dict> or <array>, so it is not a property list")]
    NoContainer,
}

/// The result is a dictionary or an array. Dates and data are left out, as cocos2d-x leaves them out.
pub fn parse(bytes: &[u8]) -> Result<Value, ParseError> {
    let mut builder = Builder::default();
    if bytes.starts_with(b"bplist") {
        read_binary(bytes, &mut builder)?;
    } else {
        read_xml(bytes, &mut builder)?;
    }
    builder.root.ok_or(ParseError::NoContainer)
}

fn read_xml(bytes: &[u8], builder: &mut Builder) -> Result<(), SyntaxError> {
    let document = Document::new(bytes)?;
    let mut reader = document.reader();
    while let Some(token) = reader.next_token()? {
        match token {
            Token::Start(tag) => match tag.name() {
                b"dict" => builder.open(Value::Dict(Vec::new())),
                b"array" => builder.open(Value::Array(Vec::new())),
                b"key" => builder.key = Some(reader.element_text()?),
                b"string" => builder.add(Value::String(reader.element_text()?)),
                b"integer" => builder.add(Value::Integer(reader.element_text()?)),
                b"real" => builder.add(Value::Real(reader.element_text()?)),
                b"true" => builder.add(Value::Boolean(true)),
                b"false" => builder.add(Value::Boolean(false)),
                _ => {}
            },
            Token::End(tag) if matches!(tag.name(), b"dict" | b"array") => builder.close(),
            _ => {}
        }
    }
    Ok(())
}

fn read_binary(bytes: &[u8], builder: &mut Builder) -> Result<(), ParseError> {
    // A small file can refer to its own parts many times over, so the limit is on what it expands to.
    let mut size = 0;
    for event in BinaryReader::new(Cursor::new(bytes)) {
        let event = event?;
        size += mem::size_of::<Value>();
        size += match &event {
            Event::String(text) => text.len(),
            Event::Data(data) => data.len(),
            _ => 0,
        };
        if size > xml::MAX_BYTES || builder.open.len() > xml::MAX_DEPTH {
            return Err(ParseError::TooLarge);
        }
        match event {
            Event::StartDictionary(_) => builder.open(Value::Dict(Vec::new())),
            Event::StartArray(_) => builder.open(Value::Array(Vec::new())),
            Event::EndCollection => builder.close(),
            Event::String(text) if builder.needs_key() => builder.key = Some(text.into_owned().into()),
            Event::String(text) => builder.add(Value::String(text.into_owned().into())),
            Event::Integer(number) => builder.add(Value::Integer(number.to_string().into())),
            Event::Real(number) => builder.add(Value::Real(number.to_string().into())),
            Event::Boolean(truth) => builder.add(Value::Boolean(truth)),
            _ => builder.key = None,
        }
    }
    Ok(())
}

#[derive(Default)]
struct Builder {
    /// Unfinished containers, each with the key that it will go under.
    open: Vec<(Option<Vec<u8>>, Value)>,
    key: Option<Vec<u8>>,
    root: Option<Value>,
}

impl Builder {
    fn needs_key(&self) -> bool {
        self.key.is_none() && self.open.last().is_some_and(|(_, container)| container.is_dict())
    }

    fn open(&mut self, container: Value) {
        self.open.push((self.key.take(), container));
    }

    fn close(&mut self) {
        let Some((key, container)) = self.open.pop() else { return };
        if self.open.is_empty() {
            self.root.get_or_insert(container);
        } else {
            self.key = key;
            self.add(container);
        }
    }

    fn add(&mut self, value: Value) {
        match (self.open.last_mut(), self.key.take()) {
            (Some((_, Value::Array(items))), _) => items.push(value),
            (Some((_, Value::Dict(entries))), Some(key)) => entries.push((key, value)),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::property::{damaged, seeded};

    #[test]
    fn what_cocos2d_x_accepts_is_accepted() {
        let value = parse(
            b"<plist><dict><key>half</key><integer>1.5</integer><key>none</key><real/><key>when</key><date>1</date>\
              <key>\xc4\xe3</key><string>R&D</string><key>half</key><integer>2.5</integer></dict></plist>",
        );
        let value = value.unwrap();
        assert_eq!((value["half"].integer(), value["half"].bytes()), (2, &b"2.5"[..]));
        assert_eq!(value["none"], Value::Real(Vec::new()));
        assert_eq!(value.get(b"\xc4\xe3").unwrap().text(), "R&D");
        assert!(value["when"].is_null() && value["no"]["such"].is_null());
    }

    const EVERY_KIND: &[u8] = b"<plist><dict><key>a</key><array><string>x</string><real>0.5</real><true/></array>\
        <key>skipped</key><data>AA==</data><key>b</key><integer>-3</integer></dict></plist>";

    fn binary() -> Vec<u8> {
        let mut binary = Vec::new();
        ::plist::Value::from_reader_xml(EVERY_KIND).unwrap().to_writer_binary(&mut binary).unwrap();
        binary
    }

    #[test]
    fn the_binary_form_gives_the_same_value() {
        let binary = binary();
        assert_eq!(parse(&binary).unwrap(), parse(EVERY_KIND).unwrap());
        assert!(matches!(parse(&binary[..binary.len() / 2]), Err(ParseError::Binary(_))));
    }

    #[test]
    fn other_xml_is_refused() {
        assert!(matches!(parse(b"<map><layer/></map>"), Err(ParseError::NoContainer)));
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn a_damaged_list_is_refused_or_is_a_container(bytes in damaged([EVERY_KIND, &binary()])) {
            prop_assert!(matches!(parse(&bytes), Err(_) | Ok(Value::Dict(_) | Value::Array(_))));
        }
    }
}
