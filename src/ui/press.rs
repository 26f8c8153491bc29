//! Whether a widget looks normal, pressed or disabled.

use super::Widget;
use crate::host::Cx;

// The values of `BrightStyle`.
pub(super) const NO_STYLE: i32 = -1;
const NORMAL: i32 = 0;
const HIGHLIGHT: i32 = 1;

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PressState {
    Normal,
    Pressed,
    Disabled,
}

impl Widget<'_> {
    pub fn set_enabled(self, cx: &mut Cx, enabled: bool) {
        self.enabled.set(enabled);
        self.set_bright(cx, enabled);
    }

    /// Tells the kind even if nothing has changed.
    pub fn set_bright(self, cx: &mut Cx, bright: bool) {
        self.bright.set(bright);
        if bright {
            self.bright_style.set(NO_STYLE);
        }
        self.show_style(cx, NORMAL);
    }

    pub fn set_highlighted(self, cx: &mut Cx, highlighted: bool) {
        if self.highlighted.replace(highlighted) != highlighted {
            self.show_style(cx, if highlighted { HIGHLIGHT } else { NORMAL });
        }
    }

    fn show_style(self, cx: &mut Cx, style: i32) {
        if self.bright.get() {
            self.set_bright_style(cx, style);
        } else {
            self.virtuals().press_state_changed(cx, PressState::Disabled);
        }
    }

    pub fn set_bright_style(self, cx: &mut Cx, style: i32) {
        match (self.bright_style.replace(style) != style, style) {
            (true, NORMAL) => self.virtuals().press_state_changed(cx, PressState::Normal),
            (true, HIGHLIGHT) => self.virtuals().press_state_changed(cx, PressState::Pressed),
            _ => {}
        }
    }
}
