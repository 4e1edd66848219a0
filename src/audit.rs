//! Pairs, candidates and suspects among labels in use.

pub mod candidates;
pub mod corrections;
pub mod doubts;
pub mod existing;
mod families;
pub mod issued;
pub mod loose;
mod matching;
pub mod misreading;
pub mod odd;
pub mod pairs;
pub mod roster;
pub mod shared_start;
pub mod spelling;
pub mod suspects;
mod threads;
mod trie;
mod tuning;
pub mod when;
