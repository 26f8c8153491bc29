//! Where a frame's time goes.

use std::mem;
use std::time::Instant;

use crate::app::settings;
use crate::host::{Cx, engine_state};

/// The weight of the newest frame in the figures.
const SMOOTHING: f32 = 0.1;

#[derive(Clone, Copy, Debug)]
pub enum Phase {
    /// Input, the inspector itself, and waiting for the next frame.
    Other,
    Update,
    Visit,
    Render,
    Present,
}

#[derive(Default)]
pub(super) struct Laps {
    last: Option<Instant>,
    this_frame: [f32; 5],
    /// In seconds, by phase.
    pub smoothed: [f32; 5],
}
engine_state!(Laps);

/// Says that the time since the last lap went to this phase.
#[inline]
pub fn lap(cx: &mut Cx, phase: Phase) {
    if settings().inspect {
        cx.state::<Laps>().add(phase, Instant::now());
    }
}

impl Laps {
    fn add(&mut self, phase: Phase, now: Instant) {
        self.this_frame[phase as usize] += self.last.replace(now).map_or(0.0, |last| (now - last).as_secs_f32());
        if matches!(phase, Phase::Present) {
            for (smoothed, newest) in self.smoothed.iter_mut().zip(mem::take(&mut self.this_frame)) {
                *smoothed += (newest - *smoothed) * SMOOTHING;
            }
        }
    }
}
