//! Reading within a bound.

use std::io::{self, Read, Write};

use crate::engine::error::Error;
use crate::text::Text;

/// How many more bytes may be read, whatever size a file claims to have.
#[derive(Clone)]
pub struct Quota {
    left: u64,
    mebibytes: u64,
}

impl Quota {
    pub const fn mebibytes(mebibytes: u64) -> Self {
        Self { left: mebibytes << 20, mebibytes }
    }

    pub fn copy(&mut self, from: impl Read, to: &mut dyn Write) -> io::Result<Result<(), Text>> {
        let (copied, most) = (io::copy(&mut from.take(self.left + 1), to)?, self.mebibytes);
        let left = self.left.checked_sub(copied);
        self.left = left.unwrap_or(0);
        Ok(left
            .map(drop)
            .ok_or_else(|| text!("over the {most} MiB allowed", "la limite de {most} Mio est dépassée")))
    }
}

pub fn io_message(cause: io::Error) -> Text {
    Error::from(cause).message
}
