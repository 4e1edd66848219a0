//! The other cells of the list's rows, such as a runner's name.

use hashbrown::{HashMap, HashSet};

use super::Resolve;
use crate::audit::readings::List;
use crate::job::Warning;
use crate::job::copy::{Cell, typed};
use crate::table::whole::Table;
use crate::table::{Line, Value, folded};
use crate::{Error, Message, msg};

#[derive(Default)]
pub struct ListRows {
    /// The columns that have a name and hold no labels.
    pub names: Vec<String>,
    /// The cells of each row that has a label, end to end, and where each of them ends.
    text: String,
    ends: Vec<usize>,
    /// The types of those that come from a workbook, by their number.
    values: HashMap<usize, Value>,
    /// Each entry and column in which the entry's rows differ.
    differing: HashSet<(u32, usize)>,
    /// The error for the first cell whose bytes have no text in the encoding. It matters only to a copy.
    pub garbled: Option<Error>,
}

impl ListRows {
    pub fn read(request: &Resolve, list: &List) -> Result<ListRows, Error> {
        let (records, origins) = (request.list_records(Some(&list.set)), list.cells.tables());
        let mut columns = records.pooled_columns(origins.len())?;
        let (mut rows, mut next_cell) = (ListRows::default(), 0);
        let mut wanted = Vec::new();
        records.each_table(&mut |nth, table| {
            let fields = columns.add(table);
            if nth == 0 {
                // Where a row has several labels, each is worth showing beside the others.
                let is_label = |name: &str| matches!(&records.label_names()[..], [only] if folded(only) == folded(name));
                let named = columns.names.iter().enumerate().filter(|(_, name)| !name.is_empty() && !is_label(name));
                (wanted, rows.names) = named.map(|(column, name)| (column, name.clone())).unzip();
            }
            let fields = Vec::from_iter(wanted.iter().map(|&column| fields[column]));
            table.rows_as_decoded(|number, cells| {
                if next_cell < list.cells.len()
                    && list.cells.line(next_cell) == (Line { origin: origins[nth], number })
                {
                    next_cell = list.cells.in_row(next_cell).end;
                    rows.push(
                        table,
                        number,
                        fields.iter().map(|field| cells.get((*field)?).copied()),
                    );
                }
                Ok(())
            })
        })?;
        rows.find_differences(list);
        Ok(rows)
    }

    fn push<'a>(
        &mut self,
        table: &Table,
        line: u32,
        cells: impl Iterator<Item = Option<Cell<'a>>>,
    ) {
        let start = self.text.len();
        for cell in cells {
            if let Some((text, value)) = cell {
                self.text += text;
                self.values.extend(table.is_worksheet().then(|| (self.ends.len(), value.clone())));
            }
            self.ends.push(self.text.len());
        }
        if self.garbled.is_none() {
            let refusal = table.refuse_garbled(line, [&self.text[start..]].into_iter());
            self.garbled = refusal.err().map(|error| error.within(table.origin().name()));
        }
    }

    fn find_differences(&mut self, list: &List) {
        for entry in list.listed_again() {
            for column in 0..self.names.len() {
                let text = |cell| {
                    let (text, value) = self.cell(list.cells.row(cell), column);
                    folded(&value.in_full(text))
                };
                let first = text(entry as usize);
                if list.cells_of(entry).any(|cell| text(cell) != first) {
                    self.differing.insert((entry, column));
                }
            }
        }
    }

    fn cell(&self, row: usize, column: usize) -> Cell<'_> {
        let number = row * self.names.len() + column;
        let text = self.text_between(number, number + 1);
        (text, self.values.get(&number).unwrap_or_else(|| typed(text)))
    }

    /// The cells of a row, end to end.
    pub fn text_of(&self, row: usize) -> &str {
        self.text_between(row * self.names.len(), (row + 1) * self.names.len())
    }

    fn text_between(&self, first: usize, end: usize) -> &str {
        let [start, end] =
            [first, end].map(|cell| cell.checked_sub(1).map_or(0, |before| self.ends[before]));
        &self.text[start..end]
    }

    /// The cells of an entry. Where it has several rows, those that differ are blank.
    pub fn of<'a>(&'a self, list: &List, entry: u32) -> impl Iterator<Item = Cell<'a>> + use<'a> {
        let row = list.cells.row(entry as usize);
        (0..self.names.len()).map(move |column| match self.differing.contains(&(entry, column)) {
            true => ("", &Value::Text),
            false => self.cell(row, column),
        })
    }

    /// Names the cells that are left blank for that reason.
    pub fn warning(&self, list: &List) -> Option<Warning> {
        let entries = HashSet::<u32>::from_iter(self.differing.iter().map(|&(entry, _)| entry));
        let columns = HashSet::<usize>::from_iter(self.differing.iter().map(|&(_, column)| column));
        let first = *entries.iter().min()?;
        let names = Message::quoted(
            (0..self.names.len()).filter(|it| columns.contains(it)).map(|it| &self.names[it]),
        );
        let places = list.cells.describe(&Vec::from_iter(list.cells_of(first)));
        Some(
            msg!(
                "listed-rows-differ",
                labels = entries.len(),
                names,
                first = list.label(first),
                places
            )
            .concerning("issued"),
        )
    }
}
