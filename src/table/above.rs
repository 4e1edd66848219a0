//! The rows above a header: mostly titles, but sometimes data that was joined or sorted there.

use super::cell::has_digit;
use super::doubts::Cause;
use super::grid::Row;
use super::header::Header;
use super::irregular::Questions;
use super::layout::Layout;

/// So many rows with a number in one place are data, however long their numbers are.
const MANY_ROWS: usize = 10;

/// A row that may itself be the header of a table much like this one.
struct EarlierHeader {
    /// Where that table would have its labels.
    fields: Vec<usize>,
    /// Above `site,tag`, `site,North` may as well be a title. Three names leave no such doubt.
    is_certain: bool,
}

#[derive(Default)]
pub struct RowsAbove {
    earlier: Option<EarlierHeader>,
    /// How many cells may have been labels.
    cells: usize,
    /// The first of them, with its line. It proves nothing until there is another.
    first: Option<(u32, String)>,
}

impl RowsAbove {
    pub fn take(
        &mut self,
        line: u32,
        row: &dyn Row,
        header: &Header,
        layout: &Layout,
        questions: &mut Questions,
    ) {
        if let Some(earlier) = EarlierHeader::of(row, header, layout) {
            self.earlier = Some(earlier);
            return;
        }
        let cells = match &self.earlier {
            Some(earlier) => Vec::from_iter(earlier.fields.iter().map(|&field| row.get(field))),
            None => unheaded_labels(row, header, layout),
        };
        let is_certain = self.earlier.as_ref().is_some_and(|earlier| earlier.is_certain);
        for cell in cells.into_iter().filter(|cell| is_certain || has_digit(cell)) {
            self.cells += 1;
            if self.cells == 1 && self.earlier.is_none() {
                self.first = Some((line, cell.to_owned()));
                continue;
            }
            if let Some((line, first)) = self.first.take() {
                questions.ask_strictly(line, Cause::AboveHeader, &first);
            }
            if is_certain || self.cells >= MANY_ROWS {
                questions.ask(line, Cause::AboveHeader, [cell]);
            } else {
                questions.ask_strictly(line, Cause::AboveHeader, cell);
            }
        }
    }
}

impl EarlierHeader {
    /// It names the labels' column but lacks another that is wanted, or else calls it something else.
    fn of(row: &dyn Row, header: &Header, layout: &Layout) -> Option<EarlierHeader> {
        let cells = row.filled();
        let is_certain = cells.len() > 2;
        let named = layout.labels.iter().filter_map(|label| row.field_named(&label.field.name));
        let shared = header.names_among(cells.iter().map(|&(_, cell)| cell));
        let mut fields = Vec::from_iter(named);
        let lacks_only_labels = shared > 0 && shared + layout.labels.len() >= cells.len();
        if lacks_only_labels && (is_certain || cells.len() == header.fields.len()) {
            let renamed = cells.iter().filter(|(_, cell)| !header.holds(cell));
            fields.extend(renamed.map(|&(field, _)| field));
        }
        (!fields.is_empty()).then_some(EarlierHeader { fields, is_certain })
    }
}

/// The cells that would be labels, were the row data with no header of its own.
fn unheaded_labels<'a>(row: &'a dyn Row, header: &Header, layout: &Layout) -> Vec<&'a str> {
    match row.filled()[..] {
        [(_, alone)] => vec![alone],
        // `Plot,12` above a wider table is a fact about the whole of it.
        [(0, key), (1, _)] if header.fields.len() > 2 && !has_digit(key) => Vec::new(),
        _ => layout.labels.iter().map(|label| row.get(label.field.index)).collect(),
    }
}
