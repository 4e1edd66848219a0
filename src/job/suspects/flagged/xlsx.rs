//! The flagged copy as a workbook (ECMA-376, part 1).
//!
//! It is written here because the crates that could do it read the clock and hold every
//! cell, where this streams, repeats its bytes, and runs in a browser.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::xlsx_cell::{Fill, MAIN, Value, escaped, styles};
use super::{ADDED, Row, unused};
use crate::Error;
use crate::job::Level;
use crate::message::set_to;
use crate::table::letters;
use crate::table::whole::Table;

/// Excel's limits.
pub const MAX_ROWS: u32 = 1 << 20;
const MAX_COLUMNS: usize = 1 << 14;
const MAX_CELL_UNITS: usize = 32_767;
/// It allows 31, of which `unused` may need a few.
const MAX_NAME_UNITS: usize = 27;

/// Widths of columns, in characters. In one that is too narrow, a date shows as `####`.
const NARROWEST: usize = 9;
const WIDEST: usize = 24;
const REASONS_WIDTH: usize = 100;

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE: &str = "http://schemas.openxmlformats.org/package/2006";
const TYPE: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml";

pub struct Workbook {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    names: Vec<String>,
}

impl Workbook {
    pub fn new() -> Workbook {
        Workbook { zip: ZipWriter::new(Cursor::new(Vec::new())), names: Vec::new() }
    }

    pub fn begin(&mut self, table: &Table) -> Result<(), Error> {
        if table.width + ADDED.len() > MAX_COLUMNS {
            return Err(too_large());
        }
        self.names.push(unused(&worksheet_name(table), &self.names));
        let columns = columns(table)?;
        let name = format!("xl/worksheets/sheet{}.xml", self.names.len());
        self.part(&name, &format!(r#"<worksheet xmlns="{MAIN}"><cols>{columns}</cols><sheetData>"#))
    }

    pub fn row(&mut self, table: &Table, row: &Row) -> Result<(), Error> {
        let is_too_long = |cell: &&str| {
            cell.len() > MAX_CELL_UNITS && cell.encode_utf16().count() > MAX_CELL_UNITS
        };
        if row.number > MAX_ROWS || row.cells.iter().any(is_too_long) {
            return Err(too_large());
        }
        let fill = match row.level {
            Some(Level::Likely) => Fill::Likely,
            Some(_) => Fill::Possible,
            None if row.is_header => Fill::Header,
            None => Fill::None,
        };
        let mut xml = format!(r#"<row r="{}">"#, row.number);
        for (field, &text) in row.cells.iter().chain(&row.added).enumerate() {
            if text.is_empty() && fill == Fill::None {
                continue;
            }
            let is_text =
                row.is_header || field >= table.width || table.label_fields.contains(&field);
            let value = match (is_text, table.is_worksheet()) {
                (true, _) => Value::Text(text),
                (false, true) => Value::of_worksheet(text),
                (false, false) => Value::of_text(text),
            };
            xml += &value.xml(&format!("{}{}", letters(field), row.number), fill);
        }
        self.write(&(xml + "</row>"))
    }

    pub fn end(&mut self) -> Result<(), Error> {
        self.write("</sheetData></worksheet>")
    }

    pub fn finish(mut self) -> Result<Vec<u8>, Error> {
        let relation = |id: &str, kind: &str, target: &str| {
            format!(r#"<Relationship Id="{id}" Type="{RELATIONS}/{kind}" Target="{target}"/>"#)
        };
        let typed = |part: &str, kind: &str| {
            format!(r#"<Override PartName="/xl/{part}" ContentType="{TYPE}.{kind}+xml"/>"#)
        };
        let mut sheets = String::new();
        let mut relations = relation("styles", "styles", "styles.xml");
        let mut types = typed("workbook.xml", "sheet.main") + &typed("styles.xml", "styles");
        for (n, name) in (1..).zip(&self.names) {
            let part = format!("worksheets/sheet{n}.xml");
            sheets += &format!(r#"<sheet name="{}" sheetId="{n}" r:id="rId{n}"/>"#, escaped(name));
            relations += &relation(&format!("rId{n}"), "worksheet", &part);
            types += &typed(&part, "worksheet");
        }
        let all = |relations: &str| {
            format!(r#"<Relationships xmlns="{PACKAGE}/relationships">{relations}</Relationships>"#)
        };
        let rels = r#"<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>"#;
        self.part(
            "[Content_Types].xml",
            &format!(r#"<Types xmlns="{PACKAGE}/content-types">{rels}{types}</Types>"#),
        )?;
        self.part("_rels/.rels", &all(&relation("book", "officeDocument", "xl/workbook.xml")))?;
        self.part("xl/_rels/workbook.xml.rels", &all(&relations))?;
        self.part("xl/workbook.xml", &format!(r#"<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}"><sheets>{sheets}</sheets></workbook>"#))?;
        self.part("xl/styles.xml", &styles())?;
        Ok(self.zip.finish().map_err(|_| too_large())?.into_inner())
    }

    fn part(&mut self, name: &str, start: &str) -> Result<(), Error> {
        let options =
            SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Deflated);
        self.zip.start_file(name, options).map_err(|_| too_large())?;
        self.write(&format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n{start}"
        ))
    }

    /// Only a part of 4 GiB can fail to be written to memory.
    fn write(&mut self, xml: &str) -> Result<(), Error> {
        self.zip.write_all(xml.as_bytes()).map_err(|_| too_large())
    }
}

/// Each column, as wide as its cells need.
fn columns(table: &Table) -> Result<String, Error> {
    let mut widths = vec![NARROWEST; table.width + ADDED.len() - 1];
    table.rows(|_, cells| {
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width = (cell.chars().count() + 2).min(WIDEST).max(*width);
        }
        Ok(())
    })?;
    widths.push(REASONS_WIDTH);
    let column =
        |(n, width)| format!(r#"<col min="{n}" max="{n}" width="{width}" customWidth="1"/>"#);
    Ok((1..).zip(widths).map(column).collect())
}

fn too_large() -> Error {
    Error::limit(format!(
        "it passes a worksheet's limit of {MAX_ROWS} rows, {MAX_COLUMNS} columns or {MAX_CELL_UNITS} characters in a cell; use {}",
        set_to("output", "FILE.csv")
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
