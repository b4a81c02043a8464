//! From the text of a format to its [`Schema`]. `docs/formats.md` describes the language.
//!
//! `tokens` and `syntax` read each line. `domains` finds what each name holds, which `layout` needs in order to
//! build axes and variables. `comparisons` and `properties` make the rules, and `analysis` draws from them what
//! the generator needs.

mod analysis;
mod comparisons;
mod domains;
mod layout;
mod parser;
mod properties;
mod syntax;
mod terms;
mod tokens;

use super::error::{FormatError, Result};
use super::schema::Schema;
use crate::text::Text;
use syntax::{Setting, Statement};

const MOST_BYTES: usize = 50_000;

/// `size` is a cap on the counts.
pub fn compile(text: &str, size: Option<usize>) -> Result<Schema> {
    if text.len() > MOST_BYTES {
        return Err(FormatError::new(
            1,
            text!("this format is over {MOST_BYTES} bytes long", "ce format dépasse {MOST_BYTES} octets"),
            Text::new(
                "check that this is a format, and not an input",
                "vérifiez que c'est un format, et non une entrée",
            ),
        ));
    }
    let (nodes, statements) = parser::parse(text)?;
    let mut schema = layout::build(text, &nodes, &domains::find(&nodes, &statements)?)?;
    for (line, statement) in &statements {
        match statement {
            Statement::Chain(chain) => comparisons::add(&mut schema, *line, chain)?,
            Statement::Properties(names, list) => properties::add(&mut schema, *line, names, list)?,
            Statement::Fixed(name, place, characters) => {
                properties::fix(&mut schema, *line, name, place, characters)?
            }
            Statement::Setting(Setting::InputFile(name)) => schema.input_file = Some(name.clone()),
            Statement::Setting(Setting::OutputFile(name)) => schema.output_file = Some(name.clone()),
            Statement::Setting(Setting::Tolerance(term)) => {
                schema.tolerance = Some(terms::tolerance(&schema, *line, term)?)
            }
        }
    }
    analysis::complete(&mut schema, size)?;
    Ok(schema)
}
