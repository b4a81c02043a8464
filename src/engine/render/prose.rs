//! Words cut into lines, and Markdown for a terminal: headings, paragraphs, lists and code.

use anstyle::{AnsiColor, Style};
use pulldown_cmark::{Event, Tag, TagEnd};
use textwrap::{Options, WordSplitter};

use crate::engine::markup::{Formula, Markup};
use crate::text::printable;

pub const HEADING: Style = Style::new().bold().underline();
const CODE: Style = AnsiColor::Cyan.on_default();

/// `words` in lines of at most `width` columns, the first after `first` and the others after `rest`.
/// A longer word, such as a path, stays whole.
pub fn wrap(words: &str, width: usize, first: &str, rest: &str) -> String {
    let options = Options::new(width).initial_indent(first).subsequent_indent(rest).break_words(false);
    cut(words, options.word_splitter(WordSplitter::NoHyphenation)).join("\n") + "\n"
}

/// Lines that fit a box of that width, whatever the words.
pub fn lines(words: &str, width: usize) -> Vec<String> {
    cut(words, Options::new(width.max(1)))
}

/// French sets off some punctuation with a space, where a line must not be cut.
fn cut(words: &str, options: Options) -> Vec<String> {
    const GLUE: &str = "\u{e000}";
    let glued = [" :", " ;", " ?", " !", " »", "« "]
        .iter()
        .fold(words.to_owned(), |words, pair| words.replace(pair, &pair.replace(' ', GLUE)));
    textwrap::wrap(&glued, options).iter().map(|line| line.replace(GLUE, " ")).collect()
}

pub fn to_terminal(markdown: &str, markup: Markup, width: usize) -> String {
    let mut page = Page { width, ..Page::default() };
    for event in markup.parser(markdown, pulldown_cmark::Options::empty()) {
        page.take(event);
    }
    page.done.truncate(page.done.trim_end().len());
    if page.done.is_empty() { page.done } else { page.done + "\n" }
}

#[derive(Default)]
struct Page {
    width: usize,
    done: String,
    /// The block being gathered.
    words: String,
    /// For each open list, its next number, if it has numbers.
    lists: Vec<Option<u64>>,
    /// What is to stand before the next line of the current item.
    bullet: String,
}

impl Page {
    fn take(&mut self, event: Event) {
        match event {
            Event::Text(words) | Event::Html(words) | Event::InlineHtml(words) => {
                self.words += &printable(&words.replace('\t', "    "))
            }
            Event::Code(code) => self.words += &format!("{CODE}`{}`{CODE:#}", printable(&code)),
            Event::InlineMath(tex) | Event::DisplayMath(tex) => match Formula::read(&tex) {
                Some(formula) => self.words += &formula.text(),
                None => self.take(Event::Code(tex)),
            },
            Event::SoftBreak => self.words.push(' '),
            Event::HardBreak => self.words.push('\n'),
            Event::Start(Tag::Heading { .. }) => self.words += &HEADING.to_string(),
            Event::Start(Tag::Strong) => self.words += &Style::new().bold().to_string(),
            Event::Start(Tag::Emphasis) => self.words += &Style::new().italic().to_string(),
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => self.words += &anstyle::Reset.to_string(),
            Event::Start(Tag::List(first)) => {
                self.flush();
                self.lists.push(first);
            }
            Event::Start(Tag::Item) => {
                let number = self
                    .lists
                    .last_mut()
                    .and_then(Option::as_mut)
                    .map(|next| std::mem::replace(next, *next + 1));
                self.bullet = number.map_or("-".into(), |number| format!("{number}."));
            }
            Event::End(TagEnd::Item) => {
                self.flush();
                // An item without words has not used its bullet.
                self.bullet.clear();
            }
            Event::Start(Tag::CodeBlock(_)) => self.flush(),
            Event::End(TagEnd::CodeBlock) => {
                self.done += &textwrap::indent(&std::mem::take(&mut self.words), "    ");
                self.end_block();
            }
            Event::End(TagEnd::Heading(_)) => {
                self.words += &anstyle::Reset.to_string();
                self.end_block();
            }
            Event::End(TagEnd::List(_)) => {
                self.lists.pop();
                self.end_block();
            }
            Event::End(TagEnd::Paragraph | TagEnd::HtmlBlock) => self.end_block(),
            _ => {}
        }
    }

    fn flush(&mut self) {
        if !self.words.is_empty() {
            let rest = "    ".repeat(self.lists.len());
            let bullet = std::mem::take(&mut self.bullet);
            let first =
                rest.strip_suffix("    ").map_or(String::new(), |outer| format!("{outer}{bullet:>3} "));
            self.done += &wrap(&std::mem::take(&mut self.words), self.width, &first, &rest);
        }
    }

    fn end_block(&mut self) {
        self.flush();
        if !self.done.ends_with("\n\n") {
            self.done.push('\n');
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_are_wrapped_and_escapes_are_not_obeyed() {
        let page = to_terminal(
            "## Title\nOne `two`\nthree four : five\x1b[2J\n\n1. a\n2. b\n\n```\nx  y\n```\n",
            Markup::Plain,
            20,
        );
        let plain = anstream::adapter::strip_str(&page).to_string();
        assert_eq!(plain, "Title\n\nOne `two` three\nfour : five␛[2J\n\n 1. a\n 2. b\n\n    x  y\n");
    }

    #[test]
    fn an_item_without_words_keeps_its_bullet_to_itself() {
        for markdown in ["-\n\nAfter\n", "- ```\n  x\n  ```\n\nAfter\n"] {
            let page = to_terminal(markdown, Markup::Plain, 20);
            assert_eq!(page.lines().last(), Some("After"), "{page}");
        }
    }

    #[test]
    fn code_may_be_indented_with_tabs() {
        assert_eq!(to_terminal("```\nif a:\n\tb\n```\n", Markup::Plain, 20), "    if a:\n        b\n");
    }
}
