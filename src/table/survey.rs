//! What each row of a grid is: a title, a header or data, and if data, whether it is in order.

use super::Wanted;
use super::doubts::{Cause, DoubtfulRows};
use super::grid::{Numbering, Row};
use super::header::{Header, is_name};
use super::irregular::{Questions, other_splits};
use super::layout::Layout;
use super::review::Faults;
use super::text::DELIMITERS;

pub enum Kind {
    Data,
    /// A title, or a header that changes nothing.
    NoData,
    /// A second header, with the wanted columns in other places.
    Header(Header),
    Doubtful(Cause),
}

pub struct Survey {
    numbering: Numbering,
    pub questions: Questions,
    pub faults: Faults,
    /// Whether a row above the header was itself the header of a table much like it.
    is_in_earlier_table: bool,
    /// How many cells the first row of data has.
    first_width: Option<usize>,
}

impl Survey {
    pub fn new(numbering: Numbering) -> Survey {
        Survey {
            numbering,
            questions: Questions::default(),
            faults: Faults::default(),
            is_in_earlier_table: false,
            first_width: None,
        }
    }

    pub fn judge(&mut self, line: u32, row: &dyn Row, layout: &Layout, wanted: &Wanted) -> Kind {
        match &layout.header {
            // Only the header of a frame stands on line 0.
            None if line == 0 => return Kind::NoData,
            None => {}
            Some(header) if line <= header.line => {
                self.above(line, row, header, layout);
                return Kind::NoData;
            }
            Some(header) => {
                if let Some(kind) = self.second_header(line, row, header, layout, wanted) {
                    return kind;
                }
            }
        }
        self.faults.rows += 1;
        self.question(line, row, layout)
    }

    pub fn finish(self, doubtful: &mut DoubtfulRows) -> Faults {
        self.questions.settle(doubtful);
        self.faults
    }

    /// Where files were joined, the first may call the labels' column something else.
    fn above(&mut self, line: u32, row: &dyn Row, header: &Header, layout: &Layout) {
        if line == header.line {
            return;
        }
        let cells = row.filled();
        let shared = header.names_among(cells.iter().map(|&(_, cell)| cell));
        let lacks_only_labels = shared > 0 && shared + layout.labels.len() >= cells.len();
        // Above `site,tag`, `site,North` may be a title. Then a blank line is likely to follow.
        let is_surely_data = header.fields.len() > 2 || line + 1 == header.line;
        if lacks_only_labels && cells.len() == header.fields.len() {
            self.is_in_earlier_table = true;
        } else if self.is_in_earlier_table && is_surely_data {
            let labels = layout.labels.iter().map(|label| row.get(label.field.index));
            self.questions.ask(line, Cause::AboveHeader, labels);
        }
    }

    /// What the row is, if it is a header again.
    fn second_header(
        &self,
        line: u32,
        row: &dyn Row,
        first: &Header,
        layout: &Layout,
        wanted: &Wanted,
    ) -> Option<Kind> {
        // Two cheap signs: a label's column is named in the row, or its cell names another column.
        let own = &layout.labels[0].field;
        let own_cell = row.get(own.index);
        let names_own = row.field_named(&own.name).is_some();
        let starts_as_name = !own_cell.starts_with(|c: char| c.is_ascii_digit());
        if !(names_own
            || (starts_as_name && first.fields.iter().any(|field| is_name(own_cell, &field.name))))
        {
            return None;
        }
        let second = Header::new(line, row, self.numbering);
        let shared = first.names_among(second.fields.iter().map(|field| field.name.as_str()));
        let is_in_place = is_name(own_cell, &own.name);
        // A note may well be the word "tag", but no header holds a plain number where the labels were.
        let is_header = shared >= 2
            || is_in_place
            || !own_cell.contains(|c: char| c.is_ascii_digit()) && !own_cell.trim().is_empty();
        if !is_header {
            return None;
        }
        let is_repeat = first.fields.iter().all(|field| is_name(row.get(field.index), &field.name));
        Some(if is_repeat {
            Kind::NoData
        } else if wanted.headings().iter().all(|name| second.holds(name))
            && (shared >= 2 || is_in_place)
        {
            Kind::Header(second)
        } else {
            Kind::Doubtful(Cause::OtherHeader)
        })
    }

    /// Notes each way in which a row of data is out of order.
    fn question(&mut self, line: u32, row: &dyn Row, layout: &Layout) -> Kind {
        let named = layout.header.as_ref().map(|header| header.width);
        let holds = |field: usize| !row.get(field).trim().is_empty();
        let fields = || layout.labels.iter().map(|label| label.field.index);

        if let Some(raw) = row.raw().filter(|_| row.pairs_dittos()) {
            let is_one_line = !raw.text.contains(['\r', '\n']);
            let is_misshapen =
                |named: usize| row.width() > named || (is_one_line && row.width() < named);
            if named.is_some_and(is_misshapen)
                || fields().any(|field| row.get(field).contains(['\r', '\n']))
            {
                return Kind::Doubtful(Cause::Dittos);
            }
            self.questions.dittos(line, row);
        }
        if let Some(named) = named.filter(|_| self.numbering == Numbering::Lines) {
            let has_excess = (named..row.width()).any(holds);
            self.faults.too_wide.note(line, has_excess);
            // Some programs end every row with a separator.
            let usual = named.max(*self.first_width.get_or_insert(row.width()));
            if has_excess || row.width() > usual {
                fields().for_each(|field| self.questions.too_wide(line, row, field, named));
            }
        }
        if layout.is_list && row.width() > 1 {
            let mut beside = row.filled();
            beside.retain(|&(field, _)| field != layout.labels[0].field.index);
            self.faults.beside_list.note(line, !beside.is_empty());
            self.questions.ask(line, Cause::BesideList, beside.iter().map(|&(_, cell)| cell));
        }
        for field in fields() {
            let is_short = row.width() < named.unwrap_or(field + 1);
            if is_short || row.get(field).bytes().any(|byte| DELIMITERS.contains(&byte)) {
                if layout.header.as_ref().is_some_and(|header| is_split_otherwise(header, row)) {
                    return Kind::Doubtful(Cause::OtherSeparator);
                }
                self.questions.other_separator(line, row, field);
            }
        }
        Kind::Data
    }
}

/// Whether the row is the header again, with another separator.
fn is_split_otherwise(header: &Header, row: &dyn Row) -> bool {
    let least = header.fields.len().min(2);
    row.raw().is_some_and(|raw| {
        other_splits(raw.text, raw.delimiter).any(|cells| header.names_among(cells) >= least)
    })
}
