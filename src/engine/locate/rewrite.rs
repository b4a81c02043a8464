//! Changing a source by ranges of its text.

use std::cmp::Reverse;
use std::ops::Range;

use super::syntax::Node;

/// Text in the place of a range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Splice {
    /// The index of the node that it changes. For a new statement, that is the block which receives it.
    pub anchor: usize,
    pub range: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn replace(node: Node, text: impl Into<String>) -> Self {
        Self::within(node, node.range(), text)
    }

    pub fn within(anchor: Node, range: Range<usize>, text: impl Into<String>) -> Self {
        Self { anchor: anchor.index, range, text: text.into() }
    }
}

/// Text on both sides of a range. Of two wraps of one range, the first is the outer.
#[derive(Clone, Debug)]
pub struct Wrap {
    pub range: Range<usize>,
    pub before: String,
    pub after: String,
}

impl Wrap {
    pub fn new(range: Range<usize>, before: impl Into<String>, after: impl Into<String>) -> Self {
        Self { range, before: before.into(), after: after.into() }
    }
}

/// The `span` of `text`, changed by the splices and wraps that lie within it. A wrap that a splice cuts into is
/// left out, and an insertion stays outside the wraps that it only touches.
pub fn rewrite<'a>(
    text: &str,
    span: Range<usize>,
    splices: impl IntoIterator<Item = &'a Splice>,
    wraps: impl IntoIterator<Item = &'a Wrap>,
) -> String {
    let is_within = |range: &Range<usize>| span.start <= range.start && range.end <= span.end;
    let splices: Vec<_> = splices.into_iter().filter(|splice| is_within(&splice.range)).collect();
    let is_cut = |wrap: &Range<usize>| {
        splices.iter().map(|splice| &splice.range).any(|cut| {
            let overlaps = cut.start < wrap.end && wrap.start < cut.end;
            overlaps && !(wrap.start <= cut.start && cut.end <= wrap.end)
        })
    };
    let mut wraps: Vec<_> =
        wraps.into_iter().filter(|wrap| is_within(&wrap.range) && !is_cut(&wrap.range)).collect();
    wraps.sort_by_key(|wrap| (wrap.range.start, Reverse(wrap.range.end)));

    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    enum Turn {
        Closes(Reverse<usize>),
        Inserts,
        Opens(usize),
        Replaces,
    }
    let mut pieces: Vec<(usize, Turn, &str, usize)> = Vec::new();
    for (depth, Wrap { range, before, after }) in wraps.into_iter().enumerate() {
        if range.is_empty() {
            pieces.extend([before, after].map(|piece| (range.start, Turn::Inserts, &**piece, range.end)));
        } else {
            pieces.push((range.start, Turn::Opens(depth), before, range.start));
            pieces.push((range.end, Turn::Closes(Reverse(depth)), after, range.end));
        }
    }
    for Splice { range, text, .. } in splices {
        pieces.push((
            range.start,
            if range.is_empty() { Turn::Inserts } else { Turn::Replaces },
            text,
            range.end,
        ));
    }
    pieces.sort_by(|a, b| (a.0, &a.1).cmp(&(b.0, &b.1)));

    let (mut written, mut copied) = (String::new(), span.start);
    for (start, _, piece, end) in pieces {
        if start >= copied {
            written.push_str(&text[copied..start]);
            written.push_str(piece);
            copied = end;
        }
    }
    written + &text[copied..span.end]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn splice(range: Range<usize>, text: &str) -> Splice {
        Splice { anchor: 0, range, text: text.into() }
    }

    #[test]
    fn wraps_nest_around_splices() {
        let wraps = [Wrap::new(2..3, "<", ">"), Wrap::new(0..3, "(", ")"), Wrap::new(0..3, "[", "]")];
        assert_eq!(rewrite("a+b;", 0..4, &[splice(2..3, "c")], &wraps), "([a+<c>]);");
        assert_eq!(rewrite("a+b;", 0..4, &[splice(3..3, "!"), splice(0..0, "?")], &wraps), "?([a+<b>])!;");
    }

    #[test]
    fn a_wrap_goes_with_the_text_that_it_wrapped() {
        assert_eq!(rewrite("a+b;", 0..4, &[splice(0..3, "c")], &[Wrap::new(2..3, "<", ">")]), "c;");
    }
}
