//! CSV that a spreadsheet shows as it was written.

use std::borrow::Cow;

/// A cell that a spreadsheet will not take for a formula.
pub fn cell(text: &str) -> Cow<'_, str> {
    let mut cell = Cow::from(text);
    if text.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        cell = format!("'{cell}").into();
    }
    // In some countries a spreadsheet splits at semicolons too.
    if text.contains([',', ';', '"', '\r', '\n']) {
        cell = format!("\"{}\"", cell.replace('"', "\"\"")).into();
    }
    cell
}
