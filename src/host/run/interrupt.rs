//! Ctrl-C as an error that travels up the stack, so that destructors clean up on the way.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Once};

use signal_hook::consts::signal;

use crate::engine::error::{Error, Result};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, a request to end this process only sets [`interrupted`] and fails builds and runs.
pub fn catch_interrupts() {
    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| {
        for signal in [signal::SIGINT, signal::SIGTERM].into_iter().chain(hang_up()) {
            // A signal that cannot be caught ends the process, as it did before.
            signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED)).ok();
        }
        // Passing the system's limit on the size of files is then an error, which can be explained.
        #[cfg(unix)]
        signal_hook::flag::register(signal::SIGXFSZ, Arc::default()).ok();
    });
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub(super) fn check() -> Result<()> {
    if interrupted() { Err(Error::interrupted()) } else { Ok(()) }
}

/// The signal of a closed terminal, unless `nohup` has asked that it be ignored.
#[cfg(unix)]
fn hang_up() -> Option<c_int> {
    // SAFETY: all zeroes is a valid `sigaction`, and without a new action the call only fills it in.
    let current = unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal::SIGHUP, std::ptr::null(), &mut current);
        current
    };
    (current.sa_sigaction != libc::SIG_IGN).then_some(signal::SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<c_int> {
    None
}
