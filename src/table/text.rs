//! Delimited text and plain lists as rows.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::io::Read;

use csv::StringRecord;

use super::grid::{Grid, Numbering, Row, SAMPLE_ROWS, Visit};
use super::header;
use crate::Error;

/// In rising order of precedence: a comma is the likeliest to stand inside a cell.
pub const DELIMITERS: [u8; 4] = [b',', b'|', b';', b'\t'];

/// The delimiter of a plain list. No text that gets this far holds it.
const NONE: u8 = 0;

#[derive(Clone, Copy)]
pub struct Delimited<'a> {
    text: &'a str,
    delimiter: u8,
    /// Without quotes, no row needs searching for line breaks.
    has_quotes: bool,
}

/// How well a delimiter gives a header. The earliest is best, and then the widest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct HeaderFit {
    line: Reverse<u32>,
    width: usize,
}

impl<'a> Delimited<'a> {
    /// Finds the delimiter: the one that Excel's `sep=` line names, or that
    /// gives a header with `headings`, or that splits most rows.
    pub fn new(text: &'a str, headings: &[&str]) -> Delimited<'a> {
        let has_quotes = text.contains('"');
        let (first, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
        if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', delimiter, ..] =
            *first.trim_start_matches('"').as_bytes()
        {
            // The rest starts with the line break, so lines keep their numbers.
            return Delimited { text: rest, delimiter, has_quotes };
        }
        let grids = DELIMITERS.map(|delimiter| Delimited { text, delimiter, has_quotes });
        best(grids, |grid| grid.header_fit(headings))
            .or_else(|| best(grids, Delimited::rows_split))
            .unwrap_or(Delimited { text, delimiter: NONE, has_quotes })
    }

    fn header_fit(&self, headings: &[&str]) -> Option<HeaderFit> {
        if headings.is_empty() {
            return None;
        }
        let header = header::find(self, headings, SAMPLE_ROWS).ok()??;
        (header.width > 1).then_some(HeaderFit { line: Reverse(header.line), width: header.width })
    }

    /// Whether a cell's last line has just the cells that would lead up to the same
    /// field, as when two ditto marks are taken for a pair of quotes.
    fn looks_like_rows(&self, record: &StringRecord) -> bool {
        let before = |cell: &str| {
            Some(
                cell.rsplit_once(['\r', '\n'])?
                    .1
                    .bytes()
                    .filter(|&byte| byte == self.delimiter)
                    .count(),
            )
        };
        record.iter().enumerate().skip(1).any(|(field, cell)| before(cell) == Some(field))
    }

    /// How many rows the delimiter splits, unless most have one cell.
    fn rows_split(&self) -> Option<usize> {
        let (mut rows, mut split) = (0, 0);
        // A fault in the quoting shows again when the rows are read in earnest.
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

/// The grid with the highest score, and the later one of two that tie.
fn best<'a, S: Ord>(
    grids: [Delimited<'a>; 4],
    score: impl Fn(&Delimited<'a>) -> Option<S>,
) -> Option<Delimited<'a>> {
    let scored = grids.into_iter().filter_map(|grid| Some((score(&grid)?, grid)));
    scored.max_by(|(a, _), (b, _)| a.cmp(b)).map(|(_, grid)| grid)
}

/// People type a space after the delimiter, and the reader takes a quote only straight after it.
pub fn tighten_quotes(mut text: Cow<str>) -> Cow<str> {
    for (typed, tight) in [(", \"", ",\""), ("; \"", ";\"")] {
        if text.contains(typed) {
            text = text.replace(typed, tight).into();
        }
    }
    text
}

impl Grid for Delimited<'_> {
    fn rows(&self, visit: Visit) -> Result<(), Error> {
        let bytes = self.text.as_bytes();
        // With a last line break, a quote left open always puts one in its cell.
        let input = bytes.chain(&b"\n"[..]);
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(self.delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(input);
        let mut record = StringRecord::new();
        let (mut line, mut done) = (1, 0);
        while reader.read_record(&mut record).map_err(|error| Error::file(error.to_string()))? {
            // The reader counts neither lone CRs nor the blank lines before a row.
            let end = bytes.len().min(reader.position().byte() as usize);
            let start = done + bytes[done..end].iter().take_while(|&&byte| is_break(byte)).count();
            line += line_breaks(&bytes[done..start]);
            done = start
                + bytes[start..end]
                    .iter()
                    .rposition(|&byte| !is_break(byte))
                    .map_or(0, |last| last + 1);
            let raw = &self.text[start..done];

            let spans_lines = self.has_quotes && record.as_slice().bytes().any(is_break);
            if spans_lines && !quotes_close(raw, &record) {
                return Err(Error::file(format!(
                    "line {line} opens a quote (\") that is not closed; close it or take it out"
                )));
            }
            let swallows_rows = spans_lines && self.looks_like_rows(&record);
            let is_blank = record.as_slice().chars().all(char::is_whitespace);
            if !is_blank && visit(line, &Record { cells: &record, swallows_rows })?.is_break() {
                break;
            }
            if spans_lines {
                line += line_breaks(raw.as_bytes());
            }
        }
        Ok(())
    }

    fn numbering(&self) -> Numbering {
        Numbering::Lines
    }
}

/// Whether each cell of several lines stands in `raw` properly quoted. The reader
/// itself lets an open quote swallow rows, up to the next quote or the end.
fn quotes_close(mut raw: &str, record: &StringRecord) -> bool {
    record.iter().filter(|cell| cell.bytes().any(is_break)).all(|cell| {
        let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
        raw.split_once(&quoted).map(|(_, rest)| raw = rest).is_some()
    })
}

fn is_break(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Counts line ends: LF, CRLF or CR.
pub fn line_breaks(bytes: &[u8]) -> u32 {
    let ends_line =
        |i: usize| bytes[i] == b'\n' || (bytes[i] == b'\r' && bytes.get(i + 1) != Some(&b'\n'));
    (0..bytes.len()).filter(|&i| ends_line(i)).count() as u32
}

struct Record<'a> {
    cells: &'a StringRecord,
    swallows_rows: bool,
}

impl Row for Record<'_> {
    fn get(&self, field: usize) -> &str {
        self.cells.get(field).unwrap_or("")
    }

    fn width(&self) -> usize {
        self.cells.len()
    }

    fn swallows_rows(&self) -> bool {
        self.swallows_rows
    }
}
