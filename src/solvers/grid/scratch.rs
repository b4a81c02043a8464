//! Zeroed working memory for the fast solvers.
//!
//! A solver that runs for two milliseconds can spend as long again taking a page fault every 4 KiB.
//! Large buffers therefore ask the system for huge pages: one fault every 2 MiB.

use bytemuck::Pod;
use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

pub(crate) enum Scratch {
    Small(Vec<u64>),
    Large(MmapMut),
}

impl Scratch {
    pub fn zeroed(bytes: usize) -> Self {
        // Below this, clearing a huge page costs more than the faults that it saves.
        if bytes >= HUGE_PAGE / 8
            && let Ok(pages) = MmapMut::map_anon(bytes.next_multiple_of(HUGE_PAGE))
        {
            #[cfg(target_os = "linux")]
            pages.advise(memmap2::Advice::HugePage).ok();
            return Self::Large(pages);
        }
        Self::Small(vec![0; bytes.div_ceil(8)])
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Small(words) => bytemuck::cast_slice(words),
            Self::Large(pages) => pages,
        }
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        match self {
            Self::Small(words) => bytemuck::cast_slice_mut(words),
            Self::Large(pages) => pages,
        }
    }
}

/// Cuts `count` values off the front of `bytes`, keeping the rest aligned.
pub(crate) fn carve<'a, T: Pod>(bytes: &mut &'a mut [u8], count: usize) -> &'a mut [T] {
    let (front, rest) = std::mem::take(bytes).split_at_mut(room_for::<T>(count));
    *bytes = rest;
    bytemuck::cast_slice_mut(&mut front[..count * size_of::<T>()])
}

/// The bytes that [`carve`] takes for `count` values.
pub(crate) fn room_for<T>(count: usize) -> usize {
    (count * size_of::<T>()).next_multiple_of(8)
}
