//! Labels that should each be read once, and how often each was.

use std::ops::Range;

use hashbrown::HashMap;

use super::existing::Among;
use crate::audit::loose::{Loose, Standing};
use crate::table::Cells;
use crate::{Census, Error, LabelSet, Selection, Turn, msg};

/// The most labels that may be expected.
const MAX_LABELS: u64 = 20_000_000;

/// A label in use in one group, or a label of the set that was read.
struct Expected {
    label: Box<str>,
    /// With none, it may be read in any.
    group: Option<u32>,
    /// Its cell among the labels in use.
    cell: Option<u32>,
    /// Whether it is only a piece of that cell, as 13 is of `#13`.
    is_piece: bool,
    /// Whether it only stands beside a label, as 365 does in a club's name. It may be read, but need not be.
    is_optional: bool,
    readings: u32,
    /// In the first entry of a label: how many of its entries, from this one on, are known to be read.
    taken: u32,
    is_absent: bool,
}

/// A label that was never read.
pub struct Absent {
    pub label: String,
    /// Its cell among the labels in use, unless it is only in the set.
    pub cell: Option<usize>,
}

pub struct Roster {
    /// By label, then group.
    expected: Vec<Expected>,
    /// For each reading, which of those it is.
    read: Vec<Option<u32>>,
    census: Census,
    /// How many labels were read, and how many were not.
    pub present: usize,
    pub absent: usize,
}

impl Roster {
    /// `readings` gives each reading, and where it was made.
    pub fn new<R: AsRef<str>>(
        set: &LabelSet,
        issued: &Cells,
        loose: &[Loose],
        readings: impl Iterator<Item = (R, Among)> + Clone,
    ) -> Result<Roster, Error> {
        let census = set.census(&Turn::print())?;
        let Some(set_size) = census.labels().to_u64().filter(|&size| size <= MAX_LABELS) else {
            return Err(too_many());
        };
        let expected = in_use(issued, loose);
        let mut roster = Roster { expected, read: Vec::new(), census, present: 0, absent: 0 };
        let of_set = readings.clone().filter(|(reading, among)| {
            set.contains(reading.as_ref()) && roster.find(reading.as_ref(), *among).is_none()
        });
        let of_set = Vec::from_iter(of_set.map(|(label, _)| unread(label.as_ref(), None, None)));
        roster.expected.extend(of_set);
        sort(&mut roster.expected);

        // A reading with no group takes a label that no reading with one has taken.
        roster.read = vec![None; readings.clone().count()];
        for is_ungrouped in [false, true] {
            for (number, (reading, among)) in readings.clone().enumerate() {
                if matches!(among, Among::AllGroups) == is_ungrouped
                    && let Some(found) = roster.find(reading.as_ref(), among)
                {
                    roster.count(found);
                    roster.read[number] = Some(found as u32);
                }
            }
        }
        roster.mark_absent(set);
        let labels = roster.expected.chunk_by(|a, b| a.label == b.label);
        let listed = labels.filter(|same| set.contains(&same[0].label)).count();
        roster.present = roster.expected.iter().filter(|it| it.readings > 0).count();
        roster.absent =
            set_size as usize - listed + roster.expected.iter().filter(|it| it.is_absent).count();
        if (roster.present + roster.absent) as u64 > MAX_LABELS {
            Err(too_many())
        } else {
            Ok(roster)
        }
    }

    fn count(&mut self, found: usize) {
        self.expected[found].readings += 1;
        let all = self.with_label(&self.expected[found].label);
        let same = &mut self.expected[all];
        while same.get(same[0].taken as usize).is_some_and(|it| it.readings > 0) {
            same[0].taken += 1;
        }
    }

