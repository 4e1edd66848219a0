//! What the table shows of its individuals: how steady their values are, how
//! soon they are seen again, and how often a label passes to another.

use super::gaps::{Gaps, Tally};
use super::matches::{Matches, STEADY};
use super::records::Records;

/// More pairs than this no longer move the estimates.
const MOST_PAIRS: usize = 30_000;
/// The sample is taken in blocks of so many records, which lie together in memory.
const BLOCK: usize = 64;
const ROUNDS: usize = 8;
/// That a record repeats its individual's value.
const STEADINESS: Prior = Prior { share: STEADY, trust: 6.0 };
/// No column is so steady that one slip in it could hide a misread.
const STEADIEST: f64 = 0.99;
/// That two successive records of a label are of one individual.
const OF_ONE: Prior = Prior { share: 0.9, trust: 2.0 };
/// That an individual is seen again.
const SEEN_AGAIN: Prior = Prior { share: 0.5, trust: 2.0 };
/// That a label passes to another individual.
pub const REUSE: Prior = Prior { share: 0.04, trust: 5.0 };

/// What a share is taken to be before the table has spoken. It decides only in a small table.
pub struct Prior {
    share: f64,
    /// How many cases it counts for.
    trust: f64,
}

impl Prior {
    /// The share, once `hits` were seen among `cases`.
    pub fn after(&self, hits: f64, cases: f64) -> f64 {
        (hits + self.share * self.trust) / (cases + self.trust)
    }
}

pub struct Habits<'a> {
    records: &'a Records<'a>,
    gaps: Gaps,
    /// From a record to one of another individual under the same label.
    stranger_gaps: Gaps,
    /// The share of records that are not their individual's last.
    pub seen_again: f64,
    /// The share of individuals whose label passes to another.
    reuse: f64,
}

impl<'a> Habits<'a> {
    /// Two successive records of a label are of one individual or of two. Each round
    /// weighs which, then measures the habits on the pairs that seem to be of one
    /// (expectation maximisation). It also sets each column's steadiness.
    pub fn learn(records: &'a Records<'a>, matches: &mut Matches) -> Habits<'a> {
        let seconds = records.labels.iter().flat_map(|label| label.records.clone().skip(1));
        // With one number on both ears, a row's second record is no recapture.
        let seconds =
            seconds.filter(|&second| !records.share_a_row(second as u32 - 1, second as u32));
        let repeats = seconds.clone().count();
        let stride = repeats.div_ceil(MOST_PAIRS).max(1);
        let sample = seconds.filter(|second| (second / BLOCK).is_multiple_of(stride));
        let sample = Vec::from_iter(sample.map(|second| second as u32));
        let longest = records.longest_gap();

        let mut gaps = Tally::new(longest).gaps();
        let mut stranger_gaps = Tally::new(longest).gaps();
        let mut of_one = OF_ONE.share;
        for _ in 0..ROUNDS {
            let mut tally = Tally::new(longest);
            let mut stranger_tally = Tally::new(longest);
            let beliefs = Vec::from_iter(sample.iter().map(|&second| {
                let gap = records.get(second - 1).time.gap(records.get(second).time);
                let times = records.label(second).times;
                let timing =
                    gap.map_or(1.0, |gap| gaps.chance(gap) / stranger_gaps.or_any(gap, times));
                let one = of_one * timing * matches.weight(&[second], &[second - 1]);
                let belief = one / (one + 1.0 - of_one);
                if let Some(gap) = gap {
                    tally.add(gap, belief);
                    stranger_tally.add(gap, 1.0 - belief);
                }
                belief
            }));
            gaps = tally.gaps();
            stranger_gaps = stranger_tally.gaps();
            of_one = OF_ONE.after(beliefs.iter().sum(), sample.len() as f64);
            for column in &mut matches.columns {
                let mut repeated = 0.0;
                let mut compared = 0.0;
                for (&second, belief) in sample.iter().zip(&beliefs) {
                    if let Some(agreement) = column.agreement(&[second], &[second - 1]) {
                        repeated +=
                            belief * column.steadiness * agreement / column.weight(agreement);
                        compared += belief;
                    }
                }
                column.steadiness = STEADINESS.after(repeated, compared).min(STEADIEST);
            }
        }
        let seen_again =
            SEEN_AGAIN.after(of_one * repeats as f64, (records.labels.len() + repeats) as f64);
        let further = (1.0 - of_one) * repeats as f64;
        let reuse = REUSE.after(further, records.labels.len() as f64 + further);
        Habits { records, gaps, stranger_gaps, seen_again, reuse }
    }

    /// The chance that an individual's next record after `first` is at the time of `second`.
    pub fn next(&self, first: u32, second: u32) -> f64 {
        if self.records.share_a_row(first, second) {
            return 1.0;
        }
        let gap = self.records.get(first).time.gap(self.records.get(second).time);
        let any_time = || 1.0 / f64::from(self.records.label(first).times);
        self.seen_again * gap.map_or_else(any_time, |gap| self.gaps.chance(gap))
    }

    /// The chance that a label's next record after `first` is of another individual, at the time of `second`.
    pub fn stranger(&self, first: u32, second: u32) -> f64 {
        let gap = self.records.get(first).time.gap(self.records.get(second).time);
        let times = self.records.label(first).times;
        self.reuse * gap.map_or(1.0 / f64::from(times), |gap| self.stranger_gaps.or_any(gap, times))
    }

    /// The chance that an individual has no record after `last`.
    pub fn end(&self, last: u32) -> f64 {
        let times = self.records.label(last).times;
        let left = self.records.get(last).time.known().map(|time| times - 1 - time);
        1.0 - self.seen_again * left.map_or(1.0, |left| self.gaps.within(left))
    }

    /// Whether two successive records of one individual are oddly far apart, or oddly at one time.
    pub fn is_odd_gap(&self, first: u32, second: u32) -> bool {
        const ODD: f64 = 0.1;
        match self.records.get(first).time.gap(self.records.get(second).time) {
            None => false,
            Some(0) => self.gaps.chance(0) < ODD && !self.records.share_a_row(first, second),
            Some(gap) => 1.0 - self.gaps.within(gap - 1) < ODD,
        }
    }

    /// The most that `timing` can be for records that lie `gap` or more apart, if that is not 0.
    pub fn best_timing(&self, gap: u32) -> f64 {
        self.seen_again * self.gaps.greatest_from(gap) / (1.0 - self.seen_again)
    }

    /// How much likelier the times of `piece` and `track` are as one history than as
    /// two, leaving aside how each began. Filling a gap weighs for, and a clash against.
    pub fn timing(&self, piece: &[u32], track: &[u32]) -> f64 {
        let step = |from: u32, to: Option<&u32>| {
            to.map_or_else(|| self.end(from), |&to| self.next(from, to))
        };
        let mut gain = 1.0;
        let mut loss = 1.0;
        let mut rest = piece;
        while let Some(first) = rest.first() {
            // A run of the piece falls between two records of the track, or at an end of it.
            let (earlier, later) = track.split_at(self.records.rank(track, *first));
            let length = later.first().map_or(rest.len(), |&after| self.records.rank(rest, after));
            let last = rest[length - 1];
            rest = &rest[length..];
            let mut weight = step(last, later.first()) / step(last, rest.first());
            if let Some(&before) = earlier.last() {
                weight *= step(before, Some(first)) / step(before, later.first());
            }
            // Any two sparse histories fill each other's gaps time after time, so only the best run counts.
            gain = weight.max(gain);
            loss *= weight.min(1.0);
        }
        gain * loss
    }
}
