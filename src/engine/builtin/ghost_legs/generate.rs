//! Making ladders and simplifying them. A ladder's cells are not free, so none of the defaults will do.

use super::reference::is_joined;
use crate::engine::model::Shape;
use crate::engine::model::grid::{BoardEdits, Boards, Request, bands, edit};
use crate::engine::random::Random;
use crate::solvers::ghost_legs::format::{self, BETWEEN_LABELS, DASH, LEG, PITCH, leg_count, width_of};
use crate::solvers::grid::{Cells, Point, Size};
use crate::solvers::input::{Board, Format};

/// The labels of the statement's example, carried on as far as need be.
const PLAIN: [&str; 2] =
    ["ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", "1234567890abcdefghijklmnopqrstuvwxyz"];

/// A ladder taken apart.
#[derive(Clone)]
struct Parts {
    /// At the top, then at the bottom.
    labels: [Vec<char>; 2],
    /// For each row, whether each leg is joined to the next.
    joined: Vec<Vec<bool>>,
}

impl Parts {
    fn plain(size: Size) -> Self {
        let legs = size.width.div_ceil(PITCH);
        Self {
            labels: PLAIN.map(|labels| labels.chars().take(legs).collect()),
            joined: vec![vec![false; legs]; size.height],
        }
    }

    fn of(board: &Board) -> Self {
        let labels = |line: &Option<String>| {
            format::labels(line.as_deref().unwrap_or_default()).flat_map(str::chars).collect()
        };
        let joined = board
            .cells
            .rows()
            .map(|row| (0..leg_count(&board.cells)).map(|leg| is_joined(row, leg)).collect());
        Self { labels: [labels(&board.above), labels(&board.below)], joined: joined.collect() }
    }

    fn board(mut self) -> Board<'static> {
        // Of two connectors that touch, the left one stays.
        for row in &mut self.joined {
            (1..row.len()).for_each(|leg| row[leg] &= !row[leg - 1]);
        }
        let size = Size::new(width_of(self.labels[0].len()), self.joined.len());
        let cells = Cells::from_fn(size, |Point { x, y }| match (x % PITCH, self.joined[y][x / PITCH]) {
            (0, _) => LEG,
            (_, true) => DASH,
            (_, false) => b' ',
        });
        let [above, below] = self
            .labels
            .map(|labels| Some(labels.iter().map(char::to_string).collect::<Vec<_>>().join(BETWEEN_LABELS)));
        Board { values: Vec::new(), above, cells, below }
    }
}

/// How many labels are not those of the statement's example.
pub fn odd_labels(board: &Board) -> u64 {
    let [own, plain] = [Parts::of(board), Parts::plain(board.size())].map(|parts| parts.labels.concat());
    own.iter().zip(&plain).filter(|(own, plain)| own != plain).count() as u64
}

pub fn has_plain_labels(board: &Board) -> bool {
    odd_labels(board) == 0
}

/// CodinGame's statement allows `-` and `|` too, but no official test has them.
fn is_usual_label(label: u8) -> bool {
    label.is_ascii_graphic() && label != DASH && label != LEG
}

pub fn draft(request: Request, random: &mut Random) -> Board<'static> {
    let mut parts = Parts::plain(request.size);
    let legs = parts.labels[0].len();
    let share = match request.shape {
        Shape::Open => 0,
        Shape::Sparse => 10,
        Shape::Dense | Shape::Maze => 80,
        _ => random.within(25..=55),
    };
    for (y, row) in parts.joined.iter_mut().enumerate() {
        let gaps = legs - 1;
        for (leg, joined) in row.iter_mut().enumerate().take(gaps) {
            *joined = match request.shape {
                // One label crosses on every row: from side to side, or round and round with all the others.
                Shape::Snake => leg == (y % (2 * gaps)).min(2 * gaps - 1 - y % (2 * gaps)),
                Shape::Spiral => leg == y % gaps,
                Shape::Zigzag => (leg + y) % 2 == 0,
                _ => random.percent(share),
            };
        }
    }
    let style = random.below(4);
    for labels in &mut parts.labels {
        let is_allowed = |&label: &u8| is_usual_label(label) && (style == 3 || label.is_ascii_alphanumeric());
        if style >= 2 {
            *labels = (0..128).filter(is_allowed).map(char::from).collect();
        }
        if style >= 1 {
            random.shuffle(labels);
        }
        labels.truncate(legs);
    }
    parts.board()
}

/// Every placing of connectors, under plain labels.
pub fn every(_: &Format, size: Size) -> Boards<'_> {
    let gaps = size.width / PITCH;
    let placings = 0..1_u64.checked_shl((gaps * size.height) as u32).unwrap_or(u64::MAX);
    Box::new(placings.filter_map(move |placing| {
        let mut parts = Parts::plain(size);
        for gap in Size::new(gaps, size.height).points() {
            parts.joined[gap.y][gap.x] =
                placing.checked_shr((gap.y * gaps + gap.x) as u32).unwrap_or(0) & 1 == 1;
        }
        let none_touch = parts.joined.iter().all(|row| row.windows(2).all(|pair| pair != [true, true]));
        none_touch.then(|| parts.board())
    }))
}

pub fn simpler<'a>(_: &'a Format, board: &'a Board<'static>) -> BoardEdits<'a> {
    fn edited<'a>(
        board: &'a Board,
        change: impl FnOnce(&mut Parts) + Send + 'a,
    ) -> crate::engine::model::grid::BoardEdit<'a> {
        edit(move || {
            let mut parts = Parts::of(board);
            change(&mut parts);
            parts.board()
        })
    }
    let (size, legs) = (board.size(), leg_count(&board.cells));
    let fewer_rows =
        bands(size.height).map(move |rows| edited(board, move |parts| drop(parts.joined.drain(rows))));
    let fewer_legs = bands(legs).filter(move |band| band.len() < legs).map(move |band| {
        edited(board, move |parts| {
            parts.labels.iter_mut().for_each(|labels| drop(labels.drain(band.clone())));
            parts.joined.iter_mut().for_each(|row| drop(row.drain(band.clone())));
        })
    });
    let fewer_connectors = bands(size.height * legs).map(move |gaps| {
        edited(board, move |parts| gaps.for_each(|gap| parts.joined[gap / legs][gap % legs] = false))
    });
    let stretches = std::iter::once(0..legs).chain((0..legs).map(|leg| leg..leg + 1));
    let plainer_labels = stretches.flat_map(|legs| [(0, legs.clone()), (1, legs)]).map(move |(end, legs)| {
        edited(board, move |parts| {
            parts.labels[end][legs.clone()].copy_from_slice(&Parts::plain(size).labels[end][legs])
        })
    });
    Box::new(fewer_rows.chain(fewer_legs).chain(fewer_connectors).chain(plainer_labels))
}
