//! The actions that swell or calm another's waves.

use std::cell::Cell;

use super::{Action, Behavior, Playback};
use crate::host::{Cx, Slot};
use crate::node::Node;

#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Swell {
    #[default]
    Accel,
    Deccel,
    AccelDeccel,
}

#[repr(C)]
#[derive(Default)]
pub struct AmplitudeAction {
    pub inner: Slot<Action>,
    pub power: Cell<f32>,
    pub swell: Cell<Swell>,
}

impl Behavior for AmplitudeAction {
    fn prepare(&self, cx: &mut Cx, target: &Node) {
        self.inner.get().inspect(|inner| inner.start(cx, Some(target)));
    }

    fn apply(&self, cx: &mut Cx, _: &Node, time: f32) {
        let Some(inner) = self.inner.get() else { return };
        let share = match self.swell.get() {
            Swell::Accel => time,
            Swell::Deccel => 1.0 - time,
            Swell::AccelDeccel => 1.0 - (2.0 * time - 1.0).abs(),
        };
        inner.behavior().set_amplitude_rate(share.max(0.0).powf(self.power.get()));
        inner.update(cx, time);
    }

    fn fill(&self, cx: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        copy.power.set(self.power.get());
        copy.swell.set(self.swell.get());
        copy.inner.replace(Some(playback.replicate(cx, &self.inner)?));
        Some(())
    }
}
