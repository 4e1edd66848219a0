//! The rows of one worksheet of an `.xlsx`, read as they are unpacked.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::{Workbook, strings};
use crate::table::workbook::faults::damaged;
use crate::table::workbook::merges::Area;
use crate::table::workbook::row::{Content, Runs, UNCALCULATED, VisitRows};
use crate::table::workbook::worksheet::StoredWorksheet;
use crate::table::workbook::xml::{DOCUMENT, Xml, is_true, number};
use crate::table::{Value, is_digits};
use crate::{Error, msg};

pub struct XlsxWorksheet<'a> {
    pub(super) workbook: Arc<Workbook<'a>>,
    pub part: String,
}

impl StoredWorksheet for XlsxWorksheet<'_> {
    fn rows(&self, visit: VisitRows) -> Result<(), Error> {
        self.workbook.package.xml(&self.part, |xml| {
            let mut reader = RowReader::new(&self.workbook);
            let mut has_data = false;
            while xml.next_in(DOCUMENT)? {
                if xml.name() != "sheetData" {
                    continue;
                }
                has_data = true;
                let data = xml.element();
                while xml.next_in(data)? {
                    if xml.name() == "row" {
                        if reader.begin_row(xml, visit)?.is_break() {
                            return Ok(());
                        }
                        reader.read_row(xml)?;
                    }
                }
            }
            if has_data {
                reader.finish_row(visit).map(drop)
            } else {
                Err(damaged(msg!("damage-rows")))
            }
        })
    }

    fn merged(&self, visit: &mut dyn FnMut(Area) -> Result<(), Error>) -> Result<(), Error> {
        if !self.workbook.package.mentions(&self.part, "mergeCell")? {
            return Ok(());
        }
        self.workbook.package.xml(&self.part, |xml| {
            while xml.next_in(DOCUMENT)? {
                if xml.name() == "mergeCell"
                    && let [Some(reference)] = xml.attributes(["ref"])?
                {
                    visit(area(&reference)?)?;
                }
            }
            Ok(())
        })
    }
}

/// How a cell's value is to be taken.
#[derive(Clone, Copy, PartialEq)]
enum Type {
    Number,
    SharedString,
    Text,
    Boolean,
    Date,
    Error,
}

struct RowReader<'a> {
    workbook: &'a Workbook<'a>,
    runs: Runs<'a>,
    /// The position of the cell being read. One with no reference follows the one before.
    row: u32,
    field: u32,
    /// The row whose cells are in `runs`.
    open_row: Option<u32>,
    value: String,
    /// The latest array formulas that were never calculated, by their first field.
    /// Only the top left cell of one holds the formula; the rest hold 0 or nothing.
    arrays: BTreeMap<u32, Area>,
}

