//! The rows of one worksheet of an `.ods`, which stores equal rows and equal cells once.

use std::ops::{ControlFlow, Range};

use flate2::bufread::DeflateDecoder;

use super::cell;
use crate::table::workbook::faults::damaged;
use crate::table::workbook::merges::Area;
use crate::table::workbook::row::{Runs, UNCALCULATED, VisitRows};
use crate::table::workbook::worksheet::StoredWorksheet;
use crate::table::workbook::xml::{DOCUMENT, Element, Xml, number};
use crate::{Error, msg};

pub struct OdsWorksheet {
    /// The XML within the table's element, deflated.
    pub packed: Box<[u8]>,
    /// The separators of thousands that one of the file's formats uses as text.
    pub literals: String,
}

impl OdsWorksheet {
    /// Calls `visit` as each row opens, with the rows that it stands for.
    fn each_row(
        &self,
        mut visit: impl FnMut(&mut Xml, Range<u32>) -> Result<ControlFlow<()>, Error>,
    ) -> Result<(), Error> {
        let mut source = DeflateDecoder::new(&self.packed[..]);
        let mut xml = Xml::new(&mut source);
        let mut rows = 0..0;
        while xml.next_in(DOCUMENT)? {
            match xml.name() {
                // A drawing may hold a table of its own.
                "shapes" => xml.skip()?,
                "table-row" => {
                    let [repeats] = xml.attributes(["number-rows-repeated"])?;
                    rows = following(&rows, repeats.as_deref())?;
                    if visit(&mut xml, rows.clone())?.is_break() {
                        break;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }
}

impl StoredWorksheet for OdsWorksheet {
    fn rows(&self, visit: VisitRows) -> Result<(), Error> {
        let mut runs = Runs::default();
        self.each_row(|xml, rows| {
            let row = xml.element();
            let mut fields = 0..0;
            let mut given_until = 0;
            runs.is_hidden =
                xml.attributes(["visibility"])?[0].as_ref().is_some_and(|it| it != "visible");
            while next_cell(xml, row, &mut fields)? {
                let cell = cell::read(xml, &self.literals)?;
                let mut own = fields.start.max(given_until)..fields.end;
                // Only the first cell of an array holds its formula, but none has a result.
                if cell.content.text == UNCALCULATED {
                    own.end = own.end.saturating_add(cell.array_width - 1);
                }
                if !own.is_empty() {
                    given_until = own.end;
                    runs.push(own, cell.content)?;
                }
            }
            runs.finish(rows, visit)
        })
    }

    fn merged(&self, visit: &mut dyn FnMut(Area) -> Result<(), Error>) -> Result<(), Error> {
        self.each_row(|xml, rows| {
            let row = xml.element();
            let mut fields = 0..0;
            while next_cell(xml, row, &mut fields)? {
                let [down, across] =
                    xml.attributes(["number-rows-spanned", "number-columns-spanned"])?;
                let more_rows = count(down.as_deref())? - 1;
                let more_fields = count(across.as_deref())? - 1;
                if more_rows > 0 || more_fields > 0 {
                    visit(Area {
                        rows: rows.start..rows.end.saturating_add(more_rows),
                        fields: fields.start..fields.end.saturating_add(more_fields),
                    })?;
                }
                xml.skip()?;
            }
            Ok(ControlFlow::Continue(()))
        })
    }
}

/// Opens the next cell of `row`, and moves `fields` on to those that it stands for.
fn next_cell(xml: &mut Xml, row: Element, fields: &mut Range<u32>) -> Result<bool, Error> {
    while xml.next_in(row)? {
        if matches!(xml.name(), "table-cell" | "covered-table-cell") {
            let [repeats] = xml.attributes(["number-columns-repeated"])?;
            *fields = following(fields, repeats.as_deref())?;
            return Ok(true);
        }
    }
    Ok(false)
}

fn following(last: &Range<u32>, repeats: Option<&str>) -> Result<Range<u32>, Error> {
    let end = last.end.checked_add(count(repeats)?);
    Ok(last.end..end.ok_or_else(|| damaged(msg!("damage-repeats")))?)
}

/// A number of rows, cells or spaces, which is at least one.
pub fn count(attribute: Option<&str>) -> Result<u32, Error> {
    Ok(attribute.map_or(Ok(1), number)?.max(1))
}
