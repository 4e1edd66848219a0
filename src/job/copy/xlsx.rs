//! A copy as a workbook.

use hashbrown::HashMap;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Formula, XlsxError};

use super::{Additions, Highlight, Part, Position, Row, added_names, each_row, typed, unused};
use crate::job::records::Records;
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
/// Excel keeps this name for a worksheet of its own.
const RESERVED: &str = "History";

/// The writer holds every cell, and this many take under 2 GB.
const MAX_CELLS: usize = 10_000_000;

/// Widths of columns, in characters. In one that is too narrow, a date shows as `####`.
const NARROWEST: usize = 9;
const WIDEST: usize = 32;
const REASONS_WIDTH: usize = 100;

const STRONG: u32 = 0xFFC7A8;
const WEAK: u32 = 0xFFF2B8;
const HEADER: u32 = 0xE4E4E4;

/// A worksheet for each table. Each cell keeps its value and number format.
/// `origins` has each table's number in the job's lines.
pub fn xlsx(
    records: &Records,
    origins: &[u32],
    additions: &mut dyn Additions,
) -> Result<Vec<u8>, Error> {
    let mut workbook = Workbook { names: vec![RESERVED.to_owned()], ..Workbook::default() };
    records.each_table(&mut |nth, table| {
        let names = added_names(additions, &table.names);
        let mut worksheet = workbook.begin(table, &additions.names())?;
        let place = (origins[nth], nth + 1 == origins.len());
        each_row(table, place, &names, additions, &mut |at, row| worksheet.row(table, at, &row))?;
        workbook.end(worksheet)
    })?;
    workbook.finish()
}

#[derive(Default)]
struct Workbook {
    book: rust_xlsxwriter::Workbook,
    names: Vec<String>,
    cells: usize,
}

struct Worksheet {
    sheet: rust_xlsxwriter::Worksheet,
    widths: Vec<usize>,
    /// By colour and number format.
    formats: HashMap<(Option<u32>, Option<u8>, String), Format>,
    /// With those of the worksheets before.
    cells: usize,
}

impl Workbook {
    fn begin(&mut self, table: &Table, added: &[&str]) -> Result<Worksheet, Error> {
        if table.width + added.len() > MAX_COLUMNS {
            return Err(too_large());
        }
        let name = unused(&worksheet_name(table), &self.names);
        let mut sheet = rust_xlsxwriter::Worksheet::new();
        sheet.set_name(&name).map_err(refused)?;
        self.names.push(name);
        let mut widths = vec![NARROWEST; table.width];
        widths.extend(
            added.iter().map(|&it| if it == "reasons" { REASONS_WIDTH } else { NARROWEST }),
        );
        Ok(Worksheet { sheet, widths, formats: HashMap::new(), cells: self.cells })
    }

    fn end(&mut self, Worksheet { mut sheet, widths, cells, .. }: Worksheet) -> Result<(), Error> {
        for (column, width) in (0..).zip(widths) {
            sheet.set_column_width(column, width as f64).map_err(refused)?;
        }
        self.book.push_worksheet(sheet);
        self.cells = cells;
        Ok(())
    }

    fn finish(mut self) -> Result<Vec<u8>, Error> {
        // With no clock in it, the same table gives the same bytes.
        let created = ExcelDateTime::from_ymd(2000, 1, 1).map_err(refused)?;
        self.book.set_properties(&DocProperties::new().set_creation_datetime(&created));
        self.book.save_to_buffer().map_err(refused)
    }
}

impl Worksheet {
    fn row(&mut self, table: &Table, at: Position, row: &Row) -> Result<(), Error> {
        let colour = match row.highlight {
            Some(Highlight::Strong) => Some(STRONG),
            Some(Highlight::Weak) => Some(WEAK),
            None => (at.part == Part::Header).then_some(HEADER),
        };
        let own =
            (0..table.width).map(|field| row.own.get(field).copied().unwrap_or(("", &Value::Text)));
        for (field, (text, value)) in own.chain(row.added.iter().copied()).enumerate() {
            if text.is_empty() && colour.is_none() {
                continue;
            }
            self.cells += 1;
            if self.cells > MAX_CELLS {
                return Err(Error::limit(msg!("copy-too-many-cells", limit = MAX_CELLS)));
            }
            let is_label = table.label_fields.contains(&field);
            let is_data = !table.is_worksheet()
                && !is_label
                && at.part != Part::Header
                && field < table.width;
            let value = if is_data { typed(text) } else { value };
            let width = value.shown(text).chars().count().max(text.chars().count()) + 2;
            self.widths[field] = self.widths[field].max(width.min(WIDEST));
            self.cell([at.number - 1, field as u32], text, value, is_label, colour)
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
