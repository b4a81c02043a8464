//! A formula on one line, for a terminal or a page: a fraction takes a slash, and brackets where it needs them.

use super::formula::{Font, Formula, Piece};
use super::signs::{Sign, Spacing};
use crate::text::printable;

/// Characters, and their small forms.
const RAISED: [&str; 2] = ["0123456789+−=()abcdehijkmnprtxy∘′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉʰⁱʲᵏᵐⁿᵖʳᵗˣʸ°′"];
const LOWERED: [&str; 2] = ["0123456789+−=()aeijkmnprtuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑᵢⱼₖₘₙₚᵣₜᵤᵥₓ"];
const BLACKBOARD: [&str; 2] = ["NZQRC", "ℕℤℚℝℂ"];

impl Formula {
    pub fn text(&self) -> String {
        Writer { is_html: false, is_script: false }.formula(self)
    }

    /// With a few tags and no attribute.
    #[cfg(any(feature = "web", test))]
    pub fn html(&self) -> String {
        Writer { is_html: true, is_script: false }.formula(self)
    }

    /// Whether it can stand beside a slash without brackets.
    fn is_one_term(&self) -> bool {
        let is_script = |piece: &&Piece| matches!(piece, Piece::Superscript(_) | Piece::Subscript(_));
        match self.0.iter().filter(|piece| !is_script(piece)).collect::<Vec<_>>()[..] {
            [Piece::Group(inner)] => inner.is_one_term(),
            [only] => !matches!(only, Piece::Fraction(..)),
            _ => false,
        }
    }
}

#[derive(Clone, Copy)]
struct Writer {
    is_html: bool,
    /// An exponent or an index is set without spaces.
    is_script: bool,
}

impl Writer {
    fn formula(self, formula: &Formula) -> String {
        let (mut line, mut before) = (String::new(), None);
        for (index, piece) in formula.0.iter().enumerate() {
            let is_script = matches!(piece, Piece::Superscript(_) | Piece::Subscript(_));
            let spacing = match spacing_of(piece) {
                Spacing::Operator if !matches!(before, Some((Spacing::Tight, _))) => Spacing::Opening,
                spacing => spacing,
            };
            let is_spaced = match (before, spacing) {
                (None, _) | (_, Spacing::Comma) => false,
                _ if is_script => false,
                (Some((_, &Piece::Modulo)), _) => true,
                _ if *piece == Piece::Modulo => true,
                (Some((Spacing::Large, Piece::Function(_))), _) => {
                    !matches!(piece, Piece::Sign(Sign { shown: '(', .. }))
                }
                (Some((Spacing::Tight, _)), Spacing::Large) => true,
                _ if self.is_script => false,
                (_, Spacing::Operator | Spacing::Relation) => true,
                (Some((before, _)), _) => !matches!(before, Spacing::Tight | Spacing::Opening),
            };
            if (is_spaced || *piece == Piece::Space) && !line.ends_with(' ') {
                line.push(' ');
            }
            let written = self.piece(piece);
            // `a/b c` would not tell what is divided.
            let touches = |other: Option<&Piece>| other.is_some_and(binds_to_a_fraction);
            let is_enclosed = matches!(piece, Piece::Fraction(..))
                && (touches(before.map(|(_, piece)| piece)) || touches(formula.0.get(index + 1)));
            line += &if is_enclosed { format!("({written})") } else { written };
            if !is_script && *piece != Piece::Space {
                before = Some((spacing, piece));
            }
        }
        line
    }

    fn piece(self, piece: &Piece) -> String {
        match piece {
            Piece::Variable(letter) => self.tagged("var", &letter.to_string()),
            Piece::Number(words) | Piece::Function(words) | Piece::Words(Font::Upright, words) => {
                self.escaped(words)
            }
            Piece::Sign(sign) => self.escaped(&sign.shown.to_string()),
            Piece::Words(Font::Italic, words) => self.tagged("var", &self.escaped(words)),
            Piece::Words(Font::Bold, words) => self.tagged("strong", &self.escaped(words)),
            Piece::Words(Font::Typewriter, words) => self.tagged("code", &self.escaped(words)),
            Piece::Words(Font::Blackboard, words) => {
                translated(words, BLACKBOARD).unwrap_or_else(|| self.escaped(words))
            }
            Piece::Modulo => "mod".into(),
            Piece::Space => String::new(),
            Piece::Superscript(inner) => self.script(inner, "sup", RAISED, '^'),
            Piece::Subscript(inner) => self.script(inner, "sub", LOWERED, '_'),
            Piece::Fraction(above, below) => format!("{}/{}", self.term(above), self.term(below)),
            Piece::Binomial(all, chosen) => format!("C({}, {})", self.formula(all), self.formula(chosen)),
            Piece::Root(inner) => format!("√{}", self.term(inner)),
            Piece::Overline(inner) => format!("‾{}", self.term(inner)),
            Piece::Group(inner) => self.formula(inner),
        }
    }

