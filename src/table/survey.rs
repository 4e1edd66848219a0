//! What each row of a grid is: a title, a header or data, and if data, whether it is in order.

use super::Wanted;
use super::above::RowsAbove;
use super::cell::has_digit;
use super::doubts::{Cause, DoubtfulRows};
use super::grid::{Numbering, Row};
use super::header::Header;
use super::irregular::{Questions, other_splits, splits_prose_before};
use super::joined::Joints;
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
    above: RowsAbove,
    joints: Joints,
    /// How many cells the first row of data has.
    first_width: Option<usize>,
    /// Whether that row starts with a word, so that a number alone in a row is out of place.
    starts_with_word: bool,
    /// The fields with no name that follow a label's: a merged `tag` may head both ears.
    unnamed: Vec<usize>,
}

impl Survey {
    pub fn new(numbering: Numbering) -> Survey {
        Survey {
            numbering,
            questions: Questions::default(),
            faults: Faults::default(),
            above: RowsAbove::default(),
            joints: Joints::new(numbering),
            starts_with_word: false,
            unnamed: Vec::new(),
            first_width: None,
        }
    }

    pub fn judge(&mut self, line: u32, row: &dyn Row, layout: &Layout, wanted: &Wanted) -> Kind {
        match &layout.header {
            // Only the header of a frame stands on line 0.
            None if line == 0 => return Kind::NoData,
            None => {}
            Some(header) if line == header.line => return Kind::NoData,
            Some(header) if line < header.line => {
                self.above.take(line, row, header, layout, &mut self.questions);
                return Kind::NoData;
            }
            Some(header) => {
                let questions = &mut self.questions;
                if let Some(kind) = self.joints.judge(line, row, header, layout, wanted, questions)
                {
                    match kind {
                        Kind::Data => self.faults.rows += 1,
                        Kind::Header(_) => self.unnamed.clear(),
                        _ => {}
                    }
                    return kind;
                }
            }
        }
        if self.first_width.is_none() {
            self.note_first(row, layout);
        }
        self.faults.rows += 1;
        self.question(line, row, layout)
    }

    pub fn finish(self, doubtful: &mut DoubtfulRows) -> Faults {
        self.questions.settle(doubtful);
        self.faults
    }

    /// Learns from the first row of data.
    fn note_first(&mut self, row: &dyn Row, layout: &Layout) {
        let holds = |field: usize| !row.get(field).trim().is_empty();
        self.first_width = Some(row.width());
        self.starts_with_word = holds(0) && !has_digit(row.get(0));
        let Some(header) = &layout.header else { return };
        // In text, a cell past the header's end makes its row too wide.
        let is_unnamed = |field: usize| {
            (field < header.width || self.numbering == Numbering::Cells)
                && header.fields.iter().all(|named| named.index != field)
        };
        let next = layout.labels.iter().map(|label| label.field.index + 1);
        self.unnamed = next.filter(|&field| holds(field) && is_unnamed(field)).collect();
    }

    /// Notes each way in which a row of data is out of order.
    fn question(&mut self, line: u32, row: &dyn Row, layout: &Layout) -> Kind {
        let width = row.width();
        let named = layout.header.as_ref().map(|header| header.width);
        let fields = || layout.labels.iter().map(|label| label.field.index);

        if row.pairs_dittos()
            && let Some(raw) = row.raw()
        {
            let is_one_line = !raw.text.contains(['\r', '\n']);
            let is_misshapen = |named: usize| width > named || (is_one_line && width < named);
            if named.is_some_and(is_misshapen)
                || fields().any(|field| row.get(field).contains(['\r', '\n']))
            {
                return Kind::Doubtful(Cause::Dittos);
            }
            self.questions.dittos(line, row);
        }
        if let Some(named) =
            named.filter(|&named| self.numbering == Numbering::Lines && width > named)
        {
            self.question_wide(line, row, layout, named);
        }
        if layout.is_list && width > 1 {
            let mut beside = row.filled();
            beside.retain(|&(field, _)| field != layout.labels[0].field.index);
            self.faults.beside_list.note(line, !beside.is_empty());
            self.questions.ask(line, Cause::BesideList, beside.iter().map(|&(_, cell)| cell));
        }
        if self.starts_with_word
            && width == 1
            && has_digit(row.get(0))
            && fields().all(|field| field > 0)
        {
            self.questions.ask_strictly(line, Cause::Alone, row.get(0));
        }
        for &field in &self.unnamed {
            self.questions.ask_strictly(line, Cause::Unnamed, row.get(field));
        }
        for field in fields() {
            let own = row.get(field);
            let is_short = width < named.unwrap_or(field + 1);
            if is_short || own.bytes().any(|byte| DELIMITERS.contains(&byte)) {
                if layout.header.as_ref().is_some_and(|header| is_split_otherwise(header, row)) {
                    return Kind::Doubtful(Cause::OtherSeparator);
                }
                self.questions.other_separator(line, row, field);
            }
            if own.starts_with(' ') && row.raw().is_some() && named >= Some(width) {
                self.questions.pushed_aside(line, row, field);
            }
        }
        Kind::Data
    }

    /// A row of text with cells past the `named` ones.
    fn question_wide(&mut self, line: u32, row: &dyn Row, layout: &Layout, named: usize) {
        let has_excess = (named..row.width()).any(|field| !row.get(field).trim().is_empty());
        self.faults.too_wide.note(line, has_excess);
        // Some programs end every row with a separator.
        if !has_excess && Some(row.width()) <= self.first_width {
            return;
        }
        for label in &layout.labels {
            self.questions.too_wide(line, row, label.field.index, named);
        }
        // A label that is read into the wrong group is lost to its own.
        if layout.groups.iter().any(|group| splits_prose_before(row, group.index, named)) {
            let labels = layout.labels.iter().map(|label| row.get(label.field.index));
            self.questions.ask(line, Cause::TooWide, labels);
        }
    }
}

/// Whether the row is the header again, with another separator.
fn is_split_otherwise(header: &Header, row: &dyn Row) -> bool {
    let least = header.fields.len().min(2);
    row.raw().is_some_and(|raw| {
        other_splits(raw.text, raw.delimiter).any(|cells| header.names_among(cells) >= least)
    })
}
