//! Fast, exact solvers for classic grid puzzles, which read inputs as people really save and paste them.
//!
//! Each puzzle is a module, and each works the same way: parse, then solve. An answer is a typed value that
//! displays as the judge expects it; an error says where the input is at fault, in English or in French.
//!
//! ```
//! use dedale::{Lang, ReadErrorKind, mecho};
//!
//! let map = mecho::Map::parse("My test\r\n3 1\r\nm d t\r\ng t t\r\nh t t\r\n")?;
//! assert_eq!(map.solve(), mecho::Answer::Wait(1));
//! assert_eq!(map.notes()[0].message(Lang::En), "skipped the title “My test”");
//!
//! let error = mecho::Map::parse("3 1\nMDT\nG?T\nHTT\n").unwrap_err();
//! assert_eq!((error.kind(), error.line(), error.column()), (ReadErrorKind::Character, 3, 2));
//! # Ok::<(), dedale::ReadError>(())
//! ```
//!
//! The default feature `cli` adds the `dedale` command. Turn it off for the solvers alone.

#[macro_use]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod text;

// The engine uses more of the grids and formats than the solvers do.
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod solvers;

// Each front end uses a part of it. The default build, which uses all, reports what is dead.
#[cfg(feature = "engine")]
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod engine;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod host;
#[cfg(all(feature = "web", target_arch = "wasm32"))]
mod web;

#[cfg(feature = "cli")]
pub use cli::run_command_line;
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub use engine::model::general::laws::check_format;
pub use solvers::input::{Note, ReadError, ReadErrorKind};
pub use solvers::{Counts, atomes, ghost_legs, mecho, pikaptcha1, pikaptcha2, pikaptcha3, pikaptcha4};
pub use text::Lang;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
