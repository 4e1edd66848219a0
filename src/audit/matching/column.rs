//! One column of evidence as numbers, with how common each record's value is.

use crate::audit::tuning::{PRIOR_COUNT, SMALL_STEP, STRAY_VALUES, VISIT_PRIOR_COUNT};
use crate::table::as_number;

/// What people write for a sex or a species that they could not identify. It is treated as a blank.
const UNTOLD: [&str; 3] = ["?", "unk", "unknown"];

/// A measurement is coded as its rank among the column's values, from 0 up to this.
/// So neither its unit nor an outlier matters.
pub const RANKS: u32 = 1 << 30;

/// This many records of each label are used to see whether a column drifts. In a longer history, values repeat by chance.
const FIRST_RECORDS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Values are the same or not, as species and plots are.
    Category,
    /// Values may be near each other, as weights are.
    Measurement,
}

pub struct Column {
    pub kind: Kind,
    /// The number of each record's value.
    numbers: Vec<Option<u32>>,
    /// For each of those numbers, what is compared: the number itself, or a rank.
    codes: Vec<Option<u32>>,
    /// For each record, the chance that another individual has its value.
    frequencies: Vec<f32>,
    /// For each number, a count of records. All are 0 between calls.
    counts: Vec<u32>,
}

impl Column {
    /// `numbers` has each record's value, as a place in `texts`.
    /// `labels` has the records of each label in order, which show whether the values drift.
    pub fn new(
        numbers: Vec<Option<u32>>,
        texts: &[&str],
        labels: impl Iterator<Item: Iterator<Item = u32>>,
    ) -> Column {
        if let Some(ranks) = measurements(&numbers, texts, labels) {
            return Column::coded(Kind::Measurement, numbers, ranks);
        }
        let is_told = |text: &str| !UNTOLD.iter().any(|word| word.eq_ignore_ascii_case(text));
        let codes = texts.iter().zip(0..).map(|(text, number)| is_told(text).then_some(number));
        Column::coded(Kind::Category, numbers, codes.collect())
    }

    /// A column of categories that are numbered below `count`.
    pub fn of_categories(numbers: Vec<Option<u32>>, count: usize) -> Column {
        Column::coded(Kind::Category, numbers, (0..count as u32).map(Some).collect())
    }

    fn coded(kind: Kind, mut numbers: Vec<Option<u32>>, codes: Vec<Option<u32>>) -> Column {
        numbers.iter_mut().for_each(|it| _ = it.take_if(|it| codes[*it as usize].is_none()));
        let (frequencies, counts) = (vec![1.0; numbers.len()], vec![0; codes.len()]);
        let mut column = Column { kind, numbers, codes, frequencies, counts };
        column.count(0..column.len(), |_, alike, all| alike / all);
        column
    }

    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    /// A record's value as it is compared, and its frequency.
    pub fn get(&self, record: usize) -> Option<(u32, f32)> {
        Some((self.codes[self.numbers[record]? as usize]?, self.frequencies[record]))
    }

    /// Raises the frequency of each value that is commoner among `records` than in the table. For example, "born in
    /// 2005" is weak evidence among the calves that were weighed in 2005.
    pub fn narrow_to(&mut self, records: impl Iterator<Item = usize> + Clone) {
        let prior = VISIT_PRIOR_COUNT;
        // A record is no evidence of what the others have, so it is left out of both counts.
        self.count(records, |wider, alike, all| {
            f32::max((alike - 1.0 + prior * wider) / (all - 1.0 + prior), wider)
        });
    }

    /// Gives each of `records` a new frequency, from its old one, from how many of them have
    /// its value, and from how many have any.
    fn count(
        &mut self,
        records: impl Iterator<Item = usize> + Clone,
        frequency: impl Fn(f32, f32, f32) -> f32,
    ) {
        let valued = records.filter_map(|record| Some((record, self.numbers[record]? as usize)));
        let all = valued.clone().map(|(_, value)| self.counts[value] += 1).count();
        for (record, value) in valued.clone() {
            self.frequencies[record] =
                frequency(self.frequencies[record], self.counts[value] as f32, all as f32);
        }
        valued.for_each(|(_, value)| self.counts[value] = 0);
    }
}

