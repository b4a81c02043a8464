//! `dedale completions`

use clap::Args;
use clap_complete::Shell;

use super::console::{Console, say};
use super::{CommandResult, Conclusion, usage};

#[derive(Args)]
pub struct Arguments {
    #[arg(hide_possible_values = true)]
    #[arg(help = say("bash, elvish, fish, powershell or zsh", "bash, elvish, fish, powershell ou zsh"))]
    shell: Shell,
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut usage::command(), "dedale", &mut script);
    console.print_exactly(&String::from_utf8_lossy(&script))?;
    Ok(Conclusion::Done)
}
