//! Splitting text into rows and cells, once its delimiter is known.

use std::io::Read;
use std::ops::Range;

use csv::StringRecord;

use super::{Delimited, NONE, is_break, line_breaks};
use crate::Error;
use crate::table::grid::{Grid, Numbering, Raw, Row, Visit};
use crate::table::header;

impl Grid for Delimited<'_> {
    fn rows(&self, visit: Visit) -> Result<(), Error> {
        if self.has_quotes { self.quoted_rows(visit) } else { self.bare_rows(visit) }
    }

    fn numbering(&self) -> Numbering {
        Numbering::Lines
    }

    fn last_line(&self) -> Option<u32> {
        let bytes = self.text.as_bytes();
        let is_open = bytes.last().is_some_and(|&byte| !is_break(byte));
        (!self.has_quotes).then(|| line_breaks(bytes) + u32::from(is_open))
    }
}

impl Delimited<'_> {
    /// With no quote in the text, a line is a row and its cells need no copying.
    /// That takes a fifth off the time of a whole audit.
    fn bare_rows(&self, visit: Visit) -> Result<(), Error> {
        let mut rest = &*self.text;
        let mut cells = Vec::new();
        for line in 1.. {
            cells.clear();
            let mut start = 0;
            let mut end = rest.len();
            for (at, byte) in rest.bytes().enumerate() {
                if is_break(byte) {
                    end = at;
                    break;
                } else if byte == self.delimiter {
                    cells.push(start..at);
                    start = at + 1;
                }
            }
            cells.push(start..end);
            let (text, after) = rest.split_at(end);
            let row = Record { text, cells: &cells, raw: self.raw(text), pairs_dittos: false };
            if (!row.is_blank() && visit(line, &row)?.is_break()) || after.is_empty() {
                break;
            }
            rest = after.strip_prefix("\r\n").unwrap_or(&after[1..]);
        }
        Ok(())
    }

    fn quoted_rows(&self, visit: Visit) -> Result<(), Error> {
        let bytes = self.text.as_bytes();
        // With a last line break, a quote left open always puts one in its cell.
        let input = bytes.chain(&b"\n"[..]);
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(self.delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(input);
        let mut record = StringRecord::new();
        let mut cells = Vec::new();
        let (mut line, mut done) = (1, 0);
        while reader.read_record(&mut record).map_err(|error| Error::file(error.to_string()))? {
            // The reader counts neither lone CRs nor the blank lines before a row.
            let end = bytes.len().min(reader.position().byte() as usize);
            let start = done + bytes[done..end].iter().take_while(|&&byte| is_break(byte)).count();
            line += match &bytes[done..start] {
                b"\n" | b"\r\n" => 1,
                gap => line_breaks(gap),
            };
            done = start
                + bytes[start..end]
                    .iter()
                    .rposition(|&byte| !is_break(byte))
                    .map_or(0, |last| last + 1);
            let raw = &self.text[start..done];

            let spans_lines = record.as_slice().bytes().any(is_break);
            if spans_lines && !quotes_close(raw, &record) {
                return Err(Error::file(format!(
                    "line {line} opens a quote (\") that is not closed; close it or take it out"
                )));
            }
            let pairs_dittos = record.iter().any(|cell| self.may_be_dittos(cell));
            cells.clear();
            cells.extend((0..record.len()).filter_map(|field| record.range(field)));
            let row =
                Record { text: record.as_slice(), cells: &cells, raw: self.raw(raw), pairs_dittos };
            if !row.is_blank() && visit(line, &row)?.is_break() {
                break;
            }
            if spans_lines {
                line += line_breaks(raw.as_bytes());
            }
        }
        Ok(())
    }

    fn raw<'a>(&self, text: &'a str) -> Raw<'a> {
        Raw { text, delimiter: (self.delimiter != NONE).then_some(self.delimiter.into()) }
    }

    /// Whether a quote around `cell` stood alone between two separators, as a ditto mark does.
    fn may_be_dittos(&self, cell: &str) -> bool {
        let cell = cell.trim_matches(' ').as_bytes();
        let opens_alone =
            cell.first().is_some_and(|&byte| byte == self.delimiter || is_break(byte));
        // A note may well end with a line break, or on one line with a comma.
        let closes_alone =
            cell.last() == Some(&self.delimiter) && cell.iter().copied().any(is_break);
        let spans_cells = cell.last().is_some_and(|&byte| byte == self.delimiter || is_break(byte));
        closes_alone || (opens_alone && (spans_cells || cell.iter().copied().any(is_break)))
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

struct Record<'a> {
    text: &'a str,
    /// Where each cell stands in `text`.
    cells: &'a [Range<usize>],
    raw: Raw<'a>,
    pairs_dittos: bool,
}

impl Record<'_> {
    fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &self.text[cell.clone()])
    }

    fn is_blank(&self) -> bool {
        self.texts().all(|cell| cell.chars().all(char::is_whitespace))
    }
}

impl Row for Record<'_> {
    fn get(&self, field: usize) -> &str {
        self.cells.get(field).map_or("", |cell| &self.text[cell.clone()])
    }

    fn width(&self) -> usize {
        self.cells.len()
    }

    fn field_named(&self, name: &str) -> Option<usize> {
        self.texts().position(|cell| header::is_name(cell, name))
    }

    fn raw(&self) -> Option<Raw<'_>> {
        Some(self.raw)
    }

    fn pairs_dittos(&self) -> bool {
        self.pairs_dittos
    }
}
