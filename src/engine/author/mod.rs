//! The programs that a puzzle's author supplies, and how each is spoken to.
//!
//! | Program | Gets | Gives |
//! | --- | --- | --- |
//! | [`Reference`] | an input | its answer |
//! | [`Validator`] | an input that fits the format | status 0, or a reason and status 1 |
//! | [`Checker`] | three paths: the input, the answer, the output to judge | the same |
//! | [`InputGenerator`] | a seed, then a size, or a width, a height and a shape | an input, or nothing |
//!
//! Each is built when it is first needed. When one fails, the error blames it by name, never the learner.

mod checker;
pub mod fault;
mod generator;
mod memo;
mod program;
mod reference;
mod validator;

pub use checker::Checker;
pub use generator::InputGenerator;
pub use program::{AMPLE, AuthorProgram};
pub use reference::Reference;
pub use validator::Validator;
