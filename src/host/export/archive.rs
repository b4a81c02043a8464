//! A package as the zip that DOMjudge imports, with `problem.yaml` at its root.

use std::collections::HashSet;
use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::Package;

/// Nothing in it tells when or where it was made.
pub fn zip(package: &Package) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .system(System::Unix);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let mut folders = HashSet::new();
    for (path, content) in &package.files {
        // DOMjudge finds a submission of several files, as Java's are, by its folder's own entry.
        for folder in
            path.match_indices('/').map(|(end, _)| &path[..end]).filter(|&folder| folders.insert(folder))
        {
            archive.add_directory(folder, options.unix_permissions(0o755))?;
        }
        let mode = if content.starts_with(b"#!") { 0o755 } else { 0o644 };
        archive.start_file(path, options.unix_permissions(mode))?;
        archive.write_all(content)?;
    }
    Ok(archive.finish()?.into_inner())
}
