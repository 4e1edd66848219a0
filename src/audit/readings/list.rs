//! The labels that exist: those of a set, and those that a table lists.

use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashMap, HashTable};

use crate::LabelSet;
use crate::table::Cells;

/// Where a reading was made.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Among {
    AllGroups,
    /// The listed labels that have this group's number or none, and the whole set.
    Group(u32),
    /// A group in which no label is listed.
    SetAlone,
}

/// An **entry** is one label in one group. It is known by the number of its first cell.
pub struct List {
    pub set: LabelSet,
    pub cells: Cells,
    hasher: DefaultHashBuilder,
    /// The first entry of each label.
    by_label: HashTable<u32>,
    /// Where there are groups: each entry, by its label's first entry and its group.
    by_group: HashMap<(u32, Option<u32>), u32>,
    /// The later cells of each entry that is listed more than once.
    later_cells: HashMap<u32, Vec<u32>>,
    /// For each cell, whether it is the first of its entry.
    is_entry: Vec<bool>,
}

impl List {
    pub fn new(set: LabelSet, cells: Cells) -> List {
        let hasher = DefaultHashBuilder::default();
        let mut by_label = HashTable::<u32>::with_capacity(cells.len());
        let (mut by_group, mut later_cells) = (HashMap::new(), HashMap::<u32, Vec<u32>>::new());
        let label_of = |cell: &u32| cells.label(*cell as usize);
        let is_entry = cells.labels().zip(0..).map(|(label, cell)| {
            let found = by_label.entry(
                hasher.hash_one(label),
                |it| label_of(it) == label,
                |it| hasher.hash_one(label_of(it)),
            );
            let first = match found {
                Entry::Occupied(first) => *first.get(),
                Entry::Vacant(room) => *room.insert(cell).get(),
            };
            let entry = match cells.group(cell as usize) {
                Some(_) => {
                    *by_group.entry((first, cells.known_group(cell as usize))).or_insert(cell)
                }
                None => first,
            };
            if entry != cell {
                later_cells.entry(entry).or_default().push(cell);
            }
            entry == cell
        });
        let is_entry = is_entry.collect();
        List { set, cells, hasher, by_label, by_group, later_cells, is_entry }
    }

    pub fn has_groups(&self) -> bool {
        !self.by_group.is_empty()
    }

    pub fn entries(&self) -> impl Iterator<Item = u32> {
        (0..).zip(&self.is_entry).filter_map(|(cell, &is_entry)| is_entry.then_some(cell))
    }

    /// Whether the table has rows for an entry. A label of the set alone has none.
    pub fn has_rows(&self, entry: u32) -> bool {
        (entry as usize) < self.cells.len()
    }

    pub fn label(&self, entry: u32) -> &str {
        self.cells.label(entry as usize)
    }

    /// The cells that list an entry.
    pub fn cells_of(&self, entry: u32) -> impl Iterator<Item = usize> + Clone {
        let later = self.later_cells.get(&entry).into_iter().flatten().copied();
        [entry].into_iter().chain(later).map(|cell| cell as usize)
    }

    /// The entries that are listed more than once, in order.
    pub fn listed_again(&self) -> Vec<u32> {
        let mut entries = Vec::from_iter(self.later_cells.keys().copied());
        entries.sort_unstable();
        entries
    }

    /// The first entry that has `label`, in whatever group.
    pub fn first(&self, label: &str) -> Option<u32> {
        self.by_label.find(self.hasher.hash_one(label), |&it| self.label(it) == label).copied()
    }

    /// The same for each of some cells. A large list does not fit in the processor's cache. Separate short loops let
    /// the processor wait for several look-ups at once.
    pub fn firsts(&self, cells: &Cells) -> Vec<Option<u32>> {
        const BATCH: usize = 256;
        let mut firsts = Vec::with_capacity(cells.len());
        for start in (0..cells.len()).step_by(BATCH) {
            let labels = (start..cells.len().min(start + BATCH)).map(|cell| cells.label(cell));
            let by_hash =
                |label: &str| self.by_label.find(self.hasher.hash_one(label), |_| true).copied();
            let guesses = Vec::from_iter(labels.clone().map(by_hash));
            let guessed =
                Vec::from_iter(guesses.iter().map(|guess| guess.map(|it| (it, self.label(it)))));
            firsts.extend(labels.zip(guessed).map(|(label, guess)| match guess? {
                (first, listed) if listed == label => Some(first),
                _ => self.first(label),
            }));
        }
        firsts
    }

    /// The entry of a reading's own group, or else of no group, that has the label of the entry `first`.
    pub fn in_group(&self, first: u32, among: Among) -> Option<u32> {
        let entry = |group| self.by_group.get(&(first, group)).copied();
        match among {
            _ if !self.has_groups() => Some(first),
            Among::AllGroups => None,
            Among::Group(group) => entry(Some(group)).or_else(|| entry(None)),
            Among::SetAlone => entry(None),
        }
    }

    pub fn contains(&self, label: &str, among: Among) -> bool {
        let is_there = |first| among == Among::AllGroups || self.in_group(first, among).is_some();
        self.set.contains(label) || self.first(label).is_some_and(is_there)
    }
}
