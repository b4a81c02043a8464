//! The released library: grids, the readers, and the format and fast solver of each built-in puzzle.

/// Declares the public type that holds one parsed input of a puzzle.
macro_rules! parsed_input {
    ($(#[$doc:meta])* $name:ident, $read:path) => {
        $(#[$doc])*
        #[derive(Clone, Debug)]
        pub struct $name<'a>(pub(crate) $crate::solvers::input::Reading<'a>);

        impl<'a> $name<'a> {
            /// Reads an input, in any encoding and layout that has one clear meaning.
            /// A clean input is borrowed, not copied.
            ///
            /// # Errors
            ///
            /// When the input has no clear meaning, or is over 256 MiB.
            pub fn parse(input: &'a (impl AsRef<[u8]> + ?Sized)) -> Result<Self, $crate::ReadError> {
                $read(input.as_ref(), $crate::solvers::input::Ragged::Refuse).map(Self)
            }

            /// The guesses that reading took, such as a skipped title.
            pub fn notes(&self) -> &[$crate::Note] {
                &self.0.notes
            }
        }
    };
}

pub(crate) mod grid;
pub(crate) mod input;

pub mod atomes;
pub mod ghost_legs;
pub mod mecho;
pub mod pikaptcha1;
pub mod pikaptcha2;
pub mod pikaptcha3;
pub mod pikaptcha4;

mod counts;
pub(crate) mod walker;

pub use counts::Counts;
