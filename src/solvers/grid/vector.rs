//! Looking at 64 cells at once, with whichever vector instructions this processor has.

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x64};

/// The best back end that this processor offers.
pub(crate) fn level() -> Level {
    #[cfg(test)]
    if let Some(level) = forced::LEVEL.get() {
        return level;
    }
    Level::new()
}

/// 64 bytes of a map's text.
#[derive(Clone, Copy)]
pub(crate) struct Block<S: Simd>(u8x64<S>);

impl<S: Simd> Block<S> {
    /// The bytes from `offset` on, with `filler` standing for those past the end.
    #[inline(always)]
    pub fn load(simd: S, text: &[u8], offset: usize, filler: u8) -> Self {
        // The processor reads ahead by itself, but stops at the end of each page of a mapped file.
        prefetch(text, offset + 4096);
        match text.get(offset..offset + 64) {
            Some(bytes) => Self(u8x64::from_slice(simd, bytes)),
            None => Self(u8x64::from_slice(simd, &last_bytes(text, offset, filler))),
        }
    }

    /// Bit `i` is set where byte `i` is `symbol`.
    #[inline(always)]
    pub fn equal_to(self, symbol: u8) -> u64 {
        self.0.simd_eq(symbol).to_bitmask()
    }

    /// Bit `i` is set where the two blocks differ in byte `i`.
    #[inline(always)]
    pub fn unlike(self, other: Self) -> u64 {
        !self.0.simd_eq(other.0).to_bitmask()
    }
}

/// Asks for the value at `index` to be brought into the cache. It may lie outside `values`.
#[inline(always)]
pub(crate) fn prefetch<T>(values: &[T], index: usize) {
    let _address = values.as_ptr().wrapping_add(index);
    // SAFETY: SSE is part of x86-64, and a prefetch of any address reads nothing and cannot fault.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch(_address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
}

#[cold]
fn last_bytes(text: &[u8], offset: usize, filler: u8) -> [u8; 64] {
    let (rest, mut bytes) = (text.get(offset..).unwrap_or_default(), [filler; 64]);
    bytes[..rest.len()].copy_from_slice(rest);
    bytes
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

#[cfg(test)]
pub(crate) mod forced {
    use std::cell::Cell;

    use super::*;

    thread_local!(pub(super) static LEVEL: Cell<Option<Level>> = const { Cell::new(None) });

    /// Runs `test` once on each back end that this processor can run.
    pub fn on_every_back_end(mut test: impl FnMut(Level)) {
        let best = Level::new();
        let levels = [
            Some(Level::fallback()),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            best.as_sse2().map(Level::Sse2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            best.as_sse4_2().map(Level::Sse4_2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            best.as_avx2().map(Level::Avx2),
            Some(best),
        ];
        for level in levels.into_iter().flatten() {
            LEVEL.set(Some(level));
            test(level);
        }
        LEVEL.set(None);
    }
}
