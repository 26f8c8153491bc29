//! The inside of a start tag.

use std::borrow::Cow;
use std::iter;

use super::escape::unescape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tag<'a>(pub(super) &'a [u8]);

impl<'a> Tag<'a> {
    /// Everything between the brackets, for files whose element names hold spaces.
    pub fn whole(self) -> &'a [u8] {
        self.0
    }

    pub fn name(self) -> &'a [u8] {
        self.0.split(u8::is_ascii_whitespace).next().unwrap_or_default()
    }

    pub fn attribute(self, name: &str) -> Option<Cow<'a, [u8]>> {
        self.attributes().find(|(other, _)| *other == name.as_bytes()).map(|(_, value)| value)
    }

    /// Names and values, up to the first thing that is not `name="value"` or `name='value'`.
    pub fn attributes(self) -> impl Iterator<Item = (&'a [u8], Cow<'a, [u8]>)> {
        let mut rest = &self.0[self.name().len()..];
        iter::from_fn(move || {
            let (name, after) = split_at_byte(rest, b'=')?;
            let (&quote @ (b'"' | b'\''), after) = after.trim_ascii_start().split_first()? else { return None };
            let (value, after) = split_at_byte(after, quote)?;
            rest = after;
            Some((name.trim_ascii(), unescape(value, true)))
        })
    }
}

fn split_at_byte(text: &[u8], separator: u8) -> Option<(&[u8], &[u8])> {
    let index = text.iter().position(|byte| *byte == separator)?;
    Some((&text[..index], &text[index + 1..]))
}
