//! Doubtful rows, which may hold a label that could not be read. With any of them, a job can't report "nothing found".

use crate::table::{Cells, Holds, Line};
use crate::{Error, ErrorKind, Message, msg};

/// How many causes a message names, and how many lines for each.
const SHOWN: usize = 8;

/// Why a row is doubtful. Each names the text at fault.
#[derive(Clone, PartialEq)]
pub enum Cause {
    Formula,
    ErrorValue(String),
    Dittos,
    /// A loose label, and the one with which it would make a pair.
    WouldPair(String, String),
    /// A loose label in a row that has none of its own.
    OutOfPlace(String),
    /// A label's cell that has several lines, or that `extract` does not match.
    Hidden(String),
    /// A cell of the labels in use that names several.
    Range(String),
}

impl Cause {
    /// What is wrong, and the way out.
    fn words(&self) -> Message {
        match self {
            Cause::Formula => msg!("doubt-formula"),
            Cause::ErrorValue(text) => msg!("doubt-error", text),
            Cause::Dittos => msg!("doubt-dittos"),
            Cause::WouldPair(loose, other) => msg!("doubt-pair", loose, other),
            Cause::OutOfPlace(text) => msg!("doubt-place", text),
            Cause::Hidden(text) => msg!("doubt-hidden", text),
            Cause::Range(text) => msg!("doubt-range", text),
        }
    }
}

/// The doubtful rows of one grid that share a cause.
struct SameCause {
    origin: u32,
    column: Option<String>,
    cause: Cause,
    rows: usize,
    /// The first few.
    lines: Vec<u32>,
}

/// All the reasons why some labels may be missing from the cells that were read.
#[derive(Default)]
pub struct Doubts {
    pub rows: usize,
    named: Vec<SameCause>,
    last: Option<Line>,
    /// Whether one of the pooled columns held no label.
    has_empty_column: bool,
}

impl Doubts {
    /// The rows in which nothing can be seen of a label. Each job adds those that matter to it.
    pub fn of(cells: &Cells) -> Doubts {
        let mut doubts = Doubts { has_empty_column: cells.has_empty_column, ..Doubts::default() };
        for (text, cell, _) in cells.unread.iter() {
            match cell.holds {
                Holds::Formula => doubts.add(cell.at, None, Cause::Formula),
                Holds::Error => doubts.add(cell.at, None, Cause::ErrorValue(text.to_owned())),
                Holds::Dittos => doubts.add(cell.at, None, Cause::Dittos),
                _ => {}
            }
        }
        doubts
    }

    /// Adds rows, each with the column at fault if that is not the labels'.
    pub fn with(mut self, rows: impl IntoIterator<Item = (Line, Option<String>, Cause)>) -> Doubts {
        rows.into_iter().for_each(|(at, column, cause)| self.add(at, column, cause));
        self
    }

    fn add(&mut self, at: Line, column: Option<String>, cause: Cause) {
        if self.last.replace(at) == Some(at) {
            return;
        }
        self.rows += 1;
        let has_room = self.named.len() < SHOWN;
        let Line { origin, number } = at;
        let is_same =
            |it: &&mut SameCause| (it.origin, &it.column, &it.cause) == (origin, &column, &cause);
        match self.named.iter_mut().find(is_same) {
            Some(known) => {
                known.rows += 1;
                known.lines.extend((known.rows <= SHOWN).then_some(number));
            }
            None if has_room => {
                self.named.push(SameCause { origin, column, cause, rows: 1, lines: vec![number] });
            }
            None => {}
        }
    }

    /// The rows and their causes, in words, unless there are none.
    fn words(&self, cells: &Cells) -> Option<Message> {
        let line = |SameCause { origin, column, cause, rows, lines }: &SameCause| {
            let place = cells.origin(*origin).name_lines(lines).and_more(rows - lines.len());
            msg!("found-at", place = super::in_column(place, column), found = cause.words())
        };
        let more = self.rows - self.named.iter().map(|named| named.rows).sum::<usize>();
        let lines = self.named.iter().map(line).chain((more > 0).then(|| msg!("more-rows", more)));
        (self.rows > 0).then(|| msg!("doubtful", rows = self.rows).and_all(lines))
    }

    /// A warning, for a job whose findings are true even if labels were missed. `setting` named the files.
    pub fn warning(&self, cells: &Cells, setting: &'static str) -> Option<Message> {
        Some(self.words(cells)?.concerning(setting))
    }

    /// An error, for a job in which a missed label would be offered again, or left unprinted.
    pub fn refuse(&self, cells: &Cells, setting: &'static str) -> Result<(), Error> {
        let error = |words| Err(Error::of_kind(ErrorKind::Doubtful, words).concerning(setting));
        self.words(cells).map_or(Ok(()), error)
    }

    /// To be called by a job that has found nothing, before it says so.
    pub fn allow_all_clear(&self) -> Result<(), Error> {
        let cause = if self.rows > 0 {
            msg!("no-all-clear", rows = self.rows)
        } else if self.has_empty_column {
            msg!("incomplete")
        } else {
            return Ok(());
        };
        Err(Error::of_kind(ErrorKind::Doubtful, cause).concerning("files"))
    }
}
