//! Markdown as LaTeX that both LuaLaTeX and plasTeX read. Nothing in it is ever a command, but for
//! those of a formula, which is read and written anew.

use pulldown_cmark::{Alignment, Event, HeadingLevel, Options, Tag};
use unicode_normalization::UnicodeNormalization;

use crate::engine::markup::{Font, Formula, Markup, Piece};
use crate::text::printable;

/// LaTeX refuses lists and quotations nested any deeper.
const DEEPEST: usize = 4;

/// Signs that the text fonts lack, with their names in mathematics.
#[rustfmt::skip]
const SIGNS: [(char, &str); 22] = [
    ('≤', "le"), ('≥', "ge"), ('⩽', "le"), ('⩾', "ge"), ('≠', "ne"), ('≈', "approx"), ('≡', "equiv"),
    ('×', "times"), ('⋅', "cdot"), ('∞', "infty"), ('∈', "in"), ('∑', "sum"), ('π', "pi"), ('⇒', "Rightarrow"),
    ('←', "leftarrow"), ('→', "rightarrow"), ('↑', "uparrow"), ('↓', "downarrow"),
    ('⌊', "lfloor"), ('⌋', "rfloor"), ('⌈', "lceil"), ('⌉', "rceil"),
];

/// `words` as LaTeX that prints them.
pub fn escape(words: &str) -> String {
    let words = printable(&words.replace(['\t', '\n'], " "));
    let characters: Vec<char> = words.nfc().collect();
    let mut latex = String::new();
    for (rank, &character) in characters.iter().enumerate() {
        let (before, after) = (rank.checked_sub(1).map(|rank| characters[rank]), characters.get(rank + 1));
        latex += &match character {
            // French sets a space around some punctuation, where a line must not break.
            ' ' if before == Some('«') || after.is_some_and(|&after| ":;?!»".contains(after)) => "~".into(),
            '\u{a0}' | '\u{202f}' => "~".into(),
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
            '\\' => r"\textbackslash{}".into(),
            '^' => r"\textasciicircum{}".into(),
            '~' => r"\textasciitilde{}".into(),
            '`' => r"\ifplastex{`}\else\textasciigrave\fi{}".into(),
            '"' => r"\textquotedbl{}".into(),
            // These could start an option of the command before them.
            '[' | ']' | '*' => format!("{{{character}}}"),
            // Two of these in a row would melt into one sign.
            '-' | '\'' | ',' | '<' | '>' if before == Some(character) => format!("\\mbox{{}}{character}"),
            ' '..='~' | '¡'..='Ö' | 'Ø'..='ÿ' | 'Œ' | 'œ' | 'Ÿ' | '–' | '—' | '‘' | '’' | '“' | '”' | '…' => {
                character.into()
            }
            _ => uncommon(character),
        };
    }
    latex
}

/// TeX silently drops what its font lacks, so the PDF gets the code point instead.
fn uncommon(character: char) -> String {
    if let Some((_, name)) = SIGNS.iter().find(|(sign, _)| *sign == character) {
        return format!("$\\{name}$");
    }
    let code = u32::from(character);
    format!(
        r"\ifplastex{{{character}}}\else\iffontchar\font{code} {character}\else{{[U+{code:04X}]}}\fi\fi{{}}"
    )
}

pub fn from_markdown(markdown: &str, markup: Markup) -> String {
    let mut page = Page::default();
    for event in markup.parser(markdown, Options::ENABLE_TABLES) {
        page.take(event);
    }
    page.latex.trim_end().to_owned() + "\n"
}

#[derive(Default)]
struct Page {
    latex: String,
    /// What ends each open element.
    closers: Vec<String>,
    /// The text of the code block being read.
    code: Option<String>,
    is_first_cell: bool,
}

