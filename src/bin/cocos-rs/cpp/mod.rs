//! Just enough C++ to recognise and edit patterns of tokens. Nothing here expands a macro or parses a type.

pub mod conditions;
pub mod declarations;
mod edits;
mod lexer;

use std::ops::Range;

pub use edits::Edits;
pub use lexer::{Kind, Token};

/// A file's text and its tokens, which are named by their index.
pub struct Code {
    pub text: String,
    pub tokens: Vec<Token>,
    /// The tokens of each preprocessor line, from its `#`.
    pub directives: Vec<Range<usize>>,
}

impl Code {
    pub fn new(text: String) -> Self {
        let (tokens, directives) = lexer::split(&text);
        let mut code = Self { text, tokens, directives };
        for range in conditions::skipped_on_linux(&code) {
            code.tokens[range].iter_mut().for_each(|token| token.is_live = false);
        }
        code
    }

    /// A token's text, which is empty past the end.
    pub fn at(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| &self.text[token.bytes.clone()])
    }

    pub fn before(&self, index: usize, distance: usize) -> &str {
        index.checked_sub(distance).map_or("", |earlier| self.at(earlier))
    }

    pub fn is(&self, index: usize, kind: Kind) -> bool {
        self.tokens.get(index).is_some_and(|token| token.kind == kind)
    }

    /// Whether these tokens start at `index`. A `$` stands for any word.
    pub fn reads(&self, index: usize, pattern: &[&str]) -> bool {
        (index..)
            .zip(pattern)
            .all(|(at, &part)| if part == "$" { self.is(at, Kind::Word) } else { self.at(at) == part })
    }

    /// The identifiers and keywords that a Linux build may see.
    pub fn words(&self) -> impl Iterator<Item = (usize, &str)> {
        self.live(Kind::Word).map(|index| (index, self.at(index)))
    }

    pub fn find(&self, pattern: &[&str]) -> impl Iterator<Item = usize> {
        self.live(Kind::Word).filter(|&index| self.reads(index, pattern))
    }

    /// What is between the quotes of each string literal, escapes unread.
    pub fn strings(&self) -> impl Iterator<Item = (usize, &str)> {
        self.live(Kind::Literal).filter_map(|index| Some((index, self.string(index)?)))
    }

    pub fn string(&self, index: usize) -> Option<&str> {
        self.at(index).strip_prefix('"')?.strip_suffix('"').filter(|_| self.is(index, Kind::Literal))
    }

    /// The token of each `#include`'s name, and that name with forward slashes.
    pub fn includes(&self) -> impl Iterator<Item = (usize, std::path::PathBuf)> {
        self.live(Kind::HeaderName).map(|index| (index, self.included(index)))
    }

    pub fn included(&self, index: usize) -> std::path::PathBuf {
        self.at(index).trim_matches(['"', '<', '>', ' ']).replace('\\', "/").into()
    }

    pub fn live(&self, kind: Kind) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(move |&index| self.tokens[index].kind == kind && self.tokens[index].is_live)
    }

    pub fn is_member_access(&self, index: usize) -> bool {
        matches!(self.before(index, 1), "." | "->")
    }

    /// The bracket that closes the one at `open`.
    pub fn closing(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        (open..self.tokens.len()).find(|&index| {
            depth += self.nesting(index);
            depth <= 0
        })
    }

    /// The arguments of the call whose `(` is at `open`.
    pub fn arguments(&self, open: usize) -> Vec<Range<usize>> {
        let close = self.closing(open).filter(|_| self.at(open) == "(").unwrap_or(open);
        let (mut arguments, mut start, mut depth) = (Vec::new(), open + 1, 0);
        for index in open + 1..=close {
            depth += self.nesting(index);
            if index == close || (depth == 0 && self.at(index) == ",") {
                arguments.push(start..index);
                start = index + 1;
            }
        }
        arguments.retain(|argument| !argument.is_empty());
        arguments
    }

    /// The whole argument, initialiser, condition or returned value that a token is part of.
    pub fn expression_around(&self, index: usize) -> Range<usize> {
        let ends = |at: usize| matches!(self.at(at), "," | ";" | "=" | "return");
        let mut depth = self.nesting(index).min(0);
        let before = (0..index).rev().find(|&at| {
            let ends_block = depth == 0 && self.at(at) == "}";
            depth += self.nesting(at);
            depth > 0 || ends_block || (depth == 0 && ends(at))
        });
        let start = before.map_or(0, |at| at + 1);
        let mut depth = 0;
        let end = (start..self.tokens.len()).find(|&at| {
            depth += self.nesting(at);
            depth < 0 || (depth == 0 && at > index && ends(at))
        });
        start..end.unwrap_or(self.tokens.len())
    }

    /// 1 for an opening bracket and -1 for a closing one.
    pub fn nesting(&self, index: usize) -> i32 {
        match self.at(index) {
            "(" | "[" | "{" if self.tokens[index].is_live => 1,
            ")" | "]" | "}" if self.tokens[index].is_live => -1,
            _ => 0,
        }
    }

    pub fn bytes_of(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].bytes.start..self.tokens[tokens.end - 1].bytes.end
    }

    pub fn text_of(&self, tokens: Range<usize>) -> &str {
        &self.text[self.bytes_of(tokens)]
    }

    pub fn line_of(&self, index: usize) -> usize {
        self.text[..self.tokens[index].bytes.start].matches('\n').count() + 1
    }

    /// The token at a line and a byte column, both counted from 1.
    pub fn token_at(&self, line: usize, column: usize) -> Option<usize> {
        let line_start: usize = self.text.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
        let offset = line_start + column.checked_sub(1)?;
        self.tokens.iter().position(|token| token.bytes.contains(&offset))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code(text: &str) -> Code {
        Code::new(text.into())
    }

    #[test]
    fn arguments_are_split_outside_brackets() {
        let code = code("f(g(1, 2), \"a,b\", {3, 4})");
        let texts: Vec<_> = code.arguments(1).into_iter().map(|argument| code.text_of(argument)).collect();
        assert_eq!(texts, ["g(1, 2)", "\"a,b\"", "{3, 4}"]);
        assert!(code.arguments(0).is_empty());
    }

    #[test]
    fn an_expression_is_found_from_any_of_its_own_brackets() {
        let code = code("move(1, a->at(2, 3) + b, 4);");
        for column in [9, 14, 19, 21] {
            let token = code.token_at(1, column).unwrap();
            assert_eq!(code.text_of(code.expression_around(token)), "a->at(2, 3) + b");
        }
    }
}
