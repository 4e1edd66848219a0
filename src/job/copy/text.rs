//! A copy as CSV.

use std::borrow::Cow;

use super::xlsx::MAX_ROWS;
use super::{Additions, Part, Position, Row, added_names, each_row};
use crate::job::records::Records;
use crate::job::{Warning, csv};
use crate::table::whole::Table;
use crate::{Error, msg};

/// All the tables as one, in UTF-8 with the byte order mark by which Excel knows that.
/// `origins` has each table's number in the job's lines.
pub fn csv(
    records: &Records,
    origins: &[u32],
    additions: &mut dyn Additions,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<u8>, Error> {
    let mut columns = records.pooled_columns(origins.len())?;
    let mut copy = Text { text: String::from('\u{feff}'), delimiter: ',', guarded: 0 };
    records.each_table(&mut |nth, table| {
        // Where numbers have a decimal comma, a spreadsheet expects semicolons.
        if nth == 0 && table.delimiter == Some(';') {
            copy.delimiter = ';';
        }
        let fields = columns.add(table);
        let names = added_names(additions, &columns.names);
        let mut previous = None;
        let place = (origins[nth], nth + 1 == origins.len());
        each_row(table, place, &names, additions, &mut |at, row| {
            // Blank rows are kept for the sake of the rows' numbers, as far as a spreadsheet shows those.
            if nth == 0 && at.number <= MAX_ROWS {
                let last = previous.replace(at.number).unwrap_or(at.number - 1);
                (last + 1..at.number).for_each(|_| copy.text += "\r\n");
            }
            if nth == 0 || at.part == Part::Data {
                copy.row(cells(table, &fields, &columns.names, at, &row));
            }
            Ok(())
        })
    })?;
    warnings.extend((copy.guarded > 0).then(|| msg!("copy-guarded", cells = copy.guarded)));
    Ok(copy.text.into_bytes())
}

/// The texts of one row. `fields` says where `table` has each of the columns, which have these `names`.
fn cells<'a>(
    table: &'a Table,
    fields: &'a [Option<usize>],
    names: &'a [String],
    at: Position,
    row: &'a Row,
) -> impl Iterator<Item = Cow<'a, str>> {
    let own = fields.iter().zip(names).map(move |(field, name)| {
        match field.and_then(|field| Some((field, *row.own.get(field)?))) {
            Some((field, (text, _))) if table.label_fields.contains(&field) => text.into(),
            Some((_, (text, value))) => value.in_full(text),
            None if at.part == Part::Header => name.into(),
            None => "".into(),
        }
    });
    own.chain(row.added.iter().map(|(text, value)| value.in_full(text)))
}

struct Text {
    text: String,
    delimiter: char,
    /// How many cells got an apostrophe, so that no spreadsheet runs them.
    guarded: usize,
}

impl Text {
    fn row<'a>(&mut self, cells: impl Iterator<Item = Cow<'a, str>>) {
        for cell in cells {
            self.guarded += usize::from(csv::needs_guard(&cell));
            self.text += &csv::table_cell(&cell);
            self.text.push(self.delimiter);
        }
        self.text.pop();
        self.text += "\r\n";
    }
}
