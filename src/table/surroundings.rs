//! Where a label that was typed out of its place may stand.
//!
//! Nothing here asks how a row was mistyped. The cells are only set aside, for the job to ask
//! whether they would change its answer.

use std::ops::Range;

use hashbrown::{HashMap, HashSet};

use super::cell::{has_digit, is_missing, is_total, unwrapped};
use super::cells::Cells;
use super::grid::{Numbering, Row, SAMPLE_ROWS};
use super::layout::Layout;
use super::place::Line;
use super::shape::{Form, Shape};
use super::unread::{Holds, Unread, UnreadCell};
use super::votes::Votes;
use crate::Error;

/// Past the first rows, one in so many shows what all the columns hold.
const SAMPLED: usize = 64;

/// So many rows of a worksheet that reach past its header are a column with no name.
const COLUMN: usize = 10;

/// A row of words may be a header. So many rows below it that are like those above show that it was none.
const WATCHED: usize = 20;

/// What makes a cell harmless, if the rest of the table bears it out.
#[derive(Clone, Copy)]
enum Unless {
    Nothing,
    /// Its row's width is usual, and rows of the header's width have its form in this field.
    UsualWidth {
        width: usize,
        field: usize,
    },
    /// Most other filled cells of this field have its shape.
    UsualShape(usize),
    /// Rows with a label have a cell of its form in this field.
    KnownForm(usize),
}

/// The unread cells of one grid.
pub struct Surroundings {
    numbering: Numbering,
    unread: Unread<Unless>,
    widths: Votes<usize>,
    shapes: HashMap<usize, Votes<Shape>>,
    /// The forms that each field has in the rows that are in order.
    known_forms: HashSet<(usize, Form)>,
    /// How many more rows are watched, after one of words.
    watched: usize,
    /// How many rows had a label, and how many of those had one with a digit.
    labelled: usize,
    numbered: usize,
    /// Whether the rows stand under a header that could not be followed.
    pub is_astray: bool,
}

impl Surroundings {
    pub fn new(numbering: Numbering) -> Surroundings {
        Surroundings {
            numbering,
            unread: Unread::default(),
            widths: Votes::default(),
            shapes: HashMap::new(),
            known_forms: HashSet::new(),
            watched: 0,
            labelled: 0,
            numbered: 0,
            is_astray: false,
        }
    }

    /// Whether `text` has a digit, or else most labels so far have none either.
    pub fn could_hold_label(&self, text: &str) -> bool {
        has_digit(text) || (2 * self.numbered <= self.labelled && !is_missing(text))
    }

    /// Sets aside a cell, whatever the rest of the table is like.
    pub fn keep(&mut self, text: &str, cell: UnreadCell) -> Result<(), Error> {
        self.unread.push(text, cell, Unless::Nothing)
    }

    /// A header may be a record, if the table has none.
    pub fn header(&mut self, at: Line, row: &dyn Row, layout: &Layout) -> Result<(), Error> {
        self.is_astray = false;
        let cell = UnreadCell { at, holds: Holds::AsWhole, group: None, is_alone: true };
        let names = layout.labels.iter().map(|label| unwrapped(row.get(label.field.index)));
        names.filter(|name| has_digit(name)).try_for_each(|name| self.keep(name, cell))
    }

    /// A row above the header is a title, or else data that was sorted or joined there.
    pub fn title(&mut self, at: Line, row: &dyn Row, layout: &Layout) -> Result<(), Error> {
        let filled = row.filled();
        // `Plot,12` above a wider table is a fact about the whole of it.
        let is_fact = matches!(filled[..], [(0, key), (1, _)] if !has_digit(key))
            && layout.header.as_ref().is_some_and(|header| header.fields.len() > 2);
        let cell = UnreadCell { at, holds: Holds::AsWhole, group: None, is_alone: !is_fact };
        for &(field, text) in &filled {
            let is_in_place = self.is_astray || filled.len() == 1 || layout.holds_label(field);
            if is_in_place && (self.is_astray || has_digit(text)) {
                self.keep(text, cell)?;
            }
        }
        Ok(())
    }

    /// A row of data, which gave the labels `own` among `cells`.
    pub fn row(
        &mut self,
        at: Line,
        row: &dyn Row,
        layout: &Layout,
        cells: &Cells,
        own: Range<usize>,
    ) -> Result<(), Error> {
        let is_numbered = own.clone().any(|cell| has_digit(cells.label(cell)));
        let has_label = !self.is_astray && (is_numbered || (!own.is_empty() && self.numbered == 0));
        self.labelled += usize::from(!own.is_empty());
        self.numbered += usize::from(is_numbered);
        let is_alone = !has_label && !is_footer(row);
        let cell = UnreadCell { at, holds: Holds::InPieces, group: None, is_alone };

        let is_regular = self.other_width(cell, row, layout, has_label)?;
        let [label_field, _] = layout.label_span();
        let is_wide =
            !is_regular && layout.header.as_ref().is_some_and(|it| row.width() > it.width);
        if self.is_astray || (is_wide && layout.group_fields().any(|it| it > label_field)) {
            let label = UnreadCell { holds: Holds::InAnyGroup, ..cell };
            let unless = Unless::UsualWidth { width: row.width(), field: label_field };
            own.clone().try_for_each(|own| self.unread.push(cells.label(own), label, unless))?;
        }
        if !has_label || self.watched > 0 {
            self.new_forms(cell, row, layout, has_label)?;
        } else if is_regular
            && (self.labelled <= SAMPLE_ROWS || self.labelled.is_multiple_of(SAMPLED))
        {
            self.known_forms
                .extend(row.filled().into_iter().map(|(at, text)| (at, Form::of(text))));
        }

        let group = has_label.then(|| cells.known_group(own.start)).flatten();
        for neighbour in &layout.neighbours {
            let text = unwrapped(row.get(neighbour.field));
            if is_missing(text) {
                continue;
            }
            let is_settled = neighbour.is_named
                && self.shapes.entry(neighbour.field).or_default().add(Shape::of_value(text));
            if !is_settled && self.could_hold_label(text) {
                let cell = UnreadCell { group: group.filter(|_| neighbour.keeps_group), ..cell };
                self.unread.push(text, cell, Unless::UsualShape(neighbour.field))?;
            }
        }
        Ok(())
    }

