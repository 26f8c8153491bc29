//! Buttons.

use super::{dress, label_of, slice};
use crate::api::{Label, Rect, Result};
use crate::ui_controls::UiButton;

control! {
    /// A picture with a title, to be clicked. With no picture for a state, it grows when pressed and turns grey when
    /// disabled.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run_in("tests/conformance/assets", |stage| {
    /// let play = widgets::Button::load("ui/button.png")?.at((240.0, 160.0)).added_to(stage);
    /// play.set_picture(widgets::ButtonState::Pressed, "ui/button_down.png")?;
    /// play.set_title("Play", "fonts/DejaVuSans.ttf", 20.0);
    /// play.on_click(|play| play.set_enabled(false));
    /// stage.tap((240.0, 160.0));
    /// assert!(!play.is_enabled());
    /// # Ok(()) });
    /// ```
    Button(UiButton)
}

/// Which of a button's pictures is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonState {
    /// At rest. This one gives the button its size.
    Normal,
    /// Under a finger.
    Pressed,
    /// While it is not enabled.
    Disabled,
}

impl Button {
    /// A button with its normal picture.
    pub fn load(picture: &str) -> Result<Self> {
        let button = Self::create()?;
        button.set_picture(ButtonState::Normal, picture).map(|()| button)
    }

    /// A button that is just its title.
    pub fn titled(text: &str, font: &str, size: f32) -> Result<Self> {
        Self::create().inspect(|button| button.set_title(text, font, size))
    }

    /// Changes one of the pictures.
    pub fn set_picture(&self, state: ButtonState, picture: &str) -> Result<()> {
        dress::<UiButton>(self, &[(state as usize, picture)])
    }

    /// Changes the title and its font.
    pub fn set_title(&self, text: &str, font: &str, size: f32) {
        self.edit(|cx, widget, button| {
            button.title(cx, widget).set_font(cx, font.as_bytes(), size);
            button.set_title_text(cx, widget, text.as_bytes());
            button.update_size(cx, widget);
        });
    }

    /// The title's label, to colour or outline it.
    pub fn title(&self) -> Label {
        label_of(self.edit(|cx, widget, button| button.title(cx, widget)))
    }

    /// Cuts the pictures in nine, so that a size stretches this middle part and keeps the corners.
    pub fn set_stretched_center(&self, center: Rect) {
        slice::<UiButton>(self, 3, center);
    }

    /// Has it grow by this fraction under a finger, even if it has a pressed picture.
    pub fn set_zoom(&self, growth: f32) {
        self.edit(|_, _, button| (button.zoom.set(growth), button.pressed_action.set(true)));
    }
}
