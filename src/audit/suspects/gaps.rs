//! How long gaps in time tend to be. They are counted in a group's distinct times.

use std::ops::RangeInclusive;

/// Before the table has spoken: that an individual has a second record at one time, by so many
/// records' worth; and that it has one at the next time, by two records' worth.
const AT_ONCE: f64 = 0.01;
const PRIOR_RECORDS: f64 = 5.0;
const NEXT_TIME: f64 = 0.3;

/// Gaps of 0, 1, 2, 3 to 4, 5 to 8, and so on up to `longest`, since longer ones are rarer.
fn bins(longest: u32) -> impl Iterator<Item = RangeInclusive<usize>> {
    let next = |bin: &RangeInclusive<usize>| Some(bin.end() + 1..=(2 * bin.end()).max(1));
    std::iter::successors(Some(0..=0), next)
        .take_while(move |bin| *bin.start() <= longest as usize)
        .map(move |bin| *bin.start()..=(longest as usize).min(*bin.end()))
}

/// The chance of each gap, from how many there were of each.
pub fn chances(counts: &[f64]) -> Vec<f64> {
    let mut chances = Vec::with_capacity(counts.len());
    for (number, bin) in bins(counts.len() as u32 - 1).enumerate() {
        // About one gap's worth of belief that short ones are the commoner, so that none is impossible.
        let count = 0.5 / (number + 1) as f64 + counts[bin.clone()].iter().sum::<f64>();
        chances.resize(bin.end() + 1, count / bin.count() as f64);
    }
    let total: f64 = chances.iter().sum();
    chances.into_iter().map(|chance| chance / total).collect()
}

/// When an individual's next record comes, if ever: a life table, in which a wait that the
/// study's end cut short counts for as long as it lasted.
pub struct Returns {
    /// That the next record comes after just this gap, and that it has not come by then.
    at: Vec<f64>,
    not_by: Vec<f64>,
}

impl Returns {
    /// For each gap, how many records were followed after it, and how many were not with so many times left.
    pub fn new(followed: &[f64], last: &[f64]) -> Returns {
        let mut waiting = Vec::from_iter(followed.iter().zip(last).map(|(a, b)| a + b));
        (1..waiting.len()).rev().for_each(|gap| waiting[gap - 1] += waiting[gap]);
        let mut returns = Returns { at: Vec::new(), not_by: Vec::new() };
        let (mut not_yet, mut hazard) = (1.0, 0.0);
        for bin in bins(followed.len() as u32 - 1) {
            let [returned, waited] =
                [followed, &waiting].map(|all| all[bin.clone()].iter().sum::<f64>());
            hazard = match bin.start() {
                0 => (returned + AT_ONCE * PRIOR_RECORDS) / (waited + PRIOR_RECORDS),
                1 => (returned + NEXT_TIME * 2.0) / (waited + 2.0),
                // Each bin's hazard is assumed to be a third of the last, by one return's worth.
                _ => (returned + 1.0) / (waited + 3.0 / hazard),
            };
            for _ in bin {
                returns.at.push(f64::max(not_yet * hazard, f64::EPSILON));
                not_yet = f64::max(not_yet * (1.0 - hazard), f64::EPSILON);
                returns.not_by.push(not_yet);
            }
        }
        returns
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
