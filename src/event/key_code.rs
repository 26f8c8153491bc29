//! The keys of a keyboard, numbered as `EventKeyboard::KeyCode` numbers them.

macro_rules! key_codes {
    ($($name:ident,)*) => {
        /// A key of the keyboard, by 3.x's name for it.
        #[allow(missing_docs, reason = "the names say it")]
        #[repr(i32)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum KeyCode {
            $($name,)*
        }

        const ALL: &[KeyCode] = &[$(KeyCode::$name,)*];
    };
}

key_codes! {
    None, Pause, ScrollLock, Print, Sysreq, Break, Escape, Backspace, Tab, BackTab, Return, CapsLock, Shift,
    RightShift, Ctrl, RightCtrl, Alt, RightAlt, Menu, Hyper, Insert, Home, PgUp, Delete, End, PgDown, LeftArrow,
    RightArrow, UpArrow, DownArrow, NumLock, KpPlus, KpMinus, KpMultiply, KpDivide, KpEnter, KpHome, KpUp, KpPgUp,
    KpLeft, KpFive, KpRight, KpEnd, KpDown, KpPgDown, KpInsert, KpDelete, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10,
    F11, F12, Space, Exclam, Quote, Number, Dollar, Percent, Circumflex, Ampersand, Apostrophe, LeftParenthesis,
    RightParenthesis, Asterisk, Plus, Comma, Minus, Period, Slash, Digit0, Digit1, Digit2, Digit3, Digit4, Digit5,
    Digit6, Digit7, Digit8, Digit9, Colon, Semicolon, LessThan, Equal, GreaterThan, Question, At, CapitalA, CapitalB,
    CapitalC, CapitalD, CapitalE, CapitalF, CapitalG, CapitalH, CapitalI, CapitalJ, CapitalK, CapitalL, CapitalM,
    CapitalN, CapitalO, CapitalP, CapitalQ, CapitalR, CapitalS, CapitalT, CapitalU, CapitalV, CapitalW, CapitalX,
    CapitalY, CapitalZ, LeftBracket, BackSlash, RightBracket, Underscore, Grave, A, B, C, D, E, F, G, H, I, J, K, L,
    M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, LeftBrace, Bar, RightBrace, Tilde, Euro, Pound, Yen, MiddleDot, Search,
    DpadLeft, DpadRight, DpadUp, DpadDown, DpadCenter, Enter, Play,
}

impl KeyCode {
    pub(crate) fn named(name: &str) -> Option<Self> {
        ALL.iter().copied().find(|key| format!("{key:?}").eq_ignore_ascii_case(name))
    }

    /// A number that names no key gives [`KeyCode::None`].
    pub(crate) fn from_number(number: i32) -> Self {
        usize::try_from(number).ok().and_then(|index| ALL.get(index)).copied().unwrap_or(Self::None)
    }
}

#[cfg(test)]
mod tests {
    use super::KeyCode;

    #[test]
    fn numbers_are_those_that_games_have_saved() {
        let keys = [KeyCode::Escape, KeyCode::LeftArrow, KeyCode::Space, KeyCode::A, KeyCode::Enter];
        assert_eq!([6, 26, 59, 124, 164].map(KeyCode::from_number), keys);
        assert_eq!([-1, 1000].map(KeyCode::from_number), [KeyCode::None; 2]);
    }
}
