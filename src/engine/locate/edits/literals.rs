//! Edits of constants: numbers, truth values, characters and strings.

use super::{Editor, Slip};
use crate::engine::language::LanguageId;
use crate::engine::locate::syntax::Node;

/// Characters that are typed for one another.
const LOOKALIKES: [(char, char); 6] =
    [('0', 'O'), ('0', 'o'), ('1', 'l'), ('W', 'O'), ('v', 'V'), ('-', '_')];

/// The quote, and what is quoted. `None` for a string with a prefix.
fn unquoted(node: Node<'_>) -> Option<(&str, &str)> {
    let text = node.text();
    let quote = text.get(..1).filter(|quote| matches!(*quote, "'" | "\""))?;
    let content = text[1..].strip_suffix(quote)?;
    (!content.contains(['\n', '\'', '"'])).then_some((quote, content))
}

impl<'t> Editor<'t> {
    pub(super) fn literals(&mut self, node: Node<'t>) {
        if matches!(node.parent_kind(), "switch_label" | "case_statement")
            || node.parent().is_some_and(|parent| parent.integer().is_some())
        {
            return;
        }
        match node.kind() {
            "true" if node.is_test() => {}
            "true" => self.replace(Slip::Constant, 0.4, node, self.pick("False", "false")),
            "false" => self.replace(Slip::Constant, 0.4, node, self.pick("True", "true")),
            _ if node.is_quoted() && node.parent_kind() != "expression_statement" => self.quoted(node),
            _ if node.is_number() && node.integer().is_none() => self.larger(node),
            _ => node.integer().into_iter().for_each(|value| self.integer(node, value)),
        }
    }

    fn integer(&mut self, node: Node<'t>, value: i64) {
        let parent = node.parent().unwrap_or(node);
        let suffix = &node.text()[node.text().trim_end_matches(['l', 'L']).len()..];
        // People seldom mean 2 and write 1, or start from 0 by mistake: such an edit more often makes up for a
        // mistake elsewhere.
        let neighbour = |other: i64| {
            let is_unusual = (value.unsigned_abs() < 2 && other.unsigned_abs() == 2)
                || (value == 0 && parent.binding().is_some());
            let odds = if is_unusual { 0.15 } else { 0.5 };
            (Slip::OffByOne, odds, other)
        };
        let mut others = vec![neighbour(value.saturating_add(1)), neighbour(value.saturating_sub(1))];
        others.extend(
            [(-value, 0.3), (0, 0.15), (1, 0.1), (-1, 0.1)]
                .map(|(other, odds)| (Slip::Constant, odds, other)),
        );
        others.extend([2, -2].map(|step| {
            (Slip::Constant, if value.abs() < 2 { 0.03 } else { 0.08 }, value.saturating_add(step))
        }));
        if value.abs() > 2 {
            others.push((Slip::Constant, 0.1, value.saturating_mul(2)));
            others.push((Slip::Constant, 0.05, value / 2));
            let written = self.tree.nodes().filter_map(Node::integer).filter(|other| other.abs() > 2);
            others.extend(written.take(12).map(|other| (Slip::Constant, 0.04, other)));
        }
        let is_operand = parent.is_arithmetic() && node.field() == "right";
        for (slip, odds, other) in others {
            // `x + 0`, `x + -1` and `x / 0` are other edits, or none.
            if !(is_operand && other <= 0)
                && (self.tree.is_script() || !suffix.is_empty() || i32::try_from(other).is_ok())
            {
                let slip =
                    if parent.is_list() && parent.field() != "arguments" { Slip::Constant } else { slip };
                self.replace(slip, odds, node, format!("{other}{suffix}"));
            }
        }
        if value.abs() >= 9 {
            self.larger(node);
        }
        let is_start = parent.binding().is_some()
            && parent
                .loops()
                .next()
                .is_none_or(|around| around.body().is_some_and(|body| body.contains(node)));
        if (is_start || parent.kind() == "list" && parent.children().count() == 1) && value.abs() < 9 {
            for sign in ["", "-"] {
                self.replace(Slip::Constant, 0.15, node, format!("{sign}{}", self.infinity()));
            }
        }
        if node.function().is_some() || self.tree.is_script() {
            let is_table = parent.is_list() && parent.children().all(|sibling| sibling.integer().is_some());
            let names =
                if is_table && parent.field() != "arguments" { Vec::new() } else { self.numbers_at(node) };
            let odds = if value.abs() > 1 { 0.3 } else { 0.06 } / names.len().max(3) as f64;
            for name in names.into_iter().take(12) {
                self.replace(Slip::Constant, odds, node, name);
            }
        }
    }

