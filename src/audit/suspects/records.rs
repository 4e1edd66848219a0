//! A table's cells as records, sorted by group, label and time.

use std::ops::Range;

use hashbrown::HashSet;

use super::index::ByText;
use super::series::position;
use crate::table::Cells;

/// A placeholder stands on this many times more rows of one time than nine labels in ten do.
const PLACEHOLDER: usize = 8;
/// With no times all rows count, and an animal that loves the traps has many.
const PLACEHOLDER_WITHOUT_TIMES: usize = 32;
/// A record is compared with so many on each side: enough to outvote a slip
/// of the pen, and few enough to follow an animal that moves.
pub const EACH_SIDE: usize = 3;

/// How many of its group's distinct times come before a record's. Unknown times sort last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(u32);

impl Time {
    const UNKNOWN: Time = Time(u32::MAX);

    pub fn known(self) -> Option<u32> {
        (self != Time::UNKNOWN).then_some(self.0)
    }

    pub fn gap(self, other: Time) -> Option<u32> {
        Some(self.known()?.abs_diff(other.known()?))
    }
}

/// From one record's time to a later one's. If either is unknown, it is all of time.
#[derive(Clone, Copy)]
pub struct Span {
    first: u32,
    last: u32,
}

impl Span {
    /// The gap between two spans: 0 if they meet.
    pub fn gap(self, other: Span) -> u32 {
        self.first.max(other.first).saturating_sub(self.last.min(other.last))
    }
}

/// One cell. Records compare by time, then in the order of reading.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Record {
    pub time: Time,
    pub cell: u32,
    pub row: u32,
    pub label: u32,
}

/// One text in one group.
pub struct Label<'a> {
    pub text: &'a str,
    pub group: u32,
    /// See [`position`].
    pub position: u64,
    pub records: Range<usize>,
    /// How many distinct times its group has; at least 1.
    pub times: u32,
}

pub struct Records<'a> {
    pub all: Vec<Record>,
    /// By group, then by position.
    pub labels: Vec<Label<'a>>,
    /// Values such as `0` for "no tag", whose cells are no records.
    pub placeholders: Vec<&'a str>,
}

