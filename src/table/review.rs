//! Warns of whatever looks wrong in a grid that was read.

use super::cells::Cells;
use super::grid::Numbering;
use crate::{Error, Message, msg};

/// Rows with some fault: how many, and the line of the first.
#[derive(Default)]
pub struct FaultyRows {
    rows: usize,
    first: u32,
}

impl FaultyRows {
    pub fn note(&mut self, line: u32, at_fault: bool) {
        if at_fault {
            self.first = if self.rows == 0 { line } else { self.first };
            self.rows += 1;
        }
    }

    /// `in 3 rows, first on line 4`.
    fn words(&self, numbering: Numbering) -> Option<Message> {
        (self.rows > 0)
            .then(|| msg!("in-rows", rows = self.rows, first = numbering.name(self.first)))
    }
}

/// The faults that lose no label by themselves.
#[derive(Default)]
pub struct Faults {
    /// All the rows of data, at fault or not.
    pub rows: usize,
    /// Whether some label is hidden, as by a spreadsheet's error in its cell.
    pub has_unseen: bool,
    pub too_wide: FaultyRows,
    pub beside_list: FaultyRows,
    pub totals: FaultyRows,
    pub ungrouped: FaultyRows,
    pub hidden: FaultyRows,
}

/// What one column held.
#[derive(Clone, Default)]
pub struct ColumnCount {
    pub name: Option<String>,
    pub labels: usize,
}

pub struct Review {
    pub faults: Faults,
    pub found: Vec<ColumnCount>,
    pub numbering: Numbering,
}

impl Review {
    /// Calls `warn` with each warning, and notes in `cells` what rules out an all-clear.
    pub fn report(self, cells: &mut Cells, warn: &mut dyn FnMut(Message)) -> Result<(), Error> {
        self.report_faults(warn)?;
        let names = self.found.iter().filter(|found| found.labels == 0).flat_map(|it| &it.name);
        let empty = Vec::from_iter(names.map(|name| msg!("column-empty", name)));
        if self.faults.has_unseen && empty.len() == self.found.len() {
            return Ok(());
        }
        if empty.len() == self.found.len() {
            return Err(Error::file(msg!("no-labels", columns = Message::list(empty))));
        }
        cells.has_empty_column |= !empty.is_empty();
        empty.into_iter().for_each(warn);
        Ok(())
    }

    fn report_faults(&self, warn: &mut dyn FnMut(Message)) -> Result<(), Error> {
        let Faults { rows, too_wide, beside_list, totals, ungrouped, hidden, .. } = &self.faults;
        if let Some(at) = too_wide.words(self.numbering) {
            // If the header has one name too few, as R writes it, each name may stand over the wrong column.
            if too_wide.rows == *rows {
                return Err(Error::file(msg!("all-too-wide", fault = msg!("too-wide", at))));
            }
            warn(msg!("too-wide", at));
        }
        let others = [
            beside_list.words(self.numbering).map(|at| msg!("beside-list", at)),
            totals.words(self.numbering).map(|at| msg!("total-read", at)),
            ungrouped.words(self.numbering).map(|at| msg!("ungrouped", at)),
            hidden.words(self.numbering).map(|at| msg!("hidden-printed", at)),
        ];
        others.into_iter().flatten().for_each(warn);
        Ok(())
    }
}
