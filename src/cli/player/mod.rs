//! The player: a trace stepped through with the keyboard.

mod screen;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use unicode_width::UnicodeWidthStr;

use crate::engine::render::frame::Frame;
use crate::engine::render::terminal::view::View;
use crate::engine::render::terminal::{BOLD, DIM, flowed, legend_lines};
use crate::engine::render::{pace, prose};
use crate::engine::trace::Trace;
use crate::solvers::grid::{Direction, Point};
use crate::text::{Lang, Text, printable};
use screen::FullScreen;

const TICK: Duration = Duration::from_millis(40);
const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 2;
/// Kept free for any caption, so that the map stays still from step to step.
const CAPTION_ROWS: usize = 3;

/// Up to this side, a map that does not fit is scrolled rather than reduced, until the user says otherwise.
const LARGEST_SCROLLED: usize = 120;

static KEYS: [(Text, Text); 7] = [
    (Text::new("space", "espace"), Text::new("play", "lecture")),
    (Text::new("←→", "←→"), Text::new("step", "étape")),
    (Text::new("↑↓", "↑↓"), Text::new("chapter", "chapitre")),
    (Text::new("+-", "+-"), Text::new("speed", "vitesse")),
    (Text::new("z", "z"), Text::new("zoom", "zoom")),
    (Text::new("hjkl", "hjkl"), Text::new("scroll", "défiler")),
    (Text::new("q", "q"), Text::new("quit", "quitter")),
];

/// Plays from `step`, or from the start, until the user quits. Returns `false` if there is no keyboard to read.
pub fn play(trace: &Trace, step: Option<usize>, lang: Lang) -> io::Result<bool> {
    let Ok(screen) = FullScreen::take() else { return Ok(false) };
    let position = step.unwrap_or(0) as f64;
    let mut player = Player {
        trace,
        lang,
        position,
        playing: step.is_none(),
        speed: NORMAL_SPEED,
        zoom: None,
        zoom_chosen: false,
    };
    let (mut stale, mut last_tick) = (true, Instant::now());
    while !screen.must_end() {
        if stale {
            screen.show(&player.lines(FullScreen::size()))?;
        }
        let events = screen.events_within(TICK)?;
        stale = !events.is_empty();
        for key in events.iter().filter_map(Event::as_key_press_event) {
            match key {
                _ if is_quit(key) => {
                    drop(screen);
                    return player.leave_answer().map(|()| true);
                }
                #[cfg(unix)]
                _ if is_control(key, 'z') => screen.suspend()?,
                _ => player.on_key(key.code),
            }
        }
        stale |= player.advance(last_tick.elapsed().min(10 * TICK));
        last_tick = Instant::now();
    }
    Ok(true)
}

fn is_control(key: KeyEvent, letter: char) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL) && key.code == KeyCode::Char(letter)
}

fn is_quit(key: KeyEvent) -> bool {
    matches!(key.code, KeyCode::Esc | KeyCode::Char('q' | 'Q'))
        || is_control(key, 'c')
        || is_control(key, 'd')
}

struct Player<'a> {
    trace: &'a Trace,
    lang: Lang,
    /// The step, and how far playing has gone towards the next.
    position: f64,
    playing: bool,
    /// An index in `SPEEDS`.
    speed: usize,
    /// `None` for the whole map.
    zoom: Option<Zoom>,
    /// Whether the user has taken charge of the zoom.
    zoom_chosen: bool,
}

#[derive(Clone, Copy)]
struct Zoom {
    centre: Point,
    /// Whether the view goes where the action is, until the user scrolls.
    follows: bool,
}

impl Zoom {
    const FOLLOWING: Self = Self { centre: Point::new(0, 0), follows: true };
}

