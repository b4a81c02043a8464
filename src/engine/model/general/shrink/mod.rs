//! Simpler inputs, by type. `cuts` drops items, `values` lowers what is left, and `alter` makes random changes.
//!
//! An edit need not be careful. What it leaves out of bounds is brought back in, and its result is only offered
//! if it is legal and simpler.

mod alter;
mod cuts;
mod edit;
mod values;

pub use alter::{altered, smaller};

use super::input::Input;
use super::write::write;
use crate::engine::model::{Complexity, Edit, Edits};

/// The boldest first.
pub fn simpler<'i>(input: &'i Input<'i>, than: &'i Complexity) -> Edits<'i> {
    Box::new(cuts::all(input).chain(values::all(input)).map(move |change| -> Edit {
        Box::new(move || {
            edit::apply(input, &change)
                .filter(|edited| edited.complexity() < *than)
                .map(|edited| write(&edited))
        })
    }))
}
