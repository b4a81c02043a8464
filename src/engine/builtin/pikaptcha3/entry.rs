//! Episode 3's entry in the registry.

use crate::engine::builtin::table::BuiltIn;
use crate::engine::builtin::walker::entry::episode;

pub const PUZZLE: BuiltIn = episode!(pikaptcha3,
    ["Detective Pikaptcha 3: the Möbius strip", "Détective Pikaptcha 3 : le ruban de Möbius"],
    samples: 1, 2
);