impl Page {
    fn take(&mut self, event: Event) {
        match event {
            Event::Text(words) | Event::Html(words) | Event::InlineHtml(words) => match &mut self.code {
                Some(code) => *code += &words,
                None => self.latex += &escape(&words),
            },
            Event::Code(code) => self.latex += &typewritten(&code),
            Event::InlineMath(tex) => self.latex += &maths(&tex, ""),
            // `\[` cannot stand in a heading or a table.
            Event::DisplayMath(tex) => self.latex += &maths(&tex, r"\displaystyle "),
            Event::SoftBreak => self.latex.push('\n'),
            Event::HardBreak => self.latex += "\\mbox{}\\newline\n",
            Event::Rule => self.latex += "\n\\bigskip\n\n",
            Event::Start(tag) => {
                let (opener, closer) = self.brackets(tag);
                self.latex += &opener;
                self.closers.push(closer);
            }
            Event::End(_) => {
                self.latex.extend(self.code.take().map(|code| code_block(&code)));
                self.latex.extend(self.closers.pop());
            }
            _ => {}
        }
    }

    /// What opens an element, and what closes it.
    fn brackets(&mut self, tag: Tag) -> (String, String) {
        let (opener, closer) = match tag {
            Tag::Paragraph | Tag::HtmlBlock => ("", "\n\n"),
            Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2, .. } => ("\\section*{", "}\n\n"),
            Tag::Heading { .. } => ("\\subsection*{", "}\n\n"),
            Tag::Emphasis => ("\\emph{", "}"),
            Tag::Strong => ("\\textbf{", "}"),
            Tag::Item => ("\\item ", "\n"),
            Tag::BlockQuote(_) => return self.environment("quote", ""),
            Tag::List(None) => return self.environment("itemize", ""),
            Tag::List(Some(1)) => return self.environment("enumerate", ""),
            Tag::List(Some(first)) => {
                let depth = self.closers.iter().filter(|closer| closer.contains("{enumerate}")).count();
                let counter = ["i", "ii", "iii", "iv"][depth.min(DEEPEST - 1)];
                return self.environment(
                    "enumerate",
                    &format!("\\setcounter{{enum{counter}}}{{{}}}", first as i64 - 1),
                );
            }
            Tag::CodeBlock(_) => {
                self.code = Some(String::new());
                ("", "")
            }
            Tag::Link { dest_url, link_type, .. } if link_type != pulldown_cmark::LinkType::Autolink => {
                return (String::new(), format!(" ({})", typewritten(&dest_url)));
            }
            Tag::Table(columns) => {
                let letter = |alignment: &Alignment| match alignment {
                    Alignment::Right => 'r',
                    Alignment::Center => 'c',
                    Alignment::Left | Alignment::None => 'l',
                };
                let columns: String = columns.iter().map(letter).collect();
                return (format!("\n\\begin{{tabular}}{{{columns}}}\n"), "\\end{tabular}\n\n".into());
            }
            Tag::TableHead | Tag::TableRow => {
                self.is_first_cell = true;
                ("", if tag == Tag::TableHead { " \\\\\n\\hline\n" } else { " \\\\\n" })
            }
            Tag::TableCell => (if std::mem::take(&mut self.is_first_cell) { "" } else { " & " }, ""),
            _ => ("", ""),
        };
        (opener.into(), closer.into())
    }

    fn environment(&self, name: &str, settings: &str) -> (String, String) {
        if self.closers.iter().filter(|closer| closer.starts_with("\\end{")).count() >= DEEPEST {
            return ("\n".into(), "\n".into());
        }
        (format!("\\begin{{{name}}}{settings}\n"), format!("\\end{{{name}}}\n\n"))
    }
}

fn maths(tex: &str, style: &str) -> String {
    Formula::read(tex).map_or_else(|| typewritten(tex), |read| format!(r"\({style}{}\)", formula(&read)))
}

