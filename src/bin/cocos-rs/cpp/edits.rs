//! Changes to a file that leave every line at its number, so that a compiler's messages fit the original.

use std::ops::Range;

use super::Code;

pub struct Edits<'a> {
    pub code: &'a Code,
    changes: Vec<(Range<usize>, String)>,
}

impl<'a> Edits<'a> {
    pub fn new(code: &'a Code) -> Self {
        Self { code, changes: Vec::new() }
    }

    pub fn replace(&mut self, token: usize, text: impl Into<String>) {
        self.replace_all(token..token + 1, text);
    }

    pub fn replace_all(&mut self, tokens: Range<usize>, text: impl Into<String>) {
        let line_break = if self.code.tokens[tokens.start].is_in_directive { "\\\n" } else { "\n" };
        let line_breaks = line_break.repeat(self.code.text_of(tokens.clone()).matches('\n').count());
        self.changes.push((self.code.bytes_of(tokens), text.into() + &line_breaks));
    }

    pub fn insert_before(&mut self, token: usize, text: impl Into<String>) {
        let at = self.code.tokens[token].bytes.start;
        self.changes.push((at..at, text.into()));
    }

    pub fn insert_after(&mut self, token: usize, text: impl Into<String>) {
        let at = self.code.tokens[token].bytes.end;
        self.changes.push((at..at, text.into()));
    }

    /// Passes an expression through a function.
    pub fn wrap(&mut self, tokens: Range<usize>, function: &str) {
        self.insert_before(tokens.start, format!(" {function}("));
        self.insert_after(tokens.end - 1, ")");
    }

    /// The new text, unless nothing was changed. Of two changes that overlap, the earlier one is made.
    pub fn apply(mut self) -> Option<String> {
        self.changes.first()?;
        self.changes.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        let (mut text, mut copied) = (String::new(), 0);
        for (bytes, replacement) in self.changes {
            if bytes.start >= copied {
                text.extend([&self.code.text[copied..bytes.start], &replacement]);
                copied = bytes.end;
            }
        }
        Some(text + &self.code.text[copied..])
    }
}
