//! Delimited text and plain lists as rows.

use std::cmp::Reverse;
use std::io::Read;
use std::ops::ControlFlow;

use anyhow::{Result, bail};
use csv::StringRecord;

use super::{Grid, Row, SAMPLE_ROWS, Visit, header, unwrapped};

/// In rising order of precedence: a comma is the likeliest to stand inside a cell.
pub const DELIMITERS: [u8; 4] = [b',', b'|', b';', b'\t'];

/// The delimiter of a plain list. No text that gets this far holds it.
const NONE: u8 = 0;

#[derive(Clone, Copy)]
pub struct Delimited<'a> {
    text: &'a str,
    delimiter: u8,
}

impl<'a> Delimited<'a> {
    /// Finds the delimiter: the one that Excel's `sep=` line names, or that
    /// gives a header with `headings`, or that splits most rows.
    pub fn new(text: &'a str, headings: &[&str]) -> Delimited<'a> {
        let (first, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
        if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', delimiter, ..] =
            *first.trim_start_matches('"').as_bytes()
        {
            // The rest starts with the line break, so lines keep their numbers.
            return Delimited { text: rest, delimiter };
        }
        let grids = DELIMITERS.map(|delimiter| Delimited { text, delimiter });
        let by_header = grids.iter().filter(|_| !headings.is_empty()).filter_map(|grid| {
            let header = header::find(grid, headings, SAMPLE_ROWS)
                .ok()?
                .filter(|header| header.width > 1)?;
            Some(((Reverse(header.line), header.width), *grid))
        });
        let by_rows = || {
            grids
                .iter()
                .filter_map(|grid| Some((grid.regularity()?, *grid)))
                .max_by_key(|best| best.0)
        };
        let best =
            by_header.max_by_key(|best| best.0).map(|best| best.1).or_else(|| Some(by_rows()?.1));
        best.unwrap_or(Delimited { text, delimiter: NONE })
    }

    /// How many rows have the commonest width, unless most have one cell.
    fn regularity(&self) -> Option<usize> {
        let mut widths = Vec::new();
        // A fault in the quoting shows again when the rows are read in earnest.
        let _ = self.rows(&mut |_, row| {
            widths.push(row.width());
            Ok(if widths.len() < SAMPLE_ROWS {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            })
        });
        widths.sort_unstable();
        let wide = &widths[widths.partition_point(|&width| width == 1)..];
        wide.chunk_by(usize::eq)
            .map(<[usize]>::len)
            .max()
            .filter(|_| 2 * wide.len() >= widths.len())
    }
}

impl Grid for Delimited<'_> {
    fn rows(&self, visit: Visit) -> Result<()> {
        let bytes = self.text.as_bytes();
        // With a last line break, a quote left open always puts one in its cell.
        let input = bytes.chain(&b"\n"[..]);
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(self.delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(input);
        let mut record = StringRecord::new();
        let has_quotes = self.text.contains('"');
        let (mut line, mut done) = (1, 0);
        while reader.read_record(&mut record)? {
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

            let spans_lines = has_quotes && record.as_slice().bytes().any(is_break);
            if spans_lines && !quotes_close(raw, &record) {
                bail!("line {line} opens a quote (\") that is not closed; close it or take it out");
            }
            if record.iter().any(|cell| !cell.trim().is_empty()) && visit(line, &record)?.is_break()
            {
                break;
            }
            if spans_lines {
                line += line_breaks(raw.as_bytes());
            }
        }
        Ok(())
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

impl Row for StringRecord {
    fn get(&self, field: usize) -> &str {
        StringRecord::get(self, field).unwrap_or("")
    }

    fn width(&self) -> usize {
        self.len()
    }

    fn filled(&self) -> Vec<(usize, &str)> {
        self.iter().map(unwrapped).enumerate().filter(|(_, cell)| !cell.is_empty()).collect()
    }
}
