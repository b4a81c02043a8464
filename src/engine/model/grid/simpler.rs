//! The small steps that make an input simpler, boldest first: drop rows and columns, lower numbers, clear
//! cells, lower cells, move markers. Each lowers the [`complexity`].

use std::ops::Range;

use crate::engine::model::Complexity;
use crate::solvers::grid::{Cells, Point, Size};
use crate::solvers::input::{Board, Format, SymbolKind};

/// A simpler input, built only if somebody gets to it.
pub type BoardEdit<'a> = Box<dyn FnOnce() -> Board<'static> + Send + 'a>;
pub type BoardEdits<'a> = Box<dyn Iterator<Item = BoardEdit<'a>> + Send + 'a>;

/// Up to this many cells, edits are tried at every place and in every pairing.
const SMALL: usize = 100;

pub fn edit<'a>(make: impl FnOnce() -> Board<'static> + Send + 'a) -> BoardEdit<'a> {
    Box::new(make)
}

/// Fewer cells, then fewer that are not plain floor, lower cells, numbers nearer 0, and markers nearer the top.
pub fn complexity(format: &Format, board: &Board) -> Complexity {
    let (floor, mut values, mut is_marker) = (plain_floor(format), [0; 256], [false; 256]);
    for symbol in &format.symbols {
        for (value, &character) in (0..).zip(&symbol.characters) {
            values[usize::from(character)] = value;
            is_marker[usize::from(character)] = symbol.kind == SymbolKind::Marker;
        }
    }
    let (mut clutter, mut total, mut places) = (0, 0, 0);
    for (place, &cell) in (0..).zip(board.cells.text()).filter(|&(_, &cell)| cell != floor && cell != b'\n') {
        clutter += 1;
        total += values[usize::from(cell)];
        places += if is_marker[usize::from(cell)] { place } else { 0 };
    }
    let mut choices = format.last_line.iter().flat_map(|line| &line.choices);
    let choice = choices.position(|choice| Some(choice) == board.below.as_ref()).unwrap_or(0) as u64;
    let numbers = board.values.iter().map(|value| value.unsigned_abs());
    let details = [clutter, total].into_iter().chain(numbers).chain([choice, places]).collect();
    Complexity { items: board.size().area(), details }
}

pub fn simpler<'a>(format: &'a Format, board: &'a Board<'static>) -> BoardEdits<'a> {
    Box::new(
        cuts(format, board)
            .chain(lower_numbers(format, board))
            .chain(clearings(format, board))
            .chain(lower_cells(format, board))
            .chain(moves(format, board)),
    )
}

pub(super) fn plain_floor(format: &Format) -> u8 {
    format.first(SymbolKind::Floor).unwrap_or(format.symbols[0].characters[0])
}

/// Stretches of `0..length`: halves, then quarters, down to single places. The last of each come first.
pub fn bands(length: usize) -> impl Iterator<Item = Range<usize>> + Clone + Send {
    let widths =
        std::iter::successors(Some(length.div_ceil(2)), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths.filter(|&width| width > 0).flat_map(move |width| {
        let gap = if length <= 12 { 1 } else { width };
        (0..=length - width).rev().step_by(gap).map(move |start| start..start + width)
    })
}

fn cuts<'a>(format: &'a Format, board: &'a Board<'static>) -> impl Iterator<Item = BoardEdit<'a>> + Send {
    let Size { width, height } = board.size();
    let is_small = width * height / format.squares().unwrap_or(1) <= SMALL;
    let mut cuts = Vec::new();
    if format.squares().is_some() {
        // A square loses as many rows as columns. On a large one, only the likeliest pairings are tried.
        for rows in bands(width) {
            let is_likely = |columns: &Range<usize>| {
                [rows.start, 0, width - rows.len(), width - rows.end].contains(&columns.start)
            };
            let columns = bands(width)
                .filter(|columns| columns.len() == rows.len() && (is_small || is_likely(columns)));
            cuts.extend(columns.map(|columns| (rows.clone(), columns)));
        }
    } else {
        cuts.extend(
            bands(height).map(|rows| (rows, 0..0)).chain(bands(width).map(|columns| (0..0, columns))),
        );
        cuts.sort_by_key(|(rows, columns)| std::cmp::Reverse(rows.len() * width + columns.len() * height));
        // Some faults need the proportions kept.
        cuts.push((height - 1..height, width - 1..width));
        cuts.extend(board.size().points().filter(|_| is_small).map(|Point { x, y }| (y..y + 1, x..x + 1)));
    }
    cuts.retain(|(rows, columns)| columns.len() < width && rows.len() < height);
    cuts.into_iter().map(move |(rows, columns)| edit(move || cut(format, board, &rows, &columns)))
}

