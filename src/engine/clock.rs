//! Time, as the front end tells it.

use std::time::Duration;

pub trait Clock: Sync {
    /// The time since any fixed moment.
    fn now(&self) -> Duration;
}

/// A moment to stop at. Without one, work is bounded in tries alone, and is the same on every machine.
#[derive(Clone, Copy)]
pub struct Deadline<'a>(Option<(&'a dyn Clock, Duration)>);

impl<'a> Deadline<'a> {
    pub const NEVER: Self = Self(None);

    pub fn after(clock: &'a dyn Clock, time: Duration) -> Self {
        Self(Some((clock, clock.now().saturating_add(time))))
    }

    pub fn time_left(self) -> Duration {
        self.0.map_or(Duration::MAX, |(clock, end)| end.saturating_sub(clock.now()))
    }

    pub fn has_passed(self) -> bool {
        self.time_left().is_zero()
    }
}