impl<'a> RowReader<'a> {
    fn new(workbook: &'a Workbook) -> RowReader<'a> {
        let runs = Runs::default();
        RowReader {
            workbook,
            runs,
            row: 0,
            field: 0,
            open_row: None,
            value: String::new(),
            arrays: BTreeMap::new(),
        }
    }

    /// Hands over the row before, unless the one that has just opened is more of the same.
    fn begin_row(&mut self, xml: &Xml, visit: VisitRows) -> Result<ControlFlow<()>, Error> {
        let [line, hidden] = xml.attributes(["r", "hidden"])?;
        self.row = match line {
            Some(line) => number::<u32>(&line)?.saturating_sub(1),
            None => self.open_row.map_or(0, |row| row + 1),
        };
        let is_same = Some(self.row) == self.open_row;
        let flow = if is_same { ControlFlow::Continue(()) } else { self.finish_row(visit)? };
        self.runs.is_hidden = is_true(hidden.as_deref());
        Ok(flow)
    }

    fn finish_row(&mut self, visit: VisitRows) -> Result<ControlFlow<()>, Error> {
        let row = self.open_row.unwrap_or(0);
        self.runs.finish(row..row + 1, visit)
    }

    fn read_row(&mut self, xml: &mut Xml) -> Result<(), Error> {
        self.field = 0;
        let element = xml.element();
        while xml.next_in(element)? {
            if xml.name() == "c" {
                self.read_cell(xml)?;
                self.field = self.field.saturating_add(1);
            }
        }
        if self.open_row.replace(self.row) > Some(self.row) || self.row == u32::MAX {
            return Err(damaged(msg!("damage-order")));
        }
        Ok(())
    }

    fn read_cell(&mut self, xml: &mut Xml) -> Result<(), Error> {
        let [reference, style, kind] = xml.attributes(["r", "s", "t"])?;
        if let Some(reference) = reference {
            let place = cell(&reference)?;
            self.row = place.rows.start;
            self.field = place.fields.start;
        }
        let style = style.and_then(|style| style.parse().ok()).unwrap_or(0);
        let kind = match kind.as_deref() {
            None | Some("n") => Type::Number,
            Some("s") => Type::SharedString,
            Some("b") => Type::Boolean,
            Some("d") => Type::Date,
            Some("e") => Type::Error,
            Some(_) => Type::Text,
        };

        self.value.clear();
        let mut has_value = false;
        let mut has_formula = false;
        let mut array = None;
        let element = xml.element();
        while xml.next_in(element)? {
            match xml.name() {
                "v" if !has_value => {
                    has_value = true;
                    xml.text(&mut self.value)?;
                }
                "is" => {
                    has_value = true;
                    self.value.clear();
                    strings::rich(xml, &mut self.value)?;
                }
                "f" => {
                    has_formula = true;
                    if let [Some(kind), Some(reference)] = xml.attributes(["t", "ref"])?
                        && kind != "shared"
                    {
                        array = Some(area(&reference)?);
                    }
                }
                _ => xml.skip()?,
            }
        }

        let mut fields = self.field..self.field.saturating_add(1);
        if let Some((_, array)) = self.arrays.range(..=self.field).next_back()
            && array.rows.contains(&self.row)
            && array.fields.contains(&self.field)
        {
            let is_given = array.rows.start == self.row;
            return if is_given { Ok(()) } else { self.runs.push(fields, UNCALCULATED.into()) };
        }
        if has_formula && !(has_value && self.is_result(kind)) {
            if let Some(array) = array {
                fields.end = fields.end.max(array.fields.end);
                while let Some((&older, _)) = self.arrays.range(fields.clone()).next() {
                    self.arrays.remove(&older);
                }
                let rows = self.row..array.rows.end;
                self.arrays.insert(self.field, Area { rows, fields: fields.clone() });
            }
            return self.runs.push(fields, UNCALCULATED.into());
        }
        let content = self.content(kind, style)?;
        self.runs.push(fields, content)
    }

    /// Whether the value that is stored with a formula came from calculating it.
    fn is_result(&self, kind: Type) -> bool {
        match self.value.trim() {
            "" => kind == Type::Text,
            _ if !self.workbook.awaits_calculation || kind == Type::SharedString => true,
            value => value.parse() != Ok(0.0),
        }
    }

    fn content(&self, kind: Type, style: usize) -> Result<Content<'a>, Error> {
        let Workbook { strings, styles, .. } = self.workbook;
        let value = self.value.trim_ascii();
        Ok(match kind {
            Type::Error => Content::error(value),
            _ if value.is_empty() => "".into(),
            Type::SharedString => styles.text(strings.get(number(value)?)?.into(), style),
            Type::Boolean => Content::boolean(is_true(Some(value))),
            Type::Date => styles.moment(value, style),
            Type::Number if is_plain(value) && styles.format(style).is_none() => {
                Content { text: value.to_owned().into(), value: Value::Plain }
            }
            Type::Number => match value.parse() {
                Ok(number) => styles.number(number, style),
                // Some writers leave out the type of a text.
                Err(_) => self.content(Type::Text, style)?,
            },
            Type::Text => styles.text(strings::unescaped(&self.value).into_owned().into(), style),
        })
    }
}

/// Whether `text` is a number just as a label spells it. Most are, and need no parsing.
fn is_plain(text: &str) -> bool {
    let is_whole = |digits: &str| is_digits(digits) && (digits == "0" || !digits.starts_with('0'));
    text.len() <= 15
        && match text.bytes().position(|byte| byte == b'.') {
            None => is_whole(text),
            Some(point) => {
                is_whole(&text[..point]) && is_digits(&text[point + 1..]) && !text.ends_with('0')
            }
        }
}

/// The cell that a reference such as `B4` names.
fn cell(reference: &str) -> Result<Area, Error> {
    let (letters, digits) =
        reference.split_at(reference.bytes().take_while(u8::is_ascii_alphabetic).count());
    let (1..=3, Ok(line @ 1..)) = (letters.len(), digits.parse::<u32>()) else {
        return Err(damaged(msg!("damage-cell", reference)));
    };
    let value = |letter: u8| u32::from(letter.to_ascii_uppercase() - b'A') + 1;
    let column = letters.bytes().fold(0, |column, letter| 26 * column + value(letter));
    Ok(Area { rows: line - 1..line, fields: column - 1..column })
}

/// The cells that a reference such as `B4:C9` names.
fn area(reference: &str) -> Result<Area, Error> {
    let reference = reference.replace('$', "");
    let (first, last) = reference.split_once(':').unwrap_or((&reference, &reference));
    let first = cell(first)?;
    let last = cell(last)?;
    Ok(Area { rows: first.rows.start..last.rows.end, fields: first.fields.start..last.fields.end })
}
