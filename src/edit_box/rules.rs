//! What may be typed or pasted. Text that a game sets is not held to these.

/// The most characters that typing and pasting can put in a box, whatever its own limit.
const MAX_LENGTH: usize = 1 << 16;

/// Which characters a box takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Allowed {
    /// Any that can be seen, and spaces.
    #[default]
    Text,
    /// Digits, after a minus sign or none.
    Integer,
    /// The same, with at most one decimal point.
    Decimal,
    /// Digits, spaces and `+*#()-`.
    PhoneNumber,
}

/// What becomes of the letters that are typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Casing {
    /// They stay as they are.
    #[default]
    AsTyped,
    /// They become capitals.
    Upper,
    /// They become small letters.
    Lower,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct EditRules {
    pub allowed: Allowed,
    pub casing: Casing,
    /// In characters. Zero or less for none.
    pub max_length: i32,
}

impl EditRules {
    /// What goes between `before` and `after` of the text that is offered. A line break that is not allowed becomes a
    /// space, except at the end, where copying a whole line leaves one.
    pub fn admit(self, before: &str, offered: &str, after: &str, takes_lines: bool) -> String {
        let limit = usize::try_from(self.max_length).ok().filter(|limit| *limit > 0).unwrap_or(MAX_LENGTH);
        let room = limit.min(MAX_LENGTH).saturating_sub(before.chars().count() + after.chars().count());
        let offered = if takes_lines { offered } else { offered.trim_end_matches(['\r', '\n']) };
        let cleaned = offered.chars().filter_map(|character| match character {
            '\n' if takes_lines => Some('\n'),
            '\n' | '\t' => Some(' '),
            _ => (!character.is_control() && character != '\u{feff}').then_some(character),
        });
        let (mut is_first, mut has_point) = (before.is_empty(), before.contains('.') || after.contains('.'));
        let is_before_sign = before.is_empty() && after.starts_with('-');
        let fits = |character: &char| {
            let fits = match (self.allowed, character) {
                (Allowed::Text, _) => true,
                (Allowed::PhoneNumber, _) => character.is_ascii_digit() || " +*#()-".contains(*character),
                _ if is_before_sign => false,
                (_, '-') => is_first,
                (Allowed::Decimal, '.') => !std::mem::replace(&mut has_point, true),
                _ => character.is_ascii_digit(),
            };
            is_first &= !fits;
            fits
        };
        let kept: String = cleaned.filter(fits).take(room).collect();
        // A capital may be longer than its small letter.
        match self.casing {
            Casing::AsTyped => kept,
            Casing::Upper => kept.to_uppercase().chars().take(room).collect(),
            Casing::Lower => kept.to_lowercase().chars().take(room).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_lines_are_joined_unless_the_box_takes_several() {
        let admit = |takes_lines| EditRules::default().admit("", "\u{feff}a\r\nb\0\r\n", "", takes_lines);
        assert_eq!([admit(false), admit(true)], ["a b", "a\nb\n"]);
    }

    #[test]
    fn a_number_has_one_sign_and_one_point() {
        let rules = EditRules { allowed: Allowed::Decimal, ..EditRules::default() };
        assert_eq!(rules.admit("", "$-1,2-3.4.5", "", false), "-123.45");
        assert_eq!([rules.admit("1", "-.2", ".5", false), rules.admit("", "7", "-1", false)], ["2", ""]);
    }

    #[test]
    fn the_limit_counts_characters() {
        let rules = EditRules { casing: Casing::Upper, max_length: 4, ..EditRules::default() };
        assert_eq!(rules.admit("中", "aßc", "文", false), "AS");
        assert_eq!(EditRules::default().admit("", &"x".repeat(1 << 20), "", false).len(), MAX_LENGTH);
    }
}
