//! The cells outside the labels' column in which a label may stand.
//!
//! Such a cell is unlike the rest of its column, as 988 is under `sex`. Each column is profiled
//! while the rows go by, and its cells are judged only at the end, by the whole of it.

use super::cell::{has_digit, is_missing, is_total, unwrapped};
use super::grid::{Numbering, Row};
use super::layout::Layout;
use super::place::Line;
use super::profile::{Numbers, Shapes, describe};
use super::shape::Shape;
use super::text::DELIMITERS;
use super::unread::{Holds, Unread, UnreadCell};
use crate::Error;

/// If a column has this many cells of one shape, they belong there, whatever else it holds. Further cells of that shape
/// need not be kept, which bounds the memory.
const ESTABLISHED: usize = 1000;

/// The fields past this one share its profile.
const LAST_FIELD: usize = 20_000;

/// What a row has in the labels' column.
#[derive(Clone, Copy, PartialEq)]
pub enum Own {
    Label,
    Blank,
    /// Such as `lost`, or the `F` of a row that was shifted.
    Word,
    /// Unknown, since the row stands under a second header in which the wanted columns can't be found.
    Foreign,
}

/// A cell that waits for its column's profile.
#[derive(Clone, Copy)]
struct Pending {
    field: usize,
    shape: Shape,
    number: u64,
    own: Own,
    /// Whether its row has as many cells as the header.
    fits: bool,
    /// Whether a shift could have moved the label here: left of its column in a short row, or right of it in a long one.
    is_in_line_of_shift: bool,
    is_neighbour: bool,
    /// Whether it is one more than the number above it, as a row number is.
    counts_on: bool,
    /// Whether it stands beside the label with no heading, as a second ear does under one merged `tag`.
    is_unnamed: bool,
}

impl Pending {
    fn is_regular(&self) -> bool {
        self.fits && matches!(self.own, Own::Label | Own::Blank)
    }
}

#[derive(Default)]
struct Profile {
    /// The cells of the rows that have the header's width, and a label or a blank.
    regular: Shapes,
    /// The cells of the rows that have a label, but another width.
    ragged: Shapes,
    numbers: Numbers,
    /// The numbers of the [`Own::Foreign`] rows. They are kept apart, since they may belong to another column.
    foreign: Numbers,
}

impl Profile {
    /// Adds a cell. Returns how many comparable cells of its shape the column has so far.
    #[inline]
    fn add(&mut self, shape: Shape, number: Option<u64>, own: Own, fits: bool) -> usize {
        let numbers = if own == Own::Foreign { &mut self.foreign } else { &mut self.numbers };
        if let Some(number) = number {
            numbers.add(number);
        }
        match own {
            Own::Label | Own::Blank if fits => self.regular.add(shape),
            Own::Label => self.ragged.add(shape),
            _ => self.regular.count(shape),
        }
    }

    /// Whether most cells have `shape`. At least one cell other than `cell` must have it.
    fn is_mostly(&self, shape: Shape, cell: &Pending) -> bool {
        let is_mostly = |shapes: &Shapes, has_cell: bool| {
            let count = shapes.count(shape);
            count > usize::from(has_cell && cell.shape == shape)
                && (2 * count > shapes.filled || count >= ESTABLISHED)
        };
        // Rows of another width may be another table, so they can't outvote the regular ones.
        let is_possible = self.regular.filled == 0 || self.regular.count(shape) > 0;
        is_mostly(&self.regular, cell.is_regular())
            || (is_possible && is_mostly(&self.ragged, !cell.fits && cell.own == Own::Label))
    }

    /// Whether a cell may be a label even in a column of numbers.
    fn stands_out(&self, cell: &Pending) -> bool {
        let is_far_above = self.numbers.is_far_above(cell.number);
        match cell.own {
            Own::Label => is_far_above && cell.is_in_line_of_shift,
            _ if self.is_shifted(cell) => true,
            Own::Word if cell.is_neighbour && !self.numbers.count_up() => {
                is_far_above || self.numbers.is_far_below(cell.number)
            }
            Own::Foreign => is_far_above || self.numbers.is_far_below(cell.number),
            Own::Word | Own::Blank => is_far_above,
        }
    }