impl Player<'_> {
    fn step(&self) -> usize {
        self.position as usize
    }

    /// Whoever quits on the last step finds the whole answer in their terminal, where it can be copied.
    fn leave_answer(&self) -> io::Result<()> {
        let answer = if self.step() == self.trace.last_step() { &*self.trace.answer } else { "" };
        io::stdout().write_all(printable(answer).as_bytes())
    }

    fn go_to(&mut self, step: usize) {
        (self.position, self.playing) = (step.min(self.trace.last_step()) as f64, false);
    }

    /// Lets time pass, and says whether the picture has changed.
    fn advance(&mut self, elapsed: Duration) -> bool {
        if !self.playing {
            return false;
        }
        let before = self.step();
        let mut seconds = elapsed.as_secs_f64() * SPEEDS[self.speed];
        while seconds > 0.0 && self.step() < self.trace.last_step() {
            let (stay, next) =
                (pace::seconds_on(self.trace, self.step(), self.lang), (self.step() + 1) as f64);
            let left = (next - self.position) * stay;
            self.position = next.min(self.position + seconds / stay);
            seconds -= left;
        }
        if self.step() >= self.trace.last_step() {
            self.go_to(self.step());
        }
        self.step() != before || !self.playing
    }

    fn on_key(&mut self, key: KeyCode) {
        let (trace, step) = (self.trace, self.step());
        match key {
            KeyCode::Char(' ' | 'p') | KeyCode::Enter if step == trace.last_step() => {
                (self.position, self.playing) = (0.0, true);
            }
            KeyCode::Char(' ' | 'p') | KeyCode::Enter => self.playing = !self.playing,
            KeyCode::Right => self.go_to(step + 1),
            KeyCode::Left => self.go_to(step.saturating_sub(1)),
            KeyCode::Down | KeyCode::PageDown => self.go_to(trace.chapter_at(step).steps.end),
            KeyCode::Up | KeyCode::PageUp => self.go_to(trace.chapter_at(step.saturating_sub(1)).steps.start),
            KeyCode::Home | KeyCode::Char('g') => self.go_to(0),
            KeyCode::End | KeyCode::Char('G') => self.go_to(trace.last_step()),
            KeyCode::Char('+' | '=') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            KeyCode::Char('-') => self.speed = self.speed.saturating_sub(1),
            KeyCode::Char('z') => {
                (self.zoom, self.zoom_chosen) = (self.zoom.xor(Some(Zoom::FOLLOWING)), true)
            }
            KeyCode::Char('h') => self.scroll(Direction::Left),
            KeyCode::Char('j') => self.scroll(Direction::Down),
            KeyCode::Char('k') => self.scroll(Direction::Up),
            KeyCode::Char('l') => self.scroll(Direction::Right),
            _ => {}
        }
    }

    fn scroll(&mut self, direction: Direction) {
        const CELLS: isize = 5;
        let (Point { x, y }, (dx, dy)) =
            (self.zoom.map(|zoom| zoom.centre).unwrap_or_default(), direction.offset());
        let centre = Point::new(x.saturating_add_signed(CELLS * dx), y.saturating_add_signed(CELLS * dy));
        self.zoom = Some(Zoom { centre, follows: false });
    }

    /// The whole screen.
    fn lines(&mut self, (columns, rows): (usize, usize)) -> Vec<String> {
        let (trace, step, lang) = (self.trace, self.step(), self.lang);
        let frame = Frame::at(trace, step);
        let mut caption = prose::lines(&trace.captions.get(step, lang), columns);
        if step == trace.last_step() && !trace.answer.is_empty() {
            let hint = lang.pick(
                "Press q to get the whole answer as text.",
                "Tapez q pour obtenir la réponse complète en texte.",
            );
            caption.extend(prose::lines(hint, columns).iter().map(|line| format!("{DIM}{line}{DIM:#}")));
        }
        caption.resize(caption.len().max(CAPTION_ROWS), String::new());
        let keys = KEYS.iter().map(|(key, action)| (key.get(lang), action.get(lang)));
        let keys = keys.map(|(key, action)| {
            (format!("{BOLD}{key}{BOLD:#} {DIM}{action}{DIM:#}"), key.width() + 1 + action.width())
        });
        let footer = [vec![self.progress(columns)], flowed(keys.collect(), "  ", columns)].concat();

        let free = rows.saturating_sub(2 + caption.len() + footer.len());
        let legend_rows = legend_lines(trace, step, &self.view(&frame, columns, free), lang, columns).len();
        let view = self.view(&frame, columns, free.saturating_sub(legend_rows));
        if view.is_reduced() && !self.zoom_chosen && trace.scene.size().longer_side() <= LARGEST_SCROLLED {
            self.zoom = Some(Zoom::FOLLOWING);
            return self.lines((columns, rows));
        }
        if let Some(zoom) = &mut self.zoom {
            zoom.centre = view.centre();
        }

        let (title, chapter) = (printable(trace.title.get(lang)), trace.chapter_at(step).title.get(lang));
        let mut lines = vec![format!("{BOLD}{title}{BOLD:#} · {chapter}")];
        lines.extend(view.lines(&frame));
        lines.extend(legend_lines(trace, step, &view, lang, columns));
        lines.push(String::new());
        lines.extend(caption);
        lines.resize(rows.saturating_sub(footer.len()), String::new());
        lines.extend(footer);
        lines.truncate(rows);
        lines
    }

    fn view(&self, frame: &Frame, columns: usize, rows: usize) -> View {
        let Some(zoom) = self.zoom else { return View::whole(frame, columns, rows) };
        let view = View::around(zoom.centre, frame, columns, rows);
        match frame.focus {
            Some(focus) if zoom.follows && view.slot_of(focus).is_none() => {
                View::around(focus, frame, columns, rows)
            }
            _ => view,
        }
    }

    fn progress(&self, columns: usize) -> String {
        let (step, last, speed) = (self.step(), self.trace.last_step(), SPEEDS[self.speed]);
        let state = if self.playing {
            self.lang.pick("playing", "lecture")
        } else {
            self.lang.pick("paused ", "pause  ")
        };
        let status = format!("{state} ×{speed:<4} {step:>0$}/{last} ", last.to_string().len());
        let length = columns.saturating_sub(status.width());
        let done = length * step / last.max(1);
        format!("{status}{}{DIM}{}{DIM:#}", "━".repeat(done), "─".repeat(length - done))
    }
}
