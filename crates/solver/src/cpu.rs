//! Runs a search with the newest instructions that the processor has.

/// Calls `search`, compiled a second time for AVX2 if `wanted` and the processor has it.
///
/// Only inlined code is compiled again, which is why the hot path is always inlined. In WebAssembly
/// its larger parts stay apart instead: a browser optimises a function only for its next call, and
/// takes long over a large one. The state is passed, not captured, so that the compiler knows that
/// nothing else points to it.
#[inline(never)]
pub(crate) fn accelerated<S, M, T>(
    wanted: bool,
    state: &mut S,
    more: &mut M,
    search: impl FnOnce(&mut S, &mut M) -> T,
) -> T {
    #[cfg(target_arch = "x86_64")]
    if wanted
        && is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: the processor has just reported every feature that the function enables.
        #[allow(unsafe_code)]
        return unsafe { with_avx2(state, more, search) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = wanted;
    search(state, more)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_avx2<S, M, T>(state: &mut S, more: &mut M, search: impl FnOnce(&mut S, &mut M) -> T) -> T {
    search(state, more)
}

/// Starts fetching a value from memory, so that it is at hand a little later.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it needs only SSE, which every x86-64 processor has.
    #[allow(unsafe_code)]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}
