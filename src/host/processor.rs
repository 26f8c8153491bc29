//! What the processor offers to a hot loop.

const CACHE_LINE: usize = 64;

/// Starts loading memory that a loop will soon reach. It is only a hint, so the address may be stale.
#[inline(always)]
pub fn prefetch(address: usize, bytes: usize) {
    (0..bytes).step_by(CACHE_LINE).for_each(|offset| prefetch_line(address.wrapping_add(offset)));
    if bytes % CACHE_LINE != 1 {
        prefetch_line(address.wrapping_add(bytes - 1));
    }
}

#[inline(always)]
fn prefetch_line(_address: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: A prefetch may name any address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch(std::ptr::without_provenance(_address), _MM_HINT_T0);
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: A prefetch may name any address.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) _address, options(nostack, readonly, preserves_flags));
    }
}

/// Runs a copy of `work`, and of all that is inlined into it, that was compiled for AVX2, if the processor has that.
/// No multiply is fused with an add, so the results are the same bit for bit.
#[inline(always)]
pub fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        if is_x86_feature_detected!("avx2") {
            // SAFETY: The processor has it.
            return unsafe { with_avx2(work) };
        }
    }
    #[inline(never)]
    fn baseline<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
    baseline(work)
}
