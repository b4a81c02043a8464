//! A line that shows work going on. It is drawn on a terminal only, and gone when dropped.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::console::Console;
use crate::text::{Lang, Text, printable};

pub struct ProgressLine {
    bar: ProgressBar,
    lang: Lang,
}

impl ProgressLine {
    pub fn spinner(console: Console) -> Self {
        Self::styled(ProgressBar::new_spinner(), "{spinner} {wide_msg}", console)
    }

    /// A bar for so many steps.
    pub fn bar(steps: usize, console: Console) -> Self {
        Self::styled(ProgressBar::new(steps as u64), "{bar:24} {pos}/{len} {wide_msg}", console)
    }

    pub fn step(&self) {
        self.bar.inc(1);
    }

    fn styled(bar: ProgressBar, template: &str, console: Console) -> Self {
        bar.set_style(
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner()),
        );
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self { bar, lang: console.lang }
    }

    /// Hides the line while `print` writes.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    pub fn say(&self, doing: &Text) {
        self.bar.set_message(printable(doing.get(self.lang)));
    }

    /// Counts one more input passed to the program.
    pub fn count(&self, stage: &Text) {
        self.step();
        let count = self.bar.position();
        self.say(&text!(
            "inputs tried: {count} ({stage})",
            "entrées essayées : {count} ({stage})",
            stage = stage
        ));
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
