//! The signs and function names that a formula may use.

/// How a sign stands among its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// Like a letter.
    Tight,
    Opening,
    Comma,
    /// Between spaces, unless nothing comes before it, as in `-1`.
    Operator,
    Relation,
    /// It takes limits, and then a space.
    Large,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sign {
    pub tex: &'static str,
    pub shown: char,
    pub spacing: Spacing,
}

/// Each sign is its character followed by its name in TeX, where that is another. Where two share a
/// character, the first is the usual one.
const SIGNS: [(Spacing, &str); 6] = [
    (
        Spacing::Relation,
        r"= < > : ≤\le ≤\leq ⩽\leqslant ≥\ge ≥\geq ⩾\geqslant <\lt >\gt ≠\ne ≠\neq ≈\approx ≡\equiv ∼\sim ≪\ll
          ≫\gg ∈\in ∉\notin ⊂\subset ⊆\subseteq ⊃\supset ⊇\supseteq →\to →\rightarrow ←\gets ←\leftarrow
          ↔\leftrightarrow ⇒\Rightarrow ⇒\implies ⇔\Leftrightarrow ⇔\iff ↦\mapsto ∣\mid ∤\nmid ⊥\perp ∥\parallel",
    ),
    (
        Spacing::Operator,
        r"+ −- * ±\pm ×\times ·\cdot ⋅\cdot ÷\div ⊕\oplus ⊗\otimes ∪\cup ∩\cap ∖\setminus ∧\wedge ∧\land ∨\vee
          ∨\lor ∘\circ &\&",
    ),
    (Spacing::Large, r"∑\sum ∏\prod ∫\int ⋃\bigcup ⋂\bigcap ⨁\bigoplus"),
    (Spacing::Opening, r"( [ {\{ {\lbrace ⌊\lfloor ⌈\lceil ⟨\langle |\lvert ¬\neg ¬\lnot ∀\forall ∃\exists"),
    (Spacing::Comma, ", ;"),
    (
        Spacing::Tight,
        r"| ) ] / ! ? . ′' }\} }\rbrace ⌋\rfloor ⌉\rceil ⟩\rangle |\rvert |\vert ‖\| %\% #\# $\$ _\_ …\dots …\ldots
          ⋯\cdots ⋮\vdots ∞\infty ∅\emptyset ∅\varnothing ′\prime ℓ\ell ↑\uparrow ↓\downarrow ∠\angle △\triangle
          α\alpha β\beta γ\gamma δ\delta ε\varepsilon ϵ\epsilon ζ\zeta η\eta θ\theta κ\kappa λ\lambda μ\mu ν\nu ξ\xi
          π\pi ρ\rho σ\sigma τ\tau φ\varphi ϕ\phi χ\chi ψ\psi ω\omega Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Π\Pi Σ\Sigma
          Φ\Phi Ω\Omega",
    ),
];

pub const FUNCTIONS: [&str; 16] = [
    "min", "max", "gcd", "lcm", "log", "ln", "lg", "exp", "sin", "cos", "tan", "deg", "det", "lim", "sup",
    "inf",
];

fn all() -> impl Iterator<Item = Sign> {
    SIGNS.into_iter().flat_map(|(spacing, signs)| {
        signs.split_whitespace().filter_map(move |sign| {
            let shown = sign.chars().next()?;
            let tex = Some(&sign[shown.len_utf8()..]).filter(|name| !name.is_empty()).unwrap_or(sign);
            Some(Sign { tex, shown, spacing })
        })
    })
}

impl Sign {
    /// By its name in TeX, or by its own character.
    pub fn find(token: &str) -> Option<Self> {
        let sign = all()
            .find(|sign| sign.tex == token)
            .or_else(|| all().find(|sign| token.chars().eq([sign.shown])))?;
        // Web pages know `\lt` and `\gt`, and LaTeX does not.
        Some(match sign.shown {
            '<' => Self { tex: "<", ..sign },
            '>' => Self { tex: ">", ..sign },
            _ => sign,
        })
    }
}
