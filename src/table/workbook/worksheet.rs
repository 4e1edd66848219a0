//! One worksheet as rows of text.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use super::merges::{Area, Merges};
use super::package::too_large_unpacked;
use super::row::{EqualCells, Rows, VisitRows};
use crate::table::cell::{is_name, unwrapped};
use crate::table::grid::{Grid, Numbering, Row, Visit};
use crate::table::limits::MAX_BYTES;
use crate::table::value::Value;
use crate::{Error, msg};

/// How many of a run of equal cells `filled` lists. More would add nothing, and a run can be 16,384 long.
const LISTED_OF_A_RUN: usize = 16;

/// About what the tags of a cell take in XML, when repeated rows are counted as if written out.
const CELL_BYTES: usize = 40;

/// A worksheet as one format stores it. Each call reads it afresh.
pub trait StoredWorksheet {
    /// Calls `visit` with each row that is not blank, from the top down.
    fn rows(&self, visit: VisitRows) -> Result<(), Error>;

    /// Calls `visit` with the area of each merged cell.
    fn merged(&self, visit: &mut dyn FnMut(Area) -> Result<(), Error>) -> Result<(), Error>;

    /// Whether its text is in bytes whose encoding is not known.
    fn lacks_encoding(&self) -> bool {
        false
    }
}

pub struct Worksheet<'a> {
    pub name: String,
    pub hidden: bool,
    source: Box<dyn StoredWorksheet + 'a>,
    /// Excel lists merged cells after the last row, so they are sought only once a row needs them.
    merges: OnceCell<Result<Merges, Error>>,
}

impl<'a> Worksheet<'a> {
    pub(super) fn new(
        name: String,
        hidden: bool,
        source: impl StoredWorksheet + 'a,
    ) -> Worksheet<'a> {
        Worksheet { name, hidden, source: Box::new(source), merges: OnceCell::new() }
    }

    /// A damaged worksheet is not empty: reading it gives the error.
    pub fn is_empty(&self) -> bool {
        let mut has_row = false;
        let read = self.source.rows(&mut |_| {
            has_row = true;
            Ok(ControlFlow::Break(()))
        });
        read.is_ok() && !has_row
    }
}

impl Grid for Worksheet<'_> {
    fn rows(&self, visit: Visit) -> Result<(), Error> {
        let mut repeated_bytes = 0;
        self.source.rows(&mut |rows| {
            if rows.numbers.len() > 1 {
                let bytes = written_out(rows.runs).saturating_mul(rows.numbers.len() as u64);
                repeated_bytes = bytes.saturating_add(repeated_bytes);
                if repeated_bytes > MAX_BYTES {
                    return Err(too_large_unpacked());
                }
            }
            for row in rows.numbers.clone() {
                let flow = visit(row + 1, &WorksheetRow { worksheet: self, row, rows });
                if let Some(Err(error)) = self.merges.get() {
                    return Err(error.clone());
                }
                if flow?.is_break() {
                    return Ok(ControlFlow::Break(()));
                }
            }
            Ok(ControlFlow::Continue(()))
        })
    }

    fn numbering(&self) -> Numbering {
        Numbering::Cells
    }

    fn undecoded(&self, line: u32) -> Option<Error> {
        self.source
            .lacks_encoding()
            .then(|| Error::file(msg!("workbook-encoding", line)).concerning("encoding"))
    }
}

fn written_out(runs: &[EqualCells]) -> u64 {
    let bytes = |run: &EqualCells| {
        run.fields.len().min(LISTED_OF_A_RUN) * (CELL_BYTES + run.content.text.len())
    };
    runs.iter().map(|run| bytes(run) as u64).sum()
}

struct WorksheetRow<'a> {
    worksheet: &'a Worksheet<'a>,
    row: u32,
    rows: &'a Rows<'a>,
}

impl Row for WorksheetRow<'_> {
    fn get(&self, field: usize) -> &str {
        self.rows.at(field).map_or("", |content| &content.text)
    }

    fn value(&self, field: usize) -> &Value {
        self.rows.at(field).map_or(&Value::Text, |content| &content.value)
    }

    fn merged(&self, field: usize) -> (&str, &Value) {
        let merges = self.worksheet.merges.get_or_init(|| Merges::of(&*self.worksheet.source));
        let merged = merges.as_ref().ok().and_then(|merges| merges.at(self.row, field));
        merged.map_or_else(|| (self.get(field), self.value(field)), |it| (&it.text, &it.value))
    }

    fn is_hidden(&self) -> bool {
        self.rows.are_hidden
    }

    fn width(&self) -> usize {
        self.rows.runs.last().map_or(0, |run| run.fields.end as usize)
    }

    fn field_named(&self, name: &str) -> Option<usize> {
        self.rows
            .runs
            .iter()
            .find(|run| is_name(&run.content.text, name))
            .map(|run| run.fields.start as usize)
    }

    fn filled(&self) -> Vec<(usize, &str)> {
        let mut cells = Vec::with_capacity(self.rows.runs.len());
        for run in self.rows.runs {
            let text = unwrapped(&run.content.text);
            let fields = run.fields.clone().take(LISTED_OF_A_RUN);
            cells.extend(fields.map(|field| (field as usize, text)));
        }
        cells
    }
}
