//! A whole document as a tree, for formats that are easier to read that way.

use std::borrow::Cow;

use super::{Document, SyntaxError, Tag, Token};
use crate::value::{parse_integer, parse_real};

const MAX_ELEMENTS: usize = 1 << 21;

pub struct Element<'a> {
    pub tag: Tag<'a>,
    pub text: Cow<'a, [u8]>,
    pub children: Vec<Self>,
}

impl Document<'_> {
    /// The first element, with all that is in it.
    pub fn root(&self) -> Result<Element<'_>, SyntaxError> {
        let (mut reader, mut open, mut root, mut count) = (self.reader(), Vec::<Element>::new(), None, 0);
        while let Some(token) = reader.next_token()? {
            match (token, open.last_mut()) {
                (Token::Start(_), _) if count == MAX_ELEMENTS => {
                    return Err(reader.error(format_args!("there are more than {MAX_ELEMENTS} elements")));
                }
                (Token::Start(tag), _) => {
                    count += 1;
                    open.push(Element { tag, text: Cow::default(), children: Vec::new() });
                }
                (Token::Text(text), Some(element)) if element.text.is_empty() => element.text = text,
                (Token::Text(text), Some(element)) => element.text.to_mut().extend_from_slice(&text),
                (Token::Text(_), None) => {}
                (Token::End(_), _) => match (open.pop(), open.last_mut()) {
                    (element, Some(parent)) => parent.children.extend(element),
                    (element, None) => root = root.or(element),
                },
            }
        }
        root.ok_or_else(|| reader.error("there is no element"))
    }
}

/// A missing attribute is empty, or zero.
impl Element<'_> {
    pub fn all(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.tag.name() == name.as_bytes())
    }

    pub fn first(&self, name: &str) -> Option<&Self> {
        self.all(name).next()
    }

    pub fn has(&self, attribute: &str) -> bool {
        self.tag.attribute(attribute).is_some()
    }

    pub fn bytes(&self, attribute: &str) -> Vec<u8> {
        self.tag.attribute(attribute).unwrap_or_default().into_owned()
    }

    pub fn integer(&self, attribute: &str) -> i32 {
        parse_integer(&self.tag.attribute(attribute).unwrap_or_default())
    }

    pub fn float(&self, attribute: &str) -> f32 {
        parse_real(&self.tag.attribute(attribute).unwrap_or_default()) as f32
    }
}
