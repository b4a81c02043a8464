//! Why a command stopped, sorted by whose fault it was.

use std::io;
use std::path::Path;
use std::sync::Arc;

use crate::text::Text;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug)]
pub struct Error {
    pub kind: ErrorKind,
    pub message: Text,
    /// What to do about it.
    pub help: Option<Text>,
    /// The input that brought it about, when the message is too short to hold all of it.
    pub input: Option<Arc<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// A wrong call or an unreadable input: exit status 2.
    Usage,
    /// dedale could not do its job: exit status 3.
    Fault,
    /// The reader of our output has gone, which needs no message.
    ClosedPipe,
    /// Ctrl-C, passed up as an error so that scratch folders are removed on the way.
    Interrupted,
}

impl Error {
    fn new(kind: ErrorKind, message: Text) -> Self {
        Self { kind, message, help: None, input: None }
    }

    pub fn usage(message: Text) -> Self {
        Self::new(ErrorKind::Usage, message)
    }

    pub fn fault(message: Text) -> Self {
        Self::new(ErrorKind::Fault, message)
    }

    pub fn interrupted() -> Self {
        Self::new(ErrorKind::Interrupted, Text::new("interrupted", "interrompu"))
    }

    /// A file that the user named cannot be opened.
    pub fn cannot_read(path: &Path, cause: &io::Error) -> Self {
        let path = path.display();
        Self::usage(text!(
            "cannot read {path}: {why}",
            "impossible de lire {path} : {why}",
            why = explain(cause)
        ))
    }

    pub fn cannot_write(path: &Path, cause: &io::Error) -> Self {
        use io::ErrorKind::{IsADirectory, NotADirectory, NotFound};
        let wrong_path = matches!(cause.kind(), NotFound | IsADirectory | NotADirectory);
        let (path, why) = (path.display(), explain(cause));
        let message = text!("cannot write {path}: {why}", "impossible d'écrire {path} : {why}", why = why);
        Self::new(if wrong_path { ErrorKind::Usage } else { ErrorKind::Fault }, message)
    }

    pub fn with_help(self, help: Text) -> Self {
        Self { help: Some(help), ..self }
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        let closed = cause.kind() == io::ErrorKind::BrokenPipe;
        Self::new(if closed { ErrorKind::ClosedPipe } else { ErrorKind::Fault }, explain(&cause))
    }
}

/// The system speaks English only, so its common complaints are put in our own words.
fn explain(cause: &io::Error) -> Text {
    match cause.kind() {
        io::ErrorKind::NotFound => Text::new("no such file or folder", "ce fichier ou dossier n'existe pas"),
        io::ErrorKind::PermissionDenied => Text::new("permission denied", "accès refusé"),
        io::ErrorKind::IsADirectory => Text::new("it is a folder", "c'est un dossier"),
        io::ErrorKind::NotADirectory => Text::new("it is not a folder", "ce n'est pas un dossier"),
        io::ErrorKind::StorageFull => Text::new("the disk is full", "le disque est plein"),
        _ => Text::same(cause.to_string()),
    }
}
