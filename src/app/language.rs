//! The player's language, from a locale name such as `pt_BR.UTF-8`.

use crate::host::Dialect;

/// In the order of `LanguageType`.
const LANGUAGES: [&str; 20] = [
    "en", "zh", "fr", "it", "de", "es", "nl", "ru", "ko", "ja", "hu", "pt", "ar", "nb", "pl", "tr", "uk", "ro", "bg",
    "be",
];
const LANGUAGES_IN_V2: usize = 13;

/// The ISO 639 code. A locale that names no language, such as `C`, is English.
pub fn language_code(locale: &str) -> &str {
    let code = locale.split(|c: char| !c.is_ascii_lowercase()).next();
    code.filter(|code| (2..=3).contains(&code.len())).unwrap_or(LANGUAGES[0])
}

/// The value of `LanguageType`, which is English for a language that the dialect does not list.
pub fn language_number(locale: &str, dialect: Dialect) -> usize {
    let known = if dialect == Dialect::V2 { &LANGUAGES[..LANGUAGES_IN_V2] } else { &LANGUAGES };
    known.iter().position(|&code| code == language_code(locale)).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_code_is_the_start_of_the_locale() {
        let locales = ["pt_BR.UTF-8", "de", "sv.UTF-8", "C.UTF-8", "POSIX", ""];
        assert_eq!(locales.map(language_code), ["pt", "de", "sv", "en", "en", "en"]);
    }

    #[test]
    fn each_dialect_has_its_own_list() {
        let numbers = |dialect| ["zh_CN", "ar_EG", "pl_PL", "sv_SE"].map(|locale| language_number(locale, dialect));
        assert_eq!(numbers(Dialect::V2), [1, 12, 0, 0]);
        assert_eq!(numbers(Dialect::V3), [1, 12, 14, 0]);
    }
}
