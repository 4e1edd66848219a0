//! Second headers, where files were joined, and the rows of data that resemble one.

use super::Wanted;
use super::cell::{folded, has_digit, is_digits, is_missing};
use super::doubts::Cause;
use super::grid::{Numbering, Row};
use super::header::{Header, is_name};
use super::irregular::Questions;
use super::layout::Layout;
use super::look::Looks;
use super::survey::Kind;

/// A short row is compared with only so many names, lest a very wide header slow every row.
const NAMES_TRIED: usize = 100;

/// A row that was read as data, though one of its cells is the name of the labels' column.
struct Naming {
    line: u32,
    field: usize,
}

pub struct Joints {
    numbering: Numbering,
    /// A note may well be the word "tag". It was a header if a label comes next below it.
    naming: Option<Naming>,
}

impl Joints {
    pub fn new(numbering: Numbering) -> Joints {
        Joints { numbering, naming: None }
    }

    /// What the row is, if it is or ends with a header.
    pub fn judge(
        &mut self,
        line: u32,
        row: &dyn Row,
        first: &Header,
        layout: &Layout,
        wanted: &Wanted,
        questions: &mut Questions,
    ) -> Option<Kind> {
        let is_filled = |naming: &mut Naming| !is_missing(row.get(naming.field).trim());
        if let Some(naming) = self.naming.take_if(is_filled) {
            let below = Some(row.get(naming.field)).filter(|cell| has_digit(cell));
            questions.ask(naming.line, Cause::OtherHeader, below);
        }
        let own = &layout.labels[0].field;
        let own_cell = row.get(own.index);
        if self.numbering == Numbering::Lines && ends_with_header(row, first) {
            let loses_nothing = goes_on_alike(row, first, layout);
            return Some(if loses_nothing {
                Kind::Data
            } else {
                Kind::Doubtful(Cause::JoinedLines)
            });
        }

        // Cheap signs: the row names the labels' column, or has a name in its place or at its start.
        let named_field = row.field_named(&own.name);
        let is_word = !own_cell.starts_with(|c: char| c.is_ascii_digit()) && !is_missing(own_cell);
        let mut names = first.fields.iter().take(NAMES_TRIED.max(row.width()));
        let own_is_name = is_word && names.any(|field| is_name(own_cell, &field.name));
        let starts_alike = is_word && is_name(row.get(0), &first.fields[0].name);
        if is_word && wanted.renames.mention(own_cell) {
            let second = Header::new(line, row, self.numbering, &wanted.renames);
            if wanted.headings().names.iter().all(|name| second.holds(name)) {
                return Some(Kind::Header(second));
            }
        }
        if named_field.is_none() && !own_is_name && !starts_alike {
            return None;
        }
        if first.fields.iter().all(|field| is_name(row.get(field.index), &field.name)) {
            return Some(Kind::NoData);
        }

        let second = Header::new(line, row, self.numbering, &wanted.renames);
        let shared = first.names_among(second.fields.iter().map(|field| field.name.as_str()));
        let labels = questions.labels.looks();
        let is_like_labels = labels.is_empty() || labels.meets(Looks::of([own_cell]));
        let is_data = match named_field {
            Some(_) => !own_is_name && (has_digit(own_cell) || (!is_word && !own_cell.is_empty())),
            None => is_like_labels,
        };
        let is_header = is_name(own_cell, &own.name)
            || (shared >= 2 && (!is_data || shared == first.fields.len()));
        if is_header && wanted.headings().names.iter().all(|name| second.holds(name)) {
            return Some(Kind::Header(second));
        }
        if is_header || (own_is_name && !is_data) {
            return Some(Kind::Doubtful(Cause::OtherHeader));
        }
        if let Some(field) = named_field {
            self.naming = Some(Naming { line, field });
        }
        None
    }
}

/// Whether a file with no last line break was joined to another: `wood,886site,tag`.
fn ends_with_header(row: &dyn Row, first: &Header) -> bool {
    if let [only] = &first.fields[..] {
        return row.get(only.index).strip_suffix(&only.name).is_some_and(is_digits);
    }
    // The first name is stuck to the row's last cell, and the second follows.
    if row.width() <= first.width || row.get(first.width).is_empty() {
        return false;
    }
    if !first.holds(row.get(first.width)) {
        return false;
    }
    let mut before = (0..first.width - 1).map(|field| row.get(field));
    let stuck = row.get(first.width - 1);
    if first.names_among(before.clone()) > 0 {
        return false;
    }
    if first.holds(stuck) {
        // That cell was empty, or else this is a header with more columns, such as `2025,site,tag`.
        let is_in_order = is_name(stuck, &first.fields[0].name);
        return before.any(has_digit) && (first.width > 2 || is_in_order);
    }
    let stuck = folded(stuck);
    first.fields.iter().any(|field| stuck.trim_end_matches('"').ends_with(&folded(&field.name)))
}

/// Whether the header at the end of `row` is the first again, and spoils no cell that is wanted.
fn goes_on_alike(row: &dyn Row, first: &Header, layout: &Layout) -> bool {
    let last = first.width - 1;
    let labels = layout.labels.iter().map(|label| &label.field);
    labels
        .chain(&layout.groups)
        .chain(layout.beside.iter().flatten())
        .all(|field| field.index != last)
        && first.fields[1..].iter().all(|field| is_name(row.get(last + field.index), &field.name))
        && row.width() == last + first.width
}
