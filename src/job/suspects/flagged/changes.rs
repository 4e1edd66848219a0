//! The cells of a copy that corrections change.

use hashbrown::HashMap;

use crate::Error;
use crate::audit::corrections::Applied;
use crate::job::{Findings, Place};
use crate::table::whole::Table;
use crate::table::{Cells, Line, Role, Value, Wanted, cleaned, is_digits, is_ditto};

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
        let wanted = &self.request.source.wanted(Role::Audited, self.request.columns())?;
        let mut applied = self.applied.iter().peekable();
        let mut next = 0..self.cells.len();
        self.each_table(&mut |origin, table| {
            let rewriter =
                Rewriter { cells: &self.cells, wanted, is_unpadded: is_unpadded(table, wanted)? };
            // For each of the labels' columns, whether its last label was changed.
            let mut is_below_change = HashMap::new();
            table.rows(|number, row| {
                let line = Line { origin, number };
                while next.start < next.end && self.cells.line(next.start) == line {
                    let cell = next.next().unwrap_or_default();
                    let (text, value) = row[self.cells.field(cell)];
                    let own = applied.next_if(|it| it.cell == cell);
                    let is_change = own.is_some_and(Applied::is_change);
                    let is_misleading = is_below_change.insert(self.cells.column(cell), is_change)
                        == Some(true)
                        && is_ditto(text.trim());
                    if own.is_some() || is_misleading {
                        let change = rewriter.change(cell, (text, value), own);
                        changes.entry(line).or_default().push(change);
                    }
                }
                Ok(())
            })
        })?;
        Ok(changes)
    }
}

/// Whether `width` padded some of a table's labels, which a corrected one should then not be.
fn is_unpadded(table: &Table, wanted: &Wanted) -> Result<bool, Error> {
    let mut is_unpadded = false;
    if wanted.width > 0 {
        table.rows(|_, row| {
            let mut labels =
                table.label_fields.iter().filter_map(|&it| Some(cleaned(row.get(it)?.0)));
            is_unpadded |= labels.any(|label| is_digits(&label) && label.len() < wanted.width);
            Ok(())
        })?;
    }
    Ok(is_unpadded)
}

struct Rewriter<'a, 'w> {
    cells: &'a Cells,
    wanted: &'w Wanted<'w>,
    is_unpadded: bool,
}

impl<'a> Rewriter<'a, '_> {
    /// A ditto mark is spelled out, since the label above it may no longer be its own.
    fn change(
        &self,
        cell: usize,
        (old, value): (&str, &Value),
        applied: Option<&'a Applied>,
    ) -> Change<'a> {
        let is_ditto = is_ditto(old.trim());
        let changed = applied.filter(|it| it.is_change());
        let text = match is_ditto || changed.is_some() {
            true => self.with_label(old, self.cells.label(cell)),
            false => old.to_owned(),
        };
        Change {
            at: self.cells.place(cell),
            field: self.cells.field(cell),
            value: if text == old { value.clone() } else { value.like(&text) },
            text,
            was: changed.map(|it| if is_ditto { it.was.clone() } else { old.trim().to_owned() }),
            why: applied.map_or("", |it| &it.why),
        }
    }

    /// `old`, with `label` as the part that is on the tag.
    fn with_label(&self, old: &str, label: &str) -> String {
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
