//! Workbooks as rows of text.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use calamine::{Data, Ods, OdsError, Reader, SheetType, Xls, XlsError, Xlsx, XlsxError};

use super::source::{MAX_BYTES, PAST_LIMIT};
use super::{Grid, Row, Visit, file_name, unwrapped, xls_formats};
use crate::output::{self, clipped, quoted_list};

/// What a workbook is packed in.
pub enum Kind {
    /// `.xlsx` or `.ods`.
    Zip,
    /// `.xls`, or an `.xlsx` with a password.
    Compound,
}

type Bytes<'a> = Cursor<&'a [u8]>;

struct Cell {
    row: u32,
    field: u32,
    text: Box<str>,
}

/// The cells of a worksheet that are not blank, row by row.
pub struct Sheet {
    pub name: String,
    cells: Vec<Cell>,
}

impl Sheet {
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    fn push(&mut self, (row, field): (u32, u32), value: Data, format: Option<&str>) {
        let text = match value {
            Data::String(text) => text,
            Data::Int(number) => number_text(number as f64, format),
            Data::Float(number) => number_text(number, format),
            Data::DateTime(date) => match date.to_ymd_hms_milli() {
                (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
                (year, month, day, hour, minute, ..) => {
                    format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
                }
            },
            other => other.to_string(),
        };
        if !text.trim().is_empty() {
            self.cells.push(Cell { row, field, text: text.into() });
        }
    }
}

/// A number as a label. A format may add zeros or letters, which are part of
/// the label; one that rounds, groups thousands or scales is not obeyed.
fn number_text(number: f64, format: Option<&str>) -> String {
    if number.abs() >= 1e15 {
        // A spreadsheet keeps 15 digits. This spelling has the cell reported as odd.
        return format!("{number:E}").replace('E', "E+");
    }
    let decorates = |format: &&str| {
        format.contains(['0', '#']) && !["#,#", "E+", "%"].iter().any(|mark| format.contains(mark))
    };
    let formatted = format
        .filter(|_| number.fract() == 0.0)
        .filter(decorates)
        .map(|format| ssfmt::format_default(number, format));
    formatted.and_then(Result::ok).unwrap_or_else(|| number.to_string())
}

/// Reads the worksheet called `only`, or else all.
pub fn read(bytes: &[u8], kind: Kind, only: Option<&str>, path: &Path) -> Result<Vec<Sheet>> {
    let input = Cursor::new(bytes);
    match kind {
        Kind::Compound if matches!(Xlsx::new(input.clone()), Err(XlsxError::Password)) => {
            Err(locked())
        }
        Kind::Compound => xls(input, only),
        Kind::Zip => {
            let mut zip = zip::ZipArchive::new(input.clone()).map_err(broken)?;
            check_unpacked_size(&mut zip)?;
            if zip.index_for_name("content.xml").is_none() {
                return xlsx(input, only);
            }
            let sheets = ods(input, only)?;
            if pads_numbers(&mut zip) {
                let file = file_name(&path.to_string_lossy());
                output::warn(format!(
                    "{file}: leading zeros that only a number format shows are not read from .ods; --width N puts them back"
                ));
            }
            Ok(sheets)
        }
    }
}

fn locked() -> anyhow::Error {
    anyhow!("the workbook is protected by a password; save a copy without one")
}

fn broken(cause: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("it is cut off, damaged or not a workbook ({cause}); save it again, as .xlsx or CSV")
}

fn check_unpacked_size(zip: &mut zip::ZipArchive<Bytes>) -> Result<()> {
    ensure!(
        zip.decompressed_size().unwrap_or(0) <= MAX_BYTES.into(),
        "unpacked, the workbook {PAST_LIMIT}"
    );
    // The sizes that an archive declares need not be true.
    let mut size = 0;
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(broken)?;
        size += io::copy(&mut part.take(MAX_BYTES + 1 - size), &mut io::sink()).map_err(broken)?;
        ensure!(size <= MAX_BYTES, "unpacked, the workbook {PAST_LIMIT}");
    }
    Ok(())
}

