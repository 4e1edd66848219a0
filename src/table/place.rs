//! Where a label stands, for programs and for people.

use super::grid::Numbering;
use super::header::Field;
use crate::{Message, msg};

/// Where a grid comes from.
#[derive(Clone)]
pub struct Origin {
    pub file: String,
    pub worksheet: Option<String>,
    pub numbering: Numbering,
}

/// A line of one of the grids that were looked at.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Line {
    /// The grid's place among the origins.
    pub origin: u32,
    pub number: u32,
}

impl Origin {
    /// `a.csv, lines 4, 8`.
    pub fn name_lines(&self, lines: &[u32]) -> Message {
        msg!("in-file", file = self.name(), lines = self.numbering.name_all(lines))
    }

    /// `a.xlsx: worksheet 'June'`.
    pub fn name(&self) -> Message {
        match &self.worksheet {
            Some(name) => msg!("worksheet", name).within(file_name(&self.file)),
            None => file_name(&self.file),
        }
    }
}

/// A worksheet that was read.
#[derive(serde::Serialize)]
pub struct WorksheetRead {
    pub file: String,
    pub worksheet: String,
}

/// A column that was read.
pub struct Column {
    pub origin: u32,
    pub file: String,
    pub worksheet: Option<String>,
    pub field: Field,
    /// Which of the wanted columns it is.
    pub nth: usize,
    pub numbering: Numbering,
}

/// Where a label stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Place<'a> {
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    worksheet: Option<&'a str>,
    line: u32,
    column: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<u32>,
}

impl<'a> Place<'a> {
    /// The name of its [`Input`](super::Input).
    pub fn file(&self) -> &'a str {
        self.file
    }

    /// Its worksheet, in a workbook.
    pub fn worksheet(&self) -> Option<&'a str> {
        self.worksheet
    }

    /// The line where its row starts, or the row of a worksheet, from 1.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// The header as the file spells it, or else the field's number.
    pub fn column(&self) -> &'a str {
        self.column
    }

    /// Its position from 0, if the input was rows of strings or a list.
    pub fn row(&self) -> Option<u32> {
        self.row
    }
}

impl Column {
    pub fn place(&self, line: u32) -> Place<'_> {
        let row = (self.numbering == Numbering::Positions).then(|| line.saturating_sub(1));
        Place {
            file: &self.file,
            worksheet: self.worksheet.as_deref(),
            line,
            column: &self.field.name,
            row,
        }
    }

    /// Some of this column's lines: `lines 4, 8`, `cell B4`. The file, the worksheet
    /// and the column are named if `all` has several.
    pub fn describe(&self, lines: &[u32], all: &[Column]) -> Message {
        let mut words = Vec::new();
        if all.iter().any(|other| other.file != self.file) {
            words.push(file_name(&self.file));
        }
        let mut in_file = all.iter().filter(|other| other.file == self.file);
        if let Some(worksheet) = &self.worksheet {
            if in_file.any(|other| other.worksheet != self.worksheet) {
                words.push(msg!("quoted", text = worksheet));
            }
            let cells = lines.iter().map(|line| format!("{}{line}", letters(self.field.index)));
            words.push(msg!("cells", count = lines.len(), names = Message::list(cells)));
        } else {
            if in_file.any(|other| other.nth != self.nth) {
                let name = &self.field.name;
                let is_numbered = *name == Field::numbered(self.field.index).name;
                words.push(if is_numbered { msg!("field", number = name) } else { name.into() });
            }
            words.push(self.numbering.name_all(lines));
        }
        Message::joined(" ".into(), words)
    }
}

/// A file's name in a message.
pub fn file_name(name: &str) -> Message {
    if name == "-" { msg!("standard-input") } else { Message::whole(name) }
}

/// A spreadsheet's name for a column: A to Z, then AA.
fn letters(field: usize) -> String {
    let start = (field / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{start}{}", char::from(b'A' + (field % 26) as u8))
}
