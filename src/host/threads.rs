//! The engine's lanes, as threads.

use async_trait::async_trait;

use crate::engine::batch::{Executor, Lane};

/// How many runs go on at once.
#[derive(Clone, Copy)]
pub struct Threads(pub usize);

impl Threads {
    pub fn every_core() -> Self {
        Self(std::thread::available_parallelism().map_or(1, usize::from))
    }
}

#[async_trait(?Send)]
impl Executor for Threads {
    async fn run_lanes<'a>(&self, lane: &Lane<'a>) {
        let work = || pollster::block_on(lane());
        std::thread::scope(|scope| {
            // If the system will not give another thread, those that it gave do the work.
            (1..self.0).all(|_| std::thread::Builder::new().spawn_scoped(scope, work).is_ok());
            work();
        });
    }
}