    /// Whether a cell seems to be the label of a row such as `988,F`, which lacks its first cell.
    fn is_shifted(&self, cell: &Pending) -> bool {
        // If rows often leave out their last cells, a short row is no evidence of a shift.
        let is_rare_width =
            cell.is_in_line_of_shift && 10 * self.ragged.filled <= self.regular.filled;
        let is_next_row = cell.counts_on && self.numbers.count_up();
        cell.own == Own::Word && cell.is_neighbour && is_rare_width && !is_next_row
    }

    fn is_row_number(&self, cell: &Pending) -> bool {
        let numbers = if cell.own == Own::Foreign { &self.foreign } else { &self.numbers };
        // A second table may continue the row numbers of the first.
        let goes_on = cell.own == Own::Foreign && self.numbers.count_up() && numbers.count_up();
        (numbers.are_row_numbers() || goes_on) && !numbers.is_far_above(cell.number)
    }

    /// How a cell may hold a label. It is `None` if the cell is normal for its column.
    fn judge(&self, cell: &Pending, is_only_row: bool) -> Option<Holds> {
        let is_number = cell.shape == Shape::NUMBER;
        // A table of one row has no other cells to go by.
        let is_among_numbers = self.is_mostly(Shape::NUMBER, cell)
            || (is_number && is_only_row && cell.own == Own::Label);
        if is_number && self.is_row_number(cell) && !self.is_shifted(cell) {
            None
        } else if cell.is_unnamed || (is_among_numbers && self.stands_out(cell)) {
            Some(Holds::InPieces)
        } else if self.is_mostly(cell.shape, cell) || (is_among_numbers && is_number) {
            None
        } else if is_among_numbers && cell.is_regular() {
            // Among weights, `20/21` is two weights, so it is not split. But `H86` is no weight, and may be a label.
            Some(Holds::AsWhole)
        } else {
            Some(Holds::InPieces)
        }
    }
}

/// The unread cells under one header.
pub struct Surroundings {
    numbering: Numbering,
    has_word_labels: bool,
    profiles: Vec<Profile>,
    unread: Unread<Option<Pending>>,
    /// How many rows have a label, or a blank for one.
    rows: usize,
}

impl Surroundings {
    pub fn new(numbering: Numbering, has_word_labels: bool) -> Surroundings {
        let (profiles, unread) = Default::default();
        Surroundings { numbering, has_word_labels, profiles, unread, rows: 0 }
    }

    pub fn could_hold_label(&self, text: &str) -> bool {
        has_digit(text) || (self.has_word_labels && !is_missing(text))
    }

    /// Sets aside a cell, whatever the rest of the table is like.
    pub fn keep(&mut self, text: &str, cell: UnreadCell) -> Result<(), Error> {
        self.unread.push(text, cell, None)
    }

    /// A header or a title may be a record, if the table has no header or was sorted with it.
    pub fn add_heading(&mut self, row: &dyn Row, at: Line, layout: &Layout) -> Result<(), Error> {
        let filled = row.filled();
        // A row such as `Plot,12` above a wider table describes that table, and is not a record.
        let is_fact = matches!(filled[..], [(0, key), (1, _)] if !has_digit(key))
            && layout.header.as_ref().is_some_and(|header| header.fields.len() > 2);
        let cell = UnreadCell { at, holds: Holds::AsWhole, group: None, is_alone: true };
        for &(field, text) in &filled {
            if has_digit(text) && !is_fact && (filled.len() == 1 || layout.holds_label(field)) {
                self.keep(text, cell)?;
            }
        }
        Ok(())
    }

