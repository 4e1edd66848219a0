//! The terms of one piece's odds, as `docs/suspects.md` gives them:
//!
//! ```text
//! odds = rate × (Σ way × values × timing × run + untraced) / (new × newness + same individual)
//! ```
//!
//! Each likelihood is divided by that of a new individual with random values, at a random time.

use crate::audit::matching::MatchWeight;
use crate::audit::misreading::How;

/// The least odds of a suspect that is no conflict.
pub const POSSIBLE: f64 = 1.0 / 64.0;

/// A track of another label to which a piece may belong.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub track: usize,
    pub how: How,
    /// The share of that label's misreads that give the piece's label.
    pub way: f64,
    pub values: MatchWeight,
    pub timing: f64,
    /// The chance that the same misread is made for each record of the piece, divided by the chance of making it once.
    pub run: f64,
}

impl Candidate {
    pub fn likelihood(&self) -> f64 {
        self.way * self.values.total() * self.timing * self.run
    }
}

/// The likelihoods of a piece if its label is right.
#[derive(Clone, Copy, Default)]
pub struct Right {
    /// The chance that such a text is a label, to judge by the numbers around it.
    pub in_series: f64,
    /// The likelihood that the label's owner is first seen at the piece's time, with its values.
    pub arrival: f64,
    /// The likelihood that a further individual was given the label on purpose.
    pub shared: f64,
    /// For each untraced error, how many tags were made or given out twice by accident.
    pub twin_tags: f64,
    /// The likelihood that the piece is of the same individual as other records of the label.
    pub same_individual: f64,
    /// The likelihood ratio of a first record to a later one, from the recapture column.
    pub newness: f64,
}

/// A piece, with all the terms of its odds but the rate of errors.
#[derive(Clone)]
pub struct Weighed {
    pub piece: Vec<u32>,
    /// The best few, best first.
    pub candidates: Vec<Candidate>,
    /// The likelihood of all other candidates, and of a right label that can't be traced.
    pub untraced: f64,
    pub right: Right,
    /// Whether the piece is taken for its label's owner. If not, `in_series` and `arrival` don't count.
    pub is_owner: bool,
    /// Whether the table can hardly tell it from the owner.
    pub may_be_owner: bool,
    /// The `--match` columns in which it differs from the owner.
    pub conflicts: Vec<usize>,
    /// How many labels differ in the same way, if that is too many to be chance.
    pub confused_in: Option<u32>,
}

impl Weighed {
    pub fn odds(&self, rate: f64) -> f64 {
        rate * self.if_wrong() / self.if_right(rate, self.right.newness)
    }

    pub fn if_wrong(&self) -> f64 {
        self.candidates.iter().map(Candidate::likelihood).sum::<f64>() + self.untraced
    }

    pub fn if_right(&self, rate: f64, newness: f64) -> f64 {
        let Right { in_series, arrival, shared, twin_tags, same_individual, .. } = self.right;
        let further = shared + twin_tags * rate * self.untraced;
        let new = if self.is_owner { in_series * arrival } else { further };
        f64::max(new * newness + same_individual, f64::MIN_POSITIVE)
    }

    /// A candidate's chance, if the piece's label is wrong.
    pub fn share(&self, candidate: &Candidate) -> f64 {
        candidate.likelihood() / self.if_wrong()
    }

    /// The first candidate, if it is likelier than all else together.
    pub fn probably(&self) -> Option<&Candidate> {
        self.candidates.first().filter(|best| as_share(self.share(best)) >= 0.5)
    }
}

/// A share as it is reported, to three decimals. It is rounded down, so that shares never add up to more than 1.
pub fn as_share(chance: f64) -> f64 {
    (chance * 1000.0).floor() / 1000.0
}
