//! CSV that a spreadsheet shows as it was written.

use std::borrow::Cow;
use std::io::{self, Write};

use super::Place;
use crate::table::is_digits;

/// The columns with which each row of a report starts, so that it joins back to its table.
pub const PLACE: &str = "file,worksheet,line,column";

/// Whether a spreadsheet might run a cell.
pub fn is_formula(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// A cell that a spreadsheet will not take for a formula.
pub fn cell(text: &str) -> Cow<'_, str> {
    if is_formula(text) {
        return quoted(&format!("'{text}")).into_owned().into();
    }
    quoted(text)
}

/// The same for a cell of a user's table, where a plain number or a dash is to stay as it is.
pub fn table_cell(text: &str) -> Cow<'_, str> {
    if needs_guard(text) { cell(text) } else { quoted(text) }
}

/// Whether [`table_cell`] puts an apostrophe before a cell.
pub fn needs_guard(text: &str) -> bool {
    let is_plain = |unsigned: &str| {
        unsigned.is_empty()
            || unsigned.parse::<f64>().is_ok_and(f64::is_finite)
            || unsigned.splitn(2, ',').all(is_digits)
    };
    is_formula(text) && !text.strip_prefix(['+', '-']).is_some_and(is_plain)
}

fn quoted(text: &str) -> Cow<'_, str> {
    // In some countries a spreadsheet splits at semicolons too, and LibreOffice at tabs.
    match text.bytes().any(|byte| matches!(byte, b',' | b';' | b'\t' | b'"' | b'\r' | b'\n')) {
        true => format!("\"{}\"", text.replace('"', "\"\"")).into(),
        false => text.into(),
    }
}

/// Writes a row of a report: [`PLACE`], which is blank if there is none, then `cells`.
pub fn row(out: &mut impl Write, place: Option<Place>, cells: &[&str]) -> io::Result<()> {
    match place {
        Some(place) => {
            let texts = [place.file(), place.worksheet().unwrap_or_default(), place.column()];
            let [file, worksheet, column] = texts.map(table_cell);
            write!(out, "{file},{worksheet},{},{column}", place.line())?;
        }
        None => write!(out, ",,,")?,
    }
    cells.iter().try_for_each(|text| write!(out, ",{}", table_cell(text)))?;
    writeln!(out)
}
