//! A table's cells as records, sorted by group, label and time.
//!
//! Nothing of the order of the rows is left, so no later step can depend on it.

use std::ops::Range;

use hashbrown::{HashMap, HashSet};

use super::positions::{CodeBases, Position, hash};
use crate::audit::when::Times;
use crate::table::{Cells, Values};

/// What `suspects` knows of a table.
pub struct Observations<'a> {
    pub cells: &'a Cells,
    /// The columns that are compared. The first `matched` of them are `--match` columns, and the rest may vary.
    pub evidence: &'a [&'a Values],
    pub matched: usize,
    pub recapture: Option<&'a Values>,
    pub times: &'a Times,
    /// The cells whose labels the user has confirmed.
    pub confirmed: &'a [usize],
}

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

/// A label in a row. If both ears have one number, that is one record.
#[derive(Clone, Copy)]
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
    pub position: Position,
    pub records: Range<u32>,
}

#[derive(Clone, Default)]
pub struct Group {
    pub labels: Range<usize>,
    /// How many distinct times it has; at least 1.
    times: u32,
    /// Its first time, where those of all the groups are counted in turn.
    first_visit: usize,
}

pub struct Records<'a> {
    pub all: Vec<Record>,
    /// By group, then by position.
    pub labels: Vec<Label<'a>>,
    pub groups: Vec<Group>,
    /// The row and the label of each record that is known to be right.
    confirmed: HashSet<(u32, &'a str)>,
}

impl<'a> Records<'a> {
    /// The records of every label but the `placeholders`, which are sorted.
    pub fn new(table: &Observations<'a>, placeholders: &[String]) -> Records<'a> {
        let mut records = Records::by_label(table, placeholders);
        records.count_times_by_group();
        records.shuffle_ties(table);
        records
    }

    /// A counting sort by label, which leaves only each label's few records to compare.
    fn by_label(table: &Observations<'a>, placeholders: &[String]) -> Records<'a> {
        let cells = table.cells;
        let mut numbers = HashMap::new();
        let mut met: Vec<(Label, u32)> = Vec::new();
        let mut all = Vec::with_capacity(cells.len());
        for cell in 0..cells.len() {
            let (group, text, row) = (cells.group_number(cell), cells.label(cell), cells.row(cell));
            let mut before = cells.in_row(cell).take_while(|&other| other < cell);
            // A correction empties a label that is wrong and can't be traced.
            if text.is_empty()
                || before.any(|other| cells.label(other) == text)
                || placeholders.binary_search_by(|other| other.as_str().cmp(text)).is_ok()
            {
                continue;
            }
            let label = *numbers.entry((group, text)).or_insert_with(|| {
                let label = Label { text, group, position: Position::default(), records: 0..0 };
                met.push((label, met.len() as u32));
                met.len() as u32 - 1
            });
            met[label as usize].0.records.end += 1;
            let time = table.times.rank(row).map_or(Time::UNKNOWN, Time);
            all.push(Record { time, cell: cell as u32, row: row as u32, label });
        }
        drop(numbers);

        let numbering = CodeBases::of(met.iter().map(|(label, _)| label.text));
        let group_ranks = cells.group_ranks();
        for (label, _) in &mut met {
            label.group = group_ranks[label.group as usize];
            label.position = numbering.position(label.text);
        }
        met.sort_unstable_by_key(|(label, _)| (label.group, label.position, label.text));
        // For each label as it was met, its final number and where its next record goes.
        let mut places = vec![(0, 0); met.len()];
        let mut end = 0;
        let labels = Vec::from_iter(met.into_iter().zip(0..).map(|((label, met), number)| {
            places[met as usize] = (number, end);
            end += label.records.end;
            Label { records: end - label.records.end..end, ..label }
        }));
        let mut sorted = all.clone();
        for record in all {
            let (label, next) = &mut places[record.label as usize];
            sorted[*next as usize] = Record { label: *label, ..record };
            *next += 1;
        }
        let confirmed =
            table.confirmed.iter().map(|&cell| (cells.row(cell) as u32, cells.label(cell)));
        Records { all: sorted, labels, groups: Vec::new(), confirmed: confirmed.collect() }
    }

    /// Times are counted within each group, because an animal is not missed on a day when only another site was visited.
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

            labels.iter_mut().for_each(|label| label.group = self.groups.len() as u32);
            let last = self.groups.last().cloned().unwrap_or_default();
            self.groups.push(Group {
                labels: last.labels.end..last.labels.end + labels.len(),
                times: times.len().max(1) as u32,
                first_visit: last.first_visit + last.times as usize,
            });
        }
    }

