//! When one timer fires.
//!
//! 2.x fires at most once a frame, passes the time since the last call, and loses the overshoot. 3.x catches up, and
//! passes the interval. A callback may change its own timer, so each call is settled only after it returns.

use std::cell::Cell;

use crate::host::{Cx, Dialect};

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    /// Seconds between calls. Zero means every frame.
    pub interval: f32,
    /// How many calls follow the first.
    pub repeat: u32,
    /// If positive, the seconds before the first call.
    pub delay: f32,
}

impl Timing {
    pub const FOREVER: u32 = u32::MAX - 1;
}

/// The members of a `Timer` or `CCTimer` that keep time.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Timer {
    elapsed: f32,
    pub(super) interval: f32,
    delay: f32,
    repeat: u32,
    calls: u32,
    forever: bool,
    delayed: bool,
    pub(super) aborted: bool,
}

/// The elapsed time of a timer whose first frame, which does not count, is still to come.
const NOT_STARTED: f32 = -1.0;

/// A call that is due.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tick {
    pub dt: f32,
    ends_delay: bool,
}

/// All that a timer needs between calls. A list of these is far quicker to go through than the timers.
#[derive(Clone, Copy)]
pub(super) struct Nap {
    elapsed: f32,
    length: f32,
}

impl Nap {
    /// The timer keeps its own time. Nothing is less than this length.
    pub(super) const NONE: Self = Self { elapsed: 0.0, length: f32::NAN };

    /// Lets a frame pass, unless a call may be due in it.
    #[inline]
    pub fn lasts_through(&mut self, dt: f32) -> bool {
        let lasts = self.elapsed + dt < self.length;
        if lasts {
            self.elapsed += dt;
        }
        lasts
    }
}

#[derive(Debug, PartialEq)]
pub(super) enum AfterTick {
    Again(Tick),
    Wait,
    Expire,
}

impl Timer {
    pub fn new(Timing { interval, repeat, delay }: Timing) -> Self {
        let (forever, delayed) = (repeat == Timing::FOREVER, delay > 0.0);
        Self { elapsed: NOT_STARTED, interval, delay, repeat, calls: 0, forever, delayed, aborted: false }
    }

    pub fn restart(&mut self, timing: Timing) {
        *self = Self { aborted: self.aborted, ..Self::new(timing) };
    }

    /// In 3.x this is already so during the last call.
    pub fn is_exhausted(&self) -> bool {
        !self.forever && self.calls > self.repeat
    }

    /// Runs one frame of a timer that is in no scheduler, and says whether it has expired.
    pub fn run(
        timer: &Cell<Self>,
        cx: &mut Cx,
        dt: f32,
        dialect: Dialect,
        mut trigger: impl FnMut(&mut Cx, f32),
    ) -> bool {
        let mut state = timer.get();
        let mut next = state.advance(dt, dialect).map_or(AfterTick::Wait, AfterTick::Again);
        timer.set(state);
        while let AfterTick::Again(tick) = next {
            trigger(cx, tick.dt);
            state = timer.get();
            next = state.settle(tick, dialect);
            timer.set(state);
        }
        next == AfterTick::Expire
    }

    /// It keeps the time until [`Self::wake`].
    pub(super) fn nap(&self) -> Nap {
        let length = if self.delayed { self.delay } else { self.interval };
        // A timer that has restarted itself is below zero, and may yet pass through `NOT_STARTED`.
        if self.elapsed >= 0.0 && length > 0.0 { Nap { elapsed: self.elapsed, length } } else { Nap::NONE }
    }

    pub(super) fn wake(&mut self, nap: &mut Nap) {
        if !nap.length.is_nan() {
            self.elapsed = std::mem::replace(nap, Nap::NONE).elapsed;
        }
    }

    #[inline]
    pub(super) fn advance(&mut self, dt: f32, dialect: Dialect) -> Option<Tick> {
        if self.elapsed == NOT_STARTED {
            (self.elapsed, self.calls) = (0.0, 0);
            return None;
        }
        self.elapsed += dt;
        let ends_delay = self.delayed;
        let wait = if ends_delay { self.delay } else { self.interval };
        match dialect {
            Dialect::V2 => (self.elapsed >= wait).then_some(Tick { dt: self.elapsed, ends_delay }),
            Dialect::V3 if ends_delay => (self.elapsed >= wait).then(|| self.count(Tick { dt: wait, ends_delay })),
            Dialect::V3 => self.tick_after(self.period()),
        }
    }

    #[inline]
    pub(super) fn settle(&mut self, tick: Tick, dialect: Dialect) -> AfterTick {
        let before = self.elapsed;
        if tick.ends_delay {
            (self.elapsed, self.delayed) = (before - self.delay, false);
        } else {
            self.elapsed = if dialect == Dialect::V2 { 0.0 } else { before - tick.dt };
        }
        let again = match dialect {
            Dialect::V2 => {
                self.count(tick);
                None
            }
            Dialect::V3 if tick.ends_delay => Some(self.period()),
            // An interval too small to change the sum would never catch up.
            Dialect::V3 => (self.elapsed > 0.0 && self.elapsed < before).then_some(tick.dt),
        };
        if self.is_exhausted() {
            return AfterTick::Expire;
        }
        again.and_then(|period| self.tick_after(period)).map_or(AfterTick::Wait, AfterTick::Again)
    }

    fn period(&self) -> f32 {
        if self.interval > 0.0 { self.interval } else { self.elapsed }
    }

    fn tick_after(&mut self, period: f32) -> Option<Tick> {
        (self.elapsed >= period && !self.aborted).then(|| self.count(Tick { dt: period, ends_delay: false }))
    }

    fn count(&mut self, tick: Tick) -> Tick {
        self.calls = self.calls.wrapping_add(1);
        tick
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::enter;

    /// The frame and argument of each call, up to the timer's expiry.
    fn calls(dialect: Dialect, timing: Timing, steps: &[f32]) -> Vec<(usize, f32)> {
        let timer = Cell::new(Timer::new(timing));
        let mut calls = Vec::new();
        for (frame, &step) in steps.iter().enumerate() {
            if enter(|cx| Timer::run(&timer, cx, step, dialect, |_, dt| calls.push((frame, dt)))) {
                break;
            }
        }
        calls
    }

    const EACH_HALF_SECOND: Timing = Timing { interval: 0.5, repeat: Timing::FOREVER, delay: 0.0 };

    #[test]
    fn v3_catches_up_and_keeps_the_remainder() {
        assert_eq!(calls(Dialect::V3, EACH_HALF_SECOND, &[9.0, 1.25, 0.25]), [(1, 0.5), (1, 0.5), (2, 0.5)]);
    }

    #[test]
    fn v2_fires_once_and_loses_the_remainder() {
        assert_eq!(calls(Dialect::V2, EACH_HALF_SECOND, &[9.0, 1.25, 0.25, 0.25]), [(1, 1.25), (3, 0.5)]);
    }

    #[test]
    fn the_delayed_call_counts_as_the_first() {
        let timing = Timing { interval: 0.5, repeat: 1, delay: 1.0 };
        assert_eq!(calls(Dialect::V3, timing, &[0.75; 9]), [(2, 1.0), (2, 0.5)]);
        assert_eq!(calls(Dialect::V2, timing, &[0.75; 9]), [(2, 1.5), (3, 1.25)]);
    }

    #[test]
    fn an_endless_step_does_not_hang() {
        assert_eq!(calls(Dialect::V3, EACH_HALF_SECOND, &[0.0, f32::INFINITY]), [(1, 0.5)]);
    }
}
