//! The bytes of a file or of standard input, mapped rather than copied when that is faster.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::ops::Deref;
use std::path::Path;

use memmap2::{Mmap, MmapOptions};

use crate::solvers::input::LONGEST_INPUT;

/// Below this, one `read` beats setting up a mapping and tearing it down.
const WORTH_MAPPING: u64 = 64 << 10;

/// An input that is too long is cut just past the limit, which is all that the reader needs to refuse it.
pub(crate) enum InputFile {
    Mapped(Mmap),
    Copied(Vec<u8>),
}

impl InputFile {
    pub fn open(path: &Path) -> io::Result<Self> {
        Self::of_file(File::open(path)?)
    }

    pub fn standard_input() -> io::Result<Self> {
        #[cfg(unix)]
        return Self::of_file(std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?.into());
        #[cfg(not(unix))]
        Self::of_stream(io::stdin().lock())
    }

    fn of_file(mut file: File) -> io::Result<Self> {
        let metadata = file.metadata()?;
        if metadata.is_file() && metadata.len() >= WORTH_MAPPING {
            // A shell script may have read the first lines of standard input already.
            let start = file.stream_position()?;
            let length = metadata.len().saturating_sub(start).min(LONGEST_INPUT as u64 + 1) as usize;
            let mut options = MmapOptions::new();
            options.offset(start).len(length);
            if length <= LONGEST_INPUT {
                options.populate();
            }
            // SAFETY: the mapping is only read. It is sound as long as no other process rewrites the file
            // during the moment that we work on it, the condition that every tool which maps its input
            // accepts; no unchecked access in this crate depends on bytes read from it twice.
            if let Ok(mapped) = unsafe { options.map(&file) } {
                return Ok(Self::Mapped(mapped));
            }
        }
        Self::of_stream(file)
    }

    fn of_stream(stream: impl Read) -> io::Result<Self> {
        let (mut stream, mut bytes) = (stream.take(LONGEST_INPUT as u64 + 1), Vec::new());
        // Growing by a quarter, not by doubling, keeps the address space close to the input's length.
        loop {
            let room = (bytes.len() / 4).max(WORTH_MAPPING as usize);
            bytes.try_reserve_exact(room)?;
            if stream.by_ref().take(room as u64).read_to_end(&mut bytes)? < room {
                bytes.shrink_to_fit();
                return Ok(Self::Copied(bytes));
            }
        }
    }
}

impl Deref for InputFile {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Mapped(bytes) => bytes,
            Self::Copied(bytes) => bytes,
        }
    }
}
