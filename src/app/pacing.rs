//! When each frame is due. Deadlines are absolute, so a sleep that runs over does not slow the rate.

use std::time::{Duration, Instant};

/// A delay up to this long is made up by the following frames. A longer one, such as loading a level, is forgiven.
const MAX_BACKLOG: Duration = Duration::from_millis(250);

/// In seconds. A game that asks for longer still sees its input and its window's close button now and then.
const MAX_INTERVAL: f64 = 60.0;

pub struct Pacer {
    interval: Duration,
    /// When the frame that has just run was due.
    due: Option<Instant>,
}

impl Default for Pacer {
    fn default() -> Self {
        Self { interval: Duration::from_secs(1) / 60, due: None }
    }
}

impl Pacer {
    /// Zero or less means that no frame waits.
    pub fn set_interval(&mut self, seconds: f64) {
        self.interval = Duration::try_from_secs_f64(seconds.clamp(0.0, MAX_INTERVAL)).unwrap_or_default();
    }

    pub fn interval(&self) -> Duration {
        self.interval
    }

    /// How long to wait for the next frame, when one has just ended.
    pub fn wait_after_frame(&mut self, now: Instant) -> Duration {
        let next = self.due.unwrap_or(now) + self.interval;
        self.due = Some(if now > next + MAX_BACKLOG { now } else { next });
        next.saturating_duration_since(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// When each frame starts, in milliseconds, if frames cost these and every sleep runs a millisecond over.
    fn starts(interval: f64, costs: impl IntoIterator<Item = u64>) -> Vec<u128> {
        let mut pacer = Pacer::default();
        pacer.set_interval(interval);
        let origin = Instant::now();
        let mut now = origin;
        let frame = |cost| {
            let start = now - origin;
            now += Duration::from_millis(cost);
            let wait = pacer.wait_after_frame(now);
            now += wait + Duration::from_millis(u64::from(!wait.is_zero()));
            start.as_millis()
        };
        costs.into_iter().map(frame).collect()
    }

    #[test]
    fn ten_seconds_hold_600_frames() {
        let starts = starts(f64::from(1.0f32 / 60.0), (0..700).map(|frame| frame * 7 % 23));
        assert_eq!(starts.iter().filter(|&&start| start < 10_000).count(), 600);
    }

    #[test]
    fn a_short_delay_is_made_up_and_a_long_one_is_not() {
        assert_eq!(starts(0.02, [0, 50, 0, 0, 0]), [0, 21, 71, 71, 81]);
        assert_eq!(starts(0.02, [0, 500, 0, 0, 0]), [0, 21, 521, 542, 562]);
    }

    #[test]
    fn a_senseless_interval_does_not_wait() {
        for interval in [0.0, -1.0, f64::NAN] {
            assert_eq!(starts(interval, [2, 2, 2]), [0, 2, 4]);
        }
    }
}
