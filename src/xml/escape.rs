//! Entities and line ends.

use std::borrow::Cow;

/// Longer than any entity, so that a bare `&` does not start a search through the whole text.
const LONGEST_ENTITY: usize = 12;

/// Resolves entities and turns every line end into `\n`. An `&` that starts no entity stays.
pub(super) fn unescape(text: &[u8], has_entities: bool) -> Cow<'_, [u8]> {
    if !text.iter().any(|byte| matches!(byte, b'&' | b'\r')) {
        return text.into();
    }
    let mut out = Vec::with_capacity(text.len());
    let mut rest = text;
    while let [first, after @ ..] = rest {
        rest = after;
        if *first == b'\r' {
            out.push(b'\n');
            rest = rest.strip_prefix(b"\n").unwrap_or(rest);
        } else if *first == b'&'
            && has_entities
            && let Some((character, after)) = entity(rest)
        {
            out.extend(character.encode_utf8(&mut [0; 4]).bytes());
            rest = after;
        } else {
            out.push(*first);
        }
    }
    out.into()
}

fn entity(text: &[u8]) -> Option<(char, &[u8])> {
    let length = text.iter().take(LONGEST_ENTITY).position(|byte| *byte == b';')?;
    let numbered = |digits, radix| char::from_u32(u32::from_str_radix(str::from_utf8(digits).ok()?, radix).ok()?);
    let character = match &text[..length] {
        b"amp" => '&',
        b"lt" => '<',
        b"gt" => '>',
        b"quot" => '"',
        b"apos" => '\'',
        [b'#', b'x', digits @ ..] => numbered(digits, 16)?,
        [b'#', digits @ ..] => numbered(digits, 10)?,
        _ => return None,
    };
    Some((character, &text[length + 1..]))
}

/// Appends text so that it reads back the same. Quotes are escaped only in an attribute's value.
pub fn escape(text: &[u8], in_attribute: bool, out: &mut Vec<u8>) {
    // A reader drops text that is nothing but white space.
    let is_blank = text.trim_ascii().is_empty();
    for &byte in text {
        match byte {
            b'&' => out.extend(b"&amp;"),
            b'<' => out.extend(b"&lt;"),
            b'>' => out.extend(b"&gt;"),
            b'"' if in_attribute => out.extend(b"&quot;"),
            _ if is_blank || matches!(byte, b'\r' | 0) => out.extend(format!("&#{byte};").bytes()),
            _ => out.push(byte),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_not_an_entity_stays() {
        assert_eq!(*unescape(b"R&D &amp; &#65;&#x4e2d; &nbsp; &", true), *"R&D & A中 &nbsp; &".as_bytes());
    }

    #[test]
    fn line_ends_become_newlines() {
        assert_eq!(*unescape(b"a\r\nb\rc&lt;", false), *b"a\nb\nc&lt;");
    }
}
