//! A word on whatever looks wrong in what was read, so that nothing passes in silence.

use super::cell;
use super::cells::Cells;
use crate::Error;
use crate::warning::Warning;
use crate::words::{clipped, some};

/// How many odd cells a warning names.
const ODD_SHOWN: usize = 20;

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

    fn words(&self) -> Option<String> {
        (self.rows > 0)
            .then(|| format!("in {}, first on line {}", some(self.rows, "row"), self.first))
    }
}

#[derive(Default)]
pub struct Review {
    pub rows: usize,
    pub too_wide: Tally,
    pub beside_list: Tally,
    pub swallowing: Tally,
    pub totals: Tally,
    pub ungrouped: Tally,
}

impl Review {
    pub fn report(&self, file: &str, warnings: &mut Vec<Warning>) -> Result<(), Error> {
        let too_wide = (
            "more cells than the header",
            "name every column, and quote a cell that holds the separator",
        );
        if let Some(rows) = self.too_wide.words() {
            // With a name short, as R leaves it, each name may stand over the wrong column.
            if self.too_wide.rows == self.rows {
                let (fault, way_out) = too_wide;
                return Err(Error::file(format!("it has {fault} {rows}; {way_out}")));
            }
        }
        for (tally, (fault, way_out)) in [
            (&self.too_wide, too_wide),
            (&self.beside_list, ("cells beside the list", "they are not read")),
            (
                &self.swallowing,
                (
                    "a quoted cell of several lines that look like rows",
                    "if a \" there means ditto or inches, take it out",
                ),
            ),
            (&self.totals, ("a total", "it is read as a label, so take the row out")),
            (&self.ungrouped, ("no group", "they make one group")),
        ] {
            if let Some(rows) = tally.words() {
                warnings.push(Warning::new(format!("{file}: {fault} {rows}; {way_out}")));
            }
        }
        Ok(())
    }
}

/// What one column held.
#[derive(Clone, Default)]
pub struct Found {
    pub labels: usize,
    pub not_digits: Vec<usize>,
}

/// Names the odd cells of the last columns read. One column with no label is a
/// warning, and all an error.
pub fn columns(
    cells: &mut Cells,
    found: Vec<Found>,
    file: &str,
    warnings: &mut Vec<Warning>,
) -> Result<(), Error> {
    let (columns, mut empty) = (found.len(), Vec::new());
    let read = &cells.columns[cells.columns.len() - columns..];
    for (column, Found { labels: all, not_digits: mut odd }) in read.iter().zip(found) {
        let name = clipped(&column.name);
        let count =
            |is: fn(&str) -> bool| odd.iter().filter(|&&cell| is(cells.label(cell))).count();
        if count(cell::is_error) == all {
            empty.push(format!("column '{name}' holds no label"));
        }
        if 2 * count(|label| !cell::is_numeric(label)) >= all {
            odd.retain(|&cell| cell::is_suspect(cells.label(cell)));
        }
        if !odd.is_empty() {
            let mut message = format!(
                "{file}: column '{name}' has {}, read unchanged",
                some(odd.len(), "odd cell")
            );
            for &cell in odd.iter().take(ODD_SHOWN) {
                message +=
                    &format!("\n  {}:  {}", cells.describe(&[cell]), clipped(cells.label(cell)));
            }
            if odd.len() > ODD_SHOWN {
                message += &format!("\n  and {} more", odd.len() - ODD_SHOWN);
            }
            warnings.push(Warning::new(message));
        }
    }
    if empty.len() == columns {
        return Err(Error::file(format!(
            "{}; name the column or file that does",
            empty.join(", ")
        )));
    }
    for fault in empty {
        warnings.push(Warning::new(format!("{file}: {fault}")));
        cells.has_empty_column = true;
    }
    Ok(())
}
