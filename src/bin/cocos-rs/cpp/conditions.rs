//! `#if` chains, and what they come to on each platform.

use std::ops::Range;

use super::Code;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    Ios = 1,
    Android = 2,
    Windows = 3,
    Linux = 5,
    Mac = 8,
}

/// In the order of their numbers, which start at 0.
const PLATFORM_NAMES: [&str; 9] =
    ["UNKNOWN", "IOS", "ANDROID", "WIN32", "MARMALADE", "LINUX", "BADA", "BLACKBERRY", "MAC"];

pub struct Branch {
    /// The tokens of its `#if`, `#elif` or `#else` line.
    pub directive: Range<usize>,
    pub body: Range<usize>,
}

pub struct Chain {
    pub branches: Vec<Branch>,
}

/// Every chain, in the order in which they start.
pub fn chains(code: &Code) -> Vec<Chain> {
    let (mut open, mut closed) = (Vec::<Vec<Branch>>::new(), Vec::new());
    for directive in &code.directives {
        let name = code.at(directive.start + 1);
        let branch = Branch { directive: directive.clone(), body: directive.end..directive.end };
        if name.starts_with("if") {
            open.push(vec![branch]);
        } else if let Some(mut branches) = open.pop_if(|_| ["elif", "else", "endif"].contains(&name)) {
            branches.last_mut().expect("a chain starts with a branch").body.end = directive.start;
            if name == "endif" {
                closed.push(Chain { branches });
            } else {
                branches.push(branch);
                open.push(branches);
            }
        }
    }
    closed.sort_by_key(|chain| chain.branches[0].directive.start);
    closed
}

pub fn skipped_on_linux(code: &Code) -> Vec<Range<usize>> {
    let mut skipped = Vec::new();
    for chain in chains(code) {
        let mut is_settled = false;
        for branch in chain.branches {
            let holds = branch.holds(code, Platform::Linux);
            if is_settled || holds == Some(false) {
                skipped.push(branch.body);
            }
            is_settled |= holds == Some(true);
        }
    }
    skipped
}

impl Branch {
    /// `None` if that depends on more than the platform.
    pub fn holds(&self, code: &Code, platform: Platform) -> Option<bool> {
        let mut condition = Condition { code, platform, tokens: self.directive.start + 2..self.directive.end };
        match code.at(self.directive.start + 1) {
            "else" => Some(true),
            "ifdef" => is_defined(condition.take(), platform),
            "ifndef" => is_defined(condition.take(), platform).map(|is_defined| !is_defined),
            _ => condition.either().filter(|_| condition.tokens.is_empty()).map(|value| value != 0),
        }
    }
}

fn is_defined(name: &str, platform: Platform) -> Option<bool> {
    Some(match name {
        "WIN32" | "_WIN32" | "_WINDOWS" | "_MSC_VER" => platform == Platform::Windows,
        "__APPLE__" => matches!(platform, Platform::Ios | Platform::Mac),
        "ANDROID" | "__ANDROID__" => platform == Platform::Android,
        "LINUX" | "__linux__" => platform == Platform::Linux,
        "__OBJC__" | "_WIN64" => false,
        _ => return None,
    })
}

fn value_of(name: &str, platform: Platform) -> Option<i64> {
    match name.strip_prefix("CC_PLATFORM_") {
        Some(other) => Some(PLATFORM_NAMES.iter().position(|known| *known == other).map_or(-1, |number| number as i64)),
        None if name == "CC_TARGET_PLATFORM" => Some(platform as i64),
        None => is_defined(name, platform).map(i64::from).or_else(|| name.parse().ok()),
    }
}

/// Evaluates the operators that platform tests use. A value that we cannot know is `None`.
struct Condition<'a> {
    code: &'a Code,
    platform: Platform,
    tokens: Range<usize>,
}

impl<'a> Condition<'a> {
    fn take(&mut self) -> &'a str {
        self.tokens.next().map_or("", |index| self.code.at(index))
    }

    fn skip(&mut self, symbol: &str) -> bool {
        self.code.at(self.tokens.start) == symbol && self.tokens.next().is_some()
    }

    fn either(&mut self) -> Option<i64> {
        self.joined("||", true, |this| this.joined("&&", false, Self::comparison))
    }

    /// One operand that is `deciding` settles the result, whatever is unknown.
    fn joined(&mut self, operator: &str, deciding: bool, operand: fn(&mut Self) -> Option<i64>) -> Option<i64> {
        let mut value = operand(self);
        while self.skip(operator) {
            let both = [value, operand(self)].map(|side| side.map(|number| number != 0));
            let truth = if both.contains(&Some(deciding)) { Some(deciding) } else { both[0].and(both[1]) };
            value = truth.map(i64::from);
        }
        value
    }

    fn comparison(&mut self) -> Option<i64> {
        let left = self.operand();
        let wants_equal = self.skip("==");
        if !wants_equal && !self.skip("!=") {
            return left;
        }
        left.zip(self.operand()).map(|(left, right)| ((left == right) == wants_equal).into())
    }

    fn operand(&mut self) -> Option<i64> {
        match self.take() {
            "!" => self.operand().map(|value| (value == 0).into()),
            "(" => self.either().zip(self.skip(")").then_some(())).map(|(value, ())| value),
            "defined" => {
                let is_bracketed = self.skip("(");
                let name = self.take();
                (!is_bracketed || self.skip(")")).then(|| is_defined(name, self.platform))?.map(i64::from)
            }
            name => value_of(name, self.platform),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn live_words(condition: &str) -> String {
        let code = Code::new(format!("#if {condition}\nyes\n#else\nno\n#endif"));
        code.words().filter(|(index, _)| !code.tokens[*index].is_in_directive).map(|(_, word)| word).collect()
    }

    #[test]
    fn only_what_the_platform_settles_is_skipped() {
        assert_eq!(live_words("(CC_TARGET_PLATFORM == CC_PLATFORM_WP8) || defined(_WIN32)"), "no");
        assert_eq!(live_words("CC_TARGET_PLATFORM != CC_PLATFORM_IOS && !defined ANDROID"), "yes");
        assert_eq!(live_words("defined(WIN32) && CHEATS"), "no");
        assert_eq!(live_words("defined(WIN32) || CHEATS"), "yesno");
        assert_eq!(live_words("0 + 1"), "yesno");
    }
}
