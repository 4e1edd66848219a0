//! The labels read from files, each with where it stands.

use hashbrown::HashMap;

use super::place::{Column, Place, file_name};

struct Entry {
    /// Where the label ends in the text.
    end: usize,
    line: u32,
    column: u32,
    group: u32,
}

/// Cells are known by their number, in the order of reading. All their labels
/// share one string, since a million small ones would cost more than the rest.
#[derive(Default)]
pub struct Cells {
    text: String,
    entries: Vec<Entry>,
    pub(super) columns: Vec<Column>,
    /// Each group as it was first spelled.
    groups: Vec<String>,
    group_numbers: HashMap<String, u32>,
    /// How many cells were missing.
    pub skipped: usize,
    /// Whether one of the pooled columns held no label.
    pub has_empty_column: bool,
}

impl Cells {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn label(&self, cell: usize) -> &str {
        let start = cell.checked_sub(1).map_or(0, |before| self.entries[before].end);
        &self.text[start..self.entries[cell].end]
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|cell| self.label(cell))
    }

    pub fn group(&self, cell: usize) -> Option<&str> {
        self.groups.get(self.entries[cell].group as usize).map(String::as_str)
    }

    pub fn group_number(&self, cell: usize) -> u32 {
        self.entries[cell].group
    }

    pub fn place(&self, cell: usize) -> Place<'_> {
        self.columns[self.column(cell)].place(self.entries[cell].line)
    }

    fn column(&self, cell: usize) -> usize {
        self.entries[cell].column as usize
    }

    pub(super) fn push(&mut self, zeros: usize, label: &str, line: u32, column: usize, group: u32) {
        self.text.extend(std::iter::repeat_n('0', zeros));
        self.text.push_str(label);
        self.entries.push(Entry { end: self.text.len(), line, column: column as u32, group });
    }

    /// The number of a group. `North` and `north` are one, as are `01` and `1`.
    pub(super) fn add_group(&mut self, name: &str) -> u32 {
        if let Some(&number) = self.group_numbers.get(name) {
            return number;
        }
        let bare =
            name.parse::<u64>().map_or_else(|_| name.to_lowercase(), |number| number.to_string());
        let number = *self.group_numbers.entry(bare).or_insert_with(|| {
            self.groups.push(name.to_owned());
            self.groups.len() as u32 - 1
        });
        self.group_numbers.insert(name.to_owned(), number);
        number
    }

    /// Where one cell stands, with its file, for a message.
    pub fn locate(&self, cell: usize) -> String {
        let place = self.place(cell);
        format!("{}, line {}", file_name(place.file()), place.line())
    }

    /// Where the first few of `cells` stand, for people: `lines 4, 8`, `cell B4`.
    /// Files and columns are named where there are several.
    pub fn describe(&self, cells: &[usize]) -> String {
        const SHOWN: usize = 4;
        let mut shown = cells[..cells.len().min(SHOWN)].to_vec();
        shown.sort_by_key(|&cell| self.column(cell));
        let runs = shown.chunk_by(|&a, &b| self.column(a) == self.column(b));
        let places = Vec::from_iter(runs.map(|run| self.describe_in_column(run))).join("; ");
        match cells.len().saturating_sub(SHOWN) {
            0 => places,
            more => format!("{places} and {more} more"),
        }
    }

    fn describe_in_column(&self, cells: &[usize]) -> String {
        let lines = Vec::from_iter(cells.iter().map(|&cell| self.entries[cell].line));
        self.columns[self.column(cells[0])].describe(&lines, &self.columns)
    }
}
