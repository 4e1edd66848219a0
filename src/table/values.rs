//! A column other than the labels: groups, matches, times or captions.

use hashbrown::HashMap;

use super::Unknown;
use super::cell::{cleaned, folded, is_missing};

/// Separates the values of several columns that together make a group.
pub const JOINT: char = '\0';

/// In place of a spelling, for a row whose table lacks the column.
const LACKING: u32 = u32::MAX;

/// One way in which the column writes a value.
struct Spelling {
    text: Box<str>,
    value: Option<u32>,
}

/// The value of each row. Values are numbered from 0, and compare as people would:
/// `North wood` is `north  Wood`, and `07` is `7`.
#[derive(Default)]
pub struct Values {
    pub(super) name: String,
    /// Whether it is `@file` or `@worksheet`. Its values are then numbered as the tables were given.
    pub names_tables: bool,
    /// The spelling of each row.
    rows: Vec<u32>,
    spellings: Vec<Spelling>,
    spelling_numbers: HashMap<Box<str>, u32>,
    /// Each value, as it was first spelled.
    texts: Vec<String>,
    value_numbers: HashMap<String, u32>,
    unknown: Unknown,
}

impl Values {
    pub(super) fn new(unknown: &Unknown) -> Values {
        Values { unknown: unknown.clone(), ..Values::default() }
    }

    /// The header, as the file spells it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many different values there are.
    pub fn len(&self) -> usize {
        self.texts.len()
    }

    /// How many different cells there are.
    pub(super) fn spellings(&self) -> usize {
        self.spellings.len()
    }

    /// The value of a row, unless it is missing.
    pub fn number(&self, row: usize) -> Option<u32> {
        self.spellings.get(*self.rows.get(row)? as usize)?.value
    }

    pub fn text(&self, number: u32) -> &str {
        &self.texts[number as usize]
    }

    /// The value that `text` spells, if a row has it.
    pub fn number_of(&self, text: &str) -> Option<u32> {
        self.value_numbers.get(&format!("{}{JOINT}", key(&cleaned(text)))).copied()
    }

    /// Whether a cell that is not wrapped means "not known".
    pub fn is_unknown(&self, text: &str) -> bool {
        is_missing(text) || self.unknown.holds(text)
    }

    /// The cell of a row as it stands, unless it is blank.
    pub fn spelled(&self, row: usize) -> Option<&str> {
        let spelling = self.spellings.get(self.rows[row] as usize)?;
        Some(spelling.text.trim()).filter(|text| !text.is_empty())
    }

    /// For each value, its place in an order that is the same however the rows are sorted.
    pub fn ranks(&self) -> Vec<u32> {
        let mut sorted = Vec::from_iter(&self.value_numbers);
        sorted.sort_unstable();
        let mut ranks = vec![0; sorted.len()];
        sorted.into_iter().zip(0..).for_each(|((_, &number), rank)| ranks[number as usize] = rank);
        ranks
    }

    /// For each of our values, the number that `other` has for it.
    pub fn numbers_in(&self, other: &Values) -> Vec<Option<u32>> {
        let mut numbers = vec![None; self.len()];
        for (key, &number) in &self.value_numbers {
            numbers[number as usize] = other.value_numbers.get(key).copied();
        }
        numbers
    }

    /// Whether the row's table lacks the column, which is not the same as a blank cell.
    pub fn is_lacking(&self, row: usize) -> bool {
        self.rows[row] == LACKING
    }

    pub(super) fn push_lacking(&mut self) {
        self.rows.push(LACKING);
    }

    /// Adds the next row.
    pub(super) fn push(&mut self, cell: &str) {
        let known = self.spelling_numbers.get(cell).copied();
        let spelling = known.unwrap_or_else(|| self.add_spelling(cell));
        self.rows.push(spelling);
    }

    fn add_spelling(&mut self, cell: &str) -> u32 {
        let parts = cell.split(JOINT).map(cleaned);
        let parts =
            Vec::from_iter(parts.map(|it| if self.is_unknown(&it) { "".into() } else { it }));
        let value = parts.iter().any(|part| !part.is_empty()).then(|| {
            let key = String::from_iter(parts.iter().map(|part| format!("{}{JOINT}", key(part))));
            *self.value_numbers.entry(key).or_insert_with(|| {
                self.texts.push(parts.join("/"));
                self.texts.len() as u32 - 1
            })
        });
        let number = self.spellings.len() as u32;
        self.spellings.push(Spelling { text: cell.into(), value });
        self.spelling_numbers.insert(cell.into(), number);
        number
    }
}

fn key(value: &str) -> String {
    value.parse::<u64>().map_or_else(|_| folded(value), |number| number.to_string())
}
