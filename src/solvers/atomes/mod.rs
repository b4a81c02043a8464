//! Atomes (Prologin 2004): the fewest slides across the ice to the exit.
//!
//! ```
//! use dedale::atomes::{Map, Move};
//!
//! let answer = Map::parse("1\n2 3\n...\n.#.\n")?.solve();
//! assert_eq!(answer.route(), Some(&[Move::Right, Move::Down][..]));
//! assert_eq!(answer.to_string(), "2\nDB\n");
//! # Ok::<(), dedale::ReadError>(())
//! ```

pub(crate) mod format;
pub(crate) mod solve;
mod walls;

use std::fmt;

use crate::solvers::input::Board;

parsed_input! {
    /// A map of ice and walls, and whether the route is asked for.
    Map, format::read
}

impl Map<'_> {
    /// A shortest route. Linear in the number of cells.
    pub fn solve(&self) -> Answer {
        Answer::new(&self.0.board, solve::shortest_route(&self.0.board, solve::Tie::First))
    }
}

/// One slide. Among shortest routes, the first in this order is the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// `G`, for *gauche*.
    Left,
    /// `D`, for *droite*.
    Right,
    /// `H`, for *haut*.
    Up,
    /// `B`, for *bas*.
    Down,
}

impl Move {
    pub(crate) const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The letter that the judge expects.
    pub fn letter(self) -> char {
        ['G', 'D', 'H', 'B'][self as usize]
    }
}

/// A shortest route, if there is any. It displays as the judge expects it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(crate) route: Option<Vec<Move>>,
    pub(crate) spelt_out: bool,
}

impl Answer {
    pub(crate) fn new(board: &Board, route: Option<Vec<Move>>) -> Self {
        Self { route, spelt_out: format::asks_for_route(board) }
    }

    /// The slides from the start to the exit, whether or not the input asks for them.
    pub fn route(&self) -> Option<&[Move]> {
        self.route.as_deref()
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.route {
            None => writeln!(out, "-1"),
            Some(route) if self.spelt_out => writeln!(out, "{}\n{}", route.len(), letters(route)),
            Some(route) => writeln!(out, "{}", route.len()),
        }
    }
}

pub(crate) fn letters(route: &[Move]) -> String {
    route.iter().map(|slide| slide.letter()).collect()
}
