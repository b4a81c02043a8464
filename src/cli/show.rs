//! `dedale show`

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use pollster::block_on;

use super::console::{Console, say};
use super::input::InputArguments;
use super::instance::Instance;
use super::{CommandResult, Conclusion, options};
use crate::engine::error::{Error, Result};
use crate::engine::render::terminal::BOLD;
use crate::engine::render::{gif, html, plain, svg};
use crate::engine::trace::Trace;
use crate::host::files;
use crate::text::{Lang, Text, printable};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    input: InputArguments,

    #[arg(short, long, value_name = say("OUT", "SORTIE"), value_hint = ValueHint::FilePath)]
    #[arg(help = say(
        "Write an .html page, an .svg picture or a .gif animation; may be repeated",
        "Écrire une page .html, une image .svg ou une animation .gif ; peut être répété"
    ))]
    output: Vec<PathBuf>,

    #[arg(long, value_name = "N", value_parser = options::whole::<usize>)]
    #[arg(help = say(
        "The step to draw or to open on, from 0; a picture shows the last by default",
        "L'étape à dessiner ou à ouvrir, à partir de 0 ; par défaut, une image montre la dernière"
    ))]
    step: Option<usize>,
}

#[derive(Clone, Copy)]
enum Medium {
    Html,
    Svg,
    Gif,
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    let (step, lang) = (arguments.step, console.lang);
    let media = arguments.output.iter().map(|path| Medium::of(path)).collect::<Result<Vec<_>>>()?;
    let (named, input) = arguments.input.open(console)?;
    for path in &arguments.output {
        files::check_output(path, input.path.as_deref().as_slice())?;
    }
    let instance = input.read(&named, console)?;
    if let Instance::Text(puzzle, input) = &instance
        && arguments.output.is_empty()
        && block_on(puzzle.story(input))?.is_none()
    {
        let (heading, answer) = (lang.pick("The answer", "La réponse"), printable(&instance.answer()?));
        console.print(&format!(
            "{}\n{BOLD}{heading}{BOLD:#}\n{}\n",
            console.screen().input(input),
            answer.trim_end()
        ))?;
        return Ok(Conclusion::Done);
    }
    let trace = instance.story()?;
    check_step(&trace, step)?;

    for (path, medium) in arguments.output.iter().zip(media) {
        files::write_whole(path, &medium.draw(&trace, step, lang))?;
        let path = path.display();
        console.note(&text!("wrote {path}", "fichier écrit : {path}"));
    }
    if arguments.output.is_empty() && !(has_screen() && super::player::play(&trace, step, lang)?) {
        console.print(
            &step.map_or_else(|| plain::transcript(&trace, lang), |step| plain::excerpt(&trace, step, lang)),
        )?;
    }
    Ok(Conclusion::Done)
}

fn has_screen() -> bool {
    std::io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

fn check_step(trace: &Trace, step: Option<usize>) -> Result<()> {
    let last = trace.last_step();
    let Some(step) = step.filter(|&step| step > last) else { return Ok(()) };
    Err(Error::usage(text!("there is no step {step}", "l'étape {step} n'existe pas")).with_help(text!(
        "the steps of this map go from 0 to {last}",
        "les étapes de cette carte vont de 0 à {last}"
    )))
}

impl Medium {
    fn of(path: &Path) -> Result<Self> {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "html" | "htm" => Ok(Self::Html),
            "svg" => Ok(Self::Svg),
            "gif" => Ok(Self::Gif),
            _ => {
                let path = path.display();
                let message = text!(
                    "cannot tell what to write in {path}",
                    "impossible de savoir quoi écrire dans {path}"
                );
                let help = Text::new(
                    "end its name with .html, .svg or .gif",
                    "terminez son nom par .html, .svg ou .gif",
                );
                Err(Error::usage(message).with_help(help))
            }
        }
    }

    fn draw(self, trace: &Trace, step: Option<usize>, lang: Lang) -> Vec<u8> {
        match self {
            Self::Html => html::page(trace, step.unwrap_or(0), lang).into_bytes(),
            Self::Svg => svg::picture(trace, step.unwrap_or(trace.last_step()), lang).into_bytes(),
            Self::Gif => gif::animation(trace, step, lang),
        }
    }
}
