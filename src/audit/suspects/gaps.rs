//! How long gaps in time tend to be. They are counted in a group's distinct times.

use std::ops::RangeInclusive;

use crate::audit::tuning::{COINCIDENCE, NEXT_TIME, PRIOR_COUNT, UNCOMMON};

/// Gaps of 0, 1, 2, 3 to 4, 5 to 8, and so on up to `longest`. Long gaps are rare, so they are pooled.
fn bins(longest: usize) -> impl Iterator<Item = RangeInclusive<usize>> {
    let next = |bin: &RangeInclusive<usize>| Some(bin.end() + 1..=(2 * bin.end()).max(1));
    std::iter::successors(Some(0..=0), next)
        .take_while(move |bin| *bin.start() <= longest)
        .map(move |bin| *bin.start()..=longest.min(*bin.end()))
}

/// The chance of each gap, from how many there were of each.
pub fn chances(counts: &[f64]) -> Vec<f64> {
    let mut chances = Vec::with_capacity(counts.len());
    for (number, bin) in (1..).zip(bins(counts.len() - 1)) {
        // Each bin starts with a small count, so that no gap is impossible and short ones are likelier.
        let count = 1.0 / f64::from(number) + counts[bin.clone()].iter().sum::<f64>();
        chances.resize(bin.end() + 1, count / bin.count() as f64);
    }
    let total: f64 = chances.iter().sum();
    chances.into_iter().map(|chance| chance / total).collect()
}

/// The distribution of the wait for an individual's next record, which may never come. A wait that the end of the study
/// cut short is right-censored: it counts for as long as it lasted.
pub struct LifeTable {
    /// The chance that the next record comes after just this gap, and that it has not come by then.
    at: Vec<f64>,
    not_by: Vec<f64>,
}

impl LifeTable {
    /// `followed` counts the records by the gap to their next one.
    /// `last` counts those that had none, by the number of times that were left.
    pub fn new(followed: &[f64], last: &[f64]) -> LifeTable {
        let mut waiting = Vec::from_iter(followed.iter().zip(last).map(|(a, b)| a + b));
        (1..waiting.len()).rev().for_each(|gap| waiting[gap - 1] += waiting[gap]);
        let mut table = LifeTable { at: Vec::new(), not_by: Vec::new() };
        let (mut not_yet, mut hazard) = (1.0, 0.0);
        for bin in bins(followed.len() - 1) {
            let [returned, waited] =
                [followed, &waiting].map(|all| all[bin.clone()].iter().sum::<f64>());
            hazard = match bin.start() {
                0 => {
                    ((returned - COINCIDENCE).max(0.0) + UNCOMMON * PRIOR_COUNT)
                        / (waited + PRIOR_COUNT)
                }
                // The count starts with one return, at a hazard that falls from bin to bin.
                1 => (returned + 1.0) / (waited + 1.0 / NEXT_TIME),
                _ => (returned + 1.0) / (waited + 1.0 / (NEXT_TIME * hazard)),
            };
            for _ in bin {
                table.at.push(f64::max(not_yet * hazard, f64::EPSILON));
                not_yet = f64::max(not_yet * (1.0 - hazard), f64::EPSILON);
                table.not_by.push(not_yet);
            }
        }
        table
    }

    pub fn at(&self, gap: u32) -> f64 {
        self.at[gap as usize]
    }

    pub fn not_by(&self, gap: u32) -> f64 {
        self.not_by[gap as usize]
    }

    /// Of the individuals that return, the share that take `gap` or longer.
    pub fn as_late_as(&self, gap: u32) -> f64 {
        let never = self.not_by[self.not_by.len() - 1];
        (self.not_by(gap) + self.at(gap) - never) / (1.0 - never)
    }
}
