//! Splits any text into tokens, without ever failing.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Word,
    Number,
    /// A string or a character.
    Literal,
    /// What an `#include` names, with its quotes or angle brackets.
    HeaderName,
    Symbol,
}

pub struct Token {
    pub kind: Kind,
    pub bytes: Range<usize>,
    pub is_in_directive: bool,
    /// False where the preprocessor is sure to skip it on Linux.
    pub is_live: bool,
}

const PAIRS: [&[u8]; 8] = [b"::", b"->", b"==", b"!=", b"<=", b">=", b"&&", b"||"];

/// The tokens, and the range of them that each directive covers.
pub fn split(text: &str) -> (Vec<Token>, Vec<Range<usize>>) {
    let (mut tokens, mut directives) = (Vec::<Token>::new(), Vec::new());
    let (mut position, mut directive_start, mut is_line_start) = (0, None, true);
    while position < text.len() {
        let rest = &text[position..];
        if rest.starts_with('\n') {
            directives.extend(directive_start.take().map(|start| start..tokens.len()));
            (position, is_line_start) = (position + 1, true);
        } else if let Some(length) = gap_length(rest) {
            position += length;
        } else {
            if is_line_start && rest.starts_with('#') {
                directive_start = Some(tokens.len());
            }
            let is_header_name = directive_start.is_some_and(|start| start + 2 == tokens.len())
                && tokens.last().is_some_and(|name| &text[name.bytes.clone()] == "include");
            let (kind, length) = header_name(rest).filter(|_| is_header_name).unwrap_or_else(|| token(rest));
            let bytes = position..position + length;
            (position, is_line_start) = (bytes.end, false);
            tokens.push(Token { kind, bytes, is_in_directive: directive_start.is_some(), is_live: true });
        }
    }
    directives.extend(directive_start.map(|start| start..tokens.len()));
    (tokens, directives)
}

/// White space within a line, a comment, or a backslash that joins two lines.
fn gap_length(rest: &str) -> Option<usize> {
    match rest.as_bytes() {
        [byte, ..] if byte.is_ascii_whitespace() => Some(1),
        [b'\\', b'\n', ..] => Some(2),
        [b'/', b'*', ..] => Some(rest[2..].find("*/").map_or(rest.len(), |end| end + 4)),
        [b'/', b'/', ..] => Some(
            rest.match_indices('\n').map(|(at, _)| at).find(|&at| !rest[..at].ends_with('\\')).unwrap_or(rest.len()),
        ),
        _ => None,
    }
}

fn header_name(rest: &str) -> Option<(Kind, usize)> {
    let inside = rest.strip_prefix(['"', '<'])?.lines().next()?;
    Some((Kind::HeaderName, inside.find(['"', '>'])? + 2))
}

fn token(rest: &str) -> (Kind, usize) {
    let bytes = rest.as_bytes();
    let is_word_byte = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii();
    let run = |also: &[u8]| bytes.iter().take_while(|byte| is_word_byte(**byte) || also.contains(byte)).count();
    match bytes[0] {
        b'"' | b'\'' => (Kind::Literal, quoted_length(bytes)),
        b'0'..=b'9' => (Kind::Number, run(b".'")),
        byte if is_word_byte(byte) => {
            let length = run(b"");
            raw_string_length(rest, length).map_or((Kind::Word, length), |length| (Kind::Literal, length))
        }
        _ => (Kind::Symbol, if PAIRS.iter().any(|pair| bytes.starts_with(pair)) { 2 } else { 1 }),
    }
}

/// An unclosed literal ends with its line.
fn quoted_length(bytes: &[u8]) -> usize {
    let mut position = 1;
    while position < bytes.len() && bytes[position] != b'\n' {
        if bytes[position] == bytes[0] {
            return position + 1;
        }
        position += if bytes[position] == b'\\' { 2 } else { 1 };
    }
    position.min(bytes.len())
}

fn raw_string_length(rest: &str, prefix: usize) -> Option<usize> {
    let inside =
        rest[prefix..].strip_prefix('"').filter(|_| ["R", "LR", "uR", "UR", "u8R"].contains(&&rest[..prefix]))?;
    let ending = format!("){}\"", inside.split_once('(')?.0);
    Some(prefix + 1 + inside.find(&ending)? + ending.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(text: &str) -> Vec<&str> {
        split(text).0.into_iter().map(|token| &text[token.bytes]).collect()
    }

    #[test]
    fn comments_and_literals_hide_what_is_in_them() {
        assert_eq!(
            texts("a /* \" */ ->\"//\\\"\" // b \\\n c\n'\"' R\"x(\")x\""),
            ["a", "->", "\"//\\\"\"", "'\"'", "R\"x(\")x\""]
        );
    }

    #[test]
    fn a_header_name_has_no_escapes() {
        assert_eq!(texts("#include \"ui\\\"\nx"), ["#", "include", "\"ui\\\"", "x"]);
        assert_eq!(split("#define A \\\n 1\nx\n #if B").1, [0..4, 5..8]);
    }

    #[test]
    fn text_may_end_anywhere() {
        let text = "#include <é>\n/*é*/ \"\\é\" R\"(é)\" 1'0 'é' \\";
        text.char_indices().for_each(|(end, _)| assert!(texts(&text[..end]).iter().all(|token| !token.is_empty())));
    }
}
