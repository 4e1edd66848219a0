//! Learning the linkage from the table itself, by expectation maximisation.
//!
//! Each round splits a sample of labels into tracks. It then measures how successive
//! records compare, and counts each pair by the chance that it is one individual's.

use super::gaps::LifeTable;
use super::linkage::Linkage;
use super::records::Records;
use super::tracks::Splitter;
use crate::audit::matching::{Agreement, Comparisons, RecordPair};
use crate::audit::tuning::{PRIOR_COUNT, UNCOMMON};

/// More records or rounds than these no longer move the estimates.
const MOST_RECORDS: usize = 20_000;
pub const ROUNDS: usize = 6;

pub fn train<'a>(records: &'a Records<'a>, comparisons: &'a Comparisons) -> Linkage<'a> {
    let sample = sample(records);
    let size: usize = sample.iter().map(Vec::len).sum();
    let no_gaps = records.no_gaps();
    let mut linkage = Linkage {
        records,
        agreement: Agreement::assuming(comparisons, 1.0 - UNCOMMON),
        life_table: LifeTable::new(&no_gaps, &no_gaps),
        seen_again: 0.5,
        shared: UNCOMMON,
    };
    for _ in 0..ROUNDS {
        let mut pairs = Vec::new();
        let (mut followed, mut last) = (no_gaps.clone(), no_gaps.clone());
        let mut splitter = Splitter::new(&linkage);
        for own in &sample {
            let mut unfollowed = vec![1.0; own.len()];
            splitter.split(own, |record, _, link| {
                let Some(link) = link else { return };
                pairs.push(RecordPair { a: record, b: link.previous, count: link.chance });
                unfollowed[(link.previous - own[0]) as usize] -= link.chance;
                if let Some(gap) = records.gap(record, link.previous) {
                    followed[gap as usize] += link.chance;
                }
            });
            // Where the sample cuts a label short, it also cuts short the wait for a next record.
            let cut = own[own.len() - 1];
            let is_cut = cut + 1 < records.label(cut).records.end;
            let unseen = records.times_left(cut).filter(|_| is_cut).unwrap_or(0);
            for (&record, unfollowed) in own.iter().zip(unfollowed) {
                if let Some(left) = records.times_left(record) {
                    last[(left - unseen) as usize] += f64::max(unfollowed, 0.0);
                }
            }
        }
        let links: f64 = pairs.iter().map(|pair| pair.count).sum();
        let (individuals, further) = (size as f64 - links, pairs.len() as f64 - links);
        linkage.agreement.learn(&pairs);
        linkage.life_table = LifeTable::new(&followed, &last);
        linkage.seen_again = (links + 1.0) / (size as f64 + 2.0);
        linkage.shared = (further + UNCOMMON * PRIOR_COUNT) / (individuals + PRIOR_COUNT);
    }
    linkage
}

/// A sample of labels from all over the table, with their records. A label with far more records than most gives only
/// its first ones, so that a placeholder or one often caught animal does not dominate what is learned.
fn sample(records: &Records) -> Vec<Vec<u32>> {
    let usual = nine_in_ten(records.labels.iter().map(|label| label.records.len()));
    let most = (2 * usual).clamp(16, MOST_RECORDS / 4);
    let size: usize = records.labels.iter().map(|label| label.records.len().min(most)).sum();
    let sample =
        (0..records.labels.len()).filter(|&it| records.is_sampled(it, size.div_ceil(MOST_RECORDS)));
    sample.map(|label| records.labels[label].records.clone().take(most).collect()).collect()
}

/// The 90th percentile of `counts`.
pub fn nine_in_ten(counts: impl Iterator<Item = usize>) -> usize {
    let mut counts = Vec::from_iter(counts);
    counts.len().checked_sub(1).map_or(0, |last| *counts.select_nth_unstable(last * 9 / 10).1)
}
