//! The labels read from tables, each with where it stands.

use std::ops::Range;

use super::limits::{MAX_BYTES, MAX_CELLS, too_large, too_many};
use super::place::{Column, Line, Origin, Place, WorksheetRead};
use super::unread::Unread;
use super::values::Values;
use crate::{Error, Message, msg};

struct LabelCell {
    /// Where the label ends in the text.
    end: u32,
    line: u32,
    column: u32,
    row: u32,
}

/// How many places a message names.
const PLACES_SHOWN: usize = 4;

/// A line of one of the columns that were read.
#[derive(Clone, Copy)]
struct Spot {
    line: u32,
    column: usize,
}

/// A further column that one table does not have.
pub struct Lacking {
    pub nth: usize,
    pub origin: Message,
    /// What its header has instead.
    pub listing: Message,
}

/// Cells and rows are known by their numbers, in the order of reading. All labels share one string, since a million
/// small strings would cost more than everything else.
#[derive(Default)]
pub struct Cells {
    text: String,
    entries: Vec<LabelCell>,
    /// How many rows hold a label.
    pub(super) rows: usize,
    pub(super) columns: Vec<Column>,
    pub(super) groups: Option<Values>,
    pub(super) beside: Vec<Values>,
    pub(super) lacking: Vec<Lacking>,
    /// The old names, folded, of the columns that were read under new ones.
    pub renamed: hashbrown::HashSet<String>,
    /// How many cells were missing.
    pub skipped: usize,
    first_skipped: Vec<Spot>,
    /// Whether one of the pooled columns held no label.
    pub has_empty_column: bool,
    pub unread: Unread,
    origins: Vec<Origin>,
    /// The worksheets that were read.
    pub worksheets: Vec<WorksheetRead>,
    /// The first header, for a message: `line 1 has:  'site', 'tag'`.
    pub header_listing: Option<Message>,
}

