//! Which labels of its group a label could be a misread of.

use std::cmp::Reverse;

use super::records::Records;
use crate::Turn;
use crate::audit::misreading::trie::SortedLabels;
use crate::audit::misreading::{How, Misreading};

/// Nobody copies a longer label by hand, and trying each of its positions costs the square of its length.
const LONGEST: usize = 40;
/// Few labels have more originals than this.
const USUAL_COUNT: usize = 32;

/// A label that could have been misread as another.
#[derive(Clone, Copy)]
pub struct Original {
    pub label: usize,
    /// The commonest of the ways that give the text.
    pub how: How,
    /// The share of its misreads that give the text, in any way.
    pub way: f64,
}

pub struct Originals<'a> {
    records: &'a Records<'a>,
    pub misreading: Misreading,
    list: SortedLabels,
}

impl<'a> Originals<'a> {
    pub fn new(records: &'a Records<'a>, turn: &Turn) -> Originals<'a> {
        let list = SortedLabels::new(records.labels.iter().map(|label| (label.group, label.text)));
        let misreading = Misreading::new(turn.clone(), list.lengths(), list.glyphs());
        Originals { records, misreading, list }
    }

    /// Whether one label is the other upside down.
    pub fn is_turn(&self, label: usize, other: usize) -> bool {
        let [text, other] = [label, other].map(|label| self.records.labels[label].text);
        text != other && self.misreading.turn.label(text).is_some_and(|turned| turned == other)
    }

    /// They come in the order of the labels.
    pub fn of(&self, label: usize) -> Vec<Original> {
        let own = &self.records.labels[label];
        let mut found = Vec::with_capacity(USUAL_COUNT);
        if own.text.len() <= LONGEST {
            self.misreading.sources(own.text, &self.list.group(own.group), |source| {
                let label = self.list.number(source.end) as usize;
                found.push(Original { label, how: source.how, way: source.share });
            });
        }
        found.retain(|original| original.label != label);
        found.sort_unstable_by_key(|original| {
            (original.label, Reverse(original.how.rank(original.way)))
        });
        found.dedup_by(|other, commonest| {
            commonest.way += if other.label == commonest.label { other.way } else { 0.0 };
            other.label == commonest.label
        });
        found
    }
}
