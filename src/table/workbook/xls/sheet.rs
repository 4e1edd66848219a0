//! The rows of one worksheet of an `.xls`.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use hashbrown::HashSet;

use super::Workbook;
use super::records::{BiffRecord, BiffRecords, CONTINUE, Fields, StringFormat};
use crate::table::workbook::faults::damaged;
use crate::table::workbook::merges::Area;
use crate::table::workbook::row::{Content, Runs, UNCALCULATED, VisitRows};
use crate::table::workbook::worksheet::StoredWorksheet;
use crate::{Error, msg};

const ARRAY: u16 = 0x0221;
const BOOL_ERR: u16 = 0x0205;
const FORMULA: u16 = 0x0006;
const LABEL: u16 = 0x0204;
const LABEL_SST: u16 = 0x00FD;
const MERGE_CELLS: u16 = 0x00E5;
const MUL_RK: u16 = 0x00BD;
const NUMBER: u16 = 0x0203;
const RK: u16 = 0x027E;
const ROW: u16 = 0x0208;
const R_STRING: u16 = 0x00D6;
const SHR_FMLA: u16 = 0x04BC;
const STRING: u16 = 0x0207;
const TABLE: u16 = 0x0236;
const UNCALCED: u16 = 0x005E;

/// Where a record of cells stands in the stream.
struct RecordOffset {
    row: u16,
    position: u32,
}

pub struct XlsWorksheet {
    workbook: Arc<Workbook>,
    /// By row, since writers store cells in any order.
    cells: Vec<RecordOffset>,
    hidden_rows: HashSet<u16>,
    /// Where the records of merged cells stand.
    merges: Vec<usize>,
    /// Whether 0 or an empty text, stored with a formula, is its result.
    is_calculated: bool,
}

/// What is stored with a formula.
enum Stored {
    Number(f64),
    /// The text is in a record that follows.
    Text,
    EmptyText,
    Other(Content<'static>),
}

impl XlsWorksheet {
    pub(super) fn new(workbook: Arc<Workbook>, bytes: Range<usize>) -> Result<XlsWorksheet, Error> {
        let mut cells = Vec::new();
        let mut merges = Vec::new();
        let mut hidden_rows = HashSet::new();
        let mut has_results = false;
        let mut awaits_calculation = false;
        let mut records = BiffRecords::new(&workbook.stream[..bytes.end], bytes.start)?;
        while let Some(record) = records.next()? {
            let mut fields = record.fields();
            match record.kind {
                BOOL_ERR | FORMULA | LABEL | LABEL_SST | MUL_RK | NUMBER | RK | R_STRING => {
                    cells.push(RecordOffset { row: fields.u16()?, position: records.start as u32 });
                }
                ROW => {
                    const NO_HEIGHT: u8 = 0x20;
                    let (row, [.., flags]) = (fields.u16()?, fields.bytes::<11>()?);
                    hidden_rows.extend((flags & NO_HEIGHT != 0).then_some(row));
                }
                MERGE_CELLS => merges.push(records.start),
                UNCALCED => awaits_calculation = true,
                _ => {}
            }
            if record.kind == FORMULA {
                let _column_and_style = fields.u32()?;
                has_results |= !Stored::read(&mut fields)?.may_be_a_placeholder();
            }
        }
        cells.sort_by_key(|entry| entry.row);
        // Programs that can't calculate store a placeholder with every formula, and leave no mark.
        let is_calculated =
            !awaits_calculation && (has_results || workbook.globals.names_calculator);
        Ok(XlsWorksheet { workbook, cells, hidden_rows, merges, is_calculated })
    }