    /// A cell such as `#13` or `302/303` may be read whole or by its pieces, and is absent only once.
    fn mark_absent(&mut self, set: &LabelSet) {
        let mut is_by_pieces = HashMap::new();
        for piece in self.expected.iter().filter(|it| it.is_piece) {
            *is_by_pieces.entry(piece.cell).or_insert(false) |=
                piece.readings > 0 || set.contains(&piece.label);
        }
        for whole in self.expected.iter().filter(|it| !it.is_piece && it.readings > 0) {
            is_by_pieces.remove(&whole.cell);
        }
        for it in &mut self.expected {
            it.is_absent = it.readings == 0
                && (!it.is_optional || set.contains(&it.label))
                && it.is_piece == (is_by_pieces.get(&it.cell) == Some(&true));
        }
    }

    fn with_label(&self, label: &str) -> Range<usize> {
        let start = self.expected.partition_point(|it| *it.label < *label);
        start..start + self.expected[start..].partition_point(|it| *it.label == *label)
    }

    fn find(&self, label: &str, among: Among) -> Option<usize> {
        let all = self.with_label(label);
        let in_group = |group| {
            let found = self.expected[all.clone()].binary_search_by_key(&group, |it| it.group);
            found.ok().map(|found| all.start + found)
        };
        let in_any = || {
            let first = all.clone().next()?;
            Some(all.clone().nth(self.expected[first].taken as usize).unwrap_or(first))
        };
        // A label of the set is the same label in whatever group it is read.
        let of_set = || in_any().filter(|_| self.census.class_of(label).is_some());
        match among {
            Among::AllGroups => in_any(),
            Among::Group(group) => in_group(Some(group)).or_else(|| in_group(None)).or_else(of_set),
            Among::SetAlone => in_group(None).or_else(of_set),
        }
    }

    /// The number that a reading shares with the others of its label, if there are any.
    pub fn repeated(&self, reading: usize) -> Option<u32> {
        self.read[reading].filter(|&found| self.expected[found as usize].readings > 1)
    }

    /// Whether a label that exists there was never read.
    pub fn is_absent(&self, label: &str, among: Among) -> bool {
        self.find(label, among).is_none_or(|found| self.expected[found].is_absent)
    }

    /// The labels that were never read: those of the set in order, then those in use as they stand.
    pub fn absentees(&self) -> impl Iterator<Item = Absent> {
        let of_set = self.census.list(Selection::ALL).filter(|it| self.with_label(it).is_empty());
        let mut in_use = Vec::from_iter(self.expected.iter().filter(|it| it.is_absent));
        in_use.sort_by_key(|it| it.cell);
        let in_use = in_use.into_iter().map(|it| Absent {
            label: it.label.to_string(),
            cell: it.cell.map(|cell| cell as usize),
        });
        of_set.map(|label| Absent { label, cell: None }).chain(in_use)
    }
}

fn unread(label: &str, group: Option<u32>, cell: Option<usize>) -> Expected {
    let cell = cell.map(|cell| cell as u32);
    Expected {
        label: label.into(),
        group,
        cell,
        is_piece: false,
        is_optional: false,
        readings: 0,
        taken: 0,
        is_absent: false,
    }
}

fn in_use(issued: &Cells, loose: &[Loose]) -> Vec<Expected> {
    let whole = |(cell, label)| unread(label, issued.known_group(cell), Some(cell));
    let loose = loose.iter().map(|loose| match loose.place {
        Standing::Within(cell) => {
            Expected { is_piece: true, ..unread(&loose.text, loose.group, Some(cell)) }
        }
        Standing::Beside => {
            Expected { is_optional: true, ..unread(&loose.text, loose.group, None) }
        }
        _ => unread(&loose.text, loose.group, None),
    });
    let mut expected = Vec::from_iter(issued.labels().enumerate().map(whole).chain(loose));
    sort(&mut expected);
    expected
}

/// Of a label that is listed twice, the first stays.
fn sort(expected: &mut Vec<Expected>) {
    expected.sort_by(|a, b| (&a.label, a.group).cmp(&(&b.label, b.group)));
    expected.dedup_by(|a, b| a.label == b.label && a.group == b.group);
}

fn too_many() -> Error {
    Error::limit(msg!("once-too-many", limit = MAX_LABELS as usize)).concerning("once")
}
