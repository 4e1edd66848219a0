//! How much a new individual is to be expected under a label.
//!
//! Tags are mostly handed out in order. So a first record of 661 is no surprise
//! in the week of 660 and 662, but one of 099 is. Where they are handed out at
//! random the table shows that too, and the neighbours' times weigh nothing.

use super::gaps::{Gaps, Tally};
use super::habits::REUSE;
use super::records::Records;
use super::tracks::Tracks;

/// A label's neighbours are the numbers up to this far from its own.
const REACH: usize = 5;
/// More labels than this no longer move the estimates.
const MOST_LABELS: usize = 10_000;
const ROUNDS: usize = 20;
/// Labels longer than this are all equally unlikely to be hit by chance.
const LONGEST: usize = 8;
/// So many labels' worth of the whole table temper what the neighbours show of reuse.
const TEMPER: f64 = 10.0;

/// A number that is near for labels of one series, as `A-98` and `A-101`, and far
/// for others: the label's last run of digits, plus a hash (FNV-1a) of the rest.
pub fn position(label: &str) -> u64 {
    let end = label.trim_end_matches(|glyph: char| !glyph.is_ascii_digit()).len();
    let start = label[..end].trim_end_matches(|glyph: char| glyph.is_ascii_digit()).len();
    let rest = label[..start].bytes().chain([0]).chain(label[end..].bytes()).chain([0]);
    let hash = rest.fold(0xcbf29ce484222325, |hash: u64, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100000001b3)
    });
    let digits = label[start..end].bytes().map(|digit| u64::from(digit - b'0'));
    hash.wrapping_add(
        digits.fold(0, |number: u64, digit| number.wrapping_mul(10).wrapping_add(digit)),
    )
}

pub struct Series<'a> {
    records: &'a Records<'a>,
    tracks: &'a Tracks,
    /// The gaps between the first records of neighbours.
    gaps: Gaps,
    /// By length, the share of all numbers that a group uses.
    in_use: [f64; LONGEST + 1],
    /// The share of labels that come by each of `Series::ways`.
    shares: [f64; 3],
    /// How many further tracks a label has, on average.
    reuse: f64,
}

impl<'a> Series<'a> {
    pub fn learn(records: &'a Records<'a>, tracks: &'a Tracks) -> Series<'a> {
        let labels = &records.labels;
        let sample = (0..labels.len()).step_by(labels.len().div_ceil(MOST_LABELS).max(1));
        let first_record = |label: usize| labels[label].records.start as u32;
        let mut tally = Tally::new(records.longest_gap());
        for label in sample.clone() {
            let count = neighbours(records, label).count();
            neighbours(records, label)
                .filter_map(|neighbour| {
                    nearest_debut(records, tracks, neighbour, first_record(label))
                })
                .for_each(|gap| tally.add(gap, 1.0 / count as f64));
        }
        let mut in_use = [0.0; LONGEST + 1];
        let groups = records.groups().count() as f64;
        for length in labels.iter().map(|label| label.text.len().min(LONGEST)) {
            in_use[length] += 1.0 / groups / 10_u32.pow(length as u32) as f64;
        }
        let reuse = REUSE.after((tracks.len() - labels.len()) as f64, labels.len() as f64);
        let mut series =
            Series { records, tracks, gaps: tally.gaps(), in_use, shares: [1.0 / 3.0; 3], reuse };

        // Expectation maximisation again: each label is shared out among the ways that explain it.
        let sample = Vec::from_iter(sample.map(|label| series.ways(label, first_record(label))));
        for _ in 0..ROUNDS {
            let mut counts = [1.0; 3];
            for ways in &sample {
                let total = series.mixed(ways);
                (0..3).for_each(|way| counts[way] += series.shares[way] * ways[way] / total);
            }
            series.shares = counts.map(|count| count / (sample.len() + 3) as f64);
        }
        series
    }

    /// The chance that `label` is first given out at the time of `record`.
    pub fn debut(&self, label: usize, record: u32) -> f64 {
        self.mixed(&self.ways(label, record))
    }

    /// Whether labels mostly come in order here, and this one does not.
    pub fn is_out_of_order(&self, label: usize, record: u32) -> bool {
        let ways = self.ways(label, record);
        self.shares[0] > 0.5 && self.shares[0] * ways[0] < self.mixed(&ways) / 2.0
    }

    fn mixed(&self, ways: &[f64; 3]) -> f64 {
        ways.iter().zip(self.shares).map(|(chance, share)| chance * share).sum()
    }

    /// That chance if labels are given out in order, at random from the range
    /// around this one, and at random from all numbers.
    fn ways(&self, label: usize, record: u32) -> [f64; 3] {
        let any_time = 1.0 / f64::from(self.records.labels[label].times);
        let by_neighbours = neighbours(self.records, label).map(|neighbour| {
            match nearest_debut(self.records, self.tracks, neighbour, record) {
                None => any_time,
                Some(0) => self.gaps.chance(0),
                // Half of such gaps lie before, and half after.
                Some(gap) => self.gaps.chance(gap) / 2.0,
            }
        });
        let in_order = by_neighbours.sum::<f64>() / (2 * REACH) as f64;
        let in_use = self.in_use[self.records.labels[label].text.len().min(LONGEST)];
        [in_order, density(self.records, label) * any_time, in_use.min(1.0) * any_time]
    }

    /// The chance that `label`, which another individual has, is also given out at the
    /// time of `record`: with a second run of its series, or by itself.
    pub fn second_debut(&self, label: usize, record: u32) -> f64 {
        let mut further = TEMPER * self.reuse;
        let mut labels = TEMPER;
        for neighbour in neighbours(self.records, label) {
            further += (self.tracks.of_label(neighbour).len() - 1) as f64;
            labels += 1.0;
        }
        let any_time = 1.0 / f64::from(self.records.labels[label].times);
        f64::min(further / labels, 1.0) * (self.debut(label, record) + any_time) / 2.0
    }
}

/// The few labels on each side of one in its group, each with how far off it is.
fn beside(records: &Records, number: usize) -> impl Iterator<Item = (usize, u64)> {
    let label = &records.labels[number];
    let around = number.saturating_sub(REACH)..records.labels.len().min(number + REACH + 1);
    around
        .filter(move |&other| records.labels[other].group == label.group)
        .map(|other| (other, records.labels[other].position.abs_diff(label.position)))
        .filter(|&(_, distance)| distance > 0)
}

fn neighbours(records: &Records, label: usize) -> impl Iterator<Item = usize> {
    beside(records, label).filter(|&(_, distance)| distance <= REACH as u64).map(|(other, _)| other)
}

/// The share of the numbers around `label` that are in use, by how far one must go to meet `REACH` of them.
fn density(records: &Records, label: usize) -> f64 {
    let mut distances = [u64::MAX; 2 * REACH];
    distances
        .iter_mut()
        .zip(beside(records, label))
        .for_each(|(slot, (_, distance))| *slot = distance);
    distances.sort_unstable();
    f64::min(REACH as f64 / 2.0 / distances[REACH - 1] as f64, 1.0)
}

/// The gap from `record` to the nearest first record of a track of `label`.
fn nearest_debut(records: &Records, tracks: &Tracks, label: usize, record: u32) -> Option<u32> {
    let debuts = tracks.debuts_around(records, label, record);
    debuts.filter_map(|debut| records.get(debut).time.gap(records.get(record).time)).min()
}
