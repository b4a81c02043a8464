//! `dedale man`: one page, with a section for each command.

use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::console::{Console, say};
use super::{CommandResult, Conclusion, usage};

pub fn run(console: Console) -> CommandResult {
    let mut command = usage::command();
    command.build();
    let (mut page, whole) = (Vec::new(), Man::new(command.clone()));
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        let about = subcommand.get_about().map(ToString::to_string).unwrap_or_default();
        let title = format!("DEDALE {}", subcommand.get_name().to_uppercase());
        Roff::new().control("SH", [&*title]).text([roman(about + ".")]).to_writer(&mut page)?;

        let (mut sections, part) = (Vec::new(), Man::new(subcommand.clone()));
        part.render_synopsis_section(&mut sections)?;
        part.render_options_section(&mut sections)?;
        page.extend(String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ").bytes());
    }
    let statuses = say(
        "0: done. 1: the program checked failed, or the input validated is not legal. \
         2: a wrong call or an unreadable input. 3: dedale could not do its job.",
        "0 : terminé. 1 : le programme vérifié a échoué, ou l'entrée examinée n'est pas valide. \
         2 : appel incorrect ou entrée illisible. 3 : dedale n'a pas pu faire son travail.",
    );
    Roff::new()
        .control("SH", [say("EXIT STATUS", "CODE DE SORTIE")])
        .text([roman(statuses)])
        .to_writer(&mut page)?;
    console.print_exactly(
        &String::from_utf8_lossy(&page).replace(".SH NAME\n", say(".SH NAME\n", ".SH NOM\n")),
    )?;
    Ok(Conclusion::Done)
}