    fn term(self, formula: &Formula) -> String {
        let written = self.formula(formula);
        if formula.is_one_term() { written } else { format!("({written})") }
    }

    fn script(self, inner: &Formula, tag: &str, small: [&str; 2], mark: char) -> String {
        let writer = Self { is_script: true, ..self };
        let written = writer.formula(inner);
        if self.is_html {
            return self.tagged(tag, &written);
        }
        let is_bare = inner.0.len() == 1 && inner.is_one_term();
        translated(&written, small).unwrap_or_else(|| {
            if is_bare { format!("{mark}{written}") } else { format!("{mark}({written})") }
        })
    }

    fn tagged(self, tag: &str, inner: &str) -> String {
        if self.is_html { format!("<{tag}>{inner}</{tag}>") } else { inner.to_owned() }
    }

    fn escaped(self, words: &str) -> String {
        let words = printable(words);
        if self.is_html {
            words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
        } else {
            words
        }
    }
}

fn spacing_of(piece: &Piece) -> Spacing {
    match piece {
        Piece::Sign(sign) => sign.spacing,
        Piece::Function(_) => Spacing::Large,
        Piece::Modulo => Spacing::Relation,
        _ => Spacing::Tight,
    }
}

fn binds_to_a_fraction(piece: &Piece) -> bool {
    match piece {
        Piece::Sign(sign) => sign.shown.is_alphabetic() || matches!(sign.shown, '/' | '!'),
        Piece::Words(..) | Piece::Space | Piece::Modulo => false,
        _ => true,
    }
}

/// `None` if a character is not among the first of `forms`.
fn translated(words: &str, [from, to]: [&str; 2]) -> Option<String> {
    words
        .chars()
        .map(|character| Some(from.chars().zip(to.chars()).find(|pair| pair.0 == character)?.1))
        .collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_formulas_of_statements_read_well_on_a_terminal() {
        for (tex, text) in [
            (r"1 \le n,q \leq 2\cdot10^5", "1 ≤ n, q ≤ 2 · 10⁵"),
            (r"-10^{18} <= a_i \lt 10^{-6}", "−10¹⁸ ≤ aᵢ < 10⁻⁶"),
            (r"a_1, a_2, \ldots, a_{n-1}", "a₁, a₂, …, aₙ₋₁"),
            (r"A_{i,j} \ne x_N + 2^{k_1}", "A_(i,j) ≠ x_N + 2^(k₁)"),
            (r"\sum_{i=l}^{r} a_i \bmod (10^9+7)", "∑_(i=l)ʳ aᵢ mod (10⁹ + 7)"),
            (r"\left\lfloor \frac{n(n-1)}{2} \right\rfloor", "⌊(n(n − 1))/2⌋"),
            (r"\frac12 x + \frac{a}{2b}", "(1/2)x + a/(2b)"),
            (r"\sqrt{x^2+y^2} \times \binom nk", "√(x² + y²) × C(n, k)"),
            (r"O(n\log n), \max(a, -b)", "O(n log n), max(a, −b)"),
            (r"|s| ≤ 200\,000 \text{ if } x \in \mathbb N", "|s| ≤ 200 000 if x ∈ ℕ"),
            (r"a \equiv 0{,}5 \pmod m", "a ≡ 0,5 (mod m)"),
            (r"c \in \{\texttt{\#}, \texttt{.}\}", "c ∈ {#, .}"),
        ] {
            assert_eq!(Formula::read(tex).unwrap().text(), text);
        }
    }

    #[test]
    fn a_page_gets_real_scripts_and_no_markup_of_the_author() {
        let html = Formula::read(r"a_{i,j} < 2^N \text{<b>&}").unwrap().html();
        assert_eq!(
            html,
            "<var>a</var><sub><var>i</var>,<var>j</var></sub> &lt; 2<sup><var>N</var></sup>&lt;b&gt;&amp;"
        );
    }

    #[test]
    fn what_is_unknown_or_broken_is_not_read() {
        let deep = "{".repeat(100_000);
        for tex in
            [r"\input{x}", r"\text{\input x}", r"\sqrt[3]{x}", "{a", "a}", "a^", r"\frac1", "\\", "é", &deep]
        {
            assert_eq!(Formula::read(tex), None, "{tex:.20}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn no_formula_puts_a_control_character_on_a_terminal(tex in r"(\\text\{.\x1b\}|\\frac|\\le|\\max|[{}^_a1,+ é])*") {
            prop_assert!(Formula::read(&tex).is_none_or(|formula| !formula.text().contains(char::is_control)));
        }
    }
}