    /// Sets aside the cells to which a row of another width may have moved its label. Says whether it has the header's.
    fn other_width(
        &mut self,
        cell: UnreadCell,
        row: &dyn Row,
        layout: &Layout,
        has_label: bool,
    ) -> Result<bool, Error> {
        let width = row.width();
        let is_settled = self.widths.add(width);
        let named = layout.header.as_ref().map(|header| header.width);
        let is_regular = match (self.numbering, named) {
            (Numbering::Lines, _) => named == Some(width),
            // A worksheet's row ends at its last filled cell, and a remark may stand further off.
            (_, named) => named.is_none_or(|named| row.get(named).is_empty()),
        };
        let is_anywhere = self.is_astray
            || (layout.is_list && width > 1)
            || (named.is_some() && !is_regular && !has_label);
        if !is_anywhere && (is_regular || is_settled) {
            return Ok(is_regular);
        }
        let [first, last] = layout.label_span();
        let is_in_reach = |field: usize| match named {
            Some(named) if width < named => {
                (first.saturating_sub(named - width)..last).contains(&field)
            }
            Some(named) => field >= named || (first..=last + width - named).contains(&field),
            None => true,
        };
        let has_excess = named.is_none_or(|named| {
            width < named || row.filled().last().is_some_and(|it| it.0 >= named)
        });
        for (field, text) in row.filled() {
            let unless = match () {
                _ if layout.holds_label(field) || !self.could_hold_label(text) => continue,
                _ if is_anywhere => Unless::Nothing,
                _ if !is_in_reach(field) => continue,
                _ if has_excess => Unless::UsualWidth { width, field },
                // Some programs end a row with a separator.
                _ => Unless::KnownForm(field),
            };
            self.unread.push(text, cell, unless)?;
        }
        Ok(named.is_none())
    }

    /// Sets aside the cells whose form is new to their column, in a row that has no label or is watched.
    fn new_forms(
        &mut self,
        cell: UnreadCell,
        row: &dyn Row,
        layout: &Layout,
        has_label: bool,
    ) -> Result<(), Error> {
        let filled = row.filled();
        let is_known =
            |field: usize, text: &str| self.known_forms.contains(&(field, Form::of(text)));
        let [own, _] = layout.label_span();
        let is_alone = cell.is_alone || (has_label && !is_known(own, unwrapped(row.get(own))));
        self.watched = self.watched.saturating_sub(1);
        for &(field, text) in &filled {
            if layout.holds_label(field) || is_known(field, text) || !self.could_hold_label(text) {
                continue;
            }
            let is_label = self.watched > 0 && is_known(own, text);
            self.watched = if is_label { WATCHED } else { self.watched };
            if is_label || !has_label {
                let cell = UnreadCell { holds: Holds::AsWhole, is_alone, ..cell };
                self.unread.push(
                    text,
                    cell,
                    if is_label { Unless::Nothing } else { Unless::KnownForm(field) },
                )?;
            }
        }
        let words = filled.iter().filter(|(_, text)| !has_digit(text) && !is_missing(text)).count();
        if !has_label && self.numbered > 0 && words > 1 && 2 * words > filled.len() {
            self.watched = WATCHED;
        }
        Ok(())
    }

    /// Adds to `unread` the cells that the table as a whole does not explain.
    pub fn finish(self, layout: &Layout, unread: &mut Unread) -> Result<(), Error> {
        let known_fields =
            HashSet::<usize>::from_iter(self.known_forms.iter().map(|known| known.0));
        for (text, cell, &unless) in self.unread.iter() {
            let is_known = |field| self.known_forms.contains(&(field, Form::of(text)));
            let is_explained = match unless {
                Unless::Nothing => false,
                Unless::UsualWidth { width, field } => {
                    let is_column =
                        self.numbering == Numbering::Cells && self.widths.count(width) >= COLUMN;
                    let is_named =
                        layout.header.as_ref().is_some_and(|header| field < header.width);
                    let is_new = is_named && known_fields.contains(&field) && !is_known(field);
                    (is_column || self.widths.is_usual(width)) && !is_new
                }
                Unless::UsualShape(field) => self
                    .shapes
                    .get(&field)
                    .is_some_and(|votes| votes.is_usual(Shape::of_value(text))),
                Unless::KnownForm(field) => is_known(field),
            };
            if !is_explained {
                unread.push(text, cell, ())?;
            }
        }
        Ok(())
    }
}

/// Whether a row with no label is a total, or a sentence such as `Page 1 of 1`.
fn is_footer(row: &dyn Row) -> bool {
    match row.filled()[..] {
        [(_, text)] => text.split_once(' ').is_some_and(|(word, _)| !has_digit(word)),
        [(_, first), ..] => is_total(first),
        [] => false,
    }
}
