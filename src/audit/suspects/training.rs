//! Learning the linkage from the table itself, by expectation maximisation.
//!
//! Each round splits a sample of labels into tracks, and then measures how successive
//! records compare, counting each pair by the chance that it is one individual's.

use std::ops::Range;

use super::agreement::{Agreement, RecordPair};
use super::comparisons::Comparisons;
use super::gaps::Returns;
use super::linkage::Linkage;
use super::records::Records;
use super::tracks::Splitter;

/// More records than this no longer move the estimates.
const MOST_RECORDS: usize = 20_000;
const ROUNDS: usize = 6;
/// Before the table has spoken: that a record repeats its individual's value, and
/// that an individual has another's label. Those count for so many individuals.
const REPEATED: f64 = 0.9;
const SHARED: f64 = 0.05;
const PRIOR_INDIVIDUALS: f64 = 5.0;

pub fn train<'a>(records: &'a Records<'a>, comparisons: &'a Comparisons) -> Linkage<'a> {
    let sample = sample(records);
    let no_gaps = vec![0.0; records.longest_gap() as usize + 1];
    let mut linkage = Linkage {
        records,
        agreement: Agreement::assuming(comparisons, REPEATED),
        returns: Returns::new(&no_gaps, &no_gaps),
        seen_again: 0.5,
        shared: SHARED,
    };
    let size: usize = sample.iter().map(ExactSizeIterator::len).sum();
    for _ in 0..ROUNDS {
        let mut pairs = Vec::new();
        let (mut followed, mut last) = (no_gaps.clone(), no_gaps.clone());
        let mut splitter = Splitter::new(&linkage);
        for own in &sample {
            let mut unfollowed = vec![1.0; own.len()];
            splitter.split(own.clone(), |record, _, link| {
                let Some(link) = link else { return };
                pairs.push(RecordPair { a: record, b: link.previous, say: link.chance });
                unfollowed[(link.previous - own.start) as usize] -= link.chance;
                // Rows of one time that disagree may be clashes, which must not make each other look usual.
                let agree = || linkage.agreement.pair_weight(record, link.previous) >= 1.0;
                let gap = records.time(record).gap(records.time(link.previous));
                if let Some(gap) = gap.filter(|&gap| gap > 0 || agree()) {
                    followed[gap as usize] += link.chance;
                }
            });
            // Where the sample cuts a label short, so does it cut the wait for a next record.
            let is_cut = own.end < records.label(own.start).records.end;
            let unseen = records.times_left(own.end - 1).filter(|_| is_cut).unwrap_or(0);
            for (record, unfollowed) in own.clone().zip(unfollowed) {
                if let Some(left) = records.times_left(record) {
                    last[(left - unseen) as usize] += f64::max(unfollowed, 0.0);
                }
            }
        }
        let links: f64 = pairs.iter().map(|pair| pair.say).sum();
        let individuals = size as f64 - links;
        linkage.agreement.learn(&pairs);
        linkage.returns = Returns::new(&followed, &last);
        linkage.seen_again = (links + 1.0) / (size as f64 + 2.0);
        linkage.shared = (pairs.len() as f64 - links + SHARED * PRIOR_INDIVIDUALS)
            / (individuals + PRIOR_INDIVIDUALS);
    }
    linkage
}

/// Labels from all over the table. One with far more records than most gives only its
/// first ones, lest a placeholder or a trap-happy animal teach all the habits.
fn sample(records: &Records) -> Vec<Range<u32>> {
    let usual = nine_in_ten(records.labels.iter().map(|label| label.records.len()));
    let most = (2 * usual).clamp(16, MOST_RECORDS / 4);
    let size: usize = records.labels.iter().map(|label| label.records.len().min(most)).sum();
    let sample = records.labels.iter().step_by(size.div_ceil(MOST_RECORDS).max(1));
    let first = |own: &Range<u32>| own.start..own.end.min(own.start + most as u32);
    sample.map(|label| first(&label.records)).collect()
}

/// The least number that nine in ten of `counts` do not pass.
pub fn nine_in_ten(counts: impl Iterator<Item = usize>) -> usize {
    let mut counts = Vec::from_iter(counts);
    counts.len().checked_sub(1).map_or(0, |last| *counts.select_nth_unstable(last * 9 / 10).1)
}