fn formula(Formula(pieces): &Formula) -> String {
    let (mut latex, mut scripts) = (String::new(), Vec::new());
    for piece in pieces {
        let script = match piece {
            Piece::Superscript(_) => Some('^'),
            Piece::Sign(sign) if sign.tex == "'" => Some('^'),
            Piece::Subscript(_) => Some('_'),
            _ => None,
        };
        // TeX stops at a second exponent or index on one letter.
        if script.is_none_or(|script| scripts.contains(&script)) {
            latex.extend(script.map(|_| "{}"));
            scripts.clear();
        }
        scripts.extend(script);
        latex += &match piece {
            Piece::Variable(letter) => letter.to_string(),
            Piece::Number(digits) => digits.replace(',', "{,}"),
            Piece::Sign(sign) if sign.tex.ends_with(char::is_alphabetic) => format!("{} ", sign.tex),
            Piece::Sign(sign) => sign.tex.into(),
            Piece::Function(name) => format!(r"\operatorname{{{name}}}"),
            Piece::Words(Font::Blackboard, letters)
                if letters.bytes().all(|byte| byte.is_ascii_uppercase()) =>
            {
                format!(r"\mathbb{{{letters}}}")
            }
            Piece::Words(Font::Upright | Font::Blackboard, words) => format!(r"\text{{{}}}", escape(words)),
            Piece::Words(Font::Italic, words) => format!(r"\textit{{{}}}", escape(words)),
            Piece::Words(Font::Bold, words) => format!(r"\textbf{{{}}}", escape(words)),
            Piece::Words(Font::Typewriter, words) => typewritten(words),
            Piece::Modulo => r"\bmod ".into(),
            Piece::Space => r"\,".into(),
            Piece::Superscript(inner) => format!("^{{{}}}", formula(inner)),
            Piece::Subscript(inner) => format!("_{{{}}}", formula(inner)),
            Piece::Fraction(above, below) => format!(r"\frac{{{}}}{{{}}}", formula(above), formula(below)),
            Piece::Binomial(all, chosen) => format!(r"\binom{{{}}}{{{}}}", formula(all), formula(chosen)),
            Piece::Root(inner) => format!(r"\sqrt{{{}}}", formula(inner)),
            Piece::Overline(inner) => format!(r"\overline{{{}}}", formula(inner)),
            Piece::Group(inner) => format!("{{{}}}", formula(inner)),
        };
    }
    latex
}

fn typewritten(code: &str) -> String {
    format!("\\texttt{{{}}}", escape(&code.replace(' ', "\u{a0}")))
}

fn code_block(code: &str) -> String {
    let code = code.replace('\t', "    ");
    // Only a backslash can end `verbatim`, inside which no character can be helped along.
    if code.chars().all(|character| matches!(character, '\n' | ' '..='~') && character != '\\') {
        return format!("\\begin{{verbatim}}\n{}\n\\end{{verbatim}}\n\n", code.trim_end_matches('\n'));
    }
    let lines: Vec<_> = code.lines().map(|line| format!("\\mbox{{}}{}", typewritten(line))).collect();
    format!("\\begin{{flushleft}}\n{}\n\\end{{flushleft}}\n\n", lines.join("\\\\\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_and_emphasis_are_kept() {
        assert_eq!(
            from_markdown("## Input\n**N** ≤ 8 : *so*\n\n- [a] `--`\n\n```\n#.\n```\n", Markup::Plain),
            "\\section*{Input}\n\n\\textbf{N} $\\le$ 8~: \\emph{so}\n\n\\begin{itemize}\n\
             \\item {[}a{]} \\texttt{-\\mbox{}-}\n\\end{itemize}\n\n\\begin{verbatim}\n#.\n\\end{verbatim}\n"
        );
    }

    #[test]
    fn a_formula_is_written_anew_or_else_stays_text() {
        for (markdown, latex) in [
            (r"$1 ≤ a_i \lt 10^9$", r"\(1\le a_{i}<10^{9}\)"),
            (
                r"$$\frac{x^2^3}{\max(y, \text{5%})}$$",
                r"\(\displaystyle \frac{x^{2}{}^{3}}{\operatorname{max}(y,\text{5\%})}\)",
            ),
            (r"$\input{notes}$", r"\texttt{\textbackslash{}input\{notes\}}"),
            ("from $5 to $6", r"from \$5 to \$6"),
        ] {
            assert_eq!(from_markdown(markdown, Markup::WithMaths).trim_end(), latex);
        }
    }

    #[test]
    fn a_command_in_the_text_stays_text() {
        let command = r"\end{verbatim}\input{notes} 5% ^^5cinput $x_1$";
        for markdown in ["@", "`@`", "# @", "```\n@\n```", "<div>@</div>", "[a](<@>)", "|a|\n|-|\n|@|"] {
            let latex = from_markdown(&markdown.replace('@', command), Markup::Plain);
            assert!(latex.contains(r"\textbackslash{}input\{notes\}"), "{latex}");
            for live in [r"\input", "{verbatim}", "5%", "^", "$", "x_"] {
                assert!(!latex.replace(r"\$", "").contains(live), "{live} in {latex}");
            }
        }
    }
}
