//! Finds the conditions that select some records of a label, and no others.

use hashbrown::HashSet;

use super::retyping::protected;
use super::{BLANK, Conditions, Correction, Spellings};
use crate::audit::when::DateOrder;

pub struct Selector<'a, 'c> {
    pub table: &'a Conditions<'c>,
    pub spellings: &'a Spellings<'c>,
    /// The names of the further columns, in the order in which they are tried.
    pub names: &'a [String],
    /// Whether each correction so far selects only the records that it was made for.
    pub is_exact: bool,
}

impl Selector<'_, '_> {
    /// Corrections that together select each of `cells` once. Each has these `notes`, and a
    /// condition on the columns `always`.
    pub fn corrections(
        &mut self,
        cells: &[usize],
        always: &[usize],
        notes: &Correction,
    ) -> Vec<Correction> {
        let mut open = HashSet::<usize>::from_iter(cells.iter().copied());
        let mut corrections = Vec::new();
        for &cell in cells {
            if open.contains(&cell) {
                corrections.push(self.correction(cell, always, notes, &mut open));
            }
        }
        corrections
    }

    /// Makes one correction, and removes the records that it selects from `open`.
    fn correction(
        &mut self,
        cell: usize,
        always: &[usize],
        notes: &Correction,
        open: &mut HashSet<usize>,
    ) -> Correction {
        let table = self.table;
        let (column, label) = (table.cells.column(cell), table.cells.label(cell));
        // A record's own value is found by its spelling, so the order of dates does not matter.
        let condition = |nth| table.condition(nth, table.spelled(nth, cell), DateOrder::Ymd);
        let mut chosen = always.to_vec();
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
                self.is_exact = false;
                break;
            };
            let condition = condition(best);
            met.retain(|&other| table.meets(other, &condition));
            chosen.push(best);
        }
        // If no column tells the rows apart, the correction names them by their position, with `@nth`.
        let is_whole = met.iter().all(|other| open.contains(other));
        let first = met.iter().position(|&other| other == cell).filter(|_| !is_whole);
        let records =
            met[first.unwrap_or(0)..].iter().take_while(|other| open.remove(*other)).count();
        let spelled = |nth: usize| (self.names[nth].clone(), protected(table.spelled(nth, cell)));
        Correction {
            column,
            label: if label.is_empty() {
                BLANK.to_owned()
            } else {
                self.spellings.unmistakable(label)
            },
            conditions: chosen.into_iter().map(spelled).collect(),
            nth: first.map(|first| first + 1),
            records: Some(records),
            ..notes.clone()
        }
    }
}
