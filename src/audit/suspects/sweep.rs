//! Weighing all the labels, in a time that grows no faster than the table.

use super::ledger::POSSIBLE;
use super::odds::{self, Accounts};
use super::study::Study;
use super::verdicts::{self, ASSUMED_RATE};
use crate::audit::threads::both;

/// So many records are weighed thoroughly. In a larger table they show how common errors are,
/// and so how much must speak against a piece before its candidates are worth a look.
const THOROUGH: usize = 20_000;
/// Threads take turns by so many labels.
const BATCH: usize = 512;

/// The accounts of every piece that may be a suspect, and the rate of errors.
/// `progress` is told what share of the work is done.
pub fn weigh<'a>(
    study: &'a Study<'a>,
    progress: &(dyn Fn(f64) + Sync),
) -> (Vec<Accounts<'a>>, f64) {
    let records = study.records;
    let stride = records.all.len().div_ceil(THOROUGH).max(1);
    let sample = Vec::from_iter((0..records.labels.len()).step_by(stride));
    let size = sample.iter().map(|&label| records.labels[label].records.len()).sum();
    let mut all = of_labels(study, &sample, ASSUMED_RATE, true, &|_| {});
    if stride > 1 {
        let rate = verdicts::rate(study, &all, size);
        all = of_labels(study, &Vec::from_iter(0..records.labels.len()), rate, false, progress);
    }
    let rate = verdicts::rate(study, &all, records.all.len());
    (all, rate)
}

fn of_labels<'a>(
    study: &'a Study<'a>,
    labels: &[usize],
    rate: f64,
    is_thorough: bool,
    progress: &(dyn Fn(f64) + Sync),
) -> Vec<Accounts<'a>> {
    let halves = both(|half| {
        let mut kept = Vec::new();
        for (number, batch) in labels.chunks(BATCH).enumerate().skip(half).step_by(2) {
            let all =
                batch.iter().flat_map(|&label| odds::of_label(study, label, rate, is_thorough));
            // The rate may yet turn out higher.
            kept.extend(all.filter(|accounts| accounts.odds(4.0 * rate) >= POSSIBLE));
            progress((number * BATCH) as f64 / labels.len() as f64);
        }
        kept
    });
    halves.into_iter().flatten().collect()
}
