//! The characters and terminal colours that stand for each thing in a picture.

use anstyle::{Ansi256Color, Color, Style};

use crate::engine::render::frame::Swatch;
use crate::engine::render::palette::{LIGHT, Rgb, ink_of};
use crate::engine::trace::{CellKind, Figure, Ink, Line, Role};
use crate::solvers::grid::Direction;
use crate::text::printable_char;

pub const WALL: char = '█';
pub const TOUCHED_WALL: char = '▒';
pub const FLOOR: char = '·';
pub const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];

pub fn arrow(direction: Direction) -> char {
    ARROWS[direction as usize]
}

/// Lines from the middle of a character to those of its sides whose bit is set, clockwise from the top.
pub fn junction(sides: u8, heavy: bool) -> char {
    let all = if heavy {
        " ┃━┗┃┃┏┣━┛━┻┓┫┳╋"
    } else {
        " │─└││┌├─┘─┴┐┤┬┼"
    };
    all.chars().nth(sides.into()).unwrap_or(' ')
}

pub fn figure(figure: Figure) -> char {
    match figure {
        Figure::Token => '@',
        Figure::Walker { heading, .. } => ['▲', '►', '▼', '◄'][heading as usize],
        Figure::Focus => '◄',
        Figure::Cross => '×',
        Figure::Letter(letter) => printable_char(letter),
    }
}

/// What shows a heat map where there is no room for its numbers.
pub fn texture(ink: Ink) -> char {
    match ink {
        Ink::Danger => '~',
        Ink::Route => '+',
        _ => ':',
    }
}

/// What follows a number, to tell it from those of another heat map.
pub fn suffix(ink: Ink) -> Option<char> {
    (ink == Ink::Route).then(|| texture(ink))
}

/// Map cells set both colours, so that they look the same on light and dark terminals.
pub fn style(text: Rgb, ground: Option<Rgb>) -> Style {
    Style::new().fg_color(Some(nearest(text))).bg_color(ground.map(nearest))
}

pub fn badge(ink: Ink) -> Style {
    style(LIGHT.paper, Some(LIGHT.ink(ink))).bold()
}

pub fn figure_style(figure: Figure, ink: Ink) -> Style {
    if figure == Figure::Cross { style(LIGHT.paper, Some(LIGHT.text)).bold() } else { badge(ink) }
}

pub fn route_style(ink: Ink) -> Style {
    style(LIGHT.text, Some(LIGHT.ink(ink).mixed(LIGHT.paper, 0.55))).bold()
}

pub fn kind_style(kind: &CellKind) -> Style {
    match kind.role {
        Role::Wall if kind.lettered => style(LIGHT.paper, Some(LIGHT.wall)),
        Role::Wall => style(LIGHT.wall, Some(LIGHT.wall)),
        Role::Floor => style(LIGHT.muted, Some(LIGHT.floor)),
        Role::Outside => Style::new(),
        role => badge(ink_of(role)),
    }
}

/// The sample in a legend, unless a terminal does not show the thing.
pub fn sample(swatch: Swatch, numbers: bool) -> Option<(String, Style)> {
    Some(match swatch {
        Swatch::Cell(kind) if kind.lettered => (kind.symbol.into(), kind_style(kind)),
        Swatch::Cell(kind) if kind.role == Role::Wall => (String::from_iter([WALL; 2]), kind_style(kind)),
        Swatch::Cell(kind) if kind.role == Role::Floor => (FLOOR.into(), kind_style(kind)),
        Swatch::Cell(_) | Swatch::Line(_, Line::Thread) => return None,
        Swatch::Heat(ink) => {
            let sample =
                if numbers { ['n'].into_iter().chain(suffix(ink)).collect() } else { texture(ink).into() };
            (sample, style(LIGHT.text, Some(LIGHT.heat(ink, 0.5))))
        }
        Swatch::Line(ink, _) => (arrow(Direction::Right).into(), route_style(ink)),
        Swatch::Figure(ink, shown @ Figure::Walker { .. }) => {
            (String::from_iter([figure(shown), TOUCHED_WALL]), badge(ink))
        }
        Swatch::Figure(ink, shown) => (figure(shown).into(), figure_style(shown, ink)),
    })
}

/// Among the 256 colours that nearly every terminal has: a 6 × 6 × 6 cube from 16, and greys from 232.
fn nearest(colour: Rgb) -> Color {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let levels = colour
        .channels()
        .map(|channel| (0..6).min_by_key(|&level| LEVELS[level].abs_diff(channel)).unwrap_or(0));
    let in_cube = (16 + 36 * levels[0] + 6 * levels[1] + levels[2], levels.map(|level| LEVELS[level]));
    let mean = colour.channels().map(usize::from).iter().sum::<usize>() / 3;
    let shade = (mean.saturating_sub(3) / 10).min(23);
    let grey = (232 + shade, [8 + 10 * shade as u8; 3]);
    let (index, _) =
        std::cmp::min_by_key(in_cube, grey, |(_, rgb)| Rgb::from_channels(*rgb).distance(colour));
    Ansi256Color(index as u8).into()
}
