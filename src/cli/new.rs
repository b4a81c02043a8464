//! `dedale new`

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::{Console, say};
use super::{CommandResult, Conclusion};
use crate::engine::builtin;
use crate::engine::puzzle::shell_word;
use crate::host::folder;
use crate::text::printable;

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = say("NAME", "NOM"), value_hint = ValueHint::DirPath)]
    #[arg(help = say("The folder to create", "Le dossier à créer"))]
    name: PathBuf,
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    folder::create(&arguments.name, console.lang)?;

    // A bare `mecho` would mean the built-in puzzle, and `-x` an option.
    let is_ambiguous = |name: &str| builtin::find(name).is_some() || name.starts_with('-');
    let here = if arguments.name.to_str().is_some_and(is_ambiguous) { "." } else { "" };
    let path = Path::new(here).join(&arguments.name);
    let [puzzle, input, answer, mistake] = [
        path.clone(),
        path.join("samples/1.in"),
        path.join("samples/1.ans"),
        path.join("mistakes/moves-diagonally.py"),
    ]
    .map(|path| shell_word(&path.to_string_lossy()));
    let steps = text!(
        "{puzzle} holds a working puzzle, about picking up coins. Try it:\n  \
           dedale about {puzzle}\n  \
           dedale check {puzzle} {mistake}\n\
         Then make it yours:\n  \
           1. Describe your input in puzzle.toml, and solve it in reference.py.\n  \
           2. Write an input in samples/1.in, then: dedale solve {puzzle} {input} > {answer}\n  \
           3. Rewrite statement.md, hints.md, starter.py and mistakes/. Only the first is required.\n  \
           4. Mark a class: dedale grade {puzzle} FOLDER\n",
        "{puzzle} contient un problème complet, où l'on ramasse des pièces. Essayez-le :\n  \
           dedale about {puzzle}\n  \
           dedale check {puzzle} {mistake}\n\
         Puis faites-en le vôtre :\n  \
           1. Décrivez votre entrée dans puzzle.toml, et résolvez-la dans reference.py.\n  \
           2. Écrivez une entrée dans samples/1.in, puis : dedale solve {puzzle} {input} > {answer}\n  \
           3. Récrivez statement.md, hints.md, starter.py et mistakes/. Seul le premier est obligatoire.\n  \
           4. Notez une classe : dedale grade {puzzle} DOSSIER\n"
    );
    console.print(&printable(steps.get(console.lang)))?;
    Ok(Conclusion::Done)
}
