//! The cells of a copy that corrections change.

use hashbrown::HashMap;

use crate::Error;
use crate::audit::corrections::Applied;
use crate::job::{Findings, Place};
use crate::table::whole::Table;
use crate::table::{Cells, Line, Value, Wanted, cleaned, is_digits, is_ditto};

/// A label's cell that a correction met.
#[derive(Clone)]
pub struct Change<'a> {
    at: Place<'a>,
    pub(super) field: usize,
    pub(super) text: String,
    pub(super) value: Value,
    pub(super) was: Option<String>,
    pub(super) why: &'a str,
}

impl<'a> Change<'a> {
    /// Where it stands.
    pub fn at(&self) -> Place<'a> {
        self.at
    }

    /// What the cell holds now.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What it held, unless it was only confirmed.
    pub fn was(&self) -> Option<&str> {
        self.was.as_deref()
    }

    /// The correction's note.
    pub fn why(&self) -> &'a str {
        self.why
    }
}

impl std::fmt::Debug for Change<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Change")
            .field("at", &self.at)
            .field("text", &self.text)
            .finish_non_exhaustive()
    }
}

impl Findings {
    /// Each cell that the corrections met, as it stands in the copy.
    pub fn changes(&self) -> Result<Vec<Change<'_>>, Error> {
        let mut changes = Vec::from_iter(self.changes_by_line()?);
        changes.sort_by_key(|(line, _)| *line);
        Ok(changes.into_iter().flat_map(|(_, in_row)| in_row).collect())
    }

    /// The `was` and `why` of the row that has these changes.
    #[doc(hidden)]
    pub fn notes(&self, changes: &[Change]) -> [String; 2] {
        let was = changes.iter().filter_map(|change| match self.has_several_columns() {
            true => Some(format!("{} {}", change.at().column(), change.was()?)),
            false => change.was.clone(),
        });
        let mut why = Vec::from_iter(changes.iter().map(|it| it.why).filter(|it| !it.is_empty()));
        why.dedup();
        [Vec::from_iter(was).join(" | "), why.join(" | ")]
    }

    pub(super) fn changes_by_line(&self) -> Result<HashMap<Line, Vec<Change<'_>>>, Error> {
        let mut changes = HashMap::<Line, Vec<Change>>::new();
        if self.applied.is_empty() {
            return Ok(changes);
        }
        let (records, origins) = (self.request.records(), self.cells.tables());
        let wanted = &records.wanted()?;
        let mut applied = self.applied.iter().peekable();
        let mut next = 0..self.cells.len();
        records.each_table(&mut |nth, table| {
            let rewriter =
                Rewriter { cells: &self.cells, wanted, is_unpadded: is_unpadded(table, wanted)? };
            // For each of the labels' columns: its last cell that is no ditto mark, and whether the last was changed.
            let mut above = HashMap::<usize, (String, bool)>::new();
            table.rows(|number, row| {
                let line = Line { origin: origins[nth], number };
                while next.start < next.end && self.cells.line(next.start) == line {
                    let cell = next.next().unwrap_or_default();
                    let (text, value) = row[self.cells.field(cell)];
                    let own = applied.next_if(|it| it.cell == cell);
                    let (meant, is_changed) = above.entry(self.cells.column(cell)).or_default();
                    let is_ditto = is_ditto(text.trim());
                    if !is_ditto {
                        text.clone_into(meant);
                    }
                    // A ditto mark is spelled out where the label above it is no longer its own.
                    if own.is_some() || (is_ditto && *is_changed) {
                        let change = rewriter.change(cell, (meant, value), own);
                        changes.entry(line).or_default().push(change);
                    }
                    *is_changed = own.is_some_and(Applied::is_change);
                }
                Ok(())
            })
        })?;
        Ok(changes)
    }
}

/// Whether a table mostly leaves its zeros for `width` to add, as a corrected label then should.
fn is_unpadded(table: &Table, wanted: &Wanted) -> Result<bool, Error> {
    let (mut short, mut padded) = (0, 0);
    if wanted.width > 0 {
        table.rows(|_, row| {
            for cell in table.label_fields.iter().filter_map(|&it| Some(cleaned(row.get(it)?.0))) {
                let label = wanted.parts(&cell).next().unwrap_or(&cell);
                short += usize::from(is_digits(label) && label.len() < wanted.width);
                padded += usize::from(is_digits(label) && label.starts_with('0'));
            }
            Ok(())
        })?;
    }
    Ok(short > padded)
}

struct Rewriter<'a, 'w> {
    cells: &'a Cells,
    wanted: &'w Wanted<'w>,
    is_unpadded: bool,
}

impl<'a> Rewriter<'a, '_> {
    fn change(
        &self,
        cell: usize,
        (old, value): (&str, &Value),
        applied: Option<&'a Applied>,
    ) -> Change<'a> {
        let changed = applied.filter(|it| it.is_change());
        let text = match changed.is_some() {
            true => self.with_label(old, self.cells.label(cell)),
            false => old.to_owned(),
        };
        Change {
            at: self.cells.place(cell),
            field: self.cells.field(cell),
            value: if text == old { value.clone() } else { value.like(&text) },
            text,
            was: changed.map(|_| old.trim().to_owned()),
            why: applied.map_or("", |it| &it.why),
        }
    }

    /// `old`, with `label` as the part that is on the tag.
    fn with_label(&self, old: &str, label: &str) -> String {
        if label.is_empty() {
            return String::new();
        }
        let label = match label.trim_start_matches('0') {
            _ if !self.is_unpadded || !is_digits(label) => label,
            "" => "0",
            number => number,
        };
        let mut old = cleaned(old).into_owned();
        let Some(part) = self.wanted.parts(&old).next() else { return label.to_owned() };
        let start = part.as_ptr().addr() - old.as_ptr().addr();
        old.replace_range(start..start + part.len(), label);
        old
    }
}
