//! `.xlsx` and `.xls`.

use calamine::{
    Data, DataRef, Reader, Sheet, SheetType, SheetVisible, Xls, XlsError, Xlsx, XlsxError,
};

use super::worksheet::{Cell, Worksheet, number_text};
use super::{Bytes, broken, locked, xls_formats};
use crate::Error;

pub fn xlsx(input: Bytes) -> Result<Vec<Worksheet>, Error> {
    let mut workbook = Xlsx::new(input).map_err(broken)?;
    let names = worksheet_names(&workbook);
    let read = |(_, Sheet { name, visible, .. })| {
        let cells = xlsx_cells(&mut workbook, &name).map_err(broken)?;
        Ok(Worksheet::new(name, visible != SheetVisible::Visible, cells))
    };
    names.into_iter().map(read).collect()
}

fn xlsx_cells(workbook: &mut Xlsx<Bytes>, name: &str) -> Result<Vec<Cell>, XlsxError> {
    let (mut cells, mut has_blanks) = (Vec::new(), false);
    let mut reader = workbook.worksheet_cells_reader(name)?;
    while let Some((cell, style)) = reader.next_cell_with_style_id()? {
        let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
        let text = text(cell.get_value().clone().into(), format.map(|format| &*format.format_code));
        has_blanks |= *cell.get_value() == DataRef::Empty;
        cells.extend(Cell::new(cell.get_position(), &text));
    }
    if !has_blanks {
        return Ok(cells);
    }
    drop(reader);
    // A formula that was never calculated looks blank. As its text, it is reported as odd.
    let mut reader = workbook.worksheet_cells_reader(name)?;
    while let Some(cell) = reader.next_cell_with_formula()? {
        if let (DataRef::Empty, Some(formula)) = (cell.value, cell.formula) {
            cells.extend(Cell::new(cell.pos, &format!("={formula}")));
        }
    }
    Ok(cells)
}

pub fn xls(input: Bytes) -> Result<Vec<Worksheet>, Error> {
    if let Err(XlsxError::Password) = Xlsx::new(input.clone()) {
        return Err(locked());
    }
    let mut workbook = Xls::new(input.clone()).map_err(|error| match error {
        XlsError::Password => locked(),
        _ => broken(error),
    })?;
    let formats = xls_formats::read(input).map_err(broken)?;
    let names = worksheet_names(&workbook);
    let read = |(index, Sheet { name, visible, .. })| {
        let range = workbook.worksheet_range(&name).map_err(broken)?;
        let (top, left) = range.start().unwrap_or_default();
        let cells = range.used_cells().filter_map(|(row, field, value)| {
            let position = (top + row as u32, left + field as u32);
            Cell::new(position, &text(value.clone(), formats.get(index, position)))
        });
        Ok(Worksheet::new(name, visible != SheetVisible::Visible, cells.collect()))
    };
    names.into_iter().map(read).collect()
}

/// Each worksheet's name, with its number among all the sheets, charts included.
fn worksheet_names<'a>(workbook: &impl Reader<Bytes<'a>>) -> Vec<(usize, Sheet)> {
    let sheets = workbook.sheets_metadata().iter().enumerate();
    let worksheets = sheets.filter(|(_, sheet)| sheet.typ == SheetType::WorkSheet);
    worksheets.map(|(index, sheet)| (index, sheet.clone())).collect()
}

fn text(value: Data, format: Option<&str>) -> String {
    let number = |number: f64| {
        let format = format.filter(|&format| format != "General");
        number_text(
            number,
            format.and_then(|format| ssfmt::format_default(number, format).ok()).as_deref(),
        )
    };
    match value {
        Data::String(text) => text,
        Data::Int(whole) => number(whole as f64),
        Data::Float(real) => number(real),
        Data::DateTime(date) => match date.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
            }
        },
        other => other.to_string(),
    }
}
