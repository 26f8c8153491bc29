//! What the compiler has said.

use std::fmt;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Diagnostic {
    pub file: PathBuf,
    pub line: usize,
    /// In bytes, from 1.
    pub column: usize,
    pub message: String,
    /// The innermost of the game's lines that led into the engine's or the system's header, if it is in one.
    pub origin: Option<(PathBuf, usize)>,
}

fn place(line: &str) -> Option<(PathBuf, usize, usize, &str)> {
    line.match_indices(": ").find_map(|(at, _)| {
        let [column, number, file] = line[..at].rsplitn(3, ':').collect::<Vec<_>>().try_into().ok()?;
        Some((file.into(), number.parse().ok()?, column.parse().ok()?, line[at + 2..].trim_start()))
    })
}

/// The errors, and the warning that is as good as one: a `return` that lacks its value.
pub fn errors(log: &str) -> Vec<Diagnostic> {
    let (mut errors, mut origin) = (Vec::new(), None);
    for (file, line, column, text) in log.lines().filter_map(place) {
        let is_bare_return = |message: &&str| message.starts_with("return-statement with no value");
        let message = text.strip_prefix("error: ").or(text.strip_prefix("fatal error: "));
        if let Some(message) = message.or(text.strip_prefix("warning: ").filter(is_bare_return)) {
            errors.push(Diagnostic { file, line, column, message: message.into(), origin: origin.take() });
        } else if text.starts_with("required from here") {
            origin = Some((file, line));
        }
    }
    errors
}

impl Diagnostic {
    /// The last identifier within the first quotes.
    pub fn name(&self) -> Option<&str> {
        let quoted = self.message.split('\'').nth(1)?.split(['(', '[']).next()?;
        quoted.rsplit(|c: char| !c.is_alphanumeric() && c != '_').find(|word| !word.is_empty())
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (file, line) = self.origin.as_ref().map_or((&self.file, self.line), |(file, line)| (file, *line));
        write!(out, "{}:{line}: {}", file.display(), self.message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_may_hold_colons_and_spaces() {
        let log =
            "In file included from a.cpp:1:\n/a: b/c.h:3:7: error: 'int y1 [2]' redeclared\n/a.h:1:1: note: here\n";
        let [error] = &errors(log)[..] else { panic!("one error") };
        assert_eq!((error.to_string(), error.name()), ("/a: b/c.h:3: 'int y1 [2]' redeclared".into(), Some("y1")));
    }
}
