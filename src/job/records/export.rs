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
    pub fn export(&self, all: &[Open]) -> Result<Vec<Correction>, Error> {
        if all.is_empty() {
            return Ok(Vec::new());
        }
        let written = self.as_written(self.always_named().into_iter(), &mut Vec::new())?;
        match self.selected(&written, all) {
            (rows, true) => Ok(rows),
            _ => Ok(self.selected(&self.with_every_column()?, all).0),
        }
    }

    /// The columns that each correction names. With its group and its time, it meets no record that is
    /// added later. With the worksheet that the user chose, it meets none of the next plot's.
    pub(super) fn always_named(&self) -> Vec<String> {
        let worksheet = self.source.names_worksheets().then(|| "@worksheet".to_owned());
        self.columns.groups.iter().chain(self.when).cloned().chain(worksheet).collect()
    }

    /// The corrections, and whether the columns of `written` were enough to tell all the records apart.
    fn selected(&self, written: &Written, all: &[Open]) -> (Vec<Correction>, bool) {
        let table = &self.conditions(written);
        let labels = all.iter().flat_map(|Open { cells, notes, .. }| {
            [written.cells.label(cells[0]), &notes.probably, &notes.correct]
        });
        let spellings = &Spellings::new(&written.cells, &[], labels);
        let mut selector = Selector { table, spellings, names: &written.names, is_exact: true };
        let rows = Vec::from_iter(all.iter().flat_map(|open| {
            let names = super::distinct([self.always_named(), open.telling.clone()].concat());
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
