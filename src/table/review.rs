//! A word on whatever looks wrong in a grid that was read, so that nothing passes in silence.

use super::cells::Cells;
use super::grid::Numbering;
use crate::Error;
use crate::words::{clipped, some};

/// Rows with some fault: how many, and the line of the first.
#[derive(Default)]
pub struct Tally {
    rows: usize,
    first: u32,
}

impl Tally {
    pub fn note(&mut self, line: u32, at_fault: bool) {
        if at_fault {
            self.first = if self.rows == 0 { line } else { self.first };
            self.rows += 1;
        }
    }

    fn words(&self, fault: &str, way_out: &str, numbering: Numbering) -> Option<String> {
        (self.rows > 0).then(|| {
            format!(
                "{fault} in {}, first on {}; {way_out}",
                some(self.rows, "row"),
                numbering.name(self.first)
            )
        })
    }
}

/// The faults that lose no label by themselves.
#[derive(Default)]
pub struct Faults {
    /// All the rows of data, at fault or not.
    pub rows: usize,
    /// Whether a label's cell shows nothing of it, as an error does.
    pub has_unseen: bool,
    pub too_wide: Tally,
    pub beside_list: Tally,
    pub totals: Tally,
    pub ungrouped: Tally,
    pub hidden: Tally,
}

/// What one column held.
#[derive(Clone, Default)]
pub struct Found {
    pub name: Option<String>,
    pub labels: usize,
}

pub struct Review {
    pub faults: Faults,
    pub found: Vec<Found>,
    pub numbering: Numbering,
}

impl Review {
    /// Calls `warn` with each warning, and notes in `cells` what rules out an all-clear.
    pub fn report(self, cells: &mut Cells, warn: &mut dyn FnMut(String)) -> Result<(), Error> {
        self.report_faults(warn)?;
        let names = self.found.iter().filter(|found| found.labels == 0).flat_map(|it| &it.name);
        let empty =
            Vec::from_iter(names.map(|name| format!("column '{}' holds no label", clipped(name))));
        if self.faults.has_unseen && empty.len() == self.found.len() {
            return Ok(());
        }
        if empty.len() == self.found.len() {
            return Err(Error::file(format!(
                "{}; name the column or file that does",
                empty.join(", ")
            )));
        }
        cells.has_empty_column |= !empty.is_empty();
        empty.into_iter().for_each(warn);
        Ok(())
    }

    fn report_faults(&self, warn: &mut dyn FnMut(String)) -> Result<(), Error> {
        let Faults { rows, too_wide, beside_list, totals, ungrouped, hidden, .. } = &self.faults;
        let way_out = "name every column, and quote a cell that holds the separator";
        if let Some(words) = too_wide.words("more cells than the header", way_out, self.numbering) {
            // With a name short, as R leaves it, each name may stand over the wrong column.
            if too_wide.rows == *rows {
                return Err(Error::file(format!("it has {words}")));
            }
            warn(words);
        }
        let others = [
            beside_list.words("cells beside the list", "they are not read", self.numbering),
            totals.words("a total", "it is read as a label, so take the row out", self.numbering),
            ungrouped.words("no group", "they may be of any", self.numbering),
            hidden.words(
                "a hidden label",
                "it is printed too, so take out any that is not wanted",
                self.numbering,
            ),
        ];
        others.into_iter().flatten().for_each(warn);
        Ok(())
    }
}
