//! All that dedale knows how to do, with no file, clock, thread or process of its own.
//!
//! A front end makes one call, [`session::Session::check`], and hands in what touches the world: a
//! [`session::Platform`]. Inputs travel as their text, and only a [`model::InputModel`] parses them.

pub mod against;
pub mod author;
pub mod batch;
pub mod builtin;
pub mod check;
pub mod clock;
pub mod compare;
pub mod error;
pub mod executable;
pub mod language;
pub mod locate;
pub mod markup;
pub mod model;
pub mod pack;
pub mod program;
pub mod puzzle;
pub mod random;
pub mod render;
pub mod report;
pub mod session;
pub mod trace;
