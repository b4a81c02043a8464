//! The terminal, borrowed whole and given back however the player ends: a key, an error, a panic or a signal.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crossterm::event::{self, Event};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use signal_hook::consts::TERM_SIGNALS;

pub struct FullScreen {
    /// The signal that has asked us to end, or 0.
    signal: Arc<AtomicUsize>,
    events: Receiver<io::Result<Event>>,
    colour: bool,
}

impl FullScreen {
    pub fn take() -> io::Result<Self> {
        let colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        let (sender, events) = mpsc::channel();
        let screen = Self { signal: Arc::default(), events, colour };
        #[cfg(unix)]
        let signals = [TERM_SIGNALS, &[signal_hook::consts::SIGHUP]].concat();
        #[cfg(not(unix))]
        let signals = TERM_SIGNALS.to_vec();
        for signal in signals {
            signal_hook::flag::register_usize(signal, Arc::clone(&screen.signal), signal as usize)?;
        }
        enter()?;
        // On a thread of its own, because crossterm's reader never returns once the terminal has hung up.
        std::thread::spawn(move || while sender.send(event::read()).is_ok() {});
        Ok(screen)
    }

    fn signal(&self) -> Option<i32> {
        Some(self.signal.load(Ordering::Relaxed) as i32).filter(|&signal| signal != 0)
    }

    pub fn must_end(&self) -> bool {
        self.signal().is_some() || !io::stdout().is_terminal()
    }

    /// Waits for an event, and takes all that are there: a key held down repeats faster than a large map is drawn.
    pub fn events_within(&self, timeout: Duration) -> io::Result<Vec<Event>> {
        self.events.recv_timeout(timeout).into_iter().chain(self.events.try_iter().take(256)).collect()
    }

    /// Columns, then rows.
    pub fn size() -> (usize, usize) {
        let known = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
        known.map_or((80, 24), |(columns, rows)| (columns.into(), rows.into()))
    }

    /// Replaces what is shown in one write, without blanking it first, so that nothing flickers.
    pub fn show(&self, lines: &[String]) -> io::Result<()> {
        let mut bytes = Vec::new();
        for (row, line) in lines.iter().enumerate() {
            queue!(bytes, cursor::MoveTo(0, row as u16), Clear(ClearType::UntilNewLine))?;
            if self.colour {
                write!(bytes, "{line}")?;
            } else {
                write!(bytes, "{}", anstream::adapter::strip_str(line))?;
            }
        }
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }

    /// Does what Ctrl-Z would, had raw mode not made it an ordinary key.
    #[cfg(unix)]
    pub fn suspend(&self) -> io::Result<()> {
        leave();
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        enter()
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        leave();
        if let Some(signal) = self.signal() {
            // Whoever sent the signal expects to see us die of it.
            signal_hook::low_level::emulate_default_handler(signal).ok();
        }
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)
}

/// Errors are dropped: a terminal that cannot be restored is gone.
fn leave() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        execute!(io::stdout(), cursor::Show, terminal::EnableLineWrap, terminal::LeaveAlternateScreen).ok();
        terminal::disable_raw_mode().ok();
    }
}
