//! Which label of a list each reading is.

pub mod existing;
pub mod roster;
