//! The one rule on rows that may hold a label that we could not get at: they rule out an all-clear.

use super::grid::Numbering;
use crate::message::setting;
use crate::words::{clipped, some};
use crate::{Error, ErrorKind};

/// How many lines a message names for each cause.
const LINES_SHOWN: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    Formula,
    ErrorValue,
    NoMatch,
    SeveralLines,
    Dittos,
    OtherSeparator,
    OtherHeader,
    AboveHeader,
    JoinedLines,
    TooWide,
    PushedAside,
    Alone,
    Unnamed,
    BesideList,
}

impl Cause {
    /// What is wrong, and the way out.
    fn words(self) -> String {
        match self {
            Cause::Formula => "a formula that was never calculated; open the file in a spreadsheet and save it",
            Cause::ErrorValue => "a spreadsheet's error in place of a value; mend the cell or clear it",
            Cause::NoMatch => return format!("a cell with digits that {} does not match", setting("extract")),
            Cause::SeveralLines => "several lines in a label's cell; give each label a row",
            Cause::Dittos => "ditto marks (\") that pair up as quotes; write out what they stand for",
            Cause::OtherSeparator => "another separator; use one throughout, or give each part as a file",
            Cause::OtherHeader => "a second header with other names; give each part as a file",
            Cause::AboveHeader => "data above the header; move the header up, or give each part as a file",
            Cause::JoinedLines => "a header at the end of a row, where files were joined; break the line, or give each part as a file",
            Cause::PushedAside => "a separator that may have pushed a cell aside; quote a cell that holds one",
            Cause::Unnamed => "a label in the next column, which has no name; give it one, and read it too",
            Cause::Alone => "a label alone in its row, outside its column; move it there",
            Cause::TooWide => "more cells than the header; name every column, and quote a cell that holds the separator",
            Cause::BesideList => "a cell beside the list; move it into the list, or take it out",
        }
        .to_owned()
    }
}

/// The doubtful rows of one grid that share a cause.
struct Doubted {
    cause: Cause,
    rows: usize,
    /// The first few.
    lines: Vec<u32>,
    last_line: u32,
    /// The text at fault in the first, if one cell is.
    example: Option<String>,
}

/// The doubtful rows of one grid.
#[derive(Default)]
pub struct DoubtfulRows(Vec<Doubted>);

impl DoubtfulRows {
    pub fn add(&mut self, line: u32, cause: Cause, example: Option<&str>) {
        let Some(known) = self.0.iter_mut().find(|known| known.cause == cause) else {
            let example = example.map(clipped);
            return self.0.push(Doubted {
                cause,
                rows: 1,
                lines: vec![line],
                last_line: line,
                example,
            });
        };
        if std::mem::replace(&mut known.last_line, line) != line {
            known.rows += 1;
            known.lines.extend((known.rows <= LINES_SHOWN).then_some(line));
        }
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|doubted| doubted.rows).sum()
    }

    /// The rows and their causes, in words, unless there are none.
    pub fn words(&self, numbering: Numbering) -> Option<String> {
        let mut words = format!("a label may have gone unread in {}", some(self.len(), "row"));
        for Doubted { cause, rows, lines, example, .. } in &self.0 {
            words += &format!("\n  {}", numbering.name_all(lines));
            if *rows > lines.len() {
                words += &format!(" and {} more", rows - lines.len());
            }
            words.extend(example.as_ref().map(|example| format!(" ('{example}')")));
            words += &format!(":  {}", cause.words());
        }
        (!self.0.is_empty()).then_some(words)
    }
}

/// All that keeps the cells from being known to be complete. Warnings have named each.
#[derive(Default)]
pub struct Doubts {
    pub rows: usize,
    /// Whether one of the pooled columns held no label.
    pub(super) has_empty_column: bool,
}

impl Doubts {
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
