//! The clocks and the entropy that a game reads while it is recorded or replayed. Time moves with the frames.
//!
//! Only the engine's thread has them. Other threads do not keep in step with the frames anyway.

use std::cell::Cell;
use std::time::Duration;

/// Each reading is this much later than the last, so that a game that waits in a loop gets out of it.
const TICK: Duration = Duration::from_micros(1);

#[derive(Clone, Copy)]
struct Clock {
    start: Duration,
    at_frame: Duration,
    elapsed: Duration,
    entropy: u64,
}

thread_local!(static CLOCK: Cell<Option<Clock>> = const { Cell::new(None) });

#[repr(u32)]
#[derive(Clone, Copy)]
pub enum ClockOrigin {
    Year1970,
    StartOfPlay,
}

fn change<R>(step: impl FnOnce(&mut Clock) -> R) -> Option<R> {
    let mut clock = CLOCK.get()?;
    let result = step(&mut clock);
    CLOCK.set(Some(clock));
    Some(result)
}

pub(super) fn start(start: Duration, seed: u64) {
    CLOCK.set(Some(Clock { start, at_frame: Duration::ZERO, elapsed: Duration::ZERO, entropy: seed }));
}

/// Forgets the ticks, unless they have outrun the frames, so that a build that reads the clock more often still agrees.
pub(super) fn advance(step: f32) {
    change(|clock| {
        clock.at_frame = clock.at_frame.saturating_add(Duration::try_from_secs_f32(step).unwrap_or_default());
        clock.at_frame = clock.at_frame.max(clock.elapsed);
        clock.elapsed = clock.at_frame;
    });
}

pub fn read(origin: ClockOrigin) -> Option<Duration> {
    change(|clock| {
        clock.elapsed = clock.elapsed.saturating_add(TICK);
        match origin {
            ClockOrigin::Year1970 => clock.start.saturating_add(clock.elapsed),
            ClockOrigin::StartOfPlay => clock.elapsed,
        }
    })
}

/// What stands in for `std::random_device`. Recordings depend on this sequence, which is SplitMix64's upper half.
pub fn entropy() -> Option<u32> {
    change(|clock| {
        clock.entropy = clock.entropy.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mix = |bits: u64, shift: u32, factor: u64| (bits ^ bits >> shift).wrapping_mul(factor);
        let bits = mix(mix(clock.entropy, 30, 0xbf58_476d_1ce4_e5b9), 27, 0x94d0_49bb_1331_11eb);
        (mix(bits, 31, 1) >> 32) as u32
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_follows_the_frames_and_never_goes_back() {
        assert_eq!(read(ClockOrigin::Year1970), None);
        start(Duration::from_secs(100), 0);
        assert_eq!([(); 2].map(|()| read(ClockOrigin::StartOfPlay).unwrap().as_micros()), [1, 2]);
        advance(0.5);
        assert_eq!(read(ClockOrigin::Year1970).unwrap().as_micros(), 100_500_001);
        advance(0.0);
        assert_eq!(read(ClockOrigin::StartOfPlay).unwrap().as_micros(), 500_002);
    }

    #[test]
    fn the_entropy_of_a_seed_never_changes() {
        start(Duration::ZERO, 0);
        assert_eq!([entropy(), entropy()], [Some(0xe220_a839), Some(0x6e78_9e6a)]);
    }
}
