//! Marking a class.
