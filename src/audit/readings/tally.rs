//! How often each label was read.

use hashbrown::HashMap;

use super::cases::Readings;
use super::list::{Among, List};
use crate::audit::tuning::READ_AGAIN;

/// How many labels a group has, and how many of them were read. A set may have more than any integer holds.
#[derive(Clone, Copy, Default)]
struct Coverage {
    labels: f64,
    read: f64,
}

/// It numbers the entries of the list, and after them the labels of the set that are read or are candidates.
pub struct Tally {
    /// For each reading, the entry that it is.
    pub entry_of: Vec<Option<u32>>,
    /// For each entry, how often it was read.
    readings: Vec<u32>,
    of_set: Vec<String>,
    numbers_in_set: HashMap<String, u32>,
    /// Where there are groups: for a label's first entry, how many groups list it, and its entries that nobody read.
    namesakes: HashMap<u32, (usize, Vec<u32>)>,
    /// One for each group of the list. The set is in group 0.
    coverage: Vec<Coverage>,
    /// The chance that a label which was read is met once more.
    repeat_rate: f64,
    /// How often such a label was read, on average.
    mean_readings: f64,
}

impl Tally {
    pub fn new(list: &List, set_size: f64, readings: &Readings) -> Tally {
        let mut tally = Tally {
            entry_of: vec![None; readings.cells.len()],
            readings: vec![0; list.cells.len()],
            of_set: Vec::new(),
            numbers_in_set: HashMap::new(),
            namesakes: HashMap::new(),
            coverage: vec![Coverage { labels: set_size, read: 0.0 }],
            repeat_rate: READ_AGAIN,
            mean_readings: 1.0,
        };
        for entry in list.entries().filter(|_| list.has_groups()) {
            let (groups, unread) =
                tally.namesakes.entry(list.first(list.label(entry)).unwrap_or(entry)).or_default();
            *groups += 1;
            unread.push(entry);
        }
        tally.namesakes.values_mut().for_each(|(_, unread)| unread.reverse());
        let firsts = list.firsts(readings.cells);
        // A reading with no group takes a label that no reading with one has taken.
        for is_ungrouped in [false, true] {
            for (cell, &first) in firsts.iter().enumerate() {
                let among = readings.among(cell);
                if (among == Among::AllGroups) == is_ungrouped {
                    tally.entry_of[cell] =
                        tally.count(list, (readings.cells.label(cell), first), among);
                }
            }
        }
        let counts = &tally.readings;
        tally
            .namesakes
            .values_mut()
            .for_each(|(_, unread)| unread.retain(|&it| counts[it as usize] == 0));
        tally.measure_coverage(list, readings.is_once);
        tally
    }

    /// Counts one reading, and gives its entry. `first` is its label's first entry in the list.
    fn count(
        &mut self,
        list: &List,
        (label, first): (&str, Option<u32>),
        among: Among,
    ) -> Option<u32> {
        let entry = match first {
            Some(first) => self.listed(list, (label, first), among),
            None => self.in_set(list, label),
        }?;
        self.readings[entry as usize] += 1;
        if let Some((_, unread)) = first.and_then(|first| self.namesakes.get_mut(&first)) {
            while unread.pop_if(|it| self.readings[*it as usize] > 0).is_some() {}
        }
        Some(entry)
    }

    fn measure_coverage(&mut self, list: &List, is_once: bool) {
        for entry in list.entries() {
            let group = list.cells.group_number(entry as usize) as usize;
            self.coverage.resize(self.coverage.len().max(group + 1), Coverage::default());
            // A label that is both listed and in the set counts once.
            self.coverage[0].labels -= f64::from(list.set.contains(list.label(entry)));
            self.coverage[group].labels += 1.0;
            self.coverage[group].read += f64::from(self.is_read(entry));
        }
        self.coverage[0].read += self.of_set.len() as f64;
        if !is_once {
            let labels = self.labels_read() as f64;
            let repeats = self.entry_of.iter().flatten().count() as f64 - labels;
            self.mean_readings = 1.0 + repeats / labels.max(1.0);
            self.repeat_rate = ((repeats + 1.0) / (labels + 1.0)).clamp(READ_AGAIN, 1.0);
        }
    }