    /// Sorts each label's records by time, and those of one time by a hash of their values. Equal rows get different
    /// hashes, or else successive records would agree too often.
    fn shuffle_ties(&mut self, table: &Observations) {
        let columns = table.evidence.iter().copied().chain(table.recapture);
        let ranks = Vec::from_iter(columns.map(|values| (values, values.ranks())));
        let contents = |record: &Record| {
            let values = ranks.iter().map(|(values, ranks)| {
                values.number(record.row as usize).map_or(0, |value| ranks[value as usize] + 1)
            });
            let labels = table.cells.in_row(record.cell as usize);
            let labels = labels.flat_map(|cell| table.cells.label(cell).bytes().chain([0]));
            hash(values.map(u64::from).chain(labels.map(u64::from)))
        };
        let mut repeats = HashMap::new();
        for label in &self.labels {
            let own = &mut self.all[records_of(std::slice::from_ref(label))];
            own.sort_by_key(|record| record.time);
            for ties in own.chunk_by_mut(|a, b| a.time == b.time).filter(|ties| ties.len() > 1) {
                repeats.clear();
                repeats.shrink_to(2 * ties.len().max(16));
                ties.sort_by_cached_key(|record| {
                    let contents = contents(record);
                    hash([contents, *repeats.entry(contents).and_modify(|n| *n += 1).or_insert(0)])
                });
            }
        }
    }

    pub fn get(&self, record: u32) -> Record {
        self.all[record as usize]
    }

    pub fn time(&self, record: u32) -> Time {
        self.get(record).time
    }

    /// How many of their group's times apart two records are.
    pub fn gap(&self, record: u32, other: u32) -> Option<u32> {
        self.time(record).gap(self.time(other))
    }

    pub fn is_confirmed(&self, record: u32) -> bool {
        !self.confirmed.is_empty()
            && self.confirmed.contains(&(self.get(record).row, self.label(record).text))
    }

    /// Whether a label is in a sample of one label in `stride`. Its text decides, so
    /// that a correction elsewhere in the table does not change the sample.
    pub fn is_sampled(&self, label: usize, stride: usize) -> bool {
        let Label { text, group, .. } = self.labels[label];
        hash(text.bytes().map(u64::from).chain([group.into()])).is_multiple_of(stride.max(1) as u64)
    }

    pub fn label_number(&self, record: u32) -> usize {
        self.get(record).label as usize
    }

