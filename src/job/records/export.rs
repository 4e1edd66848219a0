//! Records into the corrections that meet just them.

use super::{Records, Written};
use crate::Error;
use crate::audit::corrections::{Correction, Selector, Spellings};

/// Some records of one label, about which there is one thing to decide.
#[derive(Default)]
pub struct Open {
    pub cells: Vec<usize>,
    /// Columns that its corrections should name, since they tell it from the label's other records.
    pub telling: Vec<String>,
    /// What each of its corrections holds, beside the label and the conditions.
    pub notes: Correction,
}

impl Records<'_> {
    /// The corrections for each of `all`.
    pub fn export(&self, all: &[Open]) -> Result<Vec<Vec<Correction>>, Error> {
        if all.is_empty() {
            return Ok(Vec::new());
        }
        let written = self.as_written(self.columns.groups.iter().cloned(), &mut Vec::new())?;
        match self.selected(&written, all) {
            (rows, true) => Ok(rows),
            _ => Ok(self.selected(&self.with_every_column()?, all).0),
        }
    }

    /// The corrections, and whether the columns of `written` were enough to tell all the records apart.
    fn selected(&self, written: &Written, all: &[Open]) -> (Vec<Vec<Correction>>, bool) {
        let table = &self.conditions(written);
        let labels = all.iter().flat_map(|Open { cells, notes, .. }| {
            [written.cells.label(cells[0]), &notes.probably, &notes.correct]
        });
        let spellings = &Spellings::new(&written.cells, &[], labels);
        let mut selector = Selector { table, spellings, names: &written.names, is_exact: true };
        let rows = Vec::from_iter(all.iter().map(|open| {
            // With its group and its time, a correction meets no record that is added later.
            let names = self.columns.groups.iter().chain(self.when).chain(&open.telling);
            let names = super::distinct(names.cloned().collect());
            let always = Vec::from_iter(names.iter().map(|name| table.column(name)));
            let notes = Correction {
                probably: spellings.unmistakable(&open.notes.probably),
                correct: spellings.unmistakable(&open.notes.correct),
                ..open.notes.clone()
            };
            selector.corrections(&open.cells, &always, &notes)
        }));
        (rows, selector.is_exact)
    }
}
