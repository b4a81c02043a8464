//! The chapter in which a wait is too long: every route is tried at once, and each meets the hunters.

use super::{MOST_STEPS, Teller, seconds};
use crate::engine::builtin::mecho::reference;
use crate::engine::trace::{Change, Extent, Figure, Ink, Layer, Mark, thinned};
use crate::solvers::grid::search::{NEVER, distances};
use crate::solvers::grid::{Grid, Point};
use crate::solvers::mecho::format::{self, is_open};
use crate::text::{Text, counted};

impl Teller<'_> {
    /// Tries every route after a wait that is too long. Returns the layers that show it fail, and the reason.
    pub(super) fn fail(&mut self, title: Text, wait: u32) -> (Vec<usize>, Text) {
        let (board, speed) = (self.board, self.speed);
        let steps = reference::steps_after(board, self.arrival, wait);
        let reached = Change::from_times(board.size(), |cell| {
            Some(steps[cell])
                .filter(|&steps| steps != NEVER && steps > 0)
                .map(|steps| wait + steps.div_ceil(speed))
        });
        let end = reached.last().map_or(wait, |change| change.time + 1);
        let (blocked, cut_off, reason) = self.obstacles(wait, &steps);
        self.failure_cell = cut_off.or((steps[self.start] == NEVER).then_some(self.start));

        let reach = Layer::numbers(Ink::Route, reached.clone());
        let reach = self.trace.layer(reach.called(text!(
            "second when {runner} can be there",
            "seconde où {runner} peut y être",
            runner = self.cast.runner
        )));
        let crosses = Layer::marks(
            Ink::Danger,
            blocked.into_iter().map(|cell| Mark::new(end, cell, Figure::Cross)).collect(),
        );
        let crosses = self.trace.layer(crosses.named("too late", "trop tard"));
        let focus = cut_off.map(|cell| Mark::new(end, cell, Figure::Focus));
        let focus = self.trace.layer(Layer::marks(Ink::Danger, focus.into_iter().collect()));
        let layers = vec![reach, focus, crosses];
        let shows = [(self.hunters, Extent::Forecast)]
            .into_iter()
            .chain(layers.iter().map(|&layer| (layer, Extent::SoFar)));
        self.trace.chapter(title, &shows.collect::<Vec<_>>());

        let supposition = match wait {
            0 => text!(
                "Suppose that {runner} leaves at once",
                "Supposons que {runner} parte tout de suite",
                runner = self.cast.runner,
            ),
            _ => text!(
                "Suppose that {runner} waits {wait}",
                "Supposons que {runner} attende {wait}",
                runner = self.cast.runner,
                wait = seconds(wait)
            ),
        };
        if reached.is_empty() {
            self.trace.step(end, Text::join(&[supposition, reason.clone()], ". "));
            self.trace.point_at(self.failure_cell);
            return (layers, reason);
        }
        self.trace.step(
            wait,
            text!(
                "{it}, and try every route together.",
                "{it}, et essayons tous les trajets à la fois.",
                it = supposition
            ),
        );
        let seconds: Vec<_> = reached.chunk_by(|a, b| a.time == b.time).collect();
        for fresh in thinned(0..seconds.len(), MOST_STEPS).map(|index| seconds[index]) {
            let second = fresh[0].time;
            let caption = text!(
                "Second {second}: {runner} can reach {cells} in time, but not home.",
                "Seconde {second} : {runner} peut atteindre {cells} de plus à temps, mais pas la maison.",
                runner = self.cast.runner,
                cells = counted(fresh.len(), "more cell", "case")
            );
            self.trace.step(second, caption);
        }
        self.trace.step(
            end,
            text!(
                "No route goes any further. {reason}",
                "Aucun trajet ne va plus loin. {reason}",
                reason = reason
            ),
        );
        self.trace.point_at(self.failure_cell);
        (layers, reason)
    }

    /// The cells where the hunters cut the runner off, the one nearest to home, and a sentence about it.
    fn obstacles(&self, wait: u32, steps: &Grid<u32>) -> (Vec<Point>, Option<Point>, Text) {
        let (board, size) = (self.board, self.board.size());
        if self.speed == 0 {
            return (
                vec![],
                None,
                text!(
                    "With S = 0, {runner} cannot move.",
                    "Avec S = 0, {runner} ne peut pas bouger.",
                    runner = self.cast.runner
                ),
            );
        }
        if steps[self.start] == NEVER {
            let reason = text!(
                "The {hunters} would take M at second {wait}, with {runner} still on it.",
                "Les {hunters} prendraient M à la seconde {wait}, avant que {runner} parte.",
                runner = self.cast.runner,
                hunters = self.cast.hunters
            );
            return (vec![self.start], None, reason);
        }
        let steps_to =
            |cell| size.neighbours(cell).map(|from| steps[from].saturating_add(1)).min().unwrap_or(NEVER);
        let is_cut_off =
            |&cell: &Point| is_open(board.cells[cell]) && steps[cell] == NEVER && steps_to(cell) != NEVER;
        let blocked: Vec<_> = size.points().filter(is_cut_off).collect();
        let to_home = distances(size, [format::home(board)], |cell, _| is_open(board.cells[cell]));
        let nearest = blocked
            .iter()
            .filter(|&&cell| to_home[cell] != NEVER)
            .min_by_key(|&&cell| (to_home[cell], steps_to(cell)));
        let Some(&cell) = nearest else {
            return (
                blocked,
                None,
                Text::new("No open cells lead from M to D.", "Aucun chemin libre ne mène de M à D."),
            );
        };
        let (taken_at, second) = (self.arrival[cell], wait + steps_to(cell).div_ceil(self.speed));
        let reason = if taken_at < second {
            text!(
                "{runner_first} would reach {cell} during second {second}, but the {hunters} take it at second {taken_at}.",
                "{runner_first} atteindrait la case {cell} pendant la seconde {second}, mais les {hunters} la prennent à la seconde {taken_at}.",
                runner_first = self.cast.runner_first,
                hunters = self.cast.hunters
            )
        } else {
            text!(
                "{runner_first} would have to stop on {cell} at second {second}, just as the {hunters} take it.",
                "{runner_first} devrait s'arrêter sur la case {cell} à la seconde {second}, juste quand les {hunters} la prennent.",
                runner_first = self.cast.runner_first,
                hunters = self.cast.hunters
            )
        };
        (blocked, Some(cell), reason)
    }
}
