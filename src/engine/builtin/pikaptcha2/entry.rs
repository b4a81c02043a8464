//! Episode 2's entry in the registry.

use crate::engine::builtin::table::BuiltIn;
use crate::engine::builtin::walker::entry::episode;

pub const PUZZLE: BuiltIn = episode!(pikaptcha2,
    ["Detective Pikaptcha 2: following the wall", "Détective Pikaptcha 2 : suivre le mur"],
    samples: 1, 2
);
