//! The terminal player, driven through a pseudo-terminal.

#![cfg(unix)]

mod common;

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Pid, Signal, ioctl_tiocsctty, kill_process, setsid};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

const MECHO: &str = include_str!("../src/engine/builtin/mecho/samples/1.in");
const ROWS: u16 = 24;
const COLUMNS: u16 = 80;
/// Only a player that has hung meets this.
const PATIENCE: Duration = Duration::from_secs(60);

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const DOWN: &str = "\x1b[B";
const END: &str = "\x1b[F";

struct Session {
    child: Child,
    /// Our end of the terminal, until we hang up.
    master: Option<File>,
    slave: File,
    emulator: vt100::Parser,
}

impl Session {
    /// Pipes `input` to `dedale show`, so that keys can only come from the controlling terminal.
    fn start(arguments: &[&str], input: &str, colour: bool) -> Self {
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        fcntl_setfd(&master, FdFlags::CLOEXEC).unwrap();
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = File::from(
            rustix::fs::open(ptsname(&master, Vec::new()).unwrap(), flags, Mode::empty()).unwrap(),
        );
        tcsetwinsize(&slave, Winsize { ws_row: ROWS, ws_col: COLUMNS, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();

        let mut command = common::dedale(["show"]);
        command.args(arguments).env("TERM", "xterm-256color").stdin(Stdio::piped());
        command.stdout(slave.try_clone().unwrap()).stderr(slave.try_clone().unwrap());
        if colour {
            command.env_remove("NO_COLOR");
        }
        // SAFETY: the closure makes two system calls, and neither allocates nor locks.
        unsafe { command.pre_exec(|| Ok(setsid().and_then(|_| ioctl_tiocsctty(rustix::stdio::stdout()))?)) };
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        Self {
            child,
            master: Some(master.into()),
            slave,
            emulator: vt100::Parser::new(ROWS.try_into().unwrap(), COLUMNS.try_into().unwrap(), 0),
        }
    }

    fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) {
        let started = Instant::now();
        while !holds(self) {
            assert!(started.elapsed() < PATIENCE, "no {what} in:\n{}", self.emulator.screen().contents());
            let mut waiting: Vec<_> =
                self.master.iter().map(|master| PollFd::new(master, PollFlags::IN)).collect();
            if poll(&mut waiting, Some(&Timespec { tv_sec: 0, tv_nsec: 20_000_000 }))
                .is_ok_and(|ready| ready > 0)
            {
                let mut bytes = [0; 1 << 16];
                let count = self.master.as_ref().unwrap().read(&mut bytes).unwrap();
                self.emulator.process(&bytes[..count]);
            }
        }
    }

    fn expect(&mut self, words: &str) {
        self.until(words, |session| session.emulator.screen().contents().contains(words));
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.master.as_ref().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    fn has_colour(&self) -> bool {
        let mut cells = (0..ROWS)
            .flat_map(|row| (0..COLUMNS).filter_map(move |column| self.emulator.screen().cell(row, column)));
        cells.any(|cell| cell.bgcolor() != vt100::Color::Default)
    }

    fn is_cooked(&self) -> bool {
        tcgetattr(&self.slave).unwrap().local_modes.contains(LocalModes::ICANON | LocalModes::ECHO)
    }

    fn exit(&mut self) -> ExitStatus {
        self.until("exit", |session| session.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }

    /// Waits for the end, which must leave the terminal as it was found.
    fn restored(&mut self) -> ExitStatus {
        self.until("way back to the shell", |session| !session.emulator.screen().alternate_screen());
        let status = self.exit();
        assert!(self.is_cooked() && !self.emulator.screen().hide_cursor());
        status
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

#[test]
fn it_steps_both_ways_and_by_chapter() {
    let mut session = Session::start(&["mecho", "--step", "0"], MECHO, true);
    session.expect("How long can the runner wait");
    session.press(&RIGHT.repeat(3)).expect("Second 3: the hunters take 5 cells");
    session.press(LEFT).expect("Second 2: the hunters take 5 cells");
    session.press(DOWN).expect("Second 1: the runner stays on M.");
    session.press(END).expect("The answer is 2");
    assert!(session.has_colour());
    assert!(session.press("q").restored().success());
}

#[test]
fn it_plays_to_the_end_pauses_and_reads_without_colour() {
    let mut session = Session::start(&["mecho"], MECHO, false);
    session.expect("playing ×1");
    session.press(" ").expect("paused");
    session.press("+++++-+ ").expect("×16");
    session.expect("paused  ×16   19/19");
    session.expect("4  5M 4→ 3↑ 3  4  5→ D");
    assert!(!session.has_colour());
}

#[test]
fn a_large_map_is_reduced_and_can_be_scrolled() {
    let input = format!("1\n200 200\n{}", format!("{}\n", ".".repeat(200)).repeat(200));
    let mut session = Session::start(&["atomes", "--step", "0"], &input, false);
    session.expect("1 character =");
    session.press("z").expect("  1  X  ·  ·");
    session.press("jj").expect(" 11  ·  ·  ·");
    // Zoomed afresh, the view follows the route to the far corner.
    session.press("zz").press(END).press(LEFT).expect("·  2@");
}

#[test]
fn an_escape_character_in_a_label_is_shown_not_obeyed() {
    let mut session = Session::start(&["ghost-legs", "--step", "0"], "4 3\n\x1b  c\n|--|\n<  &\n", true);
    session.press(END).expect("The answer is ␛& c<.");
}

#[test]
fn the_terminal_is_restored_however_the_player_ends() {
    let playing = || {
        let mut session = Session::start(&["mecho"], MECHO, true);
        session.expect("q quit");
        assert!(session.emulator.screen().alternate_screen() && !session.is_cooked());
        session
    };
    for key in ["q", "\x1b", "\x03"] {
        assert!(playing().press(key).restored().success());
    }
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut session = playing();
        kill_process(Pid::from_child(&session.child), signal).unwrap();
        assert_eq!(session.restored().signal(), Some(signal.as_raw()));
    }
}

#[test]
fn the_player_does_not_outlive_its_terminal() {
    let mut session = Session::start(&["mecho", "--step", "0"], MECHO, true);
    session.expect("q quit");
    session.master = None;
    assert_ne!(session.exit().code(), Some(101), "it panicked");
}