impl<'a> Records<'a> {
    /// `time` gives a row's place among the table's distinct times.
    pub fn new(cells: &'a Cells, time: impl Fn(usize) -> Option<u32>) -> Records<'a> {
        let mut records = Records::sorted(cells, time);
        records.drop_placeholders();
        records.count_times_by_group();
        records
    }

    pub fn groups(&self) -> impl Iterator<Item = Range<usize>> {
        self.labels.chunk_by(|a, b| a.group == b.group).map(records_of)
    }

    /// A counting sort by label, which leaves only each label's few records to compare.
    fn sorted(cells: &'a Cells, time: impl Fn(usize) -> Option<u32>) -> Records<'a> {
        let mut numbers = ByText::with_capacity(0);
        let mut labels = Vec::new();
        let number_of_cell = Vec::from_iter((0..cells.len()).map(|cell| {
            let text = cells.label(cell);
            let group = cells.group_number(cell);
            numbers.get_or_insert_with(group, text, || {
                labels.push(Label {
                    text,
                    group,
                    position: position(text),
                    records: 0..0,
                    times: 1,
                });
                labels.len() as u32 - 1
            })
        }));
        drop(numbers);

        let mut counts = vec![0; labels.len()];
        number_of_cell.iter().for_each(|&number| counts[number as usize] += 1);
        let mut numbered = Vec::from_iter(labels.into_iter().enumerate());
        numbered.sort_unstable_by_key(|(number, label)| (label.group, label.position, *number));
        let mut next_free = vec![0; counts.len()];
        let mut end = 0;
        let labels = Vec::from_iter(numbered.into_iter().map(|(number, label)| {
            next_free[number] = end;
            end += counts[number];
            Label { records: next_free[number]..end, ..label }
        }));

        let mut all = vec![Record { time: Time::UNKNOWN, cell: 0, row: 0, label: 0 }; cells.len()];
        for (cell, &number) in number_of_cell.iter().enumerate() {
            let row = cells.row(cell);
            let time = time(row).map_or(Time::UNKNOWN, Time);
            all[next_free[number as usize]] =
                Record { time, cell: cell as u32, row: row as u32, label: 0 };
            next_free[number as usize] += 1;
        }
        labels.iter().for_each(|label| all[label.records.clone()].sort_unstable());
        Records { all, labels, placeholders: Vec::new() }
    }

    /// Also gives each record its label's final number.
    fn drop_placeholders(&mut self) {
        let has_times = self.all.iter().any(|record| record.time != Time::UNKNOWN);
        let most_at_once = Vec::from_iter(self.labels.iter().map(|label| {
            let runs = self.all[label.records.clone()].chunk_by(|a, b| a.time == b.time);
            let runs = runs.filter(|run| !has_times || run[0].time != Time::UNKNOWN);
            runs.map(<[Record]>::len).max().unwrap_or(1)
        }));
        let Some(last) = most_at_once.len().checked_sub(1) else { return };
        let usual = *most_at_once.clone().select_nth_unstable(last * 9 / 10).1;
        let too_many = usual * if has_times { PLACEHOLDER } else { PLACEHOLDER_WITHOUT_TIMES };
        let crowded = self.labels.iter().zip(most_at_once).filter(|(_, most)| *most >= too_many);
        let placeholders = HashSet::<&str>::from_iter(crowded.map(|(label, _)| label.text));

        self.labels.retain(|label| !placeholders.contains(label.text));
        let mut end = 0;
        for (number, label) in self.labels.iter_mut().enumerate() {
            self.all.copy_within(label.records.clone(), end);
            label.records = end..end + label.records.len();
            end = label.records.end;
            self.all[label.records.clone()]
                .iter_mut()
                .for_each(|record| record.label = number as u32);
        }
        self.all.truncate(end);
        self.placeholders.extend(placeholders);
        self.placeholders.sort_unstable();
    }

    /// A visit to another site is no time at which this site's animals were missed.
    fn count_times_by_group(&mut self) {
        let latest = self.all.iter().filter_map(|record| record.time.known()).max();
        let mut in_group = vec![None; latest.map_or(0, |latest| latest as usize + 1)];
        for labels in self.labels.chunk_by_mut(|a, b| a.group == b.group) {
            let records = &mut self.all[records_of(labels)];
            let mut times = Vec::from_iter(
                (records.iter().filter_map(|record| record.time.known()))
                    .filter(|&time| in_group[time as usize].replace(Time(0)).is_none()),
            );
            times.sort_unstable();
            for (before, &time) in times.iter().enumerate() {
                in_group[time as usize] = Some(Time(before as u32));
            }
            for record in records {
                let time = record.time.known().and_then(|time| in_group[time as usize]);
                record.time = time.unwrap_or(Time::UNKNOWN);
            }
            times.iter().for_each(|&time| in_group[time as usize] = None);
            labels.iter_mut().for_each(|label| label.times = times.len().max(1) as u32);
        }
    }

    pub fn longest_gap(&self) -> u32 {
        self.labels.iter().map(|label| label.times - 1).max().unwrap_or(0)
    }

    pub fn get(&self, record: u32) -> Record {
        self.all[record as usize]
    }

    pub fn share_a_row(&self, record: u32, other: u32) -> bool {
        self.get(record).row == self.get(other).row
    }

    pub fn span(&self, first: u32, last: u32) -> Span {
        match [first, last].map(|record| self.get(record).time.known()) {
            [Some(first), Some(last)] => Span { first, last },
            _ => Span { first: 0, last: u32::MAX },
        }
    }

    pub fn label(&self, record: u32) -> &Label<'a> {
        &self.labels[self.get(record).label as usize]
    }

    /// How many of `sorted` come before `record`.
    pub fn rank(&self, sorted: &[u32], record: u32) -> usize {
        let record = self.get(record);
        sorted.partition_point(|&other| self.get(other) < record)
    }

    /// The few of `sorted` that are nearest to `record`.
    pub fn around<'s>(&self, sorted: &'s [u32], record: u32) -> &'s [u32] {
        let rank = self.rank(sorted, record);
        &sorted[rank.saturating_sub(EACH_SIDE)..sorted.len().min(rank + EACH_SIDE)]
    }
}

/// The records of some successive labels.
fn records_of(labels: &[Label]) -> Range<usize> {
    labels[0].records.start..labels[labels.len() - 1].records.end
}