    /// Takes in a row of data. `place` has its line and its group.
    pub fn add_row(
        &mut self,
        row: &dyn Row,
        own: Own,
        place: UnreadCell,
        layout: &Layout,
    ) -> Result<(), Error> {
        if own != Own::Label && is_footer(row) {
            return Ok(());
        }
        self.rows += usize::from(matches!(own, Own::Label | Own::Blank));
        let (numbering, excess) = (self.numbering, layout.excess(row));
        let mut add = |field: usize, text: &str| {
            let Some((shape, number)) = describe(text) else { return Ok(()) };
            let counts_on = number == Some(self.profile(field).numbers.next());
            let count = self.profile(field).add(shape, number, own, excess == 0);
            // Nearly every cell of a long table ends here.
            if count > ESTABLISHED && own == Own::Label && excess == 0 && !layout.is_unnamed(field)
            {
                return Ok(());
            }
            let cell = Pending {
                field,
                shape,
                number: number.unwrap_or(0),
                own,
                fits: excess == 0,
                is_in_line_of_shift: excess != 0
                    && (excess > 0) == (field > layout.label_span()[0]),
                is_neighbour: layout.neighbour(field).is_some(),
                counts_on,
                is_unnamed: layout.is_unnamed(field),
            };
            if count > ESTABLISHED && self.profile(field).judge(&cell, false).is_none() {
                return Ok(());
            }
            self.keep_pending(unwrapped(text), cell, place, layout)
        };
        let is_other = |field: &usize| !layout.holds_label(*field);
        match numbering {
            // The cells of a worksheet's row may stand thousands of fields apart.
            Numbering::Cells => {
                let mut others = row.filled().into_iter().filter(|(field, _)| is_other(field));
                others.try_for_each(|(field, text)| add(field, text))
            }
            _ => (0..row.width()).filter(is_other).try_for_each(|field| add(field, row.get(field))),
        }
    }

    fn keep_pending(
        &mut self,
        text: &str,
        cell: Pending,
        place: UnreadCell,
        layout: &Layout,
    ) -> Result<(), Error> {
        // If a row has its label, a second one is looked for only where a shift could have put it.
        let is_in_reach = cell.own != Own::Label
            || cell.is_neighbour
            || cell.is_in_line_of_shift
            || layout.is_past_end(cell.field);
        if !is_in_reach || !self.could_hold_label(text) || is_sentence(text) {
            return Ok(());
        }
        let keeps_group = layout.neighbour(cell.field).is_some_and(|it| it.keeps_group);
        let group = place.group.filter(|_| keeps_group);
        self.unread.push(text, UnreadCell { group, ..place }, Some(cell))
    }

    #[inline]
    fn profile(&mut self, field: usize) -> &mut Profile {
        let field = field.min(LAST_FIELD);
        if self.profiles.len() <= field {
            self.profiles.resize_with(field + 1, Profile::default);
        }
        &mut self.profiles[field]
    }

    /// Adds to `unread` the cells that their columns do not explain, and starts afresh.
    pub fn finish(&mut self, layout: &Layout, unread: &mut Unread) -> Result<(), Error> {
        let done = std::mem::replace(self, Surroundings::new(self.numbering, self.has_word_labels));
        for (text, place, pending) in done.unread.iter() {
            let Some(cell) = pending else {
                unread.push(text, place, None)?;
                continue;
            };
            let profile = &done.profiles[cell.field.min(LAST_FIELD)];
            if let Some(holds) = profile.judge(cell, done.rows == 1) {
                let column = layout.name_of(cell.field);
                unread.push(text, UnreadCell { holds, ..place }, Some(column))?;
            }
        }
        Ok(())
    }
}

/// Whether a text is a row that was not split, as `North bank;988;20` is.
fn is_unsplit(text: &str) -> bool {
    let words = text.split(' ').map(|word| word.trim_end_matches([',', ';']));
    words.flat_map(str::bytes).any(|byte| DELIMITERS.contains(&byte))
}

/// Whether a cell is prose, as `trap 91 was sprung` is. `was 988` is not.
pub fn is_sentence(text: &str) -> bool {
    let words = text.split_whitespace();
    words.clone().count() > 2
        && words.filter(|word| !has_digit(word)).count() > 1
        && !is_unsplit(text)
}

/// Whether a row with no label is a total, or a line such as `Page 2`.
fn is_footer(row: &dyn Row) -> bool {
    match row.filled()[..] {
        [(_, text)] => !is_unsplit(text) && text.split_once(' ').is_some_and(|it| !has_digit(it.0)),
        [(_, first), ..] => is_total(first),
        [] => false,
    }
}