    pub fn label(&self, record: u32) -> &Label<'a> {
        &self.labels[self.get(record).label as usize]
    }

    pub fn group(&self, record: u32) -> &Group {
        &self.groups[self.label(record).group as usize]
    }

    pub fn times_in_group(&self, record: u32) -> f64 {
        self.group(record).times.into()
    }

    pub fn of_group(&self, group: &Group) -> Range<usize> {
        records_of(&self.labels[group.labels.clone()])
    }

    /// A number for a record's group and time together.
    pub fn visit(&self, record: u32) -> Option<usize> {
        Some(self.group(record).first_visit + self.time(record).known()? as usize)
    }

    pub fn visits(&self) -> usize {
        self.groups.last().map_or(0, |last| last.first_visit + last.times as usize)
    }

    /// The records of each visit. Those of a group that have no time count as one more visit.
    pub fn by_visit(&self) -> Vec<Vec<u32>> {
        let mut visits = vec![Vec::new(); self.visits() + self.groups.len()];
        for record in 0..self.all.len() as u32 {
            let undated = || self.visits() + self.label(record).group as usize;
            visits[self.visit(record).unwrap_or_else(undated)].push(record);
        }
        visits
    }

    /// How many of its group's times come after a record's.
    pub fn times_left(&self, record: u32) -> Option<u32> {
        Some(self.group(record).times - 1 - self.time(record).known()?)
    }

    /// A count of 0 for each gap that two records of a group may have.
    pub fn no_gaps(&self) -> Vec<f64> {
        vec![0.0; self.groups.iter().map(|group| group.times as usize).max().unwrap_or(1)]
    }

    /// The labels of its series before a label, and those after it. The nearest come first, each with its distance.
    pub fn neighbours(
        &self,
        label: usize,
        ignored: &[usize],
    ) -> [impl Iterator<Item = (usize, u64)>; 2] {
        let own = &self.labels[label];
        [-1, 1].map(move |side: isize| {
            let others = (1..).map_while(move |steps| {
                let number = label.checked_add_signed(side * steps)?;
                let other = self.labels.get(number).filter(|other| other.group == own.group)?;
                Some((number, own.position.distance(other.position)?))
            });
            // `86` and `086` are no neighbours, but one label that is spelled in two ways.
            others.filter(move |(number, distance)| *distance > 0 && !ignored.contains(number))
        })
    }

    /// Up to `most` successive records of `label`, around the time of `record`.
    pub fn of_label_around(&self, label: usize, record: u32, most: usize) -> Range<u32> {
        let own = &self.labels[label].records;
        let all = &self.all[own.start as usize..own.end as usize];
        let at = match own.contains(&record) {
            true => (record - own.start) as usize,
            false => all.partition_point(|other| other.time < self.time(record)),
        };
        let around = window(all.len(), at, most);
        own.start + around.start as u32..own.start + around.end as u32
    }

    /// Up to `most` of `sorted`, around the time of `record`.
    pub fn around<'s>(&self, sorted: &'s [u32], record: u32, most: usize) -> &'s [u32] {
        &sorted[window(sorted.len(), self.before(sorted, self.time(record)), most)]
    }

    /// The times of the first and the last of some records.
    pub fn span(&self, sorted: &[u32]) -> [Time; 2] {
        [sorted[0], sorted[sorted.len() - 1]].map(|record| self.time(record))
    }

    /// At how many different times some records stand. Each that has no time counts as one.
    pub fn count_times(&self, sorted: &[u32]) -> usize {
        sorted.chunk_by(|&a, &b| self.gap(a, b) == Some(0)).count()
    }

    /// Takes the records of one time off the front of `sorted`, and gives the first of them.
    pub fn take_at(&self, sorted: &mut &[u32], time: Time) -> Option<u32> {
        let count = sorted.iter().take_while(|&&record| self.time(record) == time).count();
        sorted.split_off(..count)?.first().copied()
    }

    /// How many of `sorted` come before `time`.
    pub fn before(&self, sorted: &[u32], time: Time) -> usize {
        sorted.partition_point(|&record| self.time(record) < time)
    }

    /// Those of `sorted` that have a time.
    pub fn dated<'s>(&self, sorted: &'s [u32]) -> &'s [u32] {
        match sorted.last() {
            Some(&last) if self.time(last) != Time::UNKNOWN => sorted,
            _ => &sorted[..self.before(sorted, Time::UNKNOWN)],
        }
    }
}

/// Up to `most` of `len` places, with `middle` as near to their middle as it can be.
fn window(len: usize, middle: usize, most: usize) -> Range<usize> {
    let start = middle.saturating_sub(most / 2).min(len.saturating_sub(most));
    start..len.min(start + most)
}

/// The records of some successive labels.
fn records_of(labels: &[Label]) -> Range<usize> {
    labels[0].records.start as usize..labels[labels.len() - 1].records.end as usize
}
