//! Keys by their place on a US keyboard, as the original reads them: WASD is the same cluster in every layout.

use winit::keyboard::{self, PhysicalKey};

use crate::event::KeyCode;

pub fn key_code(key: PhysicalKey) -> KeyCode {
    macro_rules! translate {
        ($($same:ident,)* ; $($theirs:ident => $ours:ident,)*) => {
            match key {
                $(PhysicalKey::Code(keyboard::KeyCode::$same) => KeyCode::$same,)*
                $(PhysicalKey::Code(keyboard::KeyCode::$theirs) => KeyCode::$ours,)*
                _ => KeyCode::None,
            }
        };
    }
    translate! {
        Space, Comma, Minus, Period, Slash, Semicolon, Equal, Escape, Enter, Tab, Backspace, Insert, Delete, Home,
        End, CapsLock, ScrollLock, NumLock, Pause, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, Digit0, Digit1,
        Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
        ;
        KeyA => A, KeyB => B, KeyC => C, KeyD => D, KeyE => E, KeyF => F, KeyG => G, KeyH => H, KeyI => I, KeyJ => J,
        KeyK => K, KeyL => L, KeyM => M, KeyN => N, KeyO => O, KeyP => P, KeyQ => Q, KeyR => R, KeyS => S, KeyT => T,
        KeyU => U, KeyV => V, KeyW => W, KeyX => X, KeyY => Y, KeyZ => Z,

        Quote => Apostrophe, BracketLeft => LeftBracket, BracketRight => RightBracket, Backslash => BackSlash,
        Backquote => Grave, IntlBackslash => Grave, ArrowLeft => LeftArrow, ArrowRight => RightArrow,
        ArrowUp => UpArrow, ArrowDown => DownArrow, PageUp => PgUp, PageDown => PgDown, PrintScreen => Print,
        ContextMenu => Menu, ShiftLeft => Shift, ShiftRight => RightShift, ControlLeft => Ctrl,
        ControlRight => RightCtrl, AltLeft => Alt, AltRight => RightAlt, SuperLeft => Hyper, SuperRight => Hyper,

        Numpad0 => Digit0, Numpad1 => Digit1, Numpad2 => Digit2, Numpad3 => Digit3, Numpad4 => Digit4,
        Numpad5 => Digit5, Numpad6 => Digit6, Numpad7 => Digit7, Numpad8 => Digit8, Numpad9 => Digit9,
        NumpadDecimal => Period, NumpadEqual => Equal, NumpadDivide => KpDivide, NumpadMultiply => KpMultiply,
        NumpadSubtract => KpMinus, NumpadAdd => KpPlus, NumpadEnter => KpEnter,
    }
}
