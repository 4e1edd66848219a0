//! One worksheet as rows of text.

use crate::Error;
use crate::table::grid::{Grid, Numbering, Row, Visit};
use crate::table::unwrapped;

pub struct Cell {
    row: u32,
    field: u32,
    text: Box<str>,
}

/// The cells of a worksheet that are not blank, row by row.
pub struct Worksheet {
    pub name: String,
    pub hidden: bool,
    cells: Vec<Cell>,
}

impl Cell {
    /// `None` if it is blank. The position is a row and a field, both from 0.
    pub fn new((row, field): (u32, u32), text: &str) -> Option<Cell> {
        (!text.trim().is_empty()).then(|| Cell { row, field, text: text.into() })
    }
}

impl Worksheet {
    pub fn new(name: String, hidden: bool, mut cells: Vec<Cell>) -> Worksheet {
        cells.sort_by_key(|cell| (cell.row, cell.field));
        Worksheet { name, hidden, cells }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }
}

/// A number as a label. Zeros or letters that its format adds are part of the
/// label, but not rounding, decimals, thousands or powers of ten.
pub fn number_text(number: f64, shown: Option<&str>) -> String {
    if number.abs() >= 1e15 {
        // A spreadsheet keeps 15 digits. This spelling has the cell reported as odd.
        return format!("{number:E}").replace('E', "E+");
    }
    let plain = number.to_string();
    let only_adds = |shown: &&str| {
        let from_digits = shown.trim_start_matches(|c: char| !c.is_ascii_digit());
        shown.replace(|c: char| !c.is_ascii_digit(), "").contains(&plain)
            && !from_digits.contains(['.', ',', '\'', '’', '\u{a0}', '\u{202f}', '%', '+'])
    };
    shown.filter(only_adds).map_or(plain.clone(), str::to_owned)
}

impl Grid for Worksheet {
    fn rows(&self, visit: Visit) -> Result<(), Error> {
        for row in self.cells.chunk_by(|a, b| a.row == b.row) {
            if visit(row[0].row.saturating_add(1), &row)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    fn numbering(&self) -> Numbering {
        Numbering::Cells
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

#[cfg(test)]
mod tests {
    use super::number_text;

    #[test]
    fn a_format_counts_only_if_it_adds() {
        for shown in ["001086", "No. 1086", "24-1086", "001 086"] {
            assert_eq!(number_text(1086.0, Some(shown)), shown);
        }
        for shown in ["1,086", "1086.", "1086.000", "1.09E+03", "108600%", "###", "1"] {
            assert_eq!(number_text(1086.0, Some(shown)), "1086");
        }
        assert_eq!(number_text(86.5, Some("0087")), "86.5");
        assert_eq!(number_text(1.2e15, Some("1200000000000000")), "1.2E+15");
    }
}
