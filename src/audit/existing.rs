//! The labels that exist, and which of them a reading could have been.

use std::collections::BTreeSet;

use hashbrown::HashMap;

use super::candidates::{Candidate, How};
use super::{look_alikes, zero_variants};
use crate::table::Cells;
use crate::{LabelSet, Turn};

/// Where a reading was made.
#[derive(Clone, Copy)]
pub enum Among {
    AllGroups,
    /// The labels in use that have this group's number, and the whole set.
    Group(u32),
    /// A group in which no label is in use.
    SetAlone,
}

pub struct Existing {
    set: LabelSet,
    /// Each label in use, with its groups in order.
    issued: HashMap<String, Vec<u32>>,
    lengths: BTreeSet<usize>,
    glyphs: BTreeSet<char>,
    pub turn: Turn,
    pub tries_look_alikes: bool,
}

impl Existing {
    pub fn new(set: LabelSet, in_use: &Cells, turn: Turn, tries_look_alikes: bool) -> Existing {
        let mut issued: HashMap<String, Vec<u32>> = HashMap::new();
        for (cell, label) in in_use.labels().enumerate() {
            let groups = issued.entry_ref(label).or_default();
            groups.extend(in_use.group(cell).map(|_| in_use.group_number(cell)));
        }
        let mut lengths = BTreeSet::from_iter(set.lengths());
        let mut glyphs = BTreeSet::from_iter(set.glyphs());
        for (label, groups) in &mut issued {
            groups.sort_unstable();
            lengths.insert(label.chars().count());
            glyphs.extend(label.chars());
        }
        Existing { set, issued, lengths, glyphs, turn, tries_look_alikes }
    }

    pub fn contains(&self, label: &str, among: Among) -> bool {
        let is_in_use = self.issued.get(label).is_some_and(|groups| match among {
            Among::AllGroups => true,
            Among::Group(group) => groups.binary_search(&group).is_ok(),
            Among::SetAlone => false,
        });
        is_in_use || self.set.contains(label)
    }

    /// The labels that `reading` could be, likeliest first.
    pub fn candidates(&self, reading: &str, among: Among) -> Vec<Candidate> {
        let mut candidates: Vec<Candidate> = Vec::new();
        let mut offer = |how: How, labels: &mut dyn Iterator<Item = String>| {
            let earlier = candidates.len();
            for label in labels.filter(|label| self.contains(label, among)) {
                if candidates[..earlier].iter().all(|candidate| candidate.label() != label) {
                    candidates.push(Candidate::new(label, how));
                }
            }
        };
        // The weaker ways are for a reading that can't be right as it stands.
        let is_wrong = !reading.is_empty() && !self.contains(reading, among);
        offer(How::AsRead, &mut [reading.to_owned()].into_iter());
        if is_wrong {
            offer(How::Zeros, &mut zero_variants(reading, self.lengths.iter().copied()));
        }
        offer(How::Turned, &mut self.turn.label(reading).into_iter());
        if is_wrong && self.tries_look_alikes {
            offer(How::LookAlike, &mut look_alikes::upright(reading, &self.glyphs).into_iter());
            let turned = look_alikes::turned(reading, &self.glyphs, &self.turn);
            offer(How::TurnedLookAlike, &mut turned.into_iter());
        }
        let turned = reading.chars().rev().map(|c| self.turn.glyph(c));
        if is_wrong && turned.clone().filter(Option::is_none).count() == 1 {
            let filled = |&any: &char| turned.clone().map(|c| c.unwrap_or(any)).collect();
            offer(How::TurnedButOne, &mut self.glyphs.iter().map(filled));
        }
        candidates
    }
}
