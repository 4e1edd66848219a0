//! Rows that may hold a label that matters, but that could not be read. They rule out an all-clear.

use crate::table::{Cells, Holds, Line};
use crate::warning::Warning;
use crate::words::{clipped, some};
use crate::{Error, ErrorKind};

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
    fn words(&self) -> String {
        match self {
            Cause::Formula => {
                "a formula was never calculated; open the file in a spreadsheet and save it".into()
            }
            Cause::ErrorValue(text) => {
                format!("'{}' is a spreadsheet's error; mend the cell or clear it", clipped(text))
            }
            Cause::Dittos => {
                "ditto marks (\") pair up as quotes; write out what they stand for".into()
            }
            Cause::WouldPair(loose, other) => {
                let [loose, other] = [loose, other].map(|text| clipped(text));
                format!(
                    "'{loose}' would pair with '{other}'; write it as the labels are, in their column, or else take it out"
                )
            }
            Cause::OutOfPlace(text) => {
                format!(
                    "'{}' is outside the labels' column; move it there, or take it out",
                    clipped(text)
                )
            }
            Cause::Hidden(text) => {
                format!(
                    "no one label can be made out in '{}'; give each a cell, written as the others are",
                    clipped(text)
                )
            }
            Cause::Range(text) => {
                format!("'{}' may be a range; give each of its labels a row", clipped(text))
            }
        }
    }
}

/// The doubtful rows of one grid that share a cause.
struct Doubted {
    origin: u32,
    cause: Cause,
    rows: usize,
    /// The first few.
    lines: Vec<u32>,
}

/// All that keeps the cells from being known to be complete.
#[derive(Default)]
pub struct Doubts {
    pub rows: usize,
    named: Vec<Doubted>,
    last: Option<Line>,
    /// Whether one of the pooled columns held no label.
    has_empty_column: bool,
}

impl Doubts {
    /// The rows in which nothing can be seen of a label. Each job adds those that matter to it.
    pub fn of(cells: &Cells) -> Doubts {
        let mut doubts = Doubts { has_empty_column: cells.has_empty_column, ..Doubts::default() };
        for (text, cell, ()) in cells.unread.iter() {
            match cell.holds {
                Holds::Formula => doubts.add(cell.at, Cause::Formula),
                Holds::Error => doubts.add(cell.at, Cause::ErrorValue(text.to_owned())),
                Holds::Dittos => doubts.add(cell.at, Cause::Dittos),
                _ => {}
            }
        }
        doubts
    }

    pub fn with(mut self, rows: impl IntoIterator<Item = (Line, Cause)>) -> Doubts {
        rows.into_iter().for_each(|(at, cause)| self.add(at, cause));
        self
    }

    fn add(&mut self, at: Line, cause: Cause) {
        if self.last.replace(at) == Some(at) {
            return;
        }
        self.rows += 1;
        let has_room = self.named.len() < SHOWN;
        match self.named.iter_mut().find(|it| it.origin == at.origin && it.cause == cause) {
            Some(known) => {
                known.rows += 1;
                known.lines.extend((known.rows <= SHOWN).then_some(at.number));
            }
            None if has_room => {
                self.named.push(Doubted {
                    origin: at.origin,
                    cause,
                    rows: 1,
                    lines: vec![at.number],
                });
            }
            None => {}
        }
    }

    /// The rows and their causes, in words, unless there are none.
    fn words(&self, cells: &Cells) -> Option<String> {
        let mut words = format!("a label may have gone unread in {}", some(self.rows, "row"));
        for Doubted { origin, cause, rows, lines } in &self.named {
            words += &format!("\n  {}", cells.origin(*origin).name_lines(lines));
            if *rows > lines.len() {
                words += &format!(" and {} more", rows - lines.len());
            }
            words += &format!(":  {}", cause.words());
        }
        if let more @ 1.. = self.rows - self.named.iter().map(|named| named.rows).sum::<usize>() {
            words += &format!("\n  and {}", some(more, "more row"));
        }
        (self.rows > 0).then_some(words)
    }

    /// For a job whose findings stand however many labels were missed. `setting` named the files.
    pub fn warning(&self, cells: &Cells, setting: &'static str) -> Option<Warning> {
        Some(Warning::new(self.words(cells)?).concerning(setting))
    }

    /// For a job in which a label that was missed would be offered again, or left unprinted.
    pub fn refuse(&self, cells: &Cells, setting: &'static str) -> Result<(), Error> {
        let error = |words| Err(Error::of_kind(ErrorKind::Doubtful, words).concerning(setting));
        self.words(cells).map_or(Ok(()), error)
    }

    /// To be called by a job that has found nothing, before it says so.
    pub fn allow_all_clear(&self) -> Result<(), Error> {
        let cause = if self.rows > 0 {
            let rows = some(self.rows, "doubtful row");
            format!("there can be no all-clear with {rows}; mend the lines that the warning names")
        } else if self.has_empty_column {
            "a column with no label leaves the check incomplete; leave it out, or name the right one".to_owned()
        } else {
            return Ok(());
        };
        Err(Error::of_kind(ErrorKind::Doubtful, cause).concerning("files"))
    }
}
