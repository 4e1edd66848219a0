//! The columns that a job reads beside the labels. Two of them are in no header: `@file` and
//! `@worksheet` say which table a row is from.

use hashbrown::HashMap;

use super::cell::folded;
use super::grid::Row;
use super::header::Field;
use super::{Input, Value};

/// A column of groups, evidence, times or captions.
pub enum Further {
    Field(Field),
    File,
    Worksheet,
}

/// What a table has under `@file` and `@worksheet`.
#[derive(Clone, Copy)]
pub struct TableName<'a> {
    pub file: &'a str,
    pub worksheet: Option<&'a str>,
}

impl Further {
    /// The column that `name` means in every table, if it is `@file` or `@worksheet`.
    pub fn of_every_table(name: &str) -> Option<Further> {
        let mut both = [Further::File, Further::Worksheet].into_iter();
        both.find(|column| column.name().eq_ignore_ascii_case(name.trim()))
    }

    pub fn name(&self) -> &str {
        match self {
            Further::Field(field) => &field.name,
            Further::File => "@file",
            Further::Worksheet => "@worksheet",
        }
    }

    /// Its place in a row, from 0.
    pub fn index(&self) -> Option<usize> {
        if let Further::Field(field) = self { Some(field.index) } else { None }
    }

    /// Its cell in one row of `table`.
    pub fn cell<'a>(&self, row: &'a dyn Row, table: TableName<'a>) -> (&'a str, &'a Value) {
        match self {
            Further::Field(field) => row.merged(field.index),
            Further::File => (table.file, &Value::Text),
            Further::Worksheet => (table.worksheet.unwrap_or_default(), &Value::Text),
        }
    }
}

/// The `@file` of each input: its own name, with as many folders as tell it from the others.
pub fn file_names(inputs: &[Input]) -> Vec<&str> {
    /// `b.csv`, `a/b.csv`, and so on up to the whole path.
    fn endings(path: &str) -> impl Iterator<Item = &str> {
        let after_folders = path.rmatch_indices(['/', '\\']).map(|(at, _)| &path[at + 1..]);
        after_folders.chain([path])
    }
    let mut paths_with = HashMap::<String, usize>::new();
    for ending in inputs.iter().flat_map(|input| endings(&input.name)) {
        *paths_with.entry(folded(ending)).or_default() += 1;
    }
    let shortest = |path| endings(path).find(|it| paths_with[&folded(it)] == 1).unwrap_or(path);
    inputs.iter().map(|input| shortest(&input.name)).collect()
}