/// Whether an `.ods` has a number format with leading zeros.
fn pads_numbers(zip: &mut zip::ZipArchive<Bytes>) -> bool {
    let pads = |tag: Vec<u8>| {
        let tag = String::from_utf8_lossy(&tag);
        let digits = tag
            .split_once("min-integer-digits=\"")
            .and_then(|(_, rest)| rest.split('"').next()?.parse::<u32>().ok());
        digits > Some(1) && !tag.contains("scientific")
    };
    ["styles.xml", "content.xml"].into_iter().any(|name| {
        zip.by_name(name)
            .is_ok_and(|part| BufReader::new(part).split(b'<').map_while(Result::ok).any(pads))
    })
}

/// An empty sheet for each worksheet to read, with its number in the workbook.
fn chosen<'a>(
    workbook: &impl Reader<Bytes<'a>>,
    only: Option<&str>,
) -> Result<Vec<(usize, Sheet)>> {
    let all = workbook
        .sheets_metadata()
        .iter()
        .enumerate()
        .filter(|(_, sheet)| sheet.typ == SheetType::WorkSheet);
    let is_chosen = |name: &str| {
        only.is_none_or(|only| only.trim().to_lowercase() == name.trim().to_lowercase())
    };
    let chosen = all.clone().filter(|(_, sheet)| is_chosen(&sheet.name));
    let sheets = Vec::from_iter(
        chosen.map(|(i, sheet)| (i, Sheet { name: sheet.name.clone(), cells: Vec::new() })),
    );
    if let (Some(only), []) = (only, &sheets[..]) {
        bail!(
            "no worksheet is named '{}'\n  it has:  {}",
            clipped(only),
            quoted_list(all.map(|(_, sheet)| &sheet.name))
        );
    }
    Ok(sheets)
}

fn xlsx(input: Bytes, only: Option<&str>) -> Result<Vec<Sheet>> {
    let mut workbook = Xlsx::new(input).map_err(broken)?;
    let sheets = chosen(&workbook, only)?;
    let read = |(_, mut sheet): (usize, Sheet)| {
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(broken)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(broken)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            sheet.push(
                cell.get_position(),
                cell.get_value().clone().into(),
                format.map(|format| &*format.format_code),
            );
        }
        sheet.cells.sort_by_key(|cell| (cell.row, cell.field));
        Ok(sheet)
    };
    sheets.into_iter().map(read).collect()
}

fn xls(input: Bytes, only: Option<&str>) -> Result<Vec<Sheet>> {
    let workbook = Xls::new(input.clone()).map_err(|error| {
        if matches!(error, XlsError::Password) { locked() } else { broken(error) }
    })?;
    let formats = xls_formats::read(input).map_err(broken)?;
    from_ranges(workbook, only, |sheet, position| formats.get(sheet, position))
}

fn ods(input: Bytes, only: Option<&str>) -> Result<Vec<Sheet>> {
    let workbook = Ods::new(input).map_err(|error| {
        if matches!(error, OdsError::Password) { locked() } else { broken(error) }
    })?;
    from_ranges(workbook, only, |_, _| None)
}

/// Reads a kind of workbook that comes as whole worksheets, without formats.
fn from_ranges<'a, 'f, W: Reader<Bytes<'a>, Error: std::fmt::Display>>(
    mut workbook: W,
    only: Option<&str>,
    format: impl Fn(usize, (u32, u32)) -> Option<&'f str>,
) -> Result<Vec<Sheet>> {
    let sheets = chosen(&workbook, only)?;
    let read = |(index, mut sheet): (usize, Sheet)| {
        let range = workbook.worksheet_range(&sheet.name).map_err(broken)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, field, value) in range.used_cells() {
            let position = (top + row as u32, left + field as u32);
            sheet.push(position, value.clone(), format(index, position));
        }
        Ok(sheet)
    };
    sheets.into_iter().map(read).collect()
}

impl Grid for Sheet {
    fn rows(&self, visit: Visit) -> Result<()> {
        for row in self.cells.chunk_by(|a, b| a.row == b.row) {
            if visit(row[0].row.saturating_add(1), &row)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    fn is_worksheet(&self) -> bool {
        true
    }
}

impl Row for &[Cell] {
    fn get(&self, field: usize) -> &str {
        self.iter().find(|cell| cell.field as usize == field).map_or("", |cell| &cell.text)
    }

    fn width(&self) -> usize {
        self.last().map_or(0, |cell| cell.field as usize + 1)
    }

    fn filled(&self) -> Vec<(usize, &str)> {
        self.iter().map(|cell| (cell.field as usize, unwrapped(&cell.text))).collect()
    }
}
