//! Who runs and who hunts, in each telling of the puzzle.

use crate::text::Text;

pub struct Cast {
    /// In the legend.
    pub runner_name: Text,
    pub den_name: Text,
    /// Inside a sentence.
    pub runner: Text,
    /// At the start of a sentence.
    pub runner_first: Text,
    /// A noun without its article, in the singular and in the plural.
    pub hunter: Text,
    pub hunters: Text,
    pub dens: Text,
    /// The runner, once named.
    pub pronoun: Text,
}

pub static MECHO: Cast = Cast {
    runner_name: Text::new("runner", "fuyard"),
    den_name: Text::new("den", "repaire"),
    runner: Text::new("the runner", "le fuyard"),
    runner_first: Text::new("The runner", "Le fuyard"),
    hunter: Text::new("hunter", "poursuivant"),
    hunters: Text::new("hunters", "poursuivants"),
    dens: Text::new("dens", "repaires"),
    pronoun: Text::new("the runner", "il"),
};

pub static CELEBRITY_Z: Cast = Cast {
    runner_name: Text::new("Z", "Z"),
    den_name: Text::new("agency", "agence"),
    runner: Text::new("Z", "Z"),
    runner_first: Text::new("Z", "Z"),
    hunter: Text::new("photographer", "paparazzi"),
    hunters: Text::new("paparazzi", "paparazzis"),
    dens: Text::new("agencies", "agences"),
    pronoun: Text::new("she", "elle"),
};
