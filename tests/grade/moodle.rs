//! What goes back into Moodle, read as its importers read it.

use std::collections::BTreeMap;
use std::io::Read;

use super::*;

const ENGLISH: &str = "\u{feff}Identifier,\"Full name\",Status,Grade,\"Maximum grade\",\"Grade can be changed\",\
                       \"Last modified (grade)\",\"Feedback comments\"\n";

/// For each participant's number, the grade and the comment.
fn imported_grades(text: &str, [id, grade, comment]: [&str; 3]) -> BTreeMap<u32, [String; 2]> {
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let rows = reader.deserialize::<BTreeMap<String, String>>().map(Result::unwrap);
    rows.map(|row| {
        (row[id]["Participant".len()..].trim().parse().unwrap(), [row[grade].clone(), row[comment].clone()])
    })
    .collect()
}

/// For each participant's number, the feedback file.
fn imported_files(desk: &Desk, name: &str) -> BTreeMap<u32, String> {
    let mut zip = zip::ZipArchive::new(fs::File::open(desk.path(name)).unwrap()).unwrap();
    let count = zip.len();
    let import = |index| {
        let (mut file, mut page) = (zip.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut page).unwrap();
        let name = String::from_utf8_lossy(file.name_raw()).into_owned();
        match name.split('/').next()?.splitn(5, '_').collect::<Vec<_>>()[..] {
            [_, number, "assignsubmission", "file", ..] => Some((number.parse().ok()?, page)),
            _ => None,
        }
    };
    (0..count).filter_map(import).collect()
}

#[test]
fn namesakes_each_get_their_own_grade_and_page_and_a_late_one_is_added() {
    if !installed(&["gcc"]) {
        return;
    }
    let desk = Desk::with_class(&[
        ("Ada_B_11_assignsubmission_file/a.c", &right_c()),
        ("Ada_B_12_assignsubmission_file/<b>.c", "int main("),
        ("Cy_13_assignsubmission_onlinetext/onlinetext.html", "<a href=x>mine</a>"),
    ]);
    let row = |(number, name)| format!("\"Participant {number}\",{name},Submitted,,20.00,Yes,-,\n");
    let rows = [(12, "Ada B"), (11, "Ada B"), (13, "Cy"), (14, "Di")].map(row).concat();
    desk.write("sheet.csv", format!("{ENGLISH}{rows}"));
    let outputs = "--worksheet sheet.csv -o filled.csv -o pages.zip";
    desk.grade(&format!("class {outputs}")).run().success();
    desk.write("Di_14_assignsubmission_file/a.c", "int main(");
    desk.grade(&format!("Di_14_assignsubmission_file --update {outputs}")).run().success();

    let grades = imported_grades(&desk.read("filled.csv"), ["Identifier", "Grade", "Feedback comments"]);
    assert_eq!(grades.values().map(|[grade, _]| grade).collect::<Vec<_>>(), ["20", "0", "", "0"]);
    assert!(grades[&12][1].starts_with("Compile error (&#60;b&#62;.c, 0 of "), "{}", grades[&12][1]);
    let pages = imported_files(&desk, "pages.zip");
    assert_eq!(pages.keys().collect::<Vec<_>>(), [&11, &12, &13, &14]);
    assert!(pages[&11].contains("Accepted") && pages[&12].contains("Compile error"));
}

#[test]
fn a_french_worksheet_of_groups_goes_by_the_group_and_not_by_its_number() {
    if !installed(&["gcc"]) {
        return;
    }
    let desk = Desk::with_class(&[
        ("Équipe 1_21_assignsubmission_file/a.c", &when_large("puts(\"?\");")),
        ("Groupe par défaut_assignsubmission_file/a.pdf", ""),
    ]);
    let sheet = "Identifiant;Nom complet;Groupe;Note;Note maximale;Dernière modification (note);Feedback par commentaires\r\n\
                 Participant20;Zoé;Équipe 1;;15,00;-;\r\nParticipant21;Éli;Groupe par défaut;;15,00;-;\r\n";
    desk.write("sheet.csv", encoding_rs::WINDOWS_1252.encode(sheet).0);
    desk.grade("class --lang fr --worksheet sheet.csv -o filled.csv").run().success();
    let grades =
        imported_grades(&desk.read("filled.csv"), ["Identifiant", "Note", "Feedback par commentaires"]);
    assert_eq!([&*grades[&20][0], &grades[&21][0]], ["7,5", "0"]);
}

#[test]
fn a_wrong_worksheet_is_refused_before_any_work() {
    let desk = Desk::with_class(&[("Ada_11_assignsubmission_file/a.pdf", "")]);
    for (sheet, output, complaint) in [
        ("a,b\n1,2\n".to_owned(), "filled.csv", "no columns Identifier and Grade"),
        ("Identifier,Grade,Scale\nParticipant 11,,Good\n".to_owned(), "filled.csv", "no maximum grade"),
        (format!("{ENGLISH}Participant 7,Ada,,,20,Yes,-,\n"), "filled.csv", "none of these students"),
        (format!("{ENGLISH}Participant 11,Ada,,,20,Yes,-,\n"), "sheet.csv", "would be lost"),
        (format!("{ENGLISH}Participant 11,Ada,,,20,Yes,-,\n"), "marks.json", "needs a name"),
    ] {
        desk.write("sheet.csv", sheet);
        let said = desk.grade(&format!("class --worksheet sheet.csv -o {output}")).run().refusal(2);
        assert!(said.contains(complaint), "{said}");
    }
}
