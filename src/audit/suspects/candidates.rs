//! Which labels of its group a label could be a misread of.

use std::cmp::Reverse;

use super::records::Records;
use crate::Turn;
use crate::audit::misreading::{How, Misreading};
use crate::audit::trie::SortedLabels;

/// Nobody copies a longer label by hand, and trying each of its positions costs the square of its length.
const LONGEST: usize = 40;

#[derive(Clone, Copy)]
pub struct RightLabel {
    pub label: usize,
    /// The likeliest of the ways, whose shares are added up.
    pub how: How,
    pub share: f64,
}

pub struct Candidates<'a> {
    records: &'a Records<'a>,
    pub misreading: Misreading,
    list: SortedLabels,
}

impl<'a> Candidates<'a> {
    pub fn new(records: &'a Records<'a>, turn: &Turn) -> Candidates<'a> {
        let list = SortedLabels::new(records.labels.iter().map(|label| (label.group, label.text)));
        let misreading = Misreading::new(turn.clone(), list.lengths(), list.glyphs());
        Candidates { records, misreading, list }
    }

    /// In the order of the labels.
    pub fn of(&self, label: usize) -> Vec<RightLabel> {
        let own = &self.records.labels[label];
        let mut found = Vec::new();
        if own.text.len() <= LONGEST {
            self.misreading.sources(own.text, &self.list.group(own.group), |source| {
                let label = self.list.number(source.end) as usize;
                found.push(RightLabel { label, how: source.how, share: source.share });
            });
        }
        found.retain(|candidate| candidate.label != label);
        found.sort_unstable_by_key(|candidate| {
            (candidate.label, Reverse(candidate.share.to_bits()))
        });
        found.dedup_by(|other, likeliest| {
            likeliest.share += if other.label == likeliest.label { other.share } else { 0.0 };
            other.label == likeliest.label
        });
        found
    }

    /// Whether one label is the other's turn, whatever zeros stand at their ends.
    pub fn are_turns(&self, label: u32, other: u32) -> bool {
        let [text, other] = [label, other].map(|label| self.records.labels[label as usize].text);
        let turned =
            text.trim_matches('0').chars().rev().map(|glyph| self.misreading.turn.glyph(glyph));
        turned.eq(other.trim_matches('0').chars().map(Some))
    }
}
