//! Markdown as HTML that is safe whoever wrote it: a few tags, no attribute, and nothing that loads or links.

use askama::filters::{Html, escape};
use pulldown_cmark::{Event, HeadingLevel, Options, Tag};

use crate::engine::markup::{Formula, Markup};

pub fn to_html(markdown: &str, markup: Markup) -> String {
    let (mut html, mut open) = (String::new(), Vec::new());
    let escaped =
        |words: &str| escape(words, Html).map_or_else(|never| match never {}, |safe| safe.to_string());
    let as_code = |code: &str| format!("<code>{}</code>", escaped(code));
    for event in markup.parser(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Start(tag) => {
                let element = element_of(&tag, open.last() == Some(&"thead"));
                html += &format!("<{element}>");
                open.push(element);
            }
            Event::End(_) => html += &format!("</{}>", open.pop().unwrap_or("span")),
            Event::Text(words) | Event::Html(words) | Event::InlineHtml(words) => html += &escaped(&words),
            Event::Code(code) => html += &as_code(&code),
            Event::InlineMath(tex) | Event::DisplayMath(tex) => {
                html += &Formula::read(&tex).map_or_else(|| as_code(&tex), |formula| formula.html());
            }
            Event::SoftBreak => html.push('\n'),
            Event::HardBreak => html += "<br>",
            Event::Rule => html += "<hr>",
            _ => {}
        }
    }
    html
}

/// A link or an image leaves its words alone.
fn element_of(tag: &Tag, is_in_head: bool) -> &'static str {
    match tag {
        Tag::Paragraph | Tag::HtmlBlock => "p",
        // The page's own title is the only `h1`.
        Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2, .. } => "h2",
        Tag::Heading { .. } => "h3",
        Tag::BlockQuote(_) => "blockquote",
        Tag::CodeBlock(_) => "pre",
        Tag::List(Some(_)) => "ol",
        Tag::List(None) => "ul",
        Tag::Item => "li",
        Tag::Table(_) => "table",
        Tag::TableHead => "thead",
        Tag::TableRow => "tr",
        Tag::TableCell if is_in_head => "th",
        Tag::TableCell => "td",
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        _ => "span",
    }
}
