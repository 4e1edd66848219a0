//! The flagged copy as a workbook.

use hashbrown::HashMap;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Formula, XlsxError};

use super::{CopiedRow, unused};
use crate::job::Level;
use crate::number_format::NumberFormat;
use crate::table::Value;
use crate::table::whole::Table;
use crate::{Error, msg};

/// Excel's limits.
pub const MAX_ROWS: u32 = 1 << 20;
const MAX_COLUMNS: usize = 1 << 14;
const MAX_CELL_UNITS: usize = 32_767;
/// It allows 31, of which `unused` may need a few.
const MAX_NAME_UNITS: usize = 27;
/// The digits that it keeps of a number.
const MAX_DIGITS: usize = 15;

/// The writer holds every cell, and this many take under 2 GB.
const MAX_CELLS: usize = 10_000_000;

/// Widths of columns, in characters. In one that is too narrow, a date shows as `####`.
const NARROWEST: usize = 9;
const WIDEST: usize = 32;
const REASONS_WIDTH: usize = 100;

const LIKELY: u32 = 0xFFC7A8;
const POSSIBLE: u32 = 0xFFF2B8;
const HEADER: u32 = 0xE4E4E4;

#[derive(Default)]
pub struct Workbook {
    book: rust_xlsxwriter::Workbook,
    names: Vec<String>,
    cells: usize,
}

pub struct Worksheet {
    sheet: rust_xlsxwriter::Worksheet,
    widths: Vec<usize>,
    /// By colour and number format.
    formats: HashMap<(Option<u32>, Option<u8>, String), Format>,
    /// With those of the worksheets before.
    cells: usize,
}

impl Workbook {
    pub fn begin(&mut self, table: &Table, added: usize) -> Result<Worksheet, Error> {
        if table.width + added > MAX_COLUMNS {
            return Err(too_large());
        }
        let name = unused(&worksheet_name(table), &self.names);
        let mut sheet = rust_xlsxwriter::Worksheet::new();
        sheet.set_name(&name).map_err(refused)?;
        self.names.push(name);
        let mut widths = vec![NARROWEST; table.width + added - 1];
        widths.push(REASONS_WIDTH);
        Ok(Worksheet { sheet, widths, formats: HashMap::new(), cells: self.cells })
    }

    pub fn end(
        &mut self,
        Worksheet { mut sheet, widths, cells, .. }: Worksheet,
    ) -> Result<(), Error> {
        for (column, width) in (0..).zip(widths) {
            sheet.set_column_width(column, width as f64).map_err(refused)?;
        }
        self.book.push_worksheet(sheet);
        self.cells = cells;
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<u8>, Error> {
        // With no clock in it, the same table gives the same bytes.
        let created = ExcelDateTime::from_ymd(2000, 1, 1).map_err(refused)?;
        self.book.set_properties(&DocProperties::new().set_creation_datetime(&created));
        self.book.save_to_buffer().map_err(refused)
    }
}

impl Worksheet {
    pub fn row(&mut self, table: &Table, row: &CopiedRow) -> Result<(), Error> {
        let colour = match row.level {
            Some(Level::Likely | Level::Conflict) => Some(LIKELY),
            Some(_) => Some(POSSIBLE),
            None => row.is_header.then_some(HEADER),
        };
        let added = row.added.iter().map(|&text| (text, &Value::Text));
        for (field, (text, value)) in row.cells.iter().copied().chain(added).enumerate() {
            if text.is_empty() && colour.is_none() {
                continue;
            }
            self.cells += 1;
            if self.cells > MAX_CELLS {
                return Err(Error::limit(msg!("copy-too-many-cells", limit = MAX_CELLS)));
            }
            let is_label = table.label_fields.contains(&field);
            let is_data =
                !table.is_worksheet() && !is_label && !row.is_header && field < table.width;
            let value = if is_data && is_number(text) { &Value::Plain } else { value };
            let width = value.shown(text).chars().count().max(text.chars().count()) + 2;
            self.widths[field] = self.widths[field].max(width.min(WIDEST));
            self.cell([row.number - 1, field as u32], text, value, is_label, colour)
                .map_err(refused)?;
        }
        Ok(())
    }

    fn cell(
        &mut self,
        [row, column]: [u32; 2],
        text: &str,
        value: &Value,
        is_label: bool,
        colour: Option<u32>,
    ) -> Result<(), XlsxError> {
        // The format of a cell of an `.ods` is inferred, and a label must read back as it was.
        let formatted =
            value.formatted().filter(|(number, format)| !is_label || format.label(*number) == text);
        let number = formatted
            .as_ref()
            .map(|it| it.0)
            .or_else(|| text.parse().ok().filter(|_| matches!(value, Value::Plain)));
        let is_text = number.is_none() && !matches!(value, Value::Boolean(_) | Value::Error);
        let (built_in, code) = match formatted.as_ref().map(|it| &*it.1) {
            Some(NumberFormat { built_in, code, .. }) => (*built_in, code.as_str()),
            None => (None, if is_text && is_label { "@" } else { "" }),
        };
        let format = self.formats.entry((colour, built_in, code.to_owned())).or_insert_with(|| {
            let format = built_in.map_or(Format::new().set_num_format(code), |it| {
                Format::new().set_num_format_index(it)
            });
            colour.into_iter().fold(format, Format::set_background_color)
        });
        let (sheet, column) = (&mut self.sheet, column as u16);
        match (value, number) {
            (_, Some(number)) => sheet.write_number_with_format(row, column, number, format),
            (Value::Boolean(value), _) => {
                sheet.write_boolean_with_format(row, column, *value, format)
            }
            (Value::Error, _) if ERRORS.contains(&text) => sheet.write_formula_with_format(
                row,
                column,
                Formula::new(text).set_result(text),
                format,
            ),
            // Text is never a formula here, so it needs no guard.
            _ => sheet.write_string_with_format(row, column, text, format),
        }
        .map(drop)
    }
}

/// The errors that every spreadsheet knows.
const ERRORS: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// Whether a cell of a text file would show just as it stands if it were a number: `21.5`, but not `007` or `21.50`.
fn is_number(text: &str) -> bool {
    // Adding zero turns -0.0 into 0.0, as a spreadsheet would.
    let is_spelled_so = |number: f64| number.is_finite() && (number + 0.0).to_string() == text;
    text.len() <= MAX_DIGITS && text.parse().is_ok_and(is_spelled_so)
}

fn refused(error: XlsxError) -> Error {
    match error {
        XlsxError::RowColumnLimitError | XlsxError::MaxStringLengthExceeded => too_large(),
        _ => Error::file(msg!("copy-refused", cause = error.to_string())),
    }
}

fn too_large() -> Error {
    Error::limit(msg!(
        "copy-past-excel",
        rows = MAX_ROWS,
        columns = MAX_COLUMNS,
        characters = MAX_CELL_UNITS
    ))
}

fn worksheet_name(table: &Table) -> String {
    let file = table.file.rsplit(['/', '\\']).next().unwrap_or_default();
    let name = table.worksheet.unwrap_or(file.rsplit_once('.').map_or(file, |(stem, _)| stem));
    let mut units = 0;
    let allowed = name.chars().filter(|c| !c.is_control() && !r":\/?*[]'".contains(*c));
    let name = String::from_iter(allowed.take_while(|c| {
        units += c.len_utf16();
        units <= MAX_NAME_UNITS
    }));
    if name.contains(char::is_alphanumeric) { name } else { "table".to_owned() }
}