/// The rank of each text, if the column holds measurements. Where most records share their label
/// with another, that shows whether the values drift. Otherwise only decimals show a measurement.
fn measurements(
    numbers: &[Option<u32>],
    texts: &[&str],
    labels: impl Iterator<Item: Iterator<Item = u32>>,
) -> Option<Vec<Option<u32>>> {
    let mut uses = vec![0_u64; texts.len()];
    numbers.iter().flatten().for_each(|&number| uses[number as usize] += 1);
    let used = (0..texts.len()).filter(|&number| uses[number] > 0);
    let mut amounts = Vec::from_iter(used.filter_map(|it| Some((as_number(texts[it])?, it))));
    let all: u64 = amounts.iter().map(|&(_, number)| uses[number]).sum();
    let filled = numbers.iter().flatten().count();
    if all == 0 || (filled - all as usize) as f64 > STRAY_VALUES * filled as f64 {
        return None;
    }

    amounts.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut ranks = vec![None; texts.len()];
    let mut below = 0;
    for equal in amounts.chunk_by(|a, b| a.0 == b.0) {
        let count: u64 = equal.iter().map(|&(_, number)| uses[number]).sum();
        let middle = ((2 * below + count) * u64::from(RANKS) / (2 * all)) as u32;
        equal.iter().for_each(|&(_, number)| ranks[number] = Some(middle));
        below += count;
    }
    let decimals = amounts.iter().filter(|(amount, _)| amount.fract() != 0.0).count();
    let drift = Drift::of(labels, |record| ranks[numbers[record as usize]? as usize]);
    let is_shown = 2 * drift.shared as u64 > all;
    let changes_mostly = 2 * drift.changes > drift.steps;
    let is_measured = if decimals as f64 > STRAY_VALUES * amounts.len() as f64 {
        // Subplots such as 1.1 and 1.2 are few, and stay the same.
        let are_few = PRIOR_COUNT * amounts.len() as f64 <= drift.labels as f64;
        !is_shown || changes_mostly || !are_few
    } else {
        let is_by_small_steps =
            2 * drift.small > drift.changes && drift.small as f64 >= PRIOR_COUNT;
        is_shown && changes_mostly && is_by_small_steps
    };
    is_measured.then_some(ranks)
}

/// How a column of numbers goes from one record of a label to the next.
#[derive(Default)]
struct Drift {
    /// How many labels have a value, and how many values share their label with another.
    labels: usize,
    shared: usize,
    /// How many steps there are, how many of them change the value, and how many of those are small.
    steps: usize,
    changes: usize,
    small: usize,
}

impl Drift {
    fn of(
        labels: impl Iterator<Item: Iterator<Item = u32>>,
        rank: impl Fn(u32) -> Option<u32>,
    ) -> Drift {
        let (mut drift, mut seen) = (Drift::default(), Vec::new());
        for records in labels {
            seen.clear();
            seen.extend(records.filter_map(&rank));
            drift.labels += usize::from(!seen.is_empty());
            drift.shared += if seen.len() > 1 { seen.len() } else { 0 };
            for at in 1..seen.len().min(FIRST_RECORDS) {
                // Two individuals under one label differ too, but then the same two values come
                // again and again. So a change counts only if it is to a new value.
                let is_new = !seen[..at].contains(&seen[at]);
                let step = f64::from(seen[at].abs_diff(seen[at - 1])) / f64::from(RANKS);
                drift.steps += 1;
                drift.changes += usize::from(is_new);
                drift.small += usize::from(is_new && step < SMALL_STEP);
            }
        }
        drift
    }
}
