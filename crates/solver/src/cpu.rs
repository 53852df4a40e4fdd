//! Runs a search with the newest instructions that the processor has.

/// Calls `search`, compiled a second time for AVX2 if `wanted` and the processor has it.
///
/// Only inlined code is compiled again, which is why the hot path is always inlined. In WebAssembly
/// its larger parts stay apart instead: a browser optimises a function only for its next call, and
/// takes long over a large one.
#[inline(never)]
pub(crate) fn accelerated<T>(wanted: bool, search: impl FnOnce() -> T) -> T {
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
        return unsafe { with_avx2(search) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = wanted;
    search()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_avx2<T>(search: impl FnOnce() -> T) -> T {
    search()
}
