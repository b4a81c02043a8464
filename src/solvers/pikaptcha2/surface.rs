//! A flat maze: outside it is wall.

use crate::solvers::walker::Surface;

pub const SURFACE: Surface = Surface { faces: 1, cross: |_, _| None };
