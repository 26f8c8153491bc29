//! Studio 1's UI animations.

use std::fmt;
use std::rc::Rc;

use crate::api::callback::Callback;
use crate::api::{Error, Result, enter};
use crate::host::{Counted, Retained};
use crate::studio_loader::{UiAnimation, UiAnimations};
use crate::timeline::Cue;

/// One of the animations in a JSON layout. It moves the widgets that had last been made of the file when it was found.
#[derive(Clone)]
pub struct LayoutAnimation(Retained<UiAnimation>);

impl LayoutAnimation {
    /// Finds one in a file that [`load_layout`](super::load_layout) has read.
    pub fn named(file: &str, name: &str) -> Result<Self> {
        let found = enter(|cx| Some(cx.state::<UiAnimations>().find(file.as_bytes(), name.as_bytes())?.retain()));
        found
            .map(Self)
            .ok_or_else(|| Error::Invalid(format!("no loaded layout {file} has an animation named \"{name}\"")))
    }

    /// Plays it from its start.
    pub fn play(&self) {
        enter(|cx| self.0.play(cx));
    }

    /// Leaves the widgets where they are.
    pub fn stop(&self) {
        enter(|cx| self.0.stop(cx));
    }

    /// Whether it has been started, and has neither ended nor been stopped.
    pub fn is_playing(&self) -> bool {
        self.0.playing.get()
    }

    /// Whether it starts again at its end, which the file sets at first.
    pub fn set_looping(&self, looping: bool) {
        self.0.looping.set(looping);
    }

    /// In seconds.
    pub fn duration(&self) -> f32 {
        self.0.total_seconds.get()
    }

    /// Calls the closure each time that it ends, in place of any earlier closure.
    pub fn on_end(&self, ended: impl FnMut() + 'static) {
        let callback = Callback::new(ended);
        let cue: Cue = Rc::new(move |cx| _ = callback.call(cx, |ended| ended()));
        enter(|_| drop(self.0.engine.on_end.replace(Some(cue))));
    }
}

impl fmt::Debug for LayoutAnimation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("LayoutAnimation").field(&self.0.engine.name.borrow()).finish()
    }
}
