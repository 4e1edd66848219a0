//! Delimited text and plain lists as rows.

mod rows;

use std::borrow::Cow;
use std::cmp::Reverse;

use super::grid::{Grid, SAMPLE_ROWS};
use super::header;
use super::limits::{MAX_CELLS, too_many};
use super::undecoded::Undecoded;
use super::wanted::Headings;
use crate::{Error, msg};

/// In rising order of precedence: a comma is the likeliest to stand inside a cell.
pub const DELIMITERS: [u8; 4] = *b",|;\t";

/// The delimiter of a plain list. No text that gets this far holds it.
const NONE: u8 = 0;

/// No table has a line this long, and splitting one would take many times its size.
const MAX_LINE_BYTES: usize = 4 << 20;

pub struct Delimited<'a> {
    text: Cow<'a, str>,
    delimiter: u8,
    has_quotes: bool,
    pub undecoded: Option<Undecoded<'a>>,
}

/// How well a delimiter gives a header. The header on the earliest line wins, and then the one with most cells.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct HeaderFit {
    line: Reverse<u32>,
    width: usize,
}

impl<'a> Delimited<'a> {
    pub fn new(text: &'a str, headings: &Headings) -> Result<Delimited<'a>, Error> {
        if line_breaks(text.as_bytes()) as usize > MAX_CELLS + 1 {
            return Err(too_many(MAX_CELLS, msg!("limit-rows")));
        }
        let (parts, _) = text.as_bytes().as_chunks::<MAX_LINE_BYTES>();
        if parts.iter().any(|part| !part.iter().copied().any(is_break)) {
            return Err(Error::limit(msg!("line-too-long")));
        }
        let mut grid = Delimited::split(text, headings);
        if grid.has_quotes
            && let Some(tight) = tightened(&grid.text, grid.delimiter)
        {
            grid.text = tight.into();
        }
        Ok(grid)
    }

    /// Makes each line of a plain list one cell. A quote is then a character like any other.
    pub fn take_lines_whole(&mut self) {
        self.has_quotes &= self.delimiter != NONE;
    }

    /// Finds the delimiter: the one that Excel's `sep=` line names, or that
    /// gives a header with `headings`, or that splits most rows.
    fn split(text: &'a str, headings: &Headings) -> Delimited<'a> {
        let has_quotes = text.contains('"');
        let (first, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
        if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', delimiter @ ..0x80, ..] =
            *first.trim_start_matches('"').as_bytes()
        {
            // The rest starts with the line break, so lines keep their numbers.
            return Delimited { text: rest.into(), delimiter, has_quotes, undecoded: None };
        }
        let by =
            |delimiter: u8| Delimited { text: text.into(), delimiter, has_quotes, undecoded: None };
        let delimiter = best(|delimiter| by(delimiter).header_fit(headings))
            .or_else(|| best(|delimiter| by(delimiter).rows_split()));
        by(delimiter.unwrap_or(NONE))
    }

    fn header_fit(&self, headings: &Headings) -> Option<HeaderFit> {
        if headings.names.is_empty() {
            return None;
        }
        let header = header::find(self, headings, SAMPLE_ROWS).ok()??;
        (header.width > 1).then_some(HeaderFit { line: Reverse(header.line), width: header.width })
    }

    /// How many rows the delimiter splits, unless most have one cell.
    fn rows_split(&self) -> Option<usize> {
        let (mut rows, mut split) = (0, 0);
        // An error in the quoting is ignored here, since it is reported when the rows are really read.
        let _ = self.scan(SAMPLE_ROWS, &mut |_, row| {
            // A delimiter that stands inside quoted cells cuts them into halves with one quote each.
            let halves = (0..row.width()).filter(|&field| row.get(field).matches('"').count() == 1);
            split += usize::from(row.width() > 1 && halves.count() < 2);
            rows += 1;
            false
        });
        (split > 0 && 2 * split >= rows).then_some(split)
    }
}

/// The delimiter with the highest score, and the later one of two that tie.
fn best<S: Ord>(score: impl Fn(u8) -> Option<S>) -> Option<u8> {
    let scored =
        DELIMITERS.into_iter().filter_map(|delimiter| Some((score(delimiter)?, delimiter)));
    scored.max_by(|(a, _), (b, _)| a.cmp(b)).map(|(_, delimiter)| delimiter)
}

/// Removes the spaces between a delimiter and an opening quote, which would keep the CSV reader from seeing the quote.
/// Returns `None` if there are none.
fn tightened(text: &str, delimiter: u8) -> Option<String> {
    if !text.contains(" \"") {
        return None;
    }
    let delimiter = char::from(delimiter);
    let mut tight = String::with_capacity(text.len());
    let mut in_quotes = false;
    let mut just_closed = false;
    for c in text.chars() {
        let was_closed = std::mem::take(&mut just_closed);
        if c == '"' && in_quotes {
            (in_quotes, just_closed) = (false, true);
        } else if c == '"' {
            let before = tight.trim_end_matches(' ');
            if before.ends_with(delimiter) {
                tight.truncate(before.len());
            }
            // A doubled quote goes on with its cell. Within a bare cell, a quote is an inch mark.
            in_quotes = was_closed || tight.is_empty() || tight.ends_with([delimiter, '\r', '\n']);
        }
        tight.push(c);
    }
    (tight.len() < text.len()).then_some(tight)
}

fn is_break(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Counts line ends: LF, CRLF or CR.
pub fn line_breaks(bytes: &[u8]) -> u32 {
    // Sums that fit in a byte let the compiler count a whole vector at once.
    const RUN: usize = 128;
    let ends_line = |(&byte, &next): (&u8, &u8)| {
        u8::from((byte == b'\n') | ((byte == b'\r') & (next != b'\n')))
    };
    let runs = bytes.chunks(RUN).zip(bytes.get(1..).unwrap_or_default().chunks(RUN));
    let inner: u32 =
        runs.map(|(run, next)| u32::from(run.iter().zip(next).map(ends_line).sum::<u8>())).sum();
    inner + u32::from(bytes.last().copied().is_some_and(is_break))
}
