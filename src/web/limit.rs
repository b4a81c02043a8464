//! What stops a program in a browser only, and so must not be held against it.

use serde_json::Value;

use super::reply;
use super::runtime::Runtime;
use crate::engine::error::Error;
use crate::engine::program::{Outcome, Termination};
use crate::text::{Text, printable};

pub const VERDICT: &str = "browser-limit";

/// How the sandbox starts the line of standard error in which it reports a limit.
const MARK: &str = "browser limit: ";

/// No runtime runs out of stack within so many calls, nor of time within so many steps cubed.
const TINY: u64 = 250;

pub enum Limit {
    Recursion,
    Exceptions,
    Long,
    Module(String),
    /// clang refuses what GCC takes, or takes too long over it.
    Compiler,
    AddressSpace,
    Speed,
}

/// Whether a right program has next to nothing to do on `input`: it is short, and so is the table that its two
/// largest numbers would span.
fn is_tiny(input: &str) -> bool {
    let mut numbers: Vec<u64> = input
        .split_whitespace()
        .filter(|word| !word.starts_with('0'))
        .filter_map(|word| word.parse().ok())
        .collect();
    numbers.sort_unstable();
    let table = numbers.iter().rev().take(2).fold(1, |product: u64, &number| product.saturating_mul(number));
    input.len() as u64 <= TINY && table <= TINY
}

/// A compiler's or a program's words, without the sandbox's report.
pub fn without_mark(words: &str) -> String {
    words.split_inclusive('\n').filter(|line| !line.trim_start().starts_with(MARK)).collect()
}

/// How a run ended. The sandbox passes a full stack off as a segmentation fault, which no script has.
pub fn ending(outcome: &Outcome, usual: Option<Text>) -> Option<Text> {
    match Limit::reported_in(&outcome.stderr) {
        Some(Limit::Recursion) => Some(Text::new(
            "The program crashed: too many calls were in progress at once (stack overflow).",
            "Le programme a planté : trop d'appels étaient en cours à la fois (débordement de pile).",
        )),
        _ => usual,
    }
}

impl Limit {
    /// The one that the sandbox reported at the end of a compiler's or a program's words.
    pub fn reported_in(words: &str) -> Option<Self> {
        Some(match words.lines().next_back()?.strip_prefix(MARK)? {
            "stack overflow" => Self::Recursion,
            "exceptions" => Self::Exceptions,
            "long" => Self::Long,
            "address space" => Self::AddressSpace,
            "compiler" | "build time" => Self::Compiler,
            other => Self::Module(other.strip_prefix("module ")?.to_owned()),
        })
    }

    /// Sets right an error that quotes the last words of a reference or a checker, if a limit stopped it.
    pub fn clarify(error: Error) -> Error {
        let Some(limit) = error.message.en.lines().find_map(|line| Self::reported_in(line.trim())) else {
            return error;
        };
        Error::fault(Text::each(|lang| without_mark(error.message.get(lang)))).with_help(limit.title())
    }

    /// The one that may explain a failed run. The largest legal input is `headroom` times as large as this one.
    pub fn behind(outcome: &Outcome, input: &str, runtime: Runtime, headroom: f64) -> Option<Self> {
        let limit = match outcome.termination {
            Termination::Crashed(_) => Self::reported_in(&outcome.stderr)?,
            // Time grows at least as the input does, so past this the program would be late on a judge too.
            Termination::TimeLimit if headroom * runtime.allowance() < runtime.slowdown() => Self::Speed,
            _ => return None,
        };
        let is_the_programs_own = matches!(limit, Self::Recursion | Self::Speed) && is_tiny(input);
        (!is_the_programs_own).then_some(limit)
    }

    pub fn explanation(&self) -> Value {
        reply::explanation(Some(self.id()), &self.title(), &self.hint())
    }

    fn id(&self) -> &'static str {
        match self {
            Self::Recursion => "recursion",
            Self::Exceptions => "exceptions",
            Self::Long => "long",
            Self::Module(_) => "module",
            Self::Compiler => "compiler",
            Self::AddressSpace => "address-space",
            Self::Speed => "speed",
        }
    }

    pub fn headline() -> Text {
        Text::new("The browser cannot tell", "Le navigateur ne peut pas conclure")
    }

    fn title(&self) -> Text {
        match self {
            Self::Recursion => Text::new(
                "The browser allows fewer nested calls than a judge",
                "Le navigateur permet moins d'appels imbriqués qu'un juge",
            ),
            Self::Exceptions => Text::new(
                "The browser cannot catch a C++ exception",
                "Le navigateur ne sait pas rattraper une exception C++",
            ),
            Self::Long => Text::new(
                "In the browser, `long` has only 32 bits",
                "Dans le navigateur, `long` n'a que 32 bits",
            ),
            Self::Module(name) => {
                let name = printable(name);
                text!("The browser does not have {name}", "Le navigateur ne fournit pas {name}")
            }
            Self::Compiler => Text::new(
                "The browser's compiler cannot build this program",
                "Le compilateur du navigateur ne sait pas compiler ce programme",
            ),
            Self::AddressSpace => Text::new(
                "The browser has no room for arrays this large",
                "Le navigateur n'a pas la place pour des tableaux aussi grands",
            ),
            Self::Speed => Text::new(
                "The browser runs programs more slowly than a judge",
                "Le navigateur exécute les programmes plus lentement qu'un juge",
            ),
        }
    }

    fn hint(&self) -> Text {
        let advice = match self {
            Self::Recursion => Text::new(
                "The recursion went deeper than the browser can follow. A loop with a stack or a queue has no such limit.",
                "La récursion est trop profonde pour le navigateur. Une boucle avec une pile ou une file n'a pas cette limite.",
            ),
            Self::Exceptions => Text::new(
                "The program threw an exception, which its `catch` might have handled on a judge. Avoid it by testing the condition beforehand.",
                "Le programme a levé une exception, que son `catch` aurait peut-être rattrapée chez un juge. Évitez-la en testant la condition à l'avance.",
            ),
            Self::Long => Text::new(
                "Most judges give it 64. Write `long long`, which has 64 everywhere, and `size_t` for sizes.",
                "La plupart des juges lui en donnent 64. Écrivez `long long`, qui en a 64 partout, et `size_t` pour les tailles.",
            ),
            Self::Module(_) => Text::new(
                "If the name is spelt right, a judge may have it. Only the usual parts of the standard library are here.",
                "Si le nom est bien écrit, un juge l'a peut-être. Il n'y a ici que les parties courantes de la bibliothèque standard.",
            ),
            Self::Compiler => Text::new(
                "It is clang, and most judges have GCC, which accepts a little more.",
                "C'est clang, et la plupart des juges ont GCC, qui accepte un peu plus de choses.",
            ),
            Self::AddressSpace => Text::new(
                "It has only 2 GiB, and even cells that are never used count. Size the arrays by the statement's limits.",
                "Il ne dispose que de 2 Gio, et même les cases qui ne servent jamais comptent. Dimensionnez les tableaux d'après les limites de l'énoncé.",
            ),
            Self::Speed => Text::new(
                "The time ran out on this input, and might not have on a judge.",
                "Le temps a manqué sur cette entrée, ce qui ne serait peut-être pas arrivé chez un juge.",
            ),
        };
        text!(
            "{advice} The program may well be right: `dedale check`, on the command line, will tell.",
            "{advice} Le programme est peut-être juste : `dedale check`, en ligne de commande, le dira.",
            advice = advice
        )
    }
}
