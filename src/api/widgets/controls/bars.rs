//! Bars that show a fraction.

use super::{dress, listen, slice};
use crate::api::{Rect, Result};
use crate::ui_controls::{UiLoadingBar, UiSlider};

control! {
    /// Shows so much of a picture, from one end.
    LoadingBar(UiLoadingBar)
}

impl LoadingBar {
    /// It starts full.
    pub fn load(picture: &str) -> Result<Self> {
        let bar = Self::create()?;
        dress::<UiLoadingBar>(&bar, &[(0, picture)]).map(|()| bar)
    }

    /// From 0 to 100.
    pub fn percent(&self) -> f32 {
        self.edit(|_, _, bar| bar.percent.get())
    }

    /// A value out of range is brought into it.
    pub fn set_percent(&self, percent: f32) {
        self.edit(|cx, widget, bar| bar.set_percent(cx, widget, percent));
    }

    /// Has it grow from the right, mirrored, or from the left again.
    pub fn set_from_right(&self, from_right: bool) {
        self.edit(|cx, widget, bar| bar.set_from_right(cx, widget, from_right));
    }

    /// Has this middle part of the picture stretch, in place of cutting the picture short.
    pub fn set_stretched_center(&self, center: Rect) {
        slice::<UiLoadingBar>(self, 1, center);
    }
}

control! {
    /// A ball that is dragged along a track, to choose a whole number from zero up.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run_in("tests/conformance/assets", |stage| {
    /// let volume = widgets::Slider::load("ui/track.png", "ui/fill.png", "ui/knob.png")?.at((100.0, 50.0)).added_to(stage);
    /// let meter = widgets::LoadingBar::load("ui/fill.png")?.added_to(stage);
    /// let shown = meter.clone();
    /// volume.on_slide(move |volume, _| shown.set_percent(volume.value() as f32));
    /// stage.step();
    /// stage.swipe((30.0, 50.0), (141.0, 50.0));
    /// assert_eq!(meter.percent(), 75.0);
    /// # Ok(()) });
    /// ```
    Slider(UiSlider)
}

/// What a finger has done to a slider.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SliderEvent {
    /// It has given it another value.
    Changed,
    /// It has gone down on it.
    Grabbed,
    /// It has lifted.
    Released,
    /// The system has taken it away.
    Cancelled,
}

impl Slider {
    /// The fill covers the track up to the ball. The value starts at 0, and goes up to 100.
    pub fn load(track: &str, fill: &str, ball: &str) -> Result<Self> {
        let (slider, pictures) =
            (Self::create()?, [(UiSlider::TRACK, track), (UiSlider::FILL, fill), (UiSlider::BALL, ball)]);
        dress::<UiSlider>(&slider, &pictures).map(|()| slider)
    }

    /// The ball under a finger. Without this, it grows.
    pub fn set_pressed_ball(&self, picture: &str) -> Result<()> {
        dress::<UiSlider>(self, &[(UiSlider::PRESSED_BALL, picture)])
    }

    /// Where the ball is.
    pub fn value(&self) -> i32 {
        self.edit(|_, _, slider| slider.value.get())
    }

    /// Moves the ball, without calling any closure. A value out of range is brought into it.
    pub fn set_value(&self, value: i32) {
        self.edit(|cx, widget, slider| slider.set_value(cx, widget, value, false));
    }

    /// The value at the right end.
    pub fn set_maximum(&self, maximum: i32) {
        self.edit(|cx, widget, slider| {
            slider.maximum.set(maximum);
            slider.set_value(cx, widget, slider.value.get(), false);
            slider.show_value(cx, widget);
        });
    }

    /// Cuts the track and the fill in nine, so that a size stretches this middle part and keeps the ends.
    pub fn set_stretched_center(&self, center: Rect) {
        slice::<UiSlider>(self, 2, center);
    }

    /// Calls the closure for all that a finger does to it.
    pub fn on_slide(&self, mut slid: impl FnMut(&Self, SliderEvent) + 'static) {
        use SliderEvent::*;
        listen(self, move |slider, code| {
            _ = [Changed, Grabbed, Released, Cancelled].get(code as usize).map(|event| slid(slider, *event))
        });
    }
}
