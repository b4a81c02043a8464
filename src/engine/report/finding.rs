//! What became of one program, with all that it takes to show it.

use super::comparison::Comparison;
use crate::engine::check::{Diagnosis, Failure, Judge, Verdict, of_compile_error};
use crate::engine::error::Result;
use crate::engine::locate::{self, Place, Repair};
use crate::engine::program::{Limits, Source};
use crate::engine::trace::Trace;
use crate::text::Text;

#[derive(Default)]
pub struct Finding {
    pub judgement: Judgement,
    /// `None` for a binary or a command.
    pub source: Option<Source>,
    /// The surest first. In an accepted program, they are undefined behaviour.
    pub places: Vec<Place>,
    pub repair: Option<Repair>,
}

#[derive(Default)]
pub enum Judgement {
    #[default]
    Accepted,
    /// It did not build, and these are the compiler's words.
    Rejected {
        messages: String,
        mistake: Option<Diagnosis>,
    },
    Failed(Box<FailureReport>),
}

pub struct FailureReport {
    pub failure: Failure,
    /// As in "a map of 3 rows and 4 columns".
    pub description: Text,
    /// What really happens on the failing input, if it is worth drawing.
    pub trace: Option<Trace>,
    /// What to bear in mind about this input.
    pub remarks: Vec<Text>,
    limits: Limits,
}

impl Finding {
    pub fn rejected(source: Option<Source>, messages: String) -> Self {
        let places =
            source.as_ref().map(|source| locate::compile_error(source, &messages)).unwrap_or_default();
        let mistake = source.as_ref().and_then(|source| of_compile_error(&source.text, &messages));
        Self { judgement: Judgement::Rejected { messages, mistake }, source, places, repair: None }
    }

    /// Of the program that `judge` ran, without any place yet.
    pub async fn of(judge: &Judge<'_>, failure: Option<Failure>) -> Result<Self> {
        let judgement = match failure {
            Some(failure) => Judgement::Failed(Box::new(FailureReport::new(judge, failure).await?)),
            None => Judgement::Accepted,
        };
        Ok(Self { judgement, source: judge.program.source.clone(), ..Self::default() })
    }

    pub fn verdict(&self) -> Verdict {
        match &self.judgement {
            Judgement::Accepted => Verdict::Accepted,
            Judgement::Rejected { .. } => Verdict::CompileError,
            Judgement::Failed(failed) => failed.failure.trial.verdict,
        }
    }

    pub fn failed(&self) -> Option<&FailureReport> {
        match &self.judgement {
            Judgement::Failed(failed) => Some(failed),
            _ => None,
        }
    }

    pub fn mistake(&self) -> Option<&Diagnosis> {
        match &self.judgement {
            Judgement::Accepted => None,
            Judgement::Rejected { mistake, .. } => mistake.as_ref(),
            Judgement::Failed(failed) => failed.failure.mistake.as_ref(),
        }
    }

    /// Whether the answers were right for as long as they came in time.
    pub fn is_only_slow(&self) -> bool {
        self.mistake().is_some_and(|mistake| mistake.id == "too-slow")
    }

    /// The verdict, with the size of the input if there is one.
    pub fn headline(&self) -> Text {
        let verdict = self.verdict().title();
        let Some(failed) = self.failed() else { return verdict };
        text!("{verdict} on {input}", "{verdict} sur {input}", verdict = verdict, input = failed.description)
    }

    /// A title and a hint that hold whatever is found later: the mistake's, or that the failure comes and goes.
    pub fn diagnosis(&self) -> Option<(Text, Text)> {
        if let Some(mistake) = self.mistake() {
            return Some((mistake.title.clone(), mistake.hint.clone()));
        }
        self.failed().filter(|failed| !failed.failure.is_repeatable).map(|_| {
            (
                Text::new("The program does not always do the same thing", "Le programme ne fait pas toujours la même chose"),
                Text::new(
                    "It failed on this input, then passed when run again. Look for a variable that is never set, a read outside an array, or a time close to the limit.",
                    "Il a échoué sur cette entrée, puis a réussi au second essai. Cherchez une variable non initialisée, une lecture hors d'un tableau, ou un temps proche de la limite.",
                ),
            )
        })
    }

    /// A title and what to do next, when there is neither a diagnosis nor a place.
    pub fn advice(&self) -> Option<(Text, Text)> {
        let failed = self.failed().filter(|_| self.places.is_empty() && self.diagnosis().is_none())?;
        let title = Text::new("dedale has not found the cause", "dedale n'a pas trouvé la cause");
        let step = match failed.failure.trial.verdict {
            Verdict::Crash => Text::new(
                "Print a word on standard error before each step: the last one that appears tells where it crashes. There, check each index and each divisor.",
                "Affichez un mot sur la sortie d'erreur avant chaque étape : le dernier qui apparaît dit où il plante. À cet endroit, vérifiez chaque indice et chaque diviseur.",
            ),
            Verdict::TimeLimit | Verdict::OutputLimit => Text::new(
                "Print the variables of each loop on standard error. Does the same state come back? Does every iteration bring the end nearer?",
                "Affichez les variables de chaque boucle sur la sortie d'erreur. Le même état revient-il ? Chaque tour rapproche-t-il de la fin ?",
            ),
            Verdict::MemoryLimit => Text::new(
                "Work out the size of each array, and print that of each list or queue on standard error as it grows. Is the same thing added again and again?",
                "Calculez la taille de chaque tableau, et affichez sur la sortie d'erreur celle de chaque liste ou file qui grandit. Y ajoute-t-on plusieurs fois la même chose ?",
            ),
            _ => Text::new(
                "Solve this input on paper. Then print your variables on standard error, which no judge reads, and find the first that differs from your working.",
                "Calculez sur papier la réponse pour cette entrée. Affichez ensuite vos variables sur la sortie d'erreur, qu'aucun juge ne lit, et cherchez la première qui diffère de votre calcul.",
            ),
        };
        Some((title, step))
    }
}

impl FailureReport {
    async fn new(judge: &Judge<'_>, failure: Failure) -> Result<Self> {
        let (puzzle, trial) = (judge.puzzle, &failure.trial);
        let description = puzzle.model().parse(&trial.case.input).map(|parsed| parsed.describe());
        Ok(Self {
            description: description.unwrap_or(Text::new("this input", "cette entrée")),
            trace: puzzle.story(&trial.case.input).await?,
            remarks: puzzle.remarks(&trial.case.input, &trial.outcome.stdout).await?,
            limits: Limits { cpu: trial.time_given, ..judge.limits },
            failure,
        })
    }

    pub(super) fn comparison(&self, rows: usize, columns: usize) -> Comparison {
        let trial = &self.failure.trial;
        Comparison::of(trial.case.answer().as_bytes(), &trial.outcome.stdout, rows, columns)
    }

    /// How the run ended, when there is more to it than a wrong output.
    pub fn ending(&self) -> Option<Text> {
        match self.failure.trial.repeats_its_state {
            true => Some(Text::new(
                "The program was stopped: a loop keeps coming back to the same values, so it would never end.",
                "Le programme a été arrêté : une boucle revient sans cesse aux mêmes valeurs, elle ne finirait donc jamais.",
            )),
            false => self.failure.trial.outcome.ending(self.limits),
        }
    }

    /// What the checker said, as a sentence.
    pub fn reason(&self) -> Option<Text> {
        let reason = self.failure.trial.reason.as_ref()?;
        Some(text!("The checker says: {reason}", "Le vérificateur dit : {reason}", reason = reason))
    }
}