impl Cells {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn label(&self, cell: usize) -> &str {
        let start = cell.checked_sub(1).map_or(0, |before| self.entries[before].end);
        &self.text[start as usize..self.entries[cell].end as usize]
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.len()).map(|cell| self.label(cell))
    }

    /// Whether no label has anything but digits. It is far faster than a look at each.
    pub fn has_only_digits(&self) -> bool {
        self.text.bytes().fold(true, |so_far, byte| so_far & byte.is_ascii_digit())
    }

    /// Whether the rows are in groups.
    pub fn has_groups(&self) -> bool {
        self.groups.is_some()
    }

    /// The cells of one row share this number.
    pub fn row(&self, cell: usize) -> usize {
        self.entries[cell].row as usize
    }

    /// The cells of the row that holds `cell`.
    pub fn in_row(&self, cell: usize) -> Range<usize> {
        let is_in_row = |other: &usize| self.entries[*other].row == self.entries[cell].row;
        cell - (0..cell).rev().take_while(is_in_row).count()
            ..cell + (cell..self.len()).take_while(is_in_row).count()
    }

    /// Which of the wanted columns holds the cell, in whatever file.
    pub fn column(&self, cell: usize) -> usize {
        self.column_of(cell).nth
    }

    /// The cell's field in its row, from 0.
    pub fn field(&self, cell: usize) -> usize {
        self.column_of(cell).field.index
    }

    /// The origin of each table that was read, in order.
    pub fn tables(&self) -> Vec<u32> {
        let mut origins = Vec::from_iter(self.columns.iter().map(|column| column.origin));
        origins.dedup();
        origins
    }

    /// The `nth` of the further columns that were asked for.
    pub fn beside(&self, nth: usize) -> &Values {
        &self.beside[nth]
    }

    /// The cell's group, if there are groups. Rows with no value make the empty one.
    pub fn group(&self, cell: usize) -> Option<&str> {
        let groups = self.groups.as_ref()?;
        Some(groups.number(self.row(cell)).map_or("", |number| groups.text(number)))
    }

    /// The same as a number. The empty group is 0, as is the whole table if there are no groups.
    pub fn group_number(&self, cell: usize) -> u32 {
        let number = self.groups.as_ref().and_then(|groups| groups.number(self.row(cell)));
        number.map_or(0, |number| number + 1)
    }

    /// The same, unless there are groups and the row names none, so that it could be of any.
    pub fn known_group(&self, cell: usize) -> Option<u32> {
        Some(self.group_number(cell)).filter(|&number| number > 0 || self.groups.is_none())
    }

    /// For each group number, its place in an order that is the same however the rows are sorted.
    pub fn group_ranks(&self) -> Vec<u32> {
        let named = self.groups.iter().flat_map(Values::ranks).map(|rank| rank + 1);
        [0].into_iter().chain(named).collect()
    }

    /// For each of our group numbers, that of the same group in `other`. Empty if there are no groups.
    pub fn group_numbers_in(&self, other: &Cells) -> Vec<Option<u32>> {
        let Some((ours, theirs)) = self.groups.as_ref().zip(other.groups.as_ref()) else {
            return Vec::new();
        };
        let named = ours.numbers_in(theirs).into_iter().map(|number| Some(number? + 1));
        [Some(0)].into_iter().chain(named).collect()
    }

    pub fn place(&self, cell: usize) -> Place<'_> {
        self.column_of(cell).place(self.entries[cell].line)
    }

    /// The top of each column that was read.
    pub fn first_places(&self) -> impl Iterator<Item = Place<'_>> {
        self.columns.iter().map(|column| column.place(1))
    }

    fn column_of(&self, cell: usize) -> &Column {
        &self.columns[self.entries[cell].column as usize]
    }

    /// Adds a label to the next row, after `zeros` zeros.
    pub(super) fn push(
        &mut self,
        zeros: usize,
        label: &str,
        line: u32,
        column: usize,
    ) -> Result<(), Error> {
        if self.entries.len() == MAX_CELLS {
            return Err(too_many(MAX_CELLS, msg!("limit-labels")));
        }
        self.text.extend(std::iter::repeat_n('0', zeros));
        self.text.push_str(label);
        if self.text.len() as u64 > MAX_BYTES {
            return Err(too_large(msg!("size-labels")));
        }
        let end = self.text.len() as u32;
        self.entries.push(LabelCell { end, line, column: column as u32, row: self.rows as u32 });
        Ok(())
    }

    /// Counts a cell that is missing.
    pub(super) fn skip(&mut self, line: u32, column: usize) {
        self.skipped += 1;
        self.first_skipped.extend((self.skipped <= PLACES_SHOWN).then_some(Spot { line, column }));
    }

    /// Gives some cells other labels. They come in order.
    pub fn relabel(&mut self, labels: impl IntoIterator<Item = (usize, String)>) {
        let mut labels = labels.into_iter().peekable();
        if labels.peek().is_none() {
            return;
        }
        let old = std::mem::take(&mut self.text);
        let mut start = 0;
        for (cell, entry) in self.entries.iter_mut().enumerate() {
            let was = &old[std::mem::replace(&mut start, entry.end as usize)..entry.end as usize];
            self.text += labels.next_if(|new| new.0 == cell).as_ref().map_or(was, |new| &new.1);
            entry.end = self.text.len() as u32;
        }
    }

    pub(super) fn add_origin(&mut self, origin: Origin) -> u32 {
        self.origins.push(origin);
        self.origins.len() as u32 - 1
    }

    pub fn origin(&self, number: u32) -> &Origin {
        &self.origins[number as usize]
    }

    pub fn line(&self, cell: usize) -> Line {
        Line { origin: self.column_of(cell).origin, number: self.entries[cell].line }
    }

    /// Where a line stands, with its file, for a message.
    pub fn locate(&self, line: Line) -> Message {
        self.origin(line.origin).name_lines(&[line.number])
    }

    /// Where the first few of `cells` stand, for people: `lines 4, 8`, `cell B4`.
    /// Files, worksheets and columns are named where there are several.
    pub fn describe(&self, cells: &[usize]) -> Message {
        let entries = cells.iter().take(PLACES_SHOWN).map(|&cell| &self.entries[cell]);
        let spots = entries.map(|entry| Spot { line: entry.line, column: entry.column as usize });
        self.describe_first(spots.collect(), cells.len())
    }

    /// The same for the cells that were missing.
    pub fn describe_skipped(&self) -> Message {
        self.describe_first(self.first_skipped.clone(), self.skipped)
    }

    fn describe_first(&self, mut shown: Vec<Spot>, all: usize) -> Message {
        shown.sort_by_key(|spot| spot.column);
        let in_column = |spots: &[Spot]| {
            let lines = Vec::from_iter(spots.iter().map(|spot| spot.line));
            self.columns[spots[0].column].describe(&lines, &self.columns)
        };
        let places = shown.chunk_by(|a, b| a.column == b.column).map(in_column);
        Message::joined(msg!("semicolon"), places).and_more(all - shown.len())
    }
}
