//! One map: its measure, and the simpler maps around it.

use super::bounds::out_of_bounds;
use super::draft::{Aim, Request};
use super::maps::Maps;
use super::simpler::complexity;
use crate::engine::model::{Edit, Edits, Inputs, Measure, ParsedInput, Shape};
use crate::engine::random::Random;
use crate::solvers::grid::Size;
use crate::solvers::input::{Board, Meaning, Ragged};
use crate::text::{Text, counted};

pub struct ParsedMap<'a> {
    pub maps: &'a Maps,
    /// The same maps, with only the first characters of each long alphabet.
    pub low: &'a Maps,
    pub board: Board<'static>,
}

impl ParsedInput for ParsedMap<'_> {
    fn measure(&self) -> Measure {
        let mut complexity = complexity(&self.maps.format, &self.board);
        complexity.details.push((self.maps.generators.oddities)(&self.board));
        Measure { size: self.maps.format.side_of(self.board.size()), complexity }
    }

    fn describe(&self) -> Text {
        let Size { width, height } = self.board.size();
        // The height is the one in the header, which for a ladder counts its labels.
        let mut heights =
            self.maps.format.fields().filter(|field| matches!(field.meaning, Meaning::Height { .. }));
        let height =
            heights.find_map(|field| field.of_size(self.board.size())).map_or(height, |own| own as usize);
        text!(
            "a map of {rows} and {columns}",
            "une carte de {rows} et {columns}",
            rows = counted(height, "row", "ligne"),
            columns = counted(width, "column", "colonne")
        )
    }

    fn violations(&self) -> Vec<Text> {
        out_of_bounds(&self.maps.format, &self.board)
    }

    fn simpler(&self) -> Edits<'_> {
        let edits = (self.maps.generators.simpler)(&self.maps.format, &self.board);
        Box::new(edits.map(|edit| Box::new(|| self.maps.text(&edit())) as Edit))
    }

    fn altered(&self, random: &mut Random) -> Option<String> {
        altered(self.maps, self.board.clone(), random)
    }

    fn smaller(&self, tries: usize, mut random: Random) -> Inputs<'_> {
        let (format, area) = (&self.maps.format, self.board.size().area());
        let mut sizes =
            format.sizes_up_to((format.side_of(self.board.size()) + 2).min(format.sides().start() + 16));
        sizes.retain(|size| size.area() < area);
        let exhaustive = self.list_whole_sizes(&mut sizes, tries.div_ceil(2));

        // Often no single row can go, yet a crop fails again once a cell or two have moved.
        let crops =
            (self.maps.generators.simpler)(format, &self.board).take(if area <= 400 { 200 } else { 0 });
        let crops: Vec<_> =
            crops.map(|edit| edit()).filter(|crop| (1..area).contains(&crop.size().area())).collect();
        let guesses = 0..if sizes.is_empty() { 0 } else { 4 * tries };
        let guess = move |turn: usize| match turn % 4 {
            1 | 3 if !crops.is_empty() => altered(self.maps, random.pick(&crops), &mut random),
            2 => fresh(self.maps, &sizes, &mut random),
            _ => fresh(self.low, &sizes, &mut random),
        };
        Box::new(exhaustive.into_iter().chain(guesses.filter_map(guess)))
    }
}

impl ParsedMap<'_> {
    /// Every map of as many of the first `sizes` as fit in `room`. Those sizes are taken off the list.
    fn list_whole_sizes(&self, sizes: &mut Vec<Size>, room: usize) -> Vec<String> {
        let mut listed = Vec::new();
        while let Some(&size) = sizes.first() {
            let boards = (self.low.generators.every)(&self.low.format, size).take(room - listed.len() + 1);
            let boards: Vec<_> = boards.collect();
            if boards.len() + listed.len() > room {
                break;
            }
            listed.extend(boards.iter().filter_map(|board| self.maps.text(board)));
            sizes.remove(0);
        }
        listed
    }
}

/// The larger of the smaller sizes are the likelier to hold a failure.
fn fresh(maps: &Maps, sizes: &[Size], random: &mut Random) -> Option<String> {
    let size = sizes[random.below(sizes.len()).max(random.below(sizes.len()))];
    let shape = random.pick(&[Shape::Open, Shape::Sparse, Shape::Random, Shape::Random, Shape::Dense]);
    maps.text(&(maps.generators.draft)(
        Request { format: &maps.format, size, shape, aim: Aim::Chance },
        random,
    ))
}

/// `board` with a cell or two moved or copied, if it still reads as an input.
fn altered(maps: &Maps, mut board: Board<'static>, random: &mut Random) -> Option<String> {
    let size = board.size();
    for _ in 0..random.within(1..=3) {
        let [a, b] = [(); 2].map(|()| size.point_at(random.below(size.area())));
        let left_behind = if random.percent(70) { board.cells[b] } else { board.cells[a] };
        (board.cells[b], board.cells[a]) = (board.cells[a], left_behind);
    }
    let text = maps.text(&board)?;
    maps.read(text.as_bytes(), Ragged::Refuse).is_ok_and(|reading| reading.board == board).then_some(text)
}
