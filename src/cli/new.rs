//! `dedale new`

use clap::Args;

use super::Outcome;
use super::console::Console;
use crate::error::Error;
use crate::text::Text;

#[derive(Args)]
pub struct Arguments {}

pub fn run(_: &Arguments, _: Console) -> Outcome {
    Err(Error::fault(Text::new(
        "this command is not available yet",
        "cette commande n'est pas encore disponible",
    ))
    .into())
}
