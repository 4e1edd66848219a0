//! The conditions that select just some records of a label.

use std::ops::Range;

use hashbrown::HashSet;

use super::conditions::unmistakable;
use super::{Conditions, Correction, Spellings};
use crate::audit::when::DateOrder;

pub struct Selector<'a, 'c> {
    pub table: &'a Conditions<'c>,
    pub spellings: &'a Spellings<'c>,
    /// The names of the further columns, in the order in which they are tried.
    pub names: &'a [&'a str],
    /// The groups and times. With those, a correction meets no record that is added later.
    pub always: Range<usize>,
    /// Whether some correction meets more records than it was made for, since no column parts them.
    pub is_inexact: bool,
}

impl Selector<'_, '_> {
    /// Undecided corrections that together meet each of `cells` once. Each has a condition on the columns `telling`.
    pub fn corrections(&mut self, cells: &[usize], telling: &[usize]) -> Vec<Correction> {
        let mut open = HashSet::<usize>::from_iter(cells.iter().copied());
        let mut corrections = Vec::new();
        for &cell in cells {
            if open.contains(&cell) {
                corrections.push(self.correction(cell, telling, &mut open));
            }
        }
        corrections
    }

    /// Takes the records that it meets out of `open`.
    fn correction(
        &mut self,
        cell: usize,
        telling: &[usize],
        open: &mut HashSet<usize>,
    ) -> Correction {
        let table = self.table;
        let (column, label) = (table.cells.column(cell), table.cells.label(cell));
        // A record's own value is found by its spelling, so the order of dates has no say.
        let condition = |nth| table.condition(nth, table.spelled(nth, cell), DateOrder::Ymd);
        let mut chosen = Vec::from_iter(self.always.clone());
        chosen.extend(telling.iter().filter(|nth| !self.always.contains(nth)));
        let conditions = Vec::from_iter(chosen.iter().copied().map(condition));
        let met = self.spellings.meeting(table, (column, label), &conditions).into_iter();
        let mut met = Vec::from_iter(met.filter(|it| it.1 == label).map(|(other, _)| other));
        while met.iter().any(|other| !open.contains(other)) {
            let left_out = |nth| {
                let condition = condition(nth);
                met.iter()
                    .filter(|&&it| !open.contains(&it) && !table.meets(it, &condition))
                    .count()
            };
            let counts = (0..self.names.len()).rev().map(|nth| (nth, left_out(nth)));
            let Some((best, 1..)) = counts.max_by_key(|&(_, count)| count) else {
                self.is_inexact = true;
                break;
            };
            let condition = condition(best);
            met.retain(|&other| table.meets(other, &condition));
            chosen.push(best);
        }
        met.iter().for_each(|other| _ = open.remove(other));
        let spelled =
            |nth: usize| (self.names[nth].to_owned(), unmistakable(table.spelled(nth, cell)));
        Correction {
            column,
            label: self.spellings.unmistakable(label),
            conditions: chosen.into_iter().map(spelled).collect(),
            records: Some(met.len()),
            ..Correction::default()
        }
    }
}
