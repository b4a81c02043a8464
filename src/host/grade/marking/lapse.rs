//! Right answers that a judge refuses for their form alone.

use serde::{Deserialize, Serialize};

use crate::engine::check::{Judge, Trial, Verdict};
use crate::engine::error::Result;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lapse {
    Spacing,
    Prompt,
    ExitStatus,
}

const PROMPT_ENDS: [char; 4] = [':', '?', '>', '='];

impl Lapse {
    /// All that is wrong with a failed trial, if its answer is right.
    pub async fn of(trial: &Trial, judge: &Judge<'_>) -> Result<Option<Self>> {
        let (case, output) = (&trial.case, &trial.outcome.stdout);
        let has_bad_status = trial.outcome.chosen_status().is_some();
        if trial.verdict != Verdict::WrongAnswer && !has_bad_status {
            return Ok(None);
        }
        if has_bad_status && judge.accepts(case, output).await? {
            return Ok(Some(Self::ExitStatus));
        }
        let output = String::from_utf8_lossy(output);
        let mut lapse = Self::in_output(case.answer(), &output);
        // With several right answers, only the checker knows one.
        if lapse.is_none()
            && judge.puzzle.spec().has_checker
            && let Some((_, answer)) = output.rsplit_once(PROMPT_ENDS)
        {
            lapse = judge.accepts(case, answer.trim_start().as_bytes()).await?.then_some(Self::Prompt);
        }
        Ok(lapse)
    }

    /// Only the end of `output` is taken for the answer, so that printing every possible one earns nothing.
    fn in_output(answer: &str, output: &str) -> Option<Self> {
        let mut before = output;
        for letter in answer.chars().rev().filter(|letter| !letter.is_whitespace()) {
            before = before.trim_end().strip_suffix(letter)?;
        }
        let words = before.trim_end();
        if words.is_empty() {
            return Some(Self::Spacing);
        }
        let gap = &before[words.len()..];
        // "The sum is 5" holds the answer 5, but "Not possible" does not hold "possible", nor "-5" "5".
        let is_a_word = answer.trim_start().starts_with(char::is_alphabetic);
        let is_apart = words.ends_with(PROMPT_ENDS)
            || gap.contains('\n')
            || (!gap.is_empty()
                && !is_a_word
                && !words.ends_with(|sign: char| sign.is_ascii_digit() || sign == '-'));
        let is_no_answer = |line: &str| {
            let has_words = line.contains(char::is_alphabetic) && (!is_a_word || line.trim().contains(' '));
            has_words || line.contains(PROMPT_ENDS)
        };
        let is_a_prompt = words.lines().filter(|line| !line.trim().is_empty()).all(is_no_answer);
        (is_apart && is_a_prompt).then_some(Self::Prompt)
    }

    /// To follow "right but for".
    pub fn title(self) -> Text {
        match self {
            Self::Spacing => Text::new("its spacing", "ses espaces"),
            Self::Prompt => Text::new("a prompt", "un texte avant la réponse"),
            Self::ExitStatus => Text::new("its exit status", "son code de sortie"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Lapse::{self, *};

    #[test]
    fn a_lapse_is_told_from_a_wrong_answer() {
        for (answer, output, lapse) in [
            ("01#\n2#0\n", "0 1 #\n\n2 # 0", Some(Spacing)),
            ("1 2\n", "1\n2\n", Some(Spacing)),
            ("5\n", "n? 5", Some(Prompt)),
            ("5\n", "Row 1:Row 2:5", Some(Prompt)),
            ("5\n", "Enter n\nThe sum is 5\n", Some(Prompt)),
            ("YES\n", "Enter the map\nYES\n", Some(Prompt)),
            ("5\n", "15", None),
            ("5\n", "It is -5", None),
            ("5\n", "4\n5", None),
            ("5\n", "n? 3 4 5", None),
            ("5\n", "n?\n4\n5", None),
            ("5\n", "5 6", None),
            ("possible\n", "Not possible", None),
            ("NO\n", "YES\nNO", None),
        ] {
            assert_eq!(Lapse::in_output(answer, output), lapse, "{output:?}");
        }
    }
}
