//! The table of readings, with each row's label and that label's row of the list beside it.

use std::borrow::Cow;
use std::ops::Range;

use super::Resolver;
use super::list_rows::ListRows;
use crate::Error;
use crate::job::copy::{self, Additions, Cell, Highlight, Row, Write};
use crate::job::{Candidate, Status, Warning};
use crate::table::{Line, Value};

/// The columns that come before those of the list.
const ADDED: [&str; 4] = ["label", "status", "probably", "share"];
/// So many rows of the list are fetched at a time.
const FETCHED: usize = 128;

/// What the joined table adds to a reading's row, or has for an absent label.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct JoinedRow<'a> {
    /// The reading's position in its frame, and that of its label in the list's.
    pub rows: [Option<u32>; 2],
    pub label: Cow<'a, str>,
    pub status: Status,
    pub probably: Option<Candidate>,
    /// The texts of the list's columns. A copy takes those from the list itself.
    pub listed: Vec<String>,
    entry: Option<u32>,
}

impl Resolver {
    /// Each row of the readings, unchanged. Then come `label`, `status`, `probably` and `share`,
    /// and the other columns of the list. With [`once`](super::Resolve::once), a row follows for each
    /// absent label. Ask for it with [`join`](super::Resolve::join).
    ///
    /// It is UTF-8, with the byte order mark by which Excel knows that.
    pub fn joined_csv(&self, warnings: &mut Vec<Warning>) -> Result<Vec<u8>, Error> {
        copy::csv(&self.records(), &self.cells.tables(), &mut self.joined()?, warnings)
    }

    /// The same as a workbook, with a worksheet for each table of readings. The rows that need a look are coloured.
    pub fn joined_xlsx(&self) -> Result<Vec<u8>, Error> {
        copy::xlsx(&self.records(), &self.cells.tables(), &mut self.joined()?)
    }

    /// For a front end that has tables of its own: the names of the list's columns, and each row with its texts in those.
    #[doc(hidden)]
    pub fn joined_rows(&self) -> Result<(&[String], Vec<JoinedRow<'_>>), Error> {
        let list_rows = self.joined()?.list_rows;
        let read = (0..self.cells.len()).map(|cell| self.joined_row(cell));
        let mut rows = Vec::from_iter(read.chain(self.absent_rows()));
        for row in &mut rows {
            let cells = row.entry.into_iter().flat_map(|entry| list_rows.of(&self.list, entry));
            row.listed = cells.map(|(text, value)| value.in_full(text).into_owned()).collect();
        }
        Ok((&list_rows.names, rows))
    }

    fn joined(&self) -> Result<Joined<'_>, Error> {
        let list_rows = self.list_rows()?;
        match &list_rows.garbled {
            Some(error) => Err(error.clone()),
            None => Ok(Joined { resolver: self, list_rows, next_cell: 0 }),
        }
    }

    fn joined_row(&self, cell: usize) -> JoinedRow<'_> {
        let (label, entry) =
            self.outcome.joined(&self.list, cell, self.cells.label(cell)).unwrap_or(("", None));
        let answer = self.outcome.case_of(cell).map(|_| self.answer_at(cell));
        JoinedRow {
            rows: [self.cells.place(cell).row(), self.row_of(entry)],
            label: label.into(),
            status: answer.as_ref().map_or(Status::Ok, |answer| answer.status()),
            probably: answer.and_then(|answer| answer.first_other().cloned()),
            listed: Vec::new(),
            entry,
        }
    }

    fn absent_rows(&self) -> impl Iterator<Item = JoinedRow<'_>> {
        self.outcome.absentees(&self.list).map(|absent| JoinedRow {
            rows: [None, self.row_of(absent.listed)],
            label: absent.label().to_owned().into(),
            status: Status::Absent,
            probably: None,
            listed: Vec::new(),
            entry: absent.listed,
        })
    }

    fn row_of(&self, entry: Option<u32>) -> Option<u32> {
        self.list.cells.place(entry? as usize).row()
    }
}

struct Joined<'a> {
    resolver: &'a Resolver,
    list_rows: &'a ListRows,
    /// The first reading that is not written yet.
    next_cell: usize,
}

impl Joined<'_> {
    /// Brings the list's rows for some readings into the processor's cache. They lie all over
    /// the memory, and in a short loop of their own the waits for them overlap.
    fn fetch(&self, cells: Range<usize>) {
        let Resolver { list, outcome, .. } = self.resolver;
        let entries = cells.filter_map(|cell| outcome.listed_entry(list, cell));
        let rows = Vec::from_iter(entries.map(|entry| list.cells.row(entry as usize)));
        std::hint::black_box(
            rows.into_iter().map(|row| self.list_rows.text_of(row).len()).sum::<usize>(),
        );
    }

    /// A row with no `joined` part has no reading, as the user said it would not.
    fn write(&self, own: &[Cell], joined: Option<JoinedRow>, write: Write) -> Result<(), Error> {
        let width = ADDED.len() + self.list_rows.names.len();
        let mut added = Vec::with_capacity(width);
        let probably = joined.as_ref().and_then(|joined| joined.probably.as_ref());
        let share = probably.map(|it| it.share().to_string()).unwrap_or_default();
        if let Some(JoinedRow { label, status, entry, .. }) = &joined {
            let texts = [&**label, status.as_str(), probably.map_or("", Candidate::label)];
            added.extend(texts.map(|text| (text, &Value::Text)));
            added.push((&*share, if share.is_empty() { &Value::Text } else { &Value::Plain }));
            added.extend(
                entry.iter().flat_map(|&entry| self.list_rows.of(&self.resolver.list, entry)),
            );
        }
        added.resize(width, ("", &Value::Text));
        let highlight = joined.as_ref().and_then(|joined| match joined.status {
            Status::Ok => None,
            Status::Accepted | Status::Absent => Some(Highlight::Weak),
            Status::Ambiguous if !joined.label.is_empty() => Some(Highlight::Weak),
            _ => Some(Highlight::Strong),
        });
        write(Row { own, added: &added, highlight })
    }
}

impl Additions for Joined<'_> {
    fn names(&self) -> Vec<&str> {
        ADDED.into_iter().chain(self.list_rows.names.iter().map(String::as_str)).collect()
    }

    fn needs_header(&self) -> bool {
        true
    }

    fn complete(&mut self, line: Line, own: &[Cell], write: Write) -> Result<(), Error> {
        let (cells, cell) = (&self.resolver.cells, self.next_cell);
        let is_read = cell < cells.len() && cells.line(cell) == line;
        if is_read && cell.is_multiple_of(FETCHED) {
            self.fetch(cell..cells.len().min(cell + FETCHED));
        }
        if is_read {
            self.next_cell = cells.in_row(cell).end;
        }
        self.write(own, is_read.then(|| self.resolver.joined_row(cell)), write)
    }

    fn further_rows(&self, write: Write) -> Result<(), Error> {
        self.resolver.absent_rows().try_for_each(|row| self.write(&[], Some(row), write))
    }
}
