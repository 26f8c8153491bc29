//! A frame's time step, and what stops and slows the frames.

use std::time::Instant;

use super::Director;
use crate::host::Cx;
use crate::{app, replay};

/// A paused director draws four frames a second.
const PAUSED_INTERVAL: f64 = 0.25;

impl Director {
    /// From now on the host gives each frame's step.
    pub fn set_delta_time(&self, dt: f32) {
        self.delta_time.set(dt);
        self.engine.is_stepped_by_host.set(true);
    }

    /// Whether frames take as long as they really do, and not a step that the host, a setting or a recording gives.
    pub fn follows_wall_clock(&self) -> bool {
        !self.engine.is_stepped_by_host.get() && app::settings().fixed_dt.is_none() && !replay::is_active()
    }

    pub(super) fn measure_delta_time(&self, cx: &mut Cx) {
        let now = Instant::now();
        let measured = (now - self.engine.last_frame.replace(now)).as_secs_f32();
        let dt = match (self.next_delta_is_zero.replace(false), self.engine.is_stepped_by_host.get()) {
            (true, _) => 0.0,
            (false, true) => self.delta_time.get().max(0.0),
            (false, false) => measured,
        };
        self.delta_time.set(replay::step(cx, app::settings().fixed_dt.unwrap_or(dt)));
    }

    pub fn start_animation(&self, cx: &mut Cx) {
        self.engine.last_frame.set(Instant::now());
        self.stopped.set(false);
        (self.engine.class.set_pace)(cx, self, self.animation_interval.get());
        if !self.is_v2() {
            self.next_delta_is_zero.set(true);
        }
    }

    pub fn set_animation_interval(&self, cx: &mut Cx, seconds: f64) {
        self.animation_interval.set(seconds);
        if !self.stopped.get() {
            self.start_animation(cx);
        }
    }

    pub fn pause(&self, cx: &mut Cx) {
        if !self.paused.get() {
            self.engine.interval_before_pause.set(self.animation_interval.get());
            self.set_animation_interval(cx, PAUSED_INTERVAL);
            self.paused.set(true);
        }
    }

    /// The next step leaves out the pause, since setting the interval restarts the clock.
    pub fn resume(&self, cx: &mut Cx) {
        if self.paused.get() {
            self.set_animation_interval(cx, self.engine.interval_before_pause.get());
            self.paused.set(false);
            self.delta_time.set(0.0);
            self.next_delta_is_zero.set(self.next_delta_is_zero.get() || !self.is_v2());
        }
    }
}
