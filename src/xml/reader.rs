//! Turns a document into balanced start, text and end tokens.

use std::borrow::Cow;
use std::fmt::Display;

use encoding_rs::Encoding;

use super::Tag;
use super::escape::unescape;

pub const MAX_BYTES: usize = 64 << 20;
pub const MAX_DEPTH: usize = 256;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct SyntaxError {
    line: usize,
    cause: String,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Start(Tag<'a>),
    /// Never just the white space between two tags.
    Text(Cow<'a, [u8]>),
    /// Holds the tag that it closes.
    End(Tag<'a>),
}

/// A file's text, without a byte order mark.
pub struct Document<'a>(Cow<'a, [u8]>);

impl<'a> Document<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, SyntaxError> {
        if bytes.len() > MAX_BYTES {
            return Err(SyntaxError { line: 1, cause: format!("the file is larger than {} MiB", MAX_BYTES >> 20) });
        }
        Ok(Self(match Encoding::for_bom(bytes) {
            Some((encoding, _)) => encoding.decode_with_bom_removal(bytes).0.into_owned().into_bytes().into(),
            None => bytes.into(),
        }))
    }

    pub fn reader(&self) -> Reader<'_> {
        Reader { text: &self.0, position: 0, open: Vec::new(), closes_itself: false, has_root: false }
    }

    /// Reads to the end, for a caller that must not act on half a document.
    pub fn check(&self) -> Result<(), SyntaxError> {
        let mut reader = self.reader();
        while reader.next_token()?.is_some() {}
        Ok(())
    }
}

pub struct Reader<'a> {
    text: &'a [u8],
    position: usize,
    open: Vec<Tag<'a>>,
    closes_itself: bool,
    has_root: bool,
}

impl<'a> Reader<'a> {
    /// `None` at the end of a complete document. Comments, declarations and text outside elements are skipped.
    pub fn next_token(&mut self) -> Result<Option<Token<'a>>, SyntaxError> {
        if std::mem::take(&mut self.closes_itself) {
            return Ok(self.open.pop().map(Token::End));
        }
        loop {
            let rest = self.rest();
            let text = if rest.is_empty() {
                return self.finish().map(|()| None);
            } else if rest[0] != b'<' {
                let text = rest.split(|byte| *byte == b'<').next().unwrap_or_default();
                self.position += text.len();
                (!text.trim_ascii().is_empty()).then(|| unescape(text, true))
            } else if rest.starts_with(b"<![CDATA[") {
                Some(unescape(self.take_between("<![CDATA[", "]]>")?, false))
            } else if rest.starts_with(b"<!--") {
                self.take_between("<!--", "-->").map(|_| None)?
            } else if rest.starts_with(b"<!") || rest.starts_with(b"<?") {
                self.take_between("<", ">").map(|_| None)?
            } else if rest.starts_with(b"</") {
                return self.end_tag().map(Some);
            } else {
                return self.start_tag().map(Some);
            };
            if let Some(text) = text.filter(|_| !self.open.is_empty()) {
                return Ok(Some(Token::Text(text)));
            }
        }
    }

    /// After a start token: the text of that element, whose end is consumed too.
    pub fn element_text(&mut self) -> Result<Vec<u8>, SyntaxError> {
        let (depth, mut all) = (self.depth(), Vec::new());
        while self.depth() >= depth
            && let Some(token) = self.next_token()?
        {
            if let Token::Text(text) = token {
                all.extend(&*text);
            }
        }
        Ok(all)
    }

    /// How many elements are open.
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    /// An error at the place that has been reached.
    pub fn error(&self, cause: impl Display) -> SyntaxError {
        let line = 1 + self.text[..self.position].iter().filter(|byte| **byte == b'\n').count();
        SyntaxError { line, cause: cause.to_string() }
    }

    fn rest(&self) -> &'a [u8] {
        &self.text[self.position..]
    }

    fn take_between(&mut self, open: &str, close: &str) -> Result<&'a [u8], SyntaxError> {
        let inside = &self.rest()[open.len()..];
        let length = inside.windows(close.len()).position(|window| window == close.as_bytes());
        let length = length.ok_or_else(|| self.error(format_args!("the file ends before the closing {close}")))?;
        self.position += open.len() + length + close.len();
        Ok(&inside[..length])
    }

    fn start_tag(&mut self) -> Result<Token<'a>, SyntaxError> {
        let inside = &self.rest()[1..];
        let length = tag_length(inside).ok_or_else(|| self.error("the file ends inside a tag"))?;
        if self.depth() == MAX_DEPTH {
            return Err(self.error(format_args!("elements are nested more than {MAX_DEPTH} deep")));
        }
        self.position += length + 2;
        self.closes_itself = inside[..length].ends_with(b"/");
        self.has_root = true;
        let tag = Tag(inside[..length - usize::from(self.closes_itself)].trim_ascii());
        self.open.push(tag);
        Ok(Token::Start(tag))
    }

    fn end_tag(&mut self) -> Result<Token<'a>, SyntaxError> {
        let name = Tag(self.take_between("</", ">")?.trim_ascii()).name();
        match self.open.pop() {
            Some(tag) if tag.name() == name => Ok(Token::End(tag)),
            Some(tag) => Err(self.error(format_args!("<{}> is closed by </{}>", shown(tag.name()), shown(name)))),
            None => Err(self.error(format_args!("</{}> closes nothing", shown(name)))),
        }
    }

    fn finish(&self) -> Result<(), SyntaxError> {
        match self.open.last() {
            Some(tag) => Err(self.error(format_args!("the file ends inside <{}>", shown(tag.name())))),
            None if self.has_root => Ok(()),
            None => Err(self.error("the file holds no XML element")),
        }
    }
}

