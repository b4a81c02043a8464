//! Making a tool's messages fit to show: the user's file name in place of our copy's, and our own remarks.

use std::path::{MAIN_SEPARATOR, Path};

use crate::text::{Lang, Text};

/// Lines of ours among a tool's, which are shown as they are to readers of either language.
pub fn remark(words: &Text) -> String {
    Lang::ALL.map(|lang| format!("dedale: {}\n", words.get(lang))).concat()
}

/// Puts the user's file name back.
pub struct Names {
    folder: String,
    ours: String,
    theirs: String,
}

impl Names {
    pub fn new(folder: &Path, ours: &str, theirs: &str) -> Self {
        let folder = format!("{}{MAIN_SEPARATOR}", folder.display());
        Self { folder, ours: ours.into(), theirs: theirs.into() }
    }

    pub fn restore(&self, message: &str) -> String {
        let Self { folder, ours, theirs } = self;
        if message.is_empty() {
            return String::new();
        }
        let message = message.replace(&format!("file://{folder}"), "").replace(folder, "");
        let message = message.replace(&format!("./{ours}:"), &format!("{ours}:"));
        let (mut restored, mut copied) = (String::new(), 0);
        for (at, _) in message.match_indices(ours) {
            let is_in_path = |letter: char| letter.is_alphanumeric() || "_-/\\".contains(letter);
            let end = at + ours.len();
            if !message[..at].ends_with(is_in_path) && !message[end..].starts_with(is_in_path) {
                restored.extend([&message[copied..at], theirs]);
                copied = end;
            }
        }
        restored + &message[copied..]
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_our_copy_is_renamed() {
        let names = Names::new("/tmp/b".as_ref(), "main.c", "é.c");
        let message =
            "/tmp/b/main.c:1 (main.c:2) ./main.c:3 domain.c:4 /home/main.c:5 main.cpp /tmp/b/program";
        assert_eq!(names.restore(message), "é.c:1 (é.c:2) é.c:3 domain.c:4 /home/main.c:5 main.cpp program");
    }
}
