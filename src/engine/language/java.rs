//! The names that Java insists on, read from the source: the file's, and that of the class to start.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JavaNames {
    /// What the file must be called, with its extension: its public class's name.
    pub file: String,
    /// The class that holds `main`, as `java` wants it: `fr.lycee.Outer$Inner`.
    pub class: String,
    /// The outermost class around `main`, without its package.
    pub outer_class: String,
    pub package: Option<String>,
}

pub fn names(source: &str) -> JavaNames {
    let tokens = tokens(source);
    let (mut package, mut public, mut first, mut mains) = (None::<String>, None, None, Vec::new());
    // For each open brace, the type whose body it opens, if any.
    let mut nesting: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["package", ..] => {
                package = Some(tokens[at + 1..].iter().copied().take_while(|&token| token != ";").collect());
            }
            ["public", ..] => is_public = true,
            ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                if name.starts_with(is_in_word) =>
            {
                declared = Some(name);
                if nesting.is_empty() {
                    first = first.or(declared);
                    public = public.or(declared.filter(|_| is_public));
                }
            }
            ["{", ..] => nesting.push(declared.take()),
            ["}", ..] => (_, is_public) = (nesting.pop(), false),
            ["void", "main", "(", ..] => mains.push(nesting.iter().flatten().copied().collect::<Vec<_>>()),
            _ => {}
        }
    }
    let main = mains.iter().find(|path| path.first().copied() == public).or(mains.first());
    let path = match main {
        // A `main` outside any class belongs to one that is named after the file.
        Some(path) if path.is_empty() => {
            public = None;
            vec!["Main"]
        }
        Some(path) => path.clone(),
        None => vec![public.or(first).unwrap_or("Main")],
    };
    // No file system takes a longer name, and javac will say so of the class.
    let file = Some(public.unwrap_or(path[0])).filter(|file| file.len() <= 200).unwrap_or("Main");
    let mut class = package.iter().cloned().chain([path.join("$")]).collect::<Vec<_>>().join(".");
    class.retain(|letter| is_in_word(letter) || letter == '.');
    JavaNames { file: format!("{file}.java"), class, outer_class: path[0].to_owned(), package }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// Words and punctuation, without comments and literals.
fn tokens(mut rest: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some((open, close)) = SKIPPED.into_iter().find(|(open, _)| rest.starts_with(open)) {
            rest = after(&rest[open.len()..], close, open == close);
            continue;
        }
        let word = rest.find(|character| !is_in_word(character)).unwrap_or(rest.len());
        let token;
        (token, rest) = rest.split_at(word.max(first.len_utf8()));
        if !first.is_whitespace() {
            tokens.push(token);
        }
    }
    tokens
}

fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut characters = text.chars();
    loop {
        if let Some(rest) = characters.as_str().strip_prefix(close) {
            return rest;
        }
        match characters.next() {
            Some('\\') if has_escapes => _ = characters.next(),
            Some(_) => {}
            None => return "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_and_the_class_are_found() {
        let main = "public static void main(String[] a) {}";
        for (source, file, class) in [
            ("class Player { MAIN }", "Player", "Player"),
            ("package fr.lycee ; public final class Été { MAIN }", "Été", "fr.lycee.Été"),
            ("class Cell { public int x; } class Solution { MAIN }", "Solution", "Solution"),
            ("public class Grid {} class Run { MAIN }", "Grid", "Run"),
            ("class Trial { MAIN } public class Real { MAIN }", "Real", "Real"),
            ("public class A { static class B { MAIN } }", "A", "A$B"),
            ("// public class No {\n/* class Not { */ class A { char c = '{', d = '\\''; MAIN }", "A", "A"),
            ("class A { String s = \"\\\" class B {\"; Object o = A.class; MAIN }", "A", "A"),
            ("// void main(\nclass Cell {} class Check { MAIN }", "Check", "Check"),
            ("record Cell(int x) {} void main() {}", "Main", "Main"),
            ("", "Main", "Main"),
        ] {
            let names = names(&source.replace("MAIN", main));
            assert_eq!((names.file, &*names.class), (format!("{file}.java"), class), "{source}");
        }
    }
}