/// Removes the same rows from every square. A marker that must be there moves to a cell that is left.
fn cut(format: &Format, board: &Board, rows: &Range<usize>, columns: &Range<usize>) -> Board<'static> {
    let (old, squares) = (board.size(), format.squares().unwrap_or(1));
    let (old_face, face) = (old.height / squares, old.height / squares - rows.len());
    let size = Size::new(old.width - columns.len(), face * squares);
    let widen = |at: usize, gap: &Range<usize>| if at < gap.start { at } else { at + gap.len() };
    let mut cells = Cells::from_fn(size, |Point { x, y }| {
        board.cells[Point::new(widen(x, columns), y / face * old_face + widen(y % face, rows))]
    });

    let narrow = |at: usize, gap: &Range<usize>, limit: usize| {
        at.min(at.saturating_sub(gap.len()).max(gap.start)).min(limit - 1)
    };
    for symbol in format.symbols.iter().filter(|symbol| *symbol.legal.start() > 0) {
        let find = |cells: &Cells| symbol.characters.iter().find_map(|&character| cells.find(character));
        let Some(lost) = find(&board.cells).filter(|_| find(&cells).is_none()) else { continue };
        let near = Point::new(
            narrow(lost.x, columns, size.width),
            lost.y / old_face * face + narrow(lost.y % old_face, rows, face),
        );
        let is_spare =
            |&cell: &Point| format.symbol(cells[cell]).is_some_and(|symbol| *symbol.legal.start() == 0);
        if let Some(place) = [near].into_iter().chain(size.neighbours(near)).find(is_spare) {
            cells[place] = board.cells[lost];
        }
    }
    board.with_cells(cells)
}

fn lower_numbers<'a>(
    format: &'a Format,
    board: &'a Board<'static>,
) -> impl Iterator<Item = BoardEdit<'a>> + Send {
    let fields = format.fields().filter(|field| !field.is_size()).zip(&board.values).enumerate();
    let lowered = fields.flat_map(move |(rank, (field, &value))| {
        let halfway_and_next = [field.simplest().midpoint(value), value - value.signum()];
        let is_lower =
            move |lower: &i64| lower.unsigned_abs() < value.unsigned_abs() && field.legal.contains(lower);
        field.simplest_few().into_iter().chain(halfway_and_next).filter(is_lower).map(move |lower| {
            edit(move || {
                let mut board = board.clone();
                board.values[rank] = lower;
                board
            })
        })
    });
    let choices = format
        .last_line
        .iter()
        .flat_map(|line| &line.choices)
        .take_while(|choice| Some(*choice) != board.below.as_ref());
    lowered.chain(
        choices
            .take(4)
            .map(move |choice| edit(move || Board { below: Some(choice.clone()), ..board.clone() })),
    )
}

/// Turns stretches of the cells that are not floor into floor, sparing the markers that cannot go.
fn clearings<'a>(
    format: &'a Format,
    board: &'a Board<'static>,
) -> impl Iterator<Item = BoardEdit<'a>> + Send {
    let floor = plain_floor(format);
    let can_go =
        |cell: u8| format.symbol(cell).is_some_and(|symbol| symbol.legal.start() < symbol.legal.end());
    let is_clutter: [bool; 128] = std::array::from_fn(|cell| cell as u8 != floor && can_go(cell as u8));
    let clutter = move || board.size().points().filter(move |&cell| is_clutter[board.cells[cell] as usize]);
    bands(clutter().count()).map(move |stretch| {
        edit(move || {
            let mut cleared = board.clone();
            clutter().skip(stretch.start).take(stretch.len()).for_each(|cell| cleared.cells[cell] = floor);
            cleared
        })
    })
}

/// Where a symbol has several characters, such as digits: stretches of its cells take earlier ones.
fn lower_cells<'a>(
    format: &'a Format,
    board: &'a Board<'static>,
) -> impl Iterator<Item = BoardEdit<'a>> + Send {
    let lowerings: [fn(usize) -> usize; 4] =
        [|value| value.min(1), |value| value.min(2), |value| value / 2, |value| value - 1];
    format.symbols.iter().filter(|symbol| symbol.characters.len() > 1).flat_map(move |symbol| {
        let value = move |cell: Point| symbol.characters.iter().position(|&own| own == board.cells[cell]);
        let raised = move || {
            board
                .size()
                .points()
                .filter_map(move |cell| Some((cell, value(cell).filter(|&value| value > 0)?)))
        };
        bands(raised().count()).flat_map(move |stretch| {
            lowerings.map(|lower| {
                let stretch = stretch.clone();
                edit(move || {
                    let mut lowered = board.clone();
                    for (cell, value) in raised().skip(stretch.start).take(stretch.len()) {
                        lowered.cells[cell] = symbol.characters[lower(value)];
                    }
                    lowered
                })
            })
        })
    })
}

/// Moves a marker to an earlier cell, or onto anything that is not floor, and leaves floor behind.
fn moves<'a>(format: &'a Format, board: &'a Board<'static>) -> impl Iterator<Item = BoardEdit<'a>> + Send {
    let (floor, size) = (plain_floor(format), board.size());
    let is_marker = move |cell: Point| {
        format.symbol(board.cells[cell]).is_some_and(|symbol| symbol.kind == SymbolKind::Marker)
    };
    let markers =
        size.points().take(if size.area() <= SMALL { SMALL } else { 0 }).filter(move |&cell| is_marker(cell));
    markers.flat_map(move |from| {
        let is_gain = move |&to: &Point| {
            !is_marker(to) && (board.cells[to] != floor || size.index_of(to) < size.index_of(from))
        };
        size.points().filter(is_gain).map(move |to| {
            edit(move || {
                let mut moved = board.clone();
                (moved.cells[to], moved.cells[from]) = (board.cells[from], floor);
                moved
            })
        })
    })
}
