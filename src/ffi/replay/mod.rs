//! The clocks and the entropy of a play that is recorded or replayed. Any thread may call.

use crate::replay::clock::{self, ClockOrigin};

/// False if the real clock is to be read.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_replay_clock(origin: ClockOrigin, microseconds: &mut i64) -> bool {
    clock::read(origin).map(|time| *microseconds = time.as_micros() as i64).is_some()
}

/// False if the real source is to be read.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_replay_entropy(bits: &mut u32) -> bool {
    clock::entropy().map(|next| *bits = next).is_some()
}
