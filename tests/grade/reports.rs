//! The table, the spreadsheet, and what a second marking does to the first.

use super::*;

#[test]
fn names_stay_text_in_the_table_and_the_spreadsheet() {
    let desk = Desk::with_class(&[("=1+1/a.txt", ""), ("李明/a.txt", ""), ("a;b\x1b[2J\n/a.txt", "")]);
    let table = desk.grade("class -o en.csv").run().success();
    let expected = [
        "Student   /50  /50  Score  Verdict",
        "=1+1        0    0      0  No program: no source to build, only a.txt",
        "a;b␛[2J␊    0    0      0  No program: no source to build, only a.txt",
        "李明        0    0      0  No program: no source to build, only a.txt",
    ];
    assert_eq!(table.lines().take(4).collect::<Vec<_>>(), expected);
    assert!(table.contains("confined by Landlock"));
    desk.grade("class -o fr.csv --lang fr --unconfined").run().success();
    let (english, french) = (desk.read("en.csv"), desk.read("fr.csv"));
    assert!(english.starts_with("\u{feff}Student,Score,") && english.contains("\r\n'=1+1,0,"), "{english}");
    assert!(french.starts_with("\u{feff}Élève;Note;") && french.contains("\r\n\"a;b␛[2J␊\";0;"), "{french}");
    assert!(english.contains("confined by Landlock") && french.contains("pas été confinés"));
}

#[test]
fn a_second_marking_replaces_its_own_pages_and_nothing_else() {
    let desk =
        Desk::with_class(&[("Ada/a.txt", ""), ("ada!/a.txt", ""), ("Bea/a.txt", ""), ("Cy/a.txt", "")]);
    desk.grade("class -o class/marks.html -o class/marks.json").run().success();
    desk.write("class/marks-feedback/kept.html", desk.read("class/marks-feedback/Bea.html"));
    desk.write("class/marks-feedback/Cy.html", "mine");
    fs::remove_dir_all(desk.path("class/Bea")).unwrap();
    let ran = desk.grade("class -o class/marks.html --json").run();
    assert!(ran.stderr.contains("`--update` would have kept: Bea.html\n"), "{}", ran.stderr);
    assert_eq!(columns(&ran.json(), &["name"]), json!([["Ada"], ["ada!"], ["Cy"]]));
    let pages = ["Ada", "Cy-2", "Cy", "ada-2", "kept"]
        .map(|name| desk.path(&format!("class/marks-feedback/{name}.html")));
    assert_eq!(entries(&desk.path("class/marks-feedback")), pages);
    assert_eq!(desk.read("class/marks-feedback/Cy.html"), "mine");
}

#[test]
fn what_needs_the_teacher_comes_first_and_is_left_out_of_the_mean() {
    if !installed(&["gcc"]) {
        return;
    }
    let desk =
        Desk::with_class(&[("Ada/tp/a.c", &right_c()), ("Bea/a.pdf", ""), ("Zoe/a.scala", "object A")]);
    let table = desk.grade("class --out-of 20").run().success();
    assert!(
        table.starts_with("To look at, and left out of the mean\n  Zoe · No program: a.scala"),
        "{table}"
    );
    assert!(table.contains("→ mark it by hand") && table.contains("Mean 10, median 10."), "{table}");
    assert!(table.contains("Ada       50   50        20  tp/a.c  Accepted"), "{table}");
}

#[test]
fn an_update_keeps_the_others_whichever_report_is_named() {
    if !installed(&["python3"]) {
        return;
    }
    let desk = Desk::with_class(&[
        ("=Ada_1_assignsubmission_file/a.py", BROKEN),
        ("Cy_3_assignsubmission_file/a.rar", ""),
    ]);
    desk.grade("class -o m.json -o m.html -o m.csv").run().success();
    let first_page = desk.read("m-feedback/Ada.html");
    desk.write("late/=Ada_2_assignsubmission_file/b.py", BROKEN);
    desk.write("late/Cy_3_assignsubmission_file/c.py", BROKEN);
    for report in ["m.json", "m.html", "m.csv"] {
        let updated = desk.report(&format!("late --update -o {report}"));
        let expected = json!([["=Ada (1)", "a.py", 0], ["=Ada (2)", "b.py", 0], ["Cy", "c.py", 0]]);
        assert_eq!(columns(&updated, &["student", "file", "score"]), expected, "{report}");
    }
    assert_eq!((desk.read("m-feedback/Ada.html"), entries(&desk.path("m-feedback")).len()), (first_page, 3));
    assert_eq!(desk.read("m.html").matches("The compiler says").count(), 3);
    assert_eq!(desk.read("m.json").matches("\"stderr\"").count(), 3);

    let before = desk.read("m.json");
    assert!(desk.grade("late --update --seed 2 -o m.json").run().refusal(2).contains("`--seed`"));
    assert_eq!(desk.read("m.json"), before);
}
