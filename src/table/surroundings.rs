//! Where a label that was typed out of its place may stand.
//!
//! Nothing here asks how a row was mistyped. The cells are only set aside, for the job to ask
//! whether they would change its answer.

use std::hash::Hash;
use std::ops::Range;

use hashbrown::{HashMap, HashSet};

use super::cell::{has_digit, is_missing, unwrapped};
use super::cells::Cells;
use super::grid::{Numbering, Row, SAMPLE_ROWS};
use super::layout::Layout;
use super::place::Line;
use super::shape::{Form, Shape};
use super::unread::{Holds, Unread, UnreadCell};
use crate::Error;

/// Past the first rows, one in so many shows what all the columns hold.
const SAMPLED: usize = 64;

/// So many rows of a worksheet that reach past its header are a column with no name.
const COLUMN: usize = 10;

/// What makes a cell harmless, if the rest of the table bears it out.
#[derive(Clone, Copy)]
enum Unless {
    Nothing,
    /// Most rows have this width.
    UsualWidth(usize),
    /// Most other filled cells of this field have its shape.
    UsualShape(usize),
    /// Rows with a label have a cell of its form in this field.
    KnownForm(usize),
}

/// How often each value has come.
struct Votes<T> {
    counts: HashMap<T, usize>,
    all: usize,
    /// Those that were in the majority after many rows. They stay usual, so their cells need no keeping.
    settled: Vec<T>,
}

impl<T> Default for Votes<T> {
    fn default() -> Votes<T> {
        Votes { counts: HashMap::new(), all: 0, settled: Vec::new() }
    }
}

impl<T: Copy + Eq + Hash> Votes<T> {
    /// Says whether the value is settled.
    fn add(&mut self, value: T) -> bool {
        self.all += 1;
        let is_settled = self.settled.contains(&value);
        if !is_settled {
            let count = self.counts.entry(value).or_default();
            *count += 1;
            self.settled.extend((*count > SAMPLE_ROWS && 2 * *count > self.all).then_some(value));
        }
        is_settled
    }

    /// Whether most of the others share the value that one has given.
    fn is_usual(&self, value: T) -> bool {
        let others = self.counts.get(&value).map_or(0, |count| count - 1);
        self.settled.contains(&value) || 2 * others >= self.all
    }
}

/// The unread cells of one grid.
pub struct Surroundings {
    numbering: Numbering,
    unread: Unread<Unless>,
    widths: Votes<usize>,
    shapes: HashMap<usize, Votes<Shape>>,
    known_forms: HashSet<(usize, Form)>,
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
            labelled: 0,
            numbered: 0,
            is_astray: false,
        }
    }

    /// Whether `text` has a digit, or else most labels so far have none either.
    pub fn could_hold_label(&self, text: &str) -> bool {
        has_digit(text) || (2 * self.numbered <= self.labelled && !is_missing(text))
    }

    /// Whether a label with a digit has been read.
    pub fn has_numbers(&self) -> bool {
        self.numbered > 0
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
        let cell = UnreadCell { at, holds: Holds::InPieces, group: None, is_alone: !has_label };

        let (shifted, unless) = self.shifted(row, layout, has_label);
        let is_shifted = |field: usize| shifted.iter().any(|fields| fields.contains(&field));
        let is_sampled = self.labelled <= SAMPLE_ROWS || self.labelled.is_multiple_of(SAMPLED);
        if !has_label || is_sampled || shifted.iter().any(|fields| !fields.is_empty()) {
            for (field, text) in row.filled() {
                let form = (field, Form::of(text));
                if has_label {
                    self.known_forms.insert(form);
                }
                if layout.holds_label(field) || !self.could_hold_label(text) {
                    continue;
                }
                if is_shifted(field) {
                    self.unread.push(text, cell, unless)?;
                } else if !has_label && !self.known_forms.contains(&form) {
                    let whole = UnreadCell { holds: Holds::AsWhole, ..cell };
                    self.unread.push(text, whole, Unless::KnownForm(field))?;
                }
            }
        }
        if layout
            .groups
            .iter()
            .any(|group| !shifted[1].is_empty() && group.index >= shifted[1].start)
        {
            let label = UnreadCell { holds: Holds::InAnyGroup, ..cell };
            own.clone().try_for_each(|own| self.unread.push(cells.label(own), label, unless))?;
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

    /// The fields to which a row of another width may have moved its label: to the left, to the
    /// right, and past the header's end.
    fn shifted(
        &mut self,
        row: &dyn Row,
        layout: &Layout,
        has_label: bool,
    ) -> ([Range<usize>; 3], Unless) {
        let width = row.width();
        let is_settled = self.widths.add(width);
        let named = layout.header.as_ref().map(|header| header.width);
        let is_regular = match (self.numbering, named) {
            (Numbering::Lines, _) => named == Some(width),
            // A worksheet's row ends at its last filled cell, and a remark may stand further off.
            (_, Some(named)) => row.get(named).is_empty(),
            (_, None) => true,
        };
        let everywhere = [0..0, 0..usize::MAX, 0..0];
        let [first, last] = layout.label_span();
        match named {
            _ if self.is_astray || (layout.is_list && width > 1) => (everywhere, Unless::Nothing),
            Some(_) if !is_regular && !has_label => (everywhere, Unless::Nothing),
            _ if is_regular || is_settled => ([0..0, 0..0, 0..0], Unless::Nothing),
            None => (everywhere, Unless::UsualWidth(width)),
            Some(named) => {
                let left = first.saturating_sub(named.saturating_sub(width))..last;
                let right = first + 1..last + 1 + width.saturating_sub(named);
                let fields =
                    if width < named { [left, 0..0, 0..0] } else { [0..0, right, named..width] };
                (fields, Unless::UsualWidth(width))
            }
        }
    }

    /// Adds to `unread` the cells that the table as a whole does not explain.
    pub fn finish(self, unread: &mut Unread) -> Result<(), Error> {
        for (text, cell, &unless) in self.unread.iter() {
            let is_explained = match unless {
                Unless::Nothing => false,
                Unless::UsualWidth(width) => {
                    let is_column =
                        self.numbering == Numbering::Cells && self.widths.counts[&width] >= COLUMN;
                    is_column || self.widths.is_usual(width)
                }
                Unless::UsualShape(field) => self
                    .shapes
                    .get(&field)
                    .is_some_and(|votes| votes.is_usual(Shape::of_value(text))),
                Unless::KnownForm(field) => self.known_forms.contains(&(field, Form::of(text))),
            };
            if !is_explained {
                unread.push(text, cell, ())?;
            }
        }
        Ok(())
    }
}
