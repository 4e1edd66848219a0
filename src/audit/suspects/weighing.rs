//! Weighing every label of a table.

use std::sync::atomic::{AtomicUsize, Ordering};

use hashbrown::HashMap;

use super::model::Model;
use super::odds::{POSSIBLE, Weighed};
use super::pieces;
use super::records::Records;
use crate::audit::threads::both;
use crate::audit::tuning::{COINCIDENCE, HIGHEST_RATE, NEIGHBOURS};

/// A thread takes this many labels at a time.
const BATCH: usize = 512;
/// At most this many neighbours with the same slip are ignored on each side. This keeps the work linear in the labels.
const MOST_IGNORED: usize = 32;

/// Each piece that may be a suspect at some rate of errors, in no fixed order.
/// `progress` is told what share of the work is done.
pub fn weigh_all(model: &Model, progress: &(dyn Fn(f64) + Sync)) -> Vec<Weighed> {
    let (records, labels) = (model.records, model.records.labels.len());
    let is_worth_keeping =
        |it: &Weighed| !it.conflicts.is_empty() || it.odds(HIGHEST_RATE) >= POSSIBLE;
    let next_batch = AtomicUsize::new(0);
    let [(mut all, mut slips), (more, more_slips)] = both(|_| {
        let (mut all, mut slips) = (Vec::new(), Vec::new());
        let firsts = std::iter::repeat_with(|| next_batch.fetch_add(BATCH, Ordering::Relaxed));
        for first in firsts.take_while(|&first| first < labels) {
            for label in first..labels.min(first + BATCH) {
                let pieces = pieces::weigh(model, label, &[]);
                let right = pieces.iter().filter(|it| it.is_owner).filter_map(Weighed::probably);
                let right =
                    right.map(|it| records.label_number(model.tracks.first_record(it.track)));
                slips.extend(right.map(|right| Slip { label, right }));
                all.extend(pieces.into_iter().filter(is_worth_keeping));
            }
            progress(first as f64 / labels as f64);
        }
        (all, slips)
    });
    all.extend(more);
    slips.extend(more_slips);

    let again = neighbours_to_ignore(records, slips);
    all.retain(|it| !again.contains_key(&records.label_number(it.piece[0])));
    let weighed = again.iter().flat_map(|(&label, ignored)| pieces::weigh(model, label, ignored));
    all.extend(weighed.filter(is_worth_keeping));
    all
}

/// If the owner of `label` has it wrongly, it is probably `right`.
#[derive(Clone, Copy, PartialEq)]
struct Slip {
    label: usize,
    right: usize,
}

/// A label looks right if the numbers around it are in use. This gives the neighbours that must not count for that: its
/// own probable label, and labels with the same slip, as when 2237 to 2244 all get a 9 in front.
fn neighbours_to_ignore(records: &Records, mut slips: Vec<Slip>) -> HashMap<usize, Vec<usize>> {
    let position = |label: usize| records.labels[label].position;
    let shift = |slip: &Slip| position(slip.label).shift_from(position(slip.right));
    slips.sort_unstable_by_key(|slip| (shift(slip), slip.label, slip.right));
    slips.dedup();

    let mut ignored = HashMap::<usize, Vec<usize>>::new();
    for slip in slips.iter().filter(|slip| slip.label.abs_diff(slip.right) <= NEIGHBOURS) {
        ignored.entry(slip.label).or_default().push(slip.right);
    }
    let runs = slips.chunk_by(|a, b| shift(a) == shift(b) && b.label - a.label <= NEIGHBOURS);
    for run in runs.filter(|run| run.len() as f64 > COINCIDENCE) {
        for (at, slip) in run.iter().enumerate() {
            let around = run[at.saturating_sub(MOST_IGNORED)..].iter().take(2 * MOST_IGNORED + 1);
            ignored.entry(slip.label).or_default().extend(around.map(|other| other.label));
        }
    }
    ignored
}