    fn read_cells<'a>(&'a self, record: &BiffRecord, runs: &mut Runs<'a>) -> Result<(), Error> {
        let globals = &self.workbook.globals;
        let mut fields = record.fields();
        let _row = fields.u16()?;
        let first = u32::from(fields.u16()?);
        // A MulRk holds a style and a value, six bytes, for each of several columns.
        let count = if record.kind == MUL_RK { record.len().saturating_sub(6) / 6 } else { 1 };
        for field in (first..).take(count) {
            let style = fields.u16()?.into();
            let number = |number: f64| globals.styles.number(number, style);
            let text = |text: Cow<'a, str>| globals.styles.text(text, style);
            let content = match record.kind {
                NUMBER => number(f64::from_le_bytes(fields.bytes()?)),
                RK | MUL_RK => number(rk_number(fields.u32()?)),
                LABEL_SST => text(globals.strings.get(fields.u32()? as usize)?.into()),
                LABEL | R_STRING => text(fields.string(globals.spelling)?.into()),
                BOOL_ERR => match fields.bytes()? {
                    [value, 0] => Content::boolean(value != 0),
                    [code, _] => error(code),
                },
                _ => match Stored::read(&mut fields)? {
                    stored if stored.may_be_a_placeholder() && !self.is_calculated => {
                        UNCALCULATED.into()
                    }
                    Stored::Number(value) => number(value),
                    Stored::Text => match string_after(record)? {
                        Some(mut string) => text(string.string(globals.spelling)?.into()),
                        None => UNCALCULATED.into(),
                    },
                    Stored::EmptyText => "".into(),
                    Stored::Other(content) => content,
                },
            };
            runs.push(field..field + 1, content)?;
        }
        Ok(())
    }
}

impl StoredWorksheet for XlsWorksheet {
    fn rows(&self, visit: VisitRows) -> Result<(), Error> {
        let mut runs = Runs::default();
        for entries in self.cells.chunk_by(|a, b| a.row == b.row) {
            for entry in entries {
                let record = BiffRecord::at(&self.workbook.stream, entry.position as usize)?;
                self.read_cells(&record, &mut runs)?;
            }
            runs.is_hidden = self.hidden_rows.contains(&entries[0].row);
            let row = u32::from(entries[0].row);
            if runs.finish(row..row + 1, visit)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    fn lacks_encoding(&self) -> bool {
        matches!(self.workbook.globals.spelling, StringFormat::Bytes(None))
    }

    fn merged(&self, visit: &mut dyn FnMut(Area) -> Result<(), Error>) -> Result<(), Error> {
        for &position in &self.merges {
            let mut fields = BiffRecord::at(&self.workbook.stream, position)?.fields();
            for _ in 0..fields.u16()? {
                let rows = u32::from(fields.u16()?)..u32::from(fields.u16()?) + 1;
                let columns = u32::from(fields.u16()?)..u32::from(fields.u16()?) + 1;
                visit(Area { rows, fields: columns })?;
            }
        }
        Ok(())
    }
}

impl Stored {
    /// A FormulaValue: a number, unless its last bytes are ones that no number has.
    fn read(fields: &mut Fields) -> Result<Stored, Error> {
        Ok(match fields.bytes::<8>()? {
            [0, .., 0xFF, 0xFF] => Stored::Text,
            [1, _, value, .., 0xFF, 0xFF] => Stored::Other(Content::boolean(value != 0)),
            [2, _, code, .., 0xFF, 0xFF] => Stored::Other(error(code)),
            [3, .., 0xFF, 0xFF] => Stored::EmptyText,
            [.., 0xFF, 0xFF] => return Err(damaged(msg!("damage-result"))),
            number => Stored::Number(f64::from_le_bytes(number)),
        })
    }

    fn may_be_a_placeholder(&self) -> bool {
        matches!(self, Stored::Number(0.0) | Stored::EmptyText)
    }
}

/// The text that a formula gave. What the formula shares with other cells may stand between.
fn string_after<'a>(formula: &BiffRecord<'a>) -> Result<Option<Fields<'a>>, Error> {
    let mut record = formula.following()?;
    while matches!(record.kind, ARRAY | CONTINUE | SHR_FMLA | TABLE) {
        record = record.following()?;
    }
    Ok((record.kind == STRING).then(|| record.fields()))
}

/// An RkNumber: 30 bits of an integer or of a float, perhaps in hundredths.
fn rk_number(bits: u32) -> f64 {
    let is_hundredths = bits & 1 != 0;
    let is_integer = bits & 2 != 0;
    let number = if is_integer {
        f64::from(bits.cast_signed() >> 2)
    } else {
        f64::from_bits(u64::from(bits & !3) << 32)
    };
    if is_hundredths { number / 100.0 } else { number }
}

fn error(code: u8) -> Content<'static> {
    Content::error(match code {
        0x00 => "#NULL!",
        0x07 => "#DIV/0!",
        0x17 => "#REF!",
        0x1D => "#NAME?",
        0x24 => "#NUM!",
        0x2A => "#N/A",
        _ => "#VALUE!",
    })
}
