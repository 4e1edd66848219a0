//! Further headers, where files were joined.

use super::Wanted;
use super::cell::{has_digit, is_digits, is_missing, is_name, is_year};
use super::grid::{Numbering, Row};
use super::header::Header;
use super::layout::Layout;

pub enum SecondHeader {
    /// It has the wanted columns, perhaps in other places.
    Followed(Header),
    /// The row may be a header, so that any cell below it may be a label.
    Possible,
}

/// A row is a new header if it has the wanted names, and has a word in the labels' column.
pub fn find(
    line: u32,
    row: &dyn Row,
    layout: &Layout,
    numbering: Numbering,
    wanted: &Wanted,
) -> Option<SecondHeader> {
    let first = layout.header.as_ref()?;
    let label = &layout.labels[0].field;
    let own = row.get(label.index);
    let is_word = !has_digit(own);
    // Most rows are settled here.
    let has_name = row.field_named(&label.name).is_some();
    let is_long = layout.excess(row) > 0 && !row.get(row.width() - 1).is_empty();
    if (!is_word || (is_missing(own) && label.index > 0)) && !has_name && !is_long {
        return None;
    }
    let filled = row.filled();
    let shared = first.names_among(filled.iter().map(|&(_, cell)| cell));
    let own = wanted.renames.of(own).unwrap_or(own);
    // A record that was shifted may have the word `tag` there, but then it has numbers too.
    let is_record = shared < 2 && filled.iter().any(|&(_, cell)| is_digits(cell) && !is_year(cell));
    if is_record {
        return None;
    }
    if wanted.names.iter().chain([&label.name]).any(|name| is_name(own, name))
        || (is_word && shared >= row.width().min(2) && (shared > 1 || has_name))
    {
        let second = Header::new(line, row, numbering, &wanted.renames);
        if wanted.headings().names.iter().all(|name| second.holds(name)) {
            return Some(SecondHeader::Followed(second));
        }
        return Some(SecondHeader::Possible);
    }
    // A header has words and no gaps, though R and pandas leave the first column with no name.
    let width = if first.is_text() { row.width().max(2) } else { first.fields.len() };
    let is_full = filled.len() + usize::from(row.get(0).is_empty()) >= width;
    let is_words = is_full && filled.iter().all(|&(_, cell)| !has_digit(cell) && !is_missing(cell));
    // A file with no last line break leaves the next header at the end of its last record.
    let is_stuck = is_long && shared > 1;
    (shared >= first.fields.len() || (shared > 0 && is_words) || is_stuck)
        .then_some(SecondHeader::Possible)
}

/// Recovers `886` from `886site`. Such a cell appears when a file with no last line break is joined to another.
pub fn before_name<'a>(row: &'a dyn Row, field: usize, layout: &Layout) -> Option<&'a str> {
    let header = layout.header.as_ref().filter(|it| it.width == 1 || row.width() > it.width)?;
    let mut labels =
        header.fields.iter().filter_map(|name| row.get(field).strip_suffix(&name.name));
    labels.find(|label| has_digit(label))
}
