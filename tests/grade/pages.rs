//! The pages, in Chromium and on paper.

use super::*;

#[test]
#[ignore = "long"]
fn the_pages_work_in_chromium() {
    if !installed(&["python3"]) {
        return;
    }
    const HOSTILE: &str = "<img src=x onerror=alert(1)> \"#?%";
    let noisy = format!(
        "import sys\nprint('<img src=w onerror=alert(1)>')\nprint('</pre><script>alert(2)</script>', file=sys.stderr)\n{RIGHT}"
    );
    let desk = Desk::with_class(&[
        (&format!("{HOSTILE}/<img src=y>.py"), &noisy),
        ("Ada/a.py", RIGHT),
        ("Bea/a.py", &noisy),
        ("Zoé_4_assignsubmission_file_/a.py", "<img src=z>"),
    ]);
    let (marks, check) = (desk.path("marks #1.html"), desk.path("check.html"));
    desk.grade("class -o").arg(&marks).run().success();
    dedale(["check", "pikaptcha1"]).arg(desk.path("class/Bea/a.py")).arg("-o").arg(&check).run();
    browser::drive("reports.js", [marks.as_os_str(), check.as_os_str(), HOSTILE.as_ref()]);
}

#[test]
#[ignore = "long"]
fn nothing_is_cut_on_a_phone_or_on_paper() {
    if !installed(&["gcc", "python3", "pdftotext"]) {
        return;
    }
    // It is wrong in the last cell of a map of at least that size.
    let wrong_from = |width: usize, height: usize| {
        let wrong =
            format!("if (w >= {width} && h >= {height} && x == w && y == h) putchar('X'); else putchar(");
        right_c().replace("putchar(", &wrong)
    };
    let long = |last: &str| format!("{}{last}", "a very long sentence ".repeat(9));
    let desk = Desk::with_class(&[
        ("crash/a.py", "def f():\n    return [][3]\nf()"),
        ("error/a.c", &(format!("#error {}\n", long("and its end")).repeat(3) + "#error the last error\n")),
        ("large/a.c", &wrong_from(71, 71)),
        ("prompt/a.c", &in_c(&format!("printf(\"{}\"); return solve();", long("Size?")))),
        ("wide/a.c", &wrong_from(32, 2)),
    ]);
    desk.grade("class --partial -o marks.html").run().success();
    browser::drive("reports-layout.js", [desk.path("marks.html"), desk.path("marks-feedback")]);
}
