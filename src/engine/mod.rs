//! All that dedale knows how to do, with no file, clock, thread or process of its own.
//!
//! A front end hands in what touches the world: a [`program::Builder`], a [`batch::Executor`] and a
//! [`clock::Clock`]. Inputs travel as their text, and only a [`model::InputModel`] parses them.

pub mod batch;
pub mod builtin;
pub mod check;
pub mod clock;
pub mod error;
pub mod language;
pub mod model;
pub mod program;
pub mod puzzle;
pub mod random;
pub mod render;
pub mod report;
pub mod trace;
