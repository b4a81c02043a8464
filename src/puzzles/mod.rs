//! The built-in puzzles, one folder each.

/// Declares the public type that holds one parsed input of a puzzle.
macro_rules! parsed_input {
    ($(#[$doc:meta])* $name:ident, $read:path) => {
        $(#[$doc])*
        #[derive(Clone, Debug)]
        pub struct $name<'a>($crate::input::Reading<'a>);

        impl<'a> $name<'a> {
            /// Reads an input, in any encoding and layout that has one clear meaning.
            /// A clean input is borrowed, not copied.
            ///
            /// # Errors
            ///
            /// When the input has no clear meaning, or is over 256 MiB.
            pub fn parse(input: &'a (impl AsRef<[u8]> + ?Sized)) -> Result<Self, $crate::ReadError> {
                $read(input.as_ref(), $crate::input::Ragged::Refuse).map(Self)
            }

            /// The guesses that reading took, such as a skipped title.
            pub fn notes(&self) -> &[$crate::Note] {
                &self.0.notes
            }
        }
    };
}

#[cfg(feature = "cli")]
#[macro_use]
mod built_in;
#[cfg(feature = "cli")]
mod registry;

pub mod atomes;
pub mod ghost_legs;
pub mod mecho;
pub mod pikaptcha1;
pub mod pikaptcha2;
pub mod pikaptcha3;
pub mod pikaptcha4;

#[cfg(all(test, feature = "cli"))]
mod conformance;
mod counts;
mod walker;

pub use counts::Counts;
#[cfg(feature = "cli")]
pub(crate) use registry::{PUZZLES, find, instead_of, originals, recognise};
