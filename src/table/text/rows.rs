//! Splitting text into rows and cells, once its delimiter is known.

use std::io::Read;

use csv::StringRecord;

use super::{Delimited, NONE, is_break, line_breaks};
use crate::table::grid::{Grid, Numbering, Row, Visit};
use crate::{Error, msg};

impl Grid for Delimited<'_> {
    fn numbering(&self) -> Numbering {
        Numbering::Lines
    }

    fn last_line(&self) -> Option<u32> {
        let bytes = self.text.as_bytes();
        let is_open = bytes.last().is_some_and(|&byte| !is_break(byte));
        (!self.has_quotes).then(|| line_breaks(bytes) + u32::from(is_open))
    }

    fn delimiter(&self) -> Option<char> {
        (self.delimiter != NONE).then_some(self.delimiter.into())
    }

    fn undecoded(&self, line: u32) -> Option<Error> {
        Some(self.undecoded?.error(line))
    }

    fn rows(&self, visit: Visit) -> Result<(), Error> {
        if self.has_quotes { self.quoted_rows(visit) } else { self.plain_rows(visit) }
    }
}

impl Delimited<'_> {
    /// With no quotes, each line is a row and its cells need no copying.
    fn plain_rows(&self, visit: Visit) -> Result<(), Error> {
        let text = self.text.strip_prefix('\u{feff}').unwrap_or(&self.text);
        let ends_cell: [bool; 256] =
            std::array::from_fn(|byte| byte as u8 == self.delimiter || is_break(byte as u8));
        let (mut cells, mut line) = (Vec::new(), 1);
        let (mut row, mut rest) = (text, text);
        while !row.is_empty() {
            let length = rest.bytes().position(|byte| ends_cell[usize::from(byte)]);
            let (cell, after) = rest.split_at(length.unwrap_or(rest.len()));
            cells.push(cell);
            rest = after.get(1..).unwrap_or_default();
            if after.as_bytes().first() == Some(&self.delimiter) {
                continue;
            }
            let raw = &row[..row.len() - after.len()];
            let is_blank = cells.iter().all(|cell| cell.chars().all(char::is_whitespace));
            if !is_blank && visit(line, &PlainRow { cells: &cells, raw })?.is_break() {
                break;
            }
            rest = after.strip_prefix("\r\n").unwrap_or(rest);
            (row, line) = (rest, line + 1);
            cells.clear();
        }
        Ok(())
    }

    fn quoted_rows(&self, visit: Visit) -> Result<(), Error> {
        let bytes = self.text.as_bytes();
        // A line break is appended, so that a quote which is never closed always gives a cell with a line break.
        let input = bytes.chain(&b"\n"[..]);
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(self.delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(input);
        let mut record = StringRecord::new();
        let (mut line, mut done) = (1, 0);
        while reader
            .read_record(&mut record)
            .map_err(|error| Error::file(error.to_string().into()))?
        {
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
                return Err(Error::file(msg!("quote-open", line)));
            }
            let between_dittos = record.iter().find(|cell| self.may_be_dittos(cell));
            let row = QuotedRow { cells: &record, raw, between_dittos };
            if !row.is_blank() && visit(line, &row)?.is_break() {
                break;
            }
            if spans_lines {
                line += line_breaks(raw.as_bytes());
            }
        }
        Ok(())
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

struct PlainRow<'a> {
    cells: &'a [&'a str],
    raw: &'a str,
}

impl Row for PlainRow<'_> {
    fn get(&self, field: usize) -> &str {
        self.cells.get(field).copied().unwrap_or_default()
    }

    fn width(&self) -> usize {
        self.cells.len()
    }

    fn raw(&self) -> Option<&str> {
        Some(self.raw)
    }
}

struct QuotedRow<'a> {
    cells: &'a StringRecord,
    raw: &'a str,
    between_dittos: Option<&'a str>,
}

impl QuotedRow<'_> {
    fn is_blank(&self) -> bool {
        self.cells.as_slice().chars().all(char::is_whitespace)
    }
}

impl Row for QuotedRow<'_> {
    fn get(&self, field: usize) -> &str {
        self.cells.get(field).unwrap_or_default()
    }

    fn width(&self) -> usize {
        self.cells.len()
    }

    fn raw(&self) -> Option<&str> {
        Some(self.raw)
    }

    fn between_dittos(&self) -> Option<&str> {
        self.between_dittos
    }
}
