//! Every reader on the same bytes. What is read is solved; what is refused has a place.

#![no_main]

use dedale::{atomes, ghost_legs, mecho, pikaptcha1, pikaptcha2, pikaptcha3, pikaptcha4};

macro_rules! read_as {
    ($bytes:expr, $($input:ty),+) => {$(
        match <$input>::parse($bytes) {
            Ok(input) => assert!(input.solve().to_string().ends_with('\n')),
            Err(error) => assert!(error.line() <= $bytes.len() + 1 && error.column() <= $bytes.len() + 1),
        }
    )+};
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_as!(bytes, atomes::Map, ghost_legs::Ladder, mecho::Map);
    read_as!(bytes, pikaptcha1::Maze, pikaptcha2::Maze, pikaptcha3::Maze, pikaptcha4::Maze);
});
