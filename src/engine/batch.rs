//! Awaiting a batch of runs, with the result that one run at a time would have got.
//!
//! A few *lanes* take the batch's items in order. The front end decides what a lane is: a thread on the
//! command line, and one more future to poll in a browser.

use std::pin::Pin;
use std::sync::{Mutex, MutexGuard, PoisonError};

use async_trait::async_trait;

use crate::engine::error::Result;

/// Starts one more lane, which works until the batch is over.
pub type Lane<'a> = dyn Fn() -> Pin<Box<dyn Future<Output = ()> + 'a>> + Sync + 'a;

#[async_trait(?Send)]
pub trait Executor: Sync {
    /// Starts as many lanes as runs may go on at once, at least one, and awaits them all.
    async fn run_lanes<'a>(&self, lane: &Lane<'a>);
}

/// One lane, for work that is too cheap to share out.
pub struct Sequential;

#[async_trait(?Send)]
impl Executor for Sequential {
    async fn run_lanes<'a>(&self, lane: &Lane<'a>) {
        lane().await;
    }
}

/// A lane that panics takes the whole batch with it, so a poisoned lock hides nothing.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The first of `items` on which `examine` finds something or fails, with its index. Later items may have
/// been examined too, but what they gave is dropped.
pub async fn first_in_order<Item, Found: Send>(
    executor: &dyn Executor,
    items: impl Iterator<Item = Item> + Send,
    examine: impl AsyncFn(Item) -> Result<Option<Found>> + Sync,
) -> Result<Option<(usize, Found)>> {
    let (pending, finds) = (Mutex::new(Some(items.enumerate())), Mutex::new(Vec::new()));
    let next = || lock(&pending).as_mut()?.next();
    let work = async || {
        while let Some((index, item)) = next() {
            if let Some(find) = examine(item).await.transpose() {
                *lock(&pending) = None;
                lock(&finds).push((index, find));
            }
        }
    };
    executor.run_lanes(&|| Box::pin(work())).await;
    let first = lock(&finds).drain(..).min_by_key(|&(index, _)| index);
    first.map(|(index, find)| Ok((index, find?))).transpose()
}

/// What `make` gives for each of `items`.
pub async fn all_in_order<Item, Made: Send>(
    executor: &dyn Executor,
    items: impl Iterator<Item = Item> + Send,
    make: impl AsyncFn(Item) -> Result<Made> + Sync,
) -> Result<Vec<Made>> {
    let made = Mutex::new(Vec::new());
    first_in_order(executor, items.enumerate(), async |(index, item)| {
        let one = make(item).await?;
        lock(&made).push((index, one));
        Ok(None::<()>)
    })
    .await?;
    let mut made = std::mem::take(&mut *lock(&made));
    made.sort_by_key(|&(index, _)| index);
    Ok(made.into_iter().map(|(_, one)| one).collect())
}

/// What two tasks give, done side by side. If both fail, the error is the first one's.
pub async fn both<First: Send, Second: Send>(
    executor: &dyn Executor,
    first: impl AsyncFn() -> Result<First> + Sync,
    second: impl AsyncFn() -> Result<Second> + Sync,
) -> Result<(First, Second)> {
    let do_one = async |is_first| {
        Ok(if is_first { (Some(first().await?), None) } else { (None, Some(second().await?)) })
    };
    let done = all_in_order(executor, [true, false].into_iter(), do_one).await?;
    let Ok([(Some(first), _), (_, Some(second))]) = <[_; 2]>::try_from(done) else {
        unreachable!("each task ran")
    };
    Ok((first, second))
}
