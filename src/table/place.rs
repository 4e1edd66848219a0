//! Where a label stands, for programs and for people.

use super::grid::Numbering;
use crate::words::{clipped, escaped};

/// A column that was read.
pub struct Column {
    pub file: String,
    /// The header as the file spells it, or else the field's number.
    pub name: String,
    /// Counted from 0.
    pub field: usize,
    pub numbering: Numbering,
}

/// Where a label stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Place<'a> {
    file: &'a str,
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
        Place { file: &self.file, line, column: &self.name, row }
    }

    /// Some of this column's lines: `lines 4, 8`, `cell B4`. The file and the
    /// column are named if `all` has several.
    pub fn describe(&self, lines: &[u32], all: &[Column]) -> String {
        let mut words = Vec::new();
        if all.iter().any(|other| other.file != self.file) {
            words.push(file_name(&self.file));
        }
        let has_neighbour =
            all.iter().any(|other| other.file == self.file && other.field != self.field);
        if has_neighbour && self.numbering != Numbering::Cells {
            let is_numbered = self.name == (self.field + 1).to_string();
            words.push(if is_numbered {
                format!("field {},", self.name)
            } else {
                clipped(&self.name)
            });
        }
        let noun = match self.numbering {
            Numbering::Lines => "line",
            Numbering::Cells => "cell",
            Numbering::Positions => "row",
        };
        let number = |line: &u32| match self.numbering {
            Numbering::Lines => line.to_string(),
            Numbering::Cells => format!("{}{line}", letters(self.field)),
            Numbering::Positions => line.saturating_sub(1).to_string(),
        };
        words.push(format!("{noun}{}", if lines.len() == 1 { "" } else { "s" }));
        words.push(Vec::from_iter(lines.iter().map(number)).join(", "));
        words.join(" ")
    }
}

/// A file's name in a message.
pub fn file_name(name: &str) -> String {
    if name == "-" { "standard input".to_owned() } else { escaped(name).into_owned() }
}

/// A spreadsheet's name for a column: A to Z, then AA.
fn letters(field: usize) -> String {
    let start = (field / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{start}{}", char::from(b'A' + (field % 26) as u8))
}
