//! What needs an operating system: files, threads, building and running programs, and the services made of them.

pub mod clock;
pub mod export;
pub mod files;
pub mod folder;
pub mod grade;
pub mod input_file;
pub mod pack;
pub mod parser;
pub mod run;
pub mod threads;
