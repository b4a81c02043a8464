//! Zip archives, read where they are.
//!
//! Nothing is ever unpacked under a name that an archive gives, so no entry can land outside a folder. Only
//! the entries that matter are inflated, each against a [`Quota`].

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;
use zip::result::ZipError;

use super::quota::{Quota, io_message};
use crate::text::Text;

/// For a class's archive that is itself in an archive.
pub const LARGEST_CLASS: Quota = Quota::mebibytes(1024);
const MOST_ENTRIES: usize = 100_000;
/// The library holds the whole list of entries in memory before it says how long that is.
const LARGEST_LIST: u64 = 32 << 20;

/// The upper half of code page 850, in which Western European Windows writes names. The accented letters of
/// code page 437, the American one, are at the same places.
const CP850: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
                     └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";

#[derive(Clone)]
pub struct Archive(Arc<Mutex<ZipArchive<LimitedFile>>>);

pub struct Entry {
    /// As the archive gives it, so it may lead anywhere.
    pub path: String,
    pub is_link: bool,
}

/// The archive, and its entries in order.
pub fn open(file: File) -> Result<(Archive, Vec<Entry>), Text> {
    let too_many = || {
        text!(
            "the archive is damaged, or has over {MOST_ENTRIES} entries",
            "l'archive est abîmée, ou compte plus de {MOST_ENTRIES} fichiers"
        )
    };
    let left = Arc::new(AtomicU64::new(LARGEST_LIST));
    let zip = ZipArchive::new(LimitedFile { file: BufReader::new(file), left: left.clone() })
        .map_err(|cause| if left.load(Relaxed) == 0 { too_many() } else { zip_message(cause) })?;
    left.store(u64::MAX, Relaxed);
    if zip.len() > MOST_ENTRIES {
        return Err(too_many());
    }

    let (listing, mut entries) = (zip.metadata(), Vec::new());
    let (mut files, mut encrypted) = (0, 0);
    for index in 0..zip.len() {
        let entry = listing.entry(index).map_err(zip_message)?;
        entries.push(Entry { path: decoded(entry.name_raw()), is_link: entry.is_symlink() });
        files += usize::from(entry.size() > 0);
        encrypted += usize::from(entry.size() > 0 && entry.encrypted());
    }
    if encrypted > 0 && encrypted == files {
        return Err(has_a_password());
    }
    Ok((Archive(Arc::new(Mutex::new(zip))), entries))
}

impl Archive {
    pub(super) fn copy(&self, index: usize, quota: &mut Quota, to: &mut dyn Write) -> Result<(), Text> {
        let mut zip = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        quota
            .copy(zip.by_index(index).map_err(zip_message)?, to)
            .map_err(|cause| zip_message(cause.into()))?
    }
}

/// The flag that announces UTF-8 is not trusted: macOS does not set it.
fn decoded(name: &[u8]) -> String {
    let letter = |&byte: &u8| match byte.checked_sub(0x80) {
        None => char::from(byte),
        Some(index) => CP850.chars().nth(index.into()).unwrap_or(char::REPLACEMENT_CHARACTER),
    };
    str::from_utf8(name).map_or_else(|_| name.iter().map(letter).collect(), str::to_owned)
}

fn has_a_password() -> Text {
    Text::new("the archive is protected by a password", "l'archive est protégée par un mot de passe")
}

fn zip_message(cause: ZipError) -> Text {
    match cause {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) | ZipError::InvalidPassword => {
            has_a_password()
        }
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => Text::new(
            "the archive is compressed or encrypted in an unusual way",
            "l'archive est compressée ou chiffrée d'une façon inhabituelle",
        ),
        ZipError::Io(cause) if cause.kind() == io::ErrorKind::StorageFull => io_message(cause),
        _ => {
            Text::new("the archive is damaged, or is not a zip", "l'archive est abîmée, ou n'est pas un zip")
        }
    }
}

/// A file that gives so many bytes and no more.
struct LimitedFile {
    file: BufReader<File>,
    left: Arc<AtomicU64>,
}

impl Read for LimitedFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.left.load(Relaxed);
        if left == 0 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let count = self.file.read(buffer)?;
        self.left.store(left.saturating_sub(count as u64), Relaxed);
        Ok(count)
    }
}

impl Seek for LimitedFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        self.file.stream_position()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_utf8_or_else_from_windows() {
        assert_eq!(CP850.chars().count(), 128);
        assert_eq!(decoded("Zoé 李".as_bytes()), "Zoé 李");
        assert_eq!(decoded(b"\x90lo\x8bse \xb7 Jo\xc6o S\x9bren"), "Éloïse À João Søren");
    }
}
