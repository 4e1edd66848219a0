//! Which labels a reading could have been.

use std::collections::BTreeSet;

use halfturn::{LabelSet, Turn};
use hashbrown::HashSet;

use super::zero_variants;

const AS_READ: &str = "as-read";
const ZEROS: &str = "zeros";
const TURNED: &str = "turned";
const TURNED_BUT_ONE: &str = "turned-but-one";

#[derive(serde::Serialize)]
pub struct Candidate {
    pub label: String,
    pub how: &'static str,
}

/// The labels that exist.
pub struct Existing<'a> {
    set: LabelSet,
    issued: HashSet<&'a str>,
    lengths: BTreeSet<usize>,
    glyphs: BTreeSet<char>,
}

impl<'a> Existing<'a> {
    pub fn new(set: LabelSet, issued: impl Iterator<Item = &'a str>) -> Existing<'a> {
        let (mut lengths, mut glyphs) =
            (BTreeSet::from_iter(set.lengths()), BTreeSet::from_iter(set.glyphs()));
        let issued = HashSet::from_iter(issued);
        for label in &issued {
            lengths.insert(label.chars().count());
            glyphs.extend(label.chars());
        }
        Existing { set, issued, lengths, glyphs }
    }

    fn contains(&self, label: &str) -> bool {
        self.issued.contains(label) || self.set.contains(label)
    }

    /// The labels that `reading` could be, likeliest first.
    pub fn candidates(&self, reading: &str, turn: &Turn) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        let mut offer = |how: &'static str, label: String| {
            if self.contains(&label) {
                candidates.push(Candidate { label, how });
            }
        };
        let exists = self.contains(reading);
        offer(AS_READ, reading.to_owned());
        if !exists {
            zero_variants(reading, self.lengths.iter().copied())
                .for_each(|label| offer(ZEROS, label));
        }
        let turned = Vec::from_iter(reading.chars().rev().map(|c| turn.glyph(c)));
        let filled = |any: char| String::from_iter(turned.iter().map(|c| c.unwrap_or(any)));
        match turned.iter().filter(|c| c.is_none()).count() {
            0 => turn
                .label(reading)
                .filter(|label| label != reading)
                .into_iter()
                .for_each(|label| offer(TURNED, label)),
            1 if !exists => self.glyphs.iter().for_each(|&any| offer(TURNED_BUT_ONE, filled(any))),
            _ => {}
        }
        candidates
    }
}

pub fn status(candidates: &[Candidate]) -> &'static str {
    match candidates {
        [] => "unknown",
        [only] if only.how == AS_READ => "ok",
        [only] if only.how == TURNED => "turned",
        _ if candidates.iter().any(|candidate| candidate.how == TURNED) => "ambiguous",
        _ => "near",
    }
}
