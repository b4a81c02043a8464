//! The folder that `dedale new` makes of a reference and its samples.

use std::path::Path;

use crate::engine::error::Result;
use crate::engine::language::extension;
use crate::engine::model::general::GeneralModel;
use crate::engine::puzzle::{SourceFile, Spec};
use crate::host::files;
use crate::text::Lang;

/// `spec` gives the format and the samples. Each of `programs` comes with its role.
pub fn create_from(path: &Path, spec: &Spec, programs: &[(&str, SourceFile)], lang: Lang) -> Result<()> {
    let manifest = lang.pick(include_str!("general.en.toml"), include_str!("general.fr.toml"));
    let (head, tail) = manifest.split_once(r#""INPUT""#).unwrap_or_default();
    let manifest = super::titled(head, path, lang) + &quoted(&format_text(spec)) + tail;
    let statement = lang.pick(include_str!("blank.en.md"), include_str!("blank.fr.md"));
    let mut files = vec![
        (crate::host::folder::MANIFEST.to_owned(), manifest.into_bytes()),
        ("statement.md".to_owned(), statement.into()),
    ];
    for (role, SourceFile { name, content }) in programs {
        files.push((format!("{role}.{}", extension(name)), content.clone()));
    }
    for (sample, number) in spec.lessons.samples.iter().zip(1..) {
        files.push((format!("samples/{number}.in"), sample.input.clone().into_bytes()));
        files.push((
            format!("samples/{number}.ans"),
            (sample.answer.trim_end().to_owned() + "\n").into_bytes(),
        ));
    }
    files::write_new_folder(path, &files)
}

/// With the files that the reference uses, if it does not name them already.
fn format_text(spec: &Spec) -> String {
    let mut text = spec.format.as_ref().map_or("", |format| &format.text).trim_end().to_owned() + "\n";
    if GeneralModel::new(&text).is_ok_and(|model| model.files() == (None, None)) {
        text.extend(spec.files.input.iter().map(|name| format!("input file: \"{name}\"\n")));
        text.extend(spec.files.output.iter().map(|name| format!("output file: \"{name}\"\n")));
    }
    text
}

/// Between triple apostrophes if it can be, where nothing needs escaping.
fn quoted(text: &str) -> String {
    let is_literal = !text.contains("'''") && !text.contains(|c: char| c.is_control() && !"\t\n".contains(c));
    if is_literal { format!("'''\n{text}'''") } else { toml::Value::from(text).to_string() }
}
