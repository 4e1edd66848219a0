//! Guesses which row is the header, when the wanted names do not show it.

use hashbrown::HashMap;

use super::cell::{has_digit, is_missing};
use super::grid::{Grid, SAMPLE_ROWS};
use super::header::Header;
use super::shape::Shape;
use super::wanted::Headings;
use crate::Error;

/// How many rows may be titles.
const MOST_TITLES: usize = 50;

/// A field that at least half of the rows fill.
struct TableColumn {
    field: usize,
    /// The shape of most of its cells, if those have digits.
    numbers: Option<Shape>,
}

/// The row with the most of `headings`. With none of those, it is a row that fills most of the
/// table's columns, and has words above its numbers.
pub fn header(grid: &dyn Grid, headings: &Headings) -> Result<Option<Header>, Error> {
    let mut rows = Vec::new();
    grid.scan(SAMPLE_ROWS, &mut |line, row| {
        if line >= headings.first_line {
            rows.push(Header::new(line, row, grid.numbering(), headings.renames));
        }
        // Only the header of a frame stands on line 0.
        line == 0 || (headings.first_line > 0 && !rows.is_empty())
    })?;
    let held = |row: &Header| headings.names.iter().filter(|name| row.holds(name)).count();
    let most_held = rows.iter().map(held).max().unwrap_or(0);
    let mut filled: HashMap<usize, Vec<&str>> = HashMap::new();
    for field in rows.iter().flat_map(|row| &row.fields) {
        filled.entry(field.index).or_default().push(&field.name);
    }
    let columns = table_columns(&filled, &rows);

    // R and pandas leave the first column with no name.
    let covered = |row: &Header| columns.iter().filter(|it| row.at(it.field).is_some()).count();
    let covers =
        |row: &Header| 2 * (covered(row) + usize::from(row.at(0).is_none())) > columns.len();
    let words = |row: &Header| columns.iter().filter(|column| column.is_headed_by(row)).count();
    let numbered = columns.iter().filter(|column| column.numbers.is_some()).count();
    let heads = |row: &Header| words(row) > 0 && 2 * words(row) >= numbered;
    let beside = |row: &Header| row.fields.iter().filter(|it| filled[&it.index].len() == 1).count();

    let is_candidate = |row: &Header| held(row) == most_held && (most_held > 0 || covers(row));
    let candidates = (0..rows.len()).filter(|&row| is_candidate(&rows[row]));
    let leading = candidates.clone().skip_while(|&row| !heads(&rows[row]) && row < MOST_TITLES);
    let best =
        (leading.take_while(|&row| heads(&rows[row]) && row < MOST_TITLES)).min_by_key(|&row| {
            (numbered - words(&rows[row]), columns.len() - covered(&rows[row]), beside(&rows[row]))
        });
    let chosen = best.or(candidates.clone().next()).unwrap_or(0);
    Ok(rows.get(chosen).cloned())
}

fn table_columns(filled: &HashMap<usize, Vec<&str>>, rows: &[Header]) -> Vec<TableColumn> {
    // Rows of one cell are left out, since a small table may have many lines of notes above it.
    let tabular = rows.iter().filter(|row| row.fields.len() > 1).count();
    let least = if 10 * tabular > rows.len() { tabular } else { rows.len() };
    let column = |(&field, cells): (&usize, &Vec<&str>)| {
        let numbers = cells.iter().filter(|cell| has_digit(cell)).map(|cell| Shape::of_value(cell));
        let numbers = Vec::from_iter(numbers);
        let is_numbered = 2 * numbers.len() >= cells.len();
        TableColumn {
            field,
            numbers: numbers.get(numbers.len() / 2).copied().filter(|_| is_numbered),
        }
    };
    filled.iter().filter(|(_, cells)| 2 * cells.len() >= least).map(column).collect()
}

impl TableColumn {
    fn is_headed_by(&self, row: &Header) -> bool {
        let (Some(numbers), Some(name)) = (self.numbers, row.at(self.field)) else { return false };
        name.contains(char::is_alphabetic) && !is_missing(name) && Shape::of_value(name) != numbers
    }
}
