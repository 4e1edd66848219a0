//! A column of evidence as numbers, and how common each record's value is.

use super::measurements;
use super::records::{Observations, Records};
use crate::table::Values;

/// What is written for a sex or species that could not be told. It says no more than a blank.
const UNTOLD: [&str; 3] = ["?", "unk", "unknown"];
/// A value's share of a group is drawn toward its share of the table, and its share of a
/// visit toward that of the group, by so many records' worth.
const PRIOR_RECORDS: f32 = 10.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Category,
    Measurement,
    /// The other label of a record's row, as of the other ear.
    OtherLabel,
}

pub struct Coded {
    pub kind: Kind,
    /// The number of each record's value, and what each of those is compared as.
    numbers: Vec<Option<u32>>,
    compared: Vec<Option<u32>>,
}

impl Coded {
    pub fn of_match(records: &Records, values: &Values) -> Coded {
        let told = |value: u32| {
            let is_told = !UNTOLD.iter().any(|word| word.eq_ignore_ascii_case(values.text(value)));
            is_told.then_some(value)
        };
        let (kind, compared) = match measurements::places(records, values) {
            Some(places) => (Kind::Measurement, places),
            None => (Kind::Category, (0..values.len() as u32).map(told).collect()),
        };
        let numbers = records.all.iter().map(|record| values.number(record.row as usize));
        let numbers = numbers.map(|number| number.filter(|&n| compared[n as usize].is_some()));
        Coded { kind, numbers: numbers.collect(), compared }
    }

    pub fn of_other_label(table: &Observations, records: &Records) -> Coded {
        let cells = table.cells;
        let mut labels = vec![None; cells.len()];
        records.all.iter().for_each(|record| labels[record.cell as usize] = Some(record.label));
        let numbers = records.all.iter().map(|record| {
            let cell = record.cell as usize;
            let is_twin = |other: usize| cells.label(other) == cells.label(cell);
            let mut others = cells.in_row(cell).filter(|&other| other != cell);
            others.find_map(|other| labels[other].or(is_twin(other).then_some(record.label)))
        });
        let compared = (0..records.labels.len() as u32).map(Some).collect();
        Coded { kind: Kind::OtherLabel, numbers: numbers.collect(), compared }
    }

    pub fn value(&self, record: usize) -> Option<u32> {
        self.compared[self.numbers[record]? as usize]
    }

    /// The chance that another individual has each record's value: its share of the group, or of
    /// the visit if that is greater. To be born in 2005 says little among the calves of 2005.
    pub fn frequencies(&self, records: &Records, visits: &[Vec<u32>]) -> Vec<f32> {
        let mut shares = Shares {
            numbers: &self.numbers,
            counts: vec![0; self.compared.len()],
            frequencies: vec![0.0; self.numbers.len()],
        };
        shares.revise(0..self.numbers.len(), |_, alike, all| alike / all);
        // A record is no evidence of what the others have.
        let refined = |prior: f32, alike: f32, all: f32| {
            (alike - 1.0 + PRIOR_RECORDS * prior) / (all - 1.0 + PRIOR_RECORDS)
        };
        for group in records.groups.iter().filter(|_| records.groups.len() > 1) {
            shares.revise(records.of_group(group), refined);
        }
        for visit in visits {
            let visit = visit.iter().map(|&record| record as usize);
            shares.revise(visit, |prior, alike, all| refined(prior, alike, all).max(prior));
        }
        shares.frequencies
    }
}

struct Shares<'a> {
    numbers: &'a [Option<u32>],
    /// For each value. They are 0 between calls.
    counts: Vec<u32>,
    frequencies: Vec<f32>,
}

impl Shares<'_> {
    /// Calls `new` with the frequency of each of `some` records, how many of them have its value, and how many have any.
    fn revise(
        &mut self,
        some: impl Iterator<Item = usize> + Clone,
        new: impl Fn(f32, f32, f32) -> f32,
    ) {
        let valued = some.filter_map(|record| Some((record, self.numbers[record]? as usize)));
        let all = valued.clone().map(|(_, value)| self.counts[value] += 1).count();
        for (record, value) in valued.clone() {
            self.frequencies[record] =
                new(self.frequencies[record], self.counts[value] as f32, all as f32);
        }
        valued.for_each(|(_, value)| self.counts[value] = 0);
    }
}
