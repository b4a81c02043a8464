//! All that it takes to read and make the maps of one puzzle.

use std::sync::Arc;

use async_trait::async_trait;

use super::bounds::is_within_bounds;
use super::draft::{Request, draft};
use super::every::{Boards, every};
use super::simpler::{BoardEdits, simpler};
use crate::engine::error::Result;
use crate::engine::model::Oracle;
use crate::engine::random::Random;
use crate::solvers::grid::Size;
use crate::solvers::input::{self, Board, Format, Ragged, ReadError, Reading};

/// How boards are made and simplified. What they yield need not be legal.
#[derive(Clone, Copy)]
pub struct Generators {
    pub draft: fn(Request, &mut Random) -> Board<'static>,
    pub every: fn(&Format, Size) -> Boards<'_>,
    pub simpler: for<'a> fn(&'a Format, &'a Board<'static>) -> BoardEdits<'a>,
    /// What makes a board less simple besides its cells and numbers.
    pub oddities: fn(&Board) -> u64,
    /// Whether any cell may be rewritten by itself. Those of a ladder may not.
    pub has_free_cells: bool,
}

impl Generators {
    pub const DEFAULT: Self = Self { draft, every, simpler, oddities: |_| 0, has_free_cells: true };
}

/// An author's own generator.
#[async_trait(?Send)]
pub trait MapSource: Send + Sync {
    /// `None` leaves this one to the usual draft.
    async fn map(&self, request: Request<'_>, random: &mut Random) -> Result<Option<Board<'static>>>;

    /// Is told whether each of its maps was kept.
    fn record(&self, is_kept: bool);
}

pub type Reader = fn(&[u8], Ragged) -> Result<Reading<'_>, ReadError>;

#[derive(Clone)]
pub struct Maps {
    pub format: Format,
    /// For a puzzle that reads more than its format says.
    pub reader: Option<Reader>,
    pub generators: Generators,
    pub source: Option<Arc<dyn MapSource>>,
    /// Whether each question to the oracle costs a run, so that dozens should be asked, not hundreds.
    pub is_costly: bool,
}

impl Maps {
    pub(super) fn read<'a>(&self, bytes: &'a [u8], ragged: Ragged) -> Result<Reading<'a>, ReadError> {
        self.reader.map_or_else(|| input::read_grid(&self.format, bytes, ragged), |read| read(bytes, ragged))
    }

    /// The text of `board`, if it fits the format.
    pub(super) fn text(&self, board: &Board) -> Option<String> {
        is_within_bounds(&self.format, board).then(|| self.format.write(board))
    }

    /// The text of `board`, if it is legal.
    pub(super) async fn legal_text(&self, board: &Board<'_>, oracle: &dyn Oracle) -> Result<Option<String>> {
        let Some(text) = self.text(board) else { return Ok(None) };
        Ok(oracle.is_legal(&text).await?.then_some(text))
    }

    /// One draft, if it turns out legal.
    pub(super) async fn try_draft(
        &self,
        request: Request<'_>,
        random: &mut Random,
        oracle: &dyn Oracle,
    ) -> Result<Option<Board<'static>>> {
        // A built-in puzzle's smallest size has room for its markers; an author's need not.
        let size = if self.is_costly { self.format.with_room(request.size) } else { request.size };
        let request = Request { size, ..request };
        if let Some(source) = &self.source
            && let Some(board) = source.map(request, random).await?
        {
            let is_kept = self.legal_text(&board, oracle).await?.is_some();
            // A map that is merely beyond the sizes or the group asked for is no fault of the author's.
            source.record(is_kept || !is_within_bounds(&self.format, &board) && board.size() != size);
            return Ok(is_kept.then_some(board));
        }
        let board = (self.generators.draft)(request, random);
        Ok(self.legal_text(&board, oracle).await?.map(|_| board))
    }

    /// The sizes at which all boards are worth listing, from the smallest.
    pub(super) fn tiny_sizes(&self) -> Vec<Size> {
        self.format.sizes_up_to(self.format.sides().start() + 8)
    }
}
