//! What a source and its last words suggest of a habit. None of it names one without a failing run.

use regex_lite::Regex;

fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the tests compile every pattern")
}

fn code_lines(source: &str) -> impl Iterator<Item = &str> {
    source
        .lines()
        .filter(|line| !["//", "#", "*", "/*"].iter().any(|opener| line.trim_start().starts_with(opener)))
}

/// `messages` are those of the compiler or of the crash.
pub fn is_python_2(source: &str, messages: &str) -> bool {
    let said = pattern(
        r"Missing parentheses in call to '(print|exec)'|NameError: name '(raw_input|xrange|long|unicode|reduce|cmp)' is not|No module named '(Queue|StringIO|cStringIO)'|has no attribute '(maxint|has_key|iteritems|itervalues|izip|imap)'",
    );
    let written =
        pattern(r#"^\s*(print\s+["'\w]|except\s+\w+\s*,\s*\w+\s*:|.*\braw_input\s*\(|.*\bxrange\s*\()"#);
    said.is_match(messages)
        || (messages.contains("SyntaxError") && code_lines(source).any(|line| written.is_match(line)))
}

pub fn lacks_a_file(stderr: &str) -> bool {
    pattern(r"FileNotFound|NoSuchFile|ENOENT|[Nn]o such file or directory|ailed to open stream")
        .is_match(stderr)
}

/// The files that `source` seems to open, a few at most.
pub fn file_names(source: &str) -> Vec<String> {
    let opens = pattern(r"(?i)open|stream|file|path|reader|writer");
    let (literal, named) =
        (pattern(r#""([^"\n]*)"|'([^'\n]*)'"#), pattern(r"(?i)\w\.(in|inp|out|ans|txt|dat|res)$"));
    let word = pattern(r"^(in|out|input|output|data|entree|sortie|test)\w*$");
    let mut names: Vec<String> = Vec::new();
    for line in code_lines(source) {
        for found in literal.captures_iter(line) {
            let name = found.get(1).or(found.get(2)).map_or("", |name| name.as_str());
            // A problem's name is often joined to its extension at run time.
            let is_file = named.is_match(name) || (opens.is_match(line) && word.is_match(name));
            if is_file && !names.iter().any(|known| known == name) {
                names.push(name.to_owned());
            }
        }
    }
    names.truncate(4);
    names
}

/// How many places in `source` put a buffer of their own on standard input.
pub fn readers(source: &str) -> usize {
    let reader = pattern(
        r"new\s+[\w.]+\s*\(\s*(System\.in|Console\.OpenStandardInput)|New(Reader|Scanner)\w*\(os\.Stdin|BufReader::new|\bopen\(0|stdin\.buffer|sync_with_stdio\s*\(\s*(false|0)|Scanning\.(stdin|from_channel)|Scanf\.scanf",
    );
    code_lines(source).map(|line| reader.find_iter(line).count()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_found_in_any_language_but_not_in_comments() {
        let source = "freopen(\"maze.in\", \"r\", stdin); ofstream out(\"maze.out\");\n// freopen(\"old.txt\")\nf = open('input', 'r')\nputs(\"output\");\n";
        assert_eq!(file_names(source), ["maze.in", "maze.out", "input"]);
        assert!(lacks_a_file("java.io.FileNotFoundException: a.txt") && !lacks_a_file("IndexError"));
    }

    #[test]
    fn python_2_is_told_from_other_errors() {
        assert!(is_python_2("", "NameError: name 'raw_input' is not defined"));
        assert!(is_python_2("print \"%d\" % n,\n", "SyntaxError: invalid syntax"));
        assert!(!is_python_2("print (n\n", "SyntaxError: '(' was never closed"));
    }

    #[test]
    fn readers_are_counted() {
        assert_eq!(
            readers("a = new Scanner(System.in);\nb = new BufferedReader(new InputStreamReader(System.in));"),
            2
        );
    }
}