    fn infinity(&self) -> &'static str {
        match self.tree.language {
            LanguageId::Python => "10**30",
            LanguageId::JavaScript => "Infinity",
            _ => "1000000000",
        }
    }

    /// A bound, or an "infinity", that is too small.
    fn larger(&mut self, node: Node<'t>) {
        let text = node.text();
        if let Some(power) = node.parent().filter(|parent| matches!(parent.sign(), "**" | "<<")) {
            if let Some(exponent) = node.integer().filter(|_| node.field() == "right" && power.sign() == "<<")
            {
                self.replace(Slip::Constant, 0.3, node, exponent.saturating_mul(2).to_string());
            } else if node.field() == "left" {
                self.replace_by_operation(Slip::Constant, 0.6, power, format!("{} * 1000", power.text()));
                self.replace(Slip::Constant, 0.7, power, self.infinity());
            }
            return;
        }
        let sign = if text.starts_with('-') { "-" } else { "" };
        self.replace(Slip::Constant, 0.5, node, format!("{sign}{}", self.infinity()));
        match node.integer() {
            Some(value) => {
                let larger = [10, 1000].into_iter().filter_map(|factor| value.checked_mul(factor));
                for larger in larger.filter(|&larger| i32::try_from(larger).is_ok()) {
                    self.replace(Slip::Constant, 0.4, node, larger.to_string());
                }
            }
            None if self.tree.is_native() => self.replace(Slip::Constant, 0.3, node, format!("{sign}4e18")),
            None => {}
        }
    }

    /// The program's other short literals of the same kind.
    pub(super) fn texts_like(&self, node: Node<'t>) -> Vec<&'t str> {
        let length = |node| unquoted(node).map_or(0, |(_, content)| content.chars().count());
        let alike = self
            .tree
            .nodes()
            .filter(|&other| other.is_quoted() && other.kind() == node.kind() && !other.is_off_limits());
        let alike = alike.filter(|&other| {
            (1..=12).contains(&length(other)) && (length(other) == 1) == (length(node) == 1)
        });
        let mut texts: Vec<_> =
            alike.map(Node::text).filter(|&text| text != node.text() && !text.contains('%')).collect();
        texts.sort_unstable();
        texts.dedup();
        texts.truncate(10);
        texts
    }

    fn quoted(&mut self, node: Node<'t>) {
        if node.text().contains("__main__") {
            return;
        }
        for other in self.texts_like(node) {
            self.replace(Slip::Characters, 0.15, node, other);
        }
        let is_character = node.kind().starts_with("char");
        // The text of a formatted string lies between its fields.
        let pieces: Vec<_> = match unquoted(node) {
            Some((_, content)) => vec![(node.start() + 1, content)],
            None => node
                .children()
                .filter(|piece| piece.kind() == "string_content")
                .map(|piece| (piece.start(), piece.text()))
                .collect(),
        };
        let is_member = node.parent().is_some_and(|parent| parent.sign().ends_with("in"));
        for (start, content) in pieces.into_iter().filter(|(_, content)| content.len() <= 40) {
            let mut others = respellings(content);
            if is_member {
                let letters = self
                    .tree
                    .nodes()
                    .filter(|other| other.is_quoted())
                    .filter_map(unquoted)
                    .filter(|(_, letter)| letter.len() == 1);
                others.extend(letters.map(|(_, letter)| (0.15, format!("{content}{letter}"))));
            }
            for (odds, other) in others {
                if !is_character || other.len() == 1 || other == "\\n" {
                    let (before, after) = (
                        &self.tree.text[node.start()..start],
                        &self.tree.text[start + content.len()..node.end()],
                    );
                    self.replace(Slip::Characters, odds, node, format!("{before}{other}{after}"));
                }
            }
        }
    }
}

fn respellings(content: &str) -> Vec<(f64, String)> {
    let mut others: Vec<(f64, String)> = Vec::new();
    if matches!(content, "" | " " | "\\n") {
        return ["", " ", "\\n"].map(|other| (0.4, other.to_owned())).into();
    }
    if content.contains(['%', '\\', ' ']) {
        others.extend(
            [content.replace(' ', ""), content.replace("\\n", ""), content.replace("\\n", " ")]
                .map(|other| (0.3, other)),
        );
        others.extend(
            [
                format!("{content}\\n"),
                format!("{content} "),
                content.replace("%d", "%lld"),
                content.replace("%c", " %c"),
            ]
            .map(|other| (0.2, other)),
        );
        return others;
    }
    let letters: Vec<char> = content.chars().collect();
    let capitalised = letters[0].to_uppercase().chain(content.to_lowercase().chars().skip(1)).collect();
    others.extend([content.to_uppercase(), content.to_lowercase(), capitalised].map(|other| (0.3, other)));
    for (a, b) in LOOKALIKES {
        others.extend(
            [content.replace(a, &b.to_string()), content.replace(b, &a.to_string())]
                .map(|other| (0.4, other)),
        );
    }
    if let [letter] = letters[..] {
        let neighbours = [1, -1]
            .into_iter()
            .filter_map(|step| char::from_u32(u32::from(letter).checked_add_signed(step)?));
        others.extend(neighbours.filter(char::is_ascii_alphanumeric).map(|other| (0.1, other.to_string())));
    }
    for first in (0..letters.len()).filter(|_| (2..=6).contains(&letters.len())) {
        let mut shorter = letters.clone();
        shorter.remove(first);
        others.push((0.1, shorter.into_iter().collect()));
        for second in 0..first {
            let mut swapped = letters.clone();
            swapped.swap(first, second);
            others.push((0.3, swapped.into_iter().collect()));
        }
    }
    others
}