    /// The entry that `label` is in that place, if it exists there and has a number.
    pub fn find(&self, list: &List, label: &str, among: Among) -> Option<u32> {
        match list.first(label) {
            Some(first) => self.listed(list, (label, first), among),
            None => self.numbers_in_set.get(label).copied(),
        }
    }

    /// The same, and a label of the set gets a number if it has none yet.
    pub fn entry(&mut self, list: &List, label: &str, among: Among) -> Option<u32> {
        self.find(list, label, among).or_else(|| self.in_set(list, label))
    }

    fn listed(&self, list: &List, (label, first): (&str, u32), among: Among) -> Option<u32> {
        // A label of the set is the same label in whatever group it is read.
        let is_anywhere = || among == Among::AllGroups || list.set.contains(label);
        let any = || self.unread_namesakes(first).1.next().unwrap_or(first);
        list.in_group(first, among).or_else(|| is_anywhere().then(any))
    }

    fn in_set(&mut self, list: &List, label: &str) -> Option<u32> {
        list.set.contains(label).then(|| {
            *self.numbers_in_set.entry_ref(label).or_insert_with(|| {
                self.readings.push(0);
                self.of_set.push(label.into());
                self.readings.len() as u32 - 1
            })
        })
    }

    /// How many groups list the label of the entry `first`, and its entries that nobody read.
    pub fn unread_namesakes(&self, first: u32) -> (usize, impl Iterator<Item = u32>) {
        let (groups, unread) =
            self.namesakes.get(&first).map_or((1, &[][..]), |(groups, unread)| (*groups, unread));
        (groups, unread.iter().rev().copied())
    }

    pub fn label<'a>(&'a self, list: &'a List, entry: u32) -> &'a str {
        match (entry as usize).checked_sub(list.cells.len()) {
            Some(nth) => &self.of_set[nth],
            None => list.label(entry),
        }
    }

    /// How many entries have a number.
    pub fn len(&self) -> usize {
        self.readings.len()
    }

    pub fn readings(&self, entry: u32) -> usize {
        self.readings[entry as usize] as usize
    }

    pub fn is_read(&self, entry: u32) -> bool {
        self.readings(entry) > 0
    }

    /// How many labels there are.
    pub fn labels(&self) -> f64 {
        self.coverage.iter().map(|it| it.labels).sum()
    }

    pub fn labels_read(&self) -> usize {
        self.coverage.iter().map(|it| it.read as usize).sum()
    }

    /// How likely a candidate is if nobody read it, against a label that is drawn at random. The fewer
    /// such labels its group has, the likelier it is that each of them was there, and was misread.
    pub fn if_unread(&self, list: &List, entry: u32) -> f64 {
        let Coverage { labels, read } = self.coverage_of(list, entry);
        1.0 + read / (labels - read).max(1.0)
    }

    /// The same if it was read so many `times`. The more often that was, the more chances it had to be misread.
    /// Where few labels were read at all, that says little against it. It is never the likelier of the two.
    pub fn if_read(&self, list: &List, entry: u32, times: usize) -> f64 {
        let Coverage { labels, read } = self.coverage_of(list, entry);
        let usual = f64::min(self.repeat_rate * labels / read.max(1.0), 1.0);
        f64::min(usual * times as f64 / self.mean_readings, self.if_unread(list, entry))
    }

    fn coverage_of(&self, list: &List, entry: u32) -> Coverage {
        let group = if list.has_rows(entry) { list.cells.group_number(entry as usize) } else { 0 };
        self.coverage[group as usize]
    }
}
