//! The names that a file declares.

use super::{Code, Kind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entity {
    /// A class, an enumeration or a namespace, with its body.
    Type,
    /// A class without its body.
    Forward,
    Function,
    /// A variable, an enumerator or a typedef.
    Other,
    Macro,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Global,
    AnyNamespace,
}

/// What is declared outside classes and functions.
pub fn declared(code: &Code, reach: Reach) -> Vec<(Entity, &str)> {
    let mut names: Vec<_> = macros(code).map(|name| (Entity::Macro, code.at(name))).collect();
    let (mut index, mut is_in_value) = (0, false);
    while let Some(token) = code.tokens.get(index) {
        let is_scope = code.before(index, 2) == "extern"
            || code.before(index, 1) == "namespace"
            || (reach == Reach::AnyNamespace && code.before(index, 2) == "namespace");
        match code.at(index) {
            _ if token.is_in_directive || !token.is_live => {}
            "=" => is_in_value = true,
            ";" => is_in_value = false,
            "{" if is_scope => {}
            "(" | "[" | "{" => {
                let close = code.closing(index).unwrap_or(code.tokens.len());
                if code.at(index) == "{" && [code.before(index, 1), code.before(index, 2)].contains(&"enum") {
                    let enumerators = (index + 1..close).filter(|&at| matches!(code.before(at, 1), "{" | ","));
                    names.extend(enumerators.map(|at| (Entity::Other, code.at(at))));
                }
                is_in_value &= code.at(index) != "{";
                index = close;
            }
            name if token.kind == Kind::Word && !is_in_value => names.extend(entity(code, index).zip(Some(name))),
            _ => {}
        }
        index += 1;
    }
    names
}

fn entity(code: &Code, index: usize) -> Option<Entity> {
    let previous = code.before(index, 1);
    let follows_type = matches!(previous, "*" | "&" | ">" | "}" | ",") || (index > 0 && code.is(index - 1, Kind::Word));
    match (matches!(previous, "class" | "struct" | "union" | "enum" | "namespace"), code.at(index + 1)) {
        (true, "{" | ":" | "final") => Some(Entity::Type),
        (true, ";") if previous != "namespace" => Some(Entity::Forward),
        (false, "(") if follows_type => Some(Entity::Function),
        (false, ";" | "=" | "[" | ",") if follows_type => Some(Entity::Other),
        _ => None,
    }
}

/// The name in each `#define`.
pub fn macros(code: &Code) -> impl Iterator<Item = usize> {
    code.find(&["define", "$"]).filter(|&index| code.before(index, 1) == "#").map(|index| index + 1)
}

/// Whether the word at `index` names a function whose body follows.
pub fn is_function_definition(code: &Code, index: usize) -> bool {
    let is_statement = matches!(code.at(index), "if" | "for" | "while" | "switch" | "catch");
    let close = (code.at(index + 1) == "(" && !is_statement).then(|| code.closing(index + 1)).flatten();
    close.is_some_and(|close| code.at(close + 1) == "{" || code.reads(close + 1, &["const", "{"]))
}

/// The closing brace of the function or lambda that a token is in.
pub fn end_of_function(code: &Code, token: usize) -> Option<usize> {
    // What comes before the parameters, if the brace follows any.
    let name_before = |open: usize| {
        let last = (0..open).rev().find(|&at| matches!(code.at(at), ")" | "]" | ";" | "{" | "}"))?;
        let parameters = (0..last).rev().find(|&at| code.at(at) == "(" && code.closing(at) == Some(last));
        if code.at(last) == "]" { Some("]") } else { parameters.map(|at| code.before(at, 1)) }
    };
    let braces = (0..token).filter(|&at| code.at(at) == "{" && code.nesting(at) > 0);
    let around = braces.filter_map(|open| Some((open, code.closing(open).filter(|close| *close >= token)?)));
    let bodies: Vec<_> = around.filter_map(|(open, close)| Some((name_before(open)?, close))).collect();
    // Inside a function, any other block after parentheses is a statement's, or a macro's such as `CCARRAY_FOREACH`.
    bodies.iter().rfind(|(name, _)| *name == "]").or(bodies.first()).map(|(_, close)| *close)
}

/// A class that has a base.
pub struct Derived<'a> {
    pub name: &'a str,
    pub first_base: &'a str,
}

pub fn derived_classes(code: &Code) -> impl Iterator<Item = Derived<'_>> {
    let keywords =
        code.words().filter(|&(at, word)| matches!(word, "class" | "struct") && code.before(at, 1) != "enum");
    keywords.filter_map(|(keyword, _)| {
        let colon = (keyword + 1..).find(|&at| !code.is(at, Kind::Word)).filter(|&at| code.at(at) == ":")?;
        let body = (colon..code.tokens.len()).find(|&at| matches!(code.at(at), "{" | ";"))?;
        let start =
            (colon + 1..body).find(|&at| !matches!(code.at(at), "public" | "protected" | "private" | "virtual"))?;
        let mut depth = 0;
        let end = (start + 1..=body).find(|&at| {
            depth += i32::from(code.at(at) == "<") - i32::from(code.at(at) == ">");
            at == body || (depth == 0 && code.at(at) == ",")
        })?;
        let name = code.before(colon, if code.before(colon, 1) == "final" { 2 } else { 1 });
        (code.at(body) == "{").then(|| Derived { name, first_base: code.text_of(start..end) })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn members_locals_and_values_are_not_global_declarations() {
        let text = "#define M 1\nclass A : B { int x; }; class F; namespace n { int y; } using namespace std;\n\
                    enum { Up, Down = Far }; int count = limit(2); void A::f() { int z; } Vec2* g(int p);";
        let code = Code::new(text.into());
        let names = |reach| declared(&code, reach).iter().map(|(_, name)| *name).collect::<Vec<_>>().join(" ");
        assert_eq!(names(Reach::Global), "M A F n Up Down count g");
        assert_eq!(names(Reach::AnyNamespace), "M A F n y Up Down count g");
    }

    #[test]
    fn a_function_ends_outside_its_loops_and_a_lambda_by_itself() {
        let text =
            "namespace n { struct A : B { bool f() const { EACH(x) { a; } g([&](int) -> int { b; } /1); } /2 }; }";
        let code = Code::new(text.into());
        let mark_after = |word| end_of_function(&code, code.find(&[word]).next()?).map(|close| code.at(close + 2));
        assert_eq!(["a", "b", "g", "f"].map(mark_after), [Some("2"), Some("1"), Some("2"), None]);
    }

    #[test]
    fn the_first_base_is_read_whole() {
        let code = Code::new("enum class E : int {}; class API A final : public x::B<1, 2>, C {};".into());
        let classes: Vec<_> = derived_classes(&code).map(|class| (class.name, class.first_base)).collect();
        assert_eq!(classes, [("A", "x::B<1, 2>")]);
    }
}
