//! The random numbers that the engine shares with the game.

/// The next of the C library's sequence, which a game seeds with `srand`, as a fraction from 0 to 1.
pub fn c_random() -> f32 {
    // SAFETY: It takes no arguments, and the C library locks its own state.
    unsafe { libc::rand() as f32 / libc::RAND_MAX as f32 }
}

/// The next of that sequence, from 0 to just under `bound`. It is 0 if the bound is not positive.
pub fn c_random_below(bound: i32) -> i32 {
    // SAFETY: As above.
    unsafe { libc::rand() }.checked_rem(bound.max(0)).unwrap_or(0)
}

pub fn seed_c_random(seed: u32) {
    // SAFETY: As above.
    unsafe { libc::srand(seed) }
}
