//! The patterns of walls that a map can be asked for.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Shape {
    Random,
    Open,
    Sparse,
    Dense,
    Tall,
    Wide,
    Maze,
    Spiral,
    Snake,
    Zigzag,
}

impl Shape {
    pub const ALL: [Self; 10] = [
        Self::Random,
        Self::Open,
        Self::Sparse,
        Self::Dense,
        Self::Tall,
        Self::Wide,
        Self::Maze,
        Self::Spiral,
        Self::Snake,
        Self::Zigzag,
    ];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}
