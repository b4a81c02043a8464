//! Work on several threads, with the result that one thread would have got.

use std::sync::{Mutex, PoisonError};

use crate::engine::error::Result;

pub fn every_core() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The first of `items` on which `examine` finds something or fails, with its rank. Later items may have
/// been examined too, but what they gave is dropped.
pub fn first_in_order<Item, Found: Send>(
    jobs: usize,
    items: impl Iterator<Item = Item> + Send,
    examine: impl Fn(Item) -> Result<Option<Found>> + Sync,
) -> Result<Option<(usize, Found)>> {
    let pending = Mutex::new(Some(items.enumerate()));
    let lock = || pending.lock().unwrap_or_else(PoisonError::into_inner);
    let work = || loop {
        let (rank, item) = lock().as_mut()?.next()?;
        if let Some(outcome) = examine(item).transpose() {
            *lock() = None;
            return Some((rank, outcome));
        }
    };
    let first = std::thread::scope(|scope| {
        // If the system will not give another thread, those that it gave do the work.
        let helpers: Vec<_> =
            (1..jobs).map_while(|_| std::thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
        let own = work();
        let theirs = helpers
            .into_iter()
            .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        theirs.chain([own]).flatten().min_by_key(|&(rank, _)| rank)
    });
    first.map(|(rank, outcome)| Ok((rank, outcome?))).transpose()
}

/// What `make` gives for each of `items`.
pub fn all_in_order<Item, Made: Send>(
    jobs: usize,
    items: impl Iterator<Item = Item> + Send,
    make: impl Fn(Item) -> Result<Made> + Sync,
) -> Result<Vec<Made>> {
    let made = Mutex::new(Vec::new());
    first_in_order(jobs, items.enumerate(), |(rank, item)| {
        let one = make(item)?;
        made.lock().unwrap_or_else(PoisonError::into_inner).push((rank, one));
        Ok(None::<()>)
    })?;
    let mut made = made.into_inner().unwrap_or_else(PoisonError::into_inner);
    made.sort_by_key(|&(rank, _)| rank);
    Ok(made.into_iter().map(|(_, one)| one).collect())
}
