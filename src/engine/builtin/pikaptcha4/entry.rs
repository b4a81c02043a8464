//! Episode 4's entry in the registry.

use crate::engine::builtin::table::BuiltIn;
use crate::engine::builtin::walker::entry::episode;

pub const PUZZLE: BuiltIn = episode!(pikaptcha4,
    ["Detective Pikaptcha 4: the cube", "Détective Pikaptcha 4 : le cube"],
    samples: 1, 2, 3
);