/// Up to the first `>` outside an attribute's value.
fn tag_length(text: &[u8]) -> Option<usize> {
    let (mut quote, mut after_equals) = (None, false);
    text.iter().position(|&byte| {
        match (quote, byte) {
            (None, b'>') => return true,
            (None, b'"' | b'\'') if after_equals => quote = Some(byte),
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
        after_equals = byte == b'=' || (after_equals && byte.is_ascii_whitespace());
        false
    })
}

fn shown(name: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(&name[..name.len().min(40)])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn outline(bytes: &[u8]) -> Result<String, String> {
        let document = Document::new(bytes).map_err(|error| error.to_string())?;
        let (mut reader, mut out) = (document.reader(), String::new());
        while let Some(token) = reader.next_token().map_err(|error| error.to_string())? {
            match token {
                Token::Start(tag) => {
                    out += &format!("({}", shown(tag.name()));
                    out.extend(tag.attributes().map(|(name, value)| format!(" {}={}", shown(name), shown(&value))));
                }
                Token::Text(text) => out += &format!(" {}", text.escape_ascii()),
                Token::End(_) => out += ")",
            }
        }
        Ok(out)
    }

    #[test]
    fn everything_but_elements_and_text_is_skipped() {
        let text =
            b"<?xml version='1.0'?><!DOCTYPE a><!-- <b> \xb5 --><a x = \"1>2\" y='&lt;'>\n <b/><![CDATA[<&>]]></a>\0";
        assert_eq!(outline(text).unwrap(), "(a x=1>2 y=<(b) <&>)");
    }

    #[test]
    fn legacy_bytes_and_forbidden_names_pass() {
        assert_eq!(outline(b"<1st>\xc4\xe3 & co</1st><it's/>").unwrap(), "(1st \\xc4\\xe3 & co)(it's)");
    }

    #[test]
    fn a_byte_order_mark_picks_the_encoding() {
        let utf16: Vec<u8> = "\u{feff}<a>b</a>".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(outline(&utf16).unwrap(), "(a b)");
        assert_eq!(outline("\u{feff}<a>b</a>".as_bytes()).unwrap(), "(a b)");
    }

    #[test]
    fn an_error_gives_the_line_and_the_cause() {
        assert_eq!(outline(b"<a>\n<b></a>").unwrap_err(), "line 2: <b> is closed by </a>");
        assert_eq!(outline(b"<a>\n\n").unwrap_err(), "line 3: the file ends inside <a>");
        assert_eq!(outline(b"").unwrap_err(), "line 1: the file holds no XML element");
        assert_eq!(outline(&b"<a>".repeat(9999)).unwrap_err(), "line 1: elements are nested more than 256 deep");
    }

    proptest! {
        #![proptest_config(crate::property::seeded(256))]

        #[test]
        fn accepted_input_is_balanced(text in "(<a>|</a>|<a|/>|<!--|-->|<!\\[CDATA\\[|\\]\\]>|&#|[<>/=\"'; a1\r]){0,12}") {
            if let Ok(outline) = outline(text.as_bytes()) {
                prop_assert_eq!(outline.matches('(').count(), outline.matches(')').count());
            }
        }

        #[test]
        fn escaped_text_reads_back(text: Vec<u8>) {
            let mut bytes = b"<a>".to_vec();
            crate::xml::escape(&text, false, &mut bytes);
            bytes.extend(b"</a>");
            let document = Document::new(&bytes).unwrap();
            let mut reader = document.reader();
            reader.next_token().unwrap();
            prop_assert_eq!(reader.element_text().unwrap(), text);
        }
    }
}
