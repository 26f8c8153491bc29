//! Room for walks of a tree that is deeper than the thread's stack.

/// What a game's callback at the bottom of a walk can count on.
const RESERVE: usize = 256 << 10;
const SEGMENT: usize = 8 << 20;

/// Goes on in a new segment when the stack is nearly used up. A C++ exception cannot leave such a segment.
#[inline]
pub fn deeper<R>(step: impl FnOnce() -> R) -> R {
    stacker::maybe_grow(RESERVE, SEGMENT, step)
}
