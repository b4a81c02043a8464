//! The bytes of a file or of standard input, mapped rather than copied when that is faster.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::ops::Deref;
use std::path::Path;

use memmap2::{Mmap, MmapOptions};

use crate::solvers::input::LONGEST_INPUT;
use crate::text::{Lang, printable};

/// Below this, one `read` beats setting up a mapping and tearing it down.
const WORTH_MAPPING: u64 = 64 << 10;

/// An input that is too long is cut just past the limit, which is all that the reader needs to refuse it.
pub(crate) enum InputFile {
    Mapped(Mmap),
    Copied(Vec<u8>),
}

impl InputFile {
    /// The file `path`, or standard input. Should it be truncated while in use, the process says so in `lang`
    /// and ends with status 2.
    pub fn read(path: Option<&Path>, lang: Lang) -> io::Result<Self> {
        let on_truncation = || {
            let name = printable(&path.unwrap_or(Path::new("<stdin>")).to_string_lossy());
            let words = text!(
                "error: {name} was truncated while it was being read\nhelp: wait until it is written, then try again\n",
                "erreur : {name} a été tronqué pendant sa lecture\naide : attendez la fin de son écriture, puis réessayez\n"
            );
            words.get(lang).to_owned()
        };
        match path {
            Some(path) => Self::of_file(File::open(path)?, on_truncation),
            None => Self::of_standard_input(on_truncation),
        }
    }

    fn of_standard_input(_on_truncation: impl FnOnce() -> String) -> io::Result<Self> {
        #[cfg(unix)]
        return Self::of_file(
            std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?.into(),
            _on_truncation,
        );
        #[cfg(not(unix))]
        Self::of_stream(io::stdin().lock())
    }

    fn of_file(mut file: File, on_truncation: impl FnOnce() -> String) -> io::Result<Self> {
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
            if let Ok(mapped) = unsafe { options.map(&file) }
                && truncation::guard(&mapped, on_truncation())
            {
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

/// Reading a mapped page that its file no longer has raises SIGBUS. This turns it into an error message.
#[cfg(unix)]
mod truncation {
    use std::ops::Range;
    use std::sync::OnceLock;

    /// The addresses of the one mapping that is guarded, and what to say if they fail.
    static GUARDED: OnceLock<(Range<usize>, String)> = OnceLock::new();

    /// Says whether `mapping` is now guarded. Only a command's first can be.
    pub fn guard(mapping: &[u8], on_truncation: String) -> bool {
        let Range { start, end } = mapping.as_ptr_range();
        if GUARDED.set((start as usize..end as usize, on_truncation)).is_err() {
            return false;
        }
        // SAFETY: zeros are a valid `sigaction`, and the handler has the signature that SA_SIGINFO calls for.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = on_bus_error as *const () as usize;
            action.sa_flags = libc::SA_SIGINFO | libc::SA_RESETHAND;
            libc::sigaction(libc::SIGBUS, &action, std::ptr::null_mut()) == 0
        }
    }

    /// On any other address it returns, and the fault comes again to the default handler.
    extern "C" fn on_bus_error(_: libc::c_int, info: *mut libc::siginfo_t, _: *mut libc::c_void) {
        const UNREADABLE_INPUT: libc::c_int = 2;
        let Some((addresses, on_truncation)) = GUARDED.get() else { return };
        // SAFETY: the kernel passes a valid `info`, and `write` and `_exit` may be called in a handler.
        unsafe {
            if addresses.contains(&((*info).si_addr() as usize)) {
                libc::write(libc::STDERR_FILENO, on_truncation.as_ptr().cast(), on_truncation.len());
                libc::_exit(UNREADABLE_INPUT);
            }
        }
    }
}

/// Windows does not let a mapped file be truncated.
#[cfg(not(unix))]
mod truncation {
    pub fn guard(_: &[u8], _: String) -> bool {
        true
    }
}
