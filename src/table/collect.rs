//! Reads the rows of one grid into cells. Each label's cell is read, counted as missing, or set aside.

use std::ops::{ControlFlow, Range};

use super::cell::{self, cleaned, has_digit, is_digits};
use super::cells::{Cells, Lacking};
use super::further::TableName;
use super::grid::{Grid, Numbering, Row};
use super::header::Header;
use super::layout::Layout;
use super::limits::{MAX_CELLS, MAX_COSTLY, too_many};
use super::place::{Column, Line, Origin};
use super::review::{ColumnCount, Faults, Review};
use super::second_header::{self, SecondHeader};
use super::surroundings::{Own, Surroundings};
use super::unread::{Holds, UnreadCell};
use super::values::JOINT;
use super::{Columns, Role, Wanted, undecoded, within_limit};
use crate::{Error, Message, msg};

/// Whether a cell hides its value, and how: as a formula that was never calculated, or as an error.
fn stand_in(text: &str) -> Option<Holds> {
    if cell::is_formula(text) {
        return Some(Holds::Formula);
    }
    cell::is_error(text).then_some(Holds::Error)
}

/// A column's last value, for which a ditto mark below it stands.
#[derive(Clone, Default)]
struct Above(String);

impl Above {
    fn resolve(&mut self, text: &str) -> &str {
        if !cell::is_ditto(text.trim()) || self.0.is_empty() {
            text.clone_into(&mut self.0);
        }
        &self.0
    }
}

struct Collector<'a> {
    grid: &'a dyn Grid,
    wanted: &'a Wanted<'a>,
    origin: &'a Origin,
    table: TableName<'a>,
    /// The row that is being read.
    at: Line,
    cells: &'a mut Cells,
    layout: Layout,
    /// The number in `cells` of the layout's first label column.
    first_column: usize,
    surroundings: Surroundings,
    /// Whether the rows stand under a second header in which the wanted columns can't be found.
    is_in_other_table: bool,
    faults: Faults,
    found: Vec<ColumnCount>,
    /// The last cell read from each wanted column, for which a ditto mark stands.
    label_above: Vec<Option<usize>>,
    groups_above: Vec<Above>,
    beside_above: Vec<Above>,
    group: String,
    /// Whether each cell is a reading, whatever it holds.
    takes_any: bool,
    /// Labels to be printed that lost their `.0`, as they stood.
    rounded: Vec<(usize, String)>,
}

/// Adds the grid's labels to `cells`, and returns the faults that may need a warning.
pub fn collect(
    grid: &dyn Grid,
    origin: &Origin,
    table: TableName,
    wanted: &Wanted,
    cells: &mut Cells,
) -> Result<Review, Error> {
    let layout = Layout::of(grid, wanted)?;
    if cells.header_listing.is_none() {
        cells.header_listing = layout.header.as_ref().map(|header| header.listing());
    }
    let first_cell = cells.len();
    let numbering = grid.numbering();
    let columns = wanted.names.len().max(wanted.fields.len()).max(1);
    let mut collector = Collector {
        grid,
        wanted,
        origin,
        table,
        at: Line { origin: cells.add_origin(origin.clone()), number: 0 },
        first_column: 0,
        surroundings: Surroundings::new(numbering, layout.has_word_labels(grid)?),
        is_in_other_table: false,
        faults: Faults::default(),
        found: vec![ColumnCount::default(); columns],
        label_above: vec![None; columns],
        groups_above: vec![Above::default(); layout.groups.len()],
        beside_above: vec![Above::default(); layout.beside.len()],
        group: String::new(),
        takes_any: layout.takes_any(grid, wanted),
        rounded: Vec::new(),
        layout,
        cells,
    };
    collector.add_columns();
    match collector.layout.last_whole_line(grid, wanted) {
        Some(last) => {
            let first = collector.layout.header.as_ref().map_or(1, |header| header.line + 1);
            grid.lines(first..=last, &mut |line, text| collector.add_line(text, line))?;
        }
        None => grid.rows(&mut |line, row| collector.take(line, row).map(ControlFlow::Continue))?,
    }

    let Collector { mut surroundings, faults, mut found, rounded, layout, .. } = collector;
    surroundings.finish(&layout, &mut cells.unread)?;
    // If the column has other decimals, such as `1.1`, then `1.0` is a real label, and keeps its `.0`.
    if !rounded.is_empty() && cells.labels().skip(first_cell).any(cell::is_decimal) {
        cells.relabel(rounded);
    }
    found.retain(|found| found.name.is_some());
    Ok(Review { faults, found, numbering })
}

impl Collector<'_> {
    fn add_columns(&mut self) {
        self.cells.renamed.extend(self.layout.header.iter().flat_map(|it| &it.renamed).cloned());
        for (nth, field) in self.layout.beside.iter().enumerate() {
            match (field, &self.layout.header) {
                (Some(field), _) => {
                    let name = self.wanted.renames.of(field.name()).unwrap_or(field.name());
                    name.clone_into(&mut self.cells.beside[nth].name);
                    self.cells.beside[nth].names_tables = field.index().is_none();
                }
                (None, header) => self.cells.lacking.push(Lacking {
                    nth,
                    origin: self.origin.name(),
                    listing: header.as_ref().map_or_else(Message::blank, Header::listing),
                }),
            }
        }
        self.first_column = self.cells.columns.len();
        for label in &self.layout.labels {
            self.found[label.nth].name = Some(label.field.name.clone());
            self.cells.columns.push(Column {
                origin: self.at.origin,
                file: self.origin.file.clone(),
                worksheet: self.origin.worksheet.clone(),
                field: label.field.clone(),
                nth: label.nth,
                numbering: self.origin.numbering,
            });
        }
    }

    fn take(&mut self, line: u32, row: &dyn Row) -> Result<(), Error> {
        self.at.number = line;
        // Only the header of a frame stands on line 0.
        let header_line = self.layout.header.as_ref().map_or(0, |header| header.line);
        let numbering = self.origin.numbering;
        let second = second_header::find(line, row, &self.layout, numbering, self.wanted);
        match second {
            _ if line == header_line => self.is_in_other_table = false,
            Some(SecondHeader::Followed(header)) if line > header_line => {
                return self.follow(header, row);
            }
            Some(_) => self.is_in_other_table = true,
            None => {}
        }
        if line <= header_line {
            self.surroundings.add_heading(row, self.at, &self.layout)?;
            return if self.is_in_other_table { self.add_surroundings(row, 0..0) } else { Ok(()) };
        }
        if self.swallows_labels(row) {
            return self.set_aside("", Holds::Dittos);
        }
        self.add_row(row)
    }

    /// Continues under a second header. If it only repeats the first, the same columns continue too.
    fn follow(&mut self, header: Header, row: &dyn Row) -> Result<(), Error> {
        let is_repeated = self.layout.header.as_ref().is_some_and(|first| {
            first.width == header.width
                && header.fields.iter().all(|field| first.at(field.index) == Some(&field.name))
        });
        let before = std::mem::replace(&mut self.layout, Layout::under(header, self.wanted)?);
        if !is_repeated {
            self.surroundings.finish(&before, &mut self.cells.unread)?;
        }
        self.is_in_other_table = false;
        self.add_columns();
        self.surroundings.add_heading(row, self.at, &self.layout)
    }

    /// Whether two ditto marks were read as quotes, with other cells or rows between them.
    fn swallows_labels(&self, row: &dyn Row) -> bool {
        let Some(between) = row.between_dittos() else { return false };
        let has_rows = between.contains(['\r', '\n']);
        let named = self.layout.header.as_ref().map_or(row.width(), |header| header.width);
        row.width() > named
            || if has_rows {
                self.surroundings.could_hold_label(between)
            } else {
                row.width() < named
            }
    }

    fn add_line(&mut self, text: &str, line: u32) -> Result<(), Error> {
        self.at.number = line;
        self.add_cell(text, 0)?;
        self.cells.rows += 1;
        Ok(())
    }

    fn add_row(&mut self, row: &dyn Row) -> Result<(), Error> {
        self.refuse_past_limits()?;
        let first = self.cells.len();
        for position in 0..self.layout.labels.len() {
            let field = self.layout.labels[position].field.index;
            self.add_cell(row.get(field), position)?;
            if let Some(label) = second_header::before_name(row, field, &self.layout) {
                self.set_aside(label, Holds::AsPart)?;
            }
            if self.wanted.role == Role::Printed && self.cells.len() > first {
                let (cell, shown) = (self.cells.len() - 1, row.value(field).shown(row.get(field)));
                if cell::is_decimal(shown.trim())
                    && cleaned(&shown) == self.cells.label(cell)
                    && is_digits(self.cells.label(cell))
                {
                    self.rounded.push((cell, shown.trim().to_owned()));
                }
            }
        }
        let own = first..self.cells.len();
        if own.is_empty() && self.lacks_reading(row) {
            self.cells.push(0, "", self.at.number, self.first_column)?;
        }
        let is_kept = self.cells.len() > first;
        self.add_group(row, is_kept)?;
        self.add_beside(row, is_kept)?;
        self.note_faults(row, !own.is_empty());
        self.add_surroundings(row, own)?;
        self.cells.rows += usize::from(is_kept);
        Ok(())
    }

    /// Hands over the rest of a row, which gave the cells `labels`.
    fn add_surroundings(&mut self, row: &dyn Row, labels: Range<usize>) -> Result<(), Error> {
        let (cells, layout) = (&*self.cells, &self.layout);
        let is_label = |cell| self.surroundings.could_hold_label(cells.label(cell));
        let own = match labels.clone().any(is_label) {
            _ if self.is_in_other_table => Own::Foreign,
            true => Own::Label,
            false if labels.is_empty() => Own::Blank,
            false => Own::Word,
        };
        let is_alone = own != Own::Label;
        let place = UnreadCell { at: self.at, holds: Holds::InAnyGroup, group: None, is_alone };
        // An extra separator shifts the cells after it, so a group to its right can't be trusted.
        let is_pushed = || {
            layout.group_fields().any(|field| field > layout.label_span()[0])
                && row.filled().iter().any(|&(field, _)| layout.is_past_end(field))
        };
        if layout.excess(row) != 0 && (own == Own::Foreign || is_pushed()) {
            labels.clone().try_for_each(|cell| self.surroundings.keep(cells.label(cell), place))?;
        }
        let group = (!is_alone).then(|| cells.known_group(labels.start)).flatten();
        self.surroundings.add_row(row, own, UnreadCell { group, ..place }, layout)
    }

    /// Whether a row with no label should have had one. A total should not, nor a row that the user calls missing.
    fn lacks_reading(&self, row: &dyn Row) -> bool {
        let Columns { needs_readings, unknown, .. } = &self.wanted.columns;
        let mut own = self.layout.labels.iter().map(|label| cleaned(row.get(label.field.index)));
        *needs_readings && !cell::is_total(row.get(0)) && !own.any(|text| unknown.holds(&text))
    }

    fn refuse_past_limits(&self) -> Result<(), Error> {
        let others = self.cells.beside.iter().chain(&self.cells.groups);
        if others.map(|values| values.spellings()).sum::<usize>() > MAX_COSTLY {
            return Err(too_many(MAX_COSTLY, msg!("limit-values")));
        }
        match self.wanted.columns.most_labels {
            Some(most) if self.cells.len() >= most => Err(too_many(most, msg!("limit-records"))),
            _ if self.faults.rows == MAX_CELLS => Err(too_many(MAX_CELLS, msg!("limit-rows"))),
            _ => Ok(()),
        }
    }

    fn note_faults(&mut self, row: &dyn Row, has_label: bool) {
        let (faults, line) = (&mut self.faults, self.at.number);
        faults.rows += 1;
        let is_filled = |field: usize| !row.get(field).trim().is_empty();
        if let Some(header) = self.layout.header.as_ref().filter(|header| header.is_text()) {
            faults.too_wide.note(line, (header.width..row.width()).any(is_filled));
        }
        faults.beside_list.note(
            line,
            self.layout.is_list && row.width() > 1 && row.filled().len() > usize::from(has_label),
        );
        faults.totals.note(line, has_label && cell::is_total(row.get(0)));
        faults.hidden.note(line, has_label && self.wanted.role == Role::Printed && row.is_hidden());
    }

    fn add_beside(&mut self, row: &dyn Row, has_label: bool) -> Result<(), Error> {
        let is_caption = self.wanted.role == Role::Printed;
        let columns = self.layout.beside.iter().zip(&mut self.beside_above);
        for ((field, above), values) in columns.zip(&mut self.cells.beside) {
            let text = field.as_ref().map(|field| {
                let (text, value) = field.cell(row, self.table);
                above.resolve(&if is_caption { value.shown(text) } else { value.bare(text) })
            });
            if !has_label {
                continue;
            }
            undecoded::refuse(self.grid, self.at.number, text)?;
            match text {
                None => values.push_lacking(),
                // A caption may start with `=`. As evidence, a formula or an error is missing.
                Some(text) if is_caption || stand_in(text).is_none() => {
                    values.push(text);
                }
                Some(_) => values.push(""),
            }
        }
        Ok(())
    }

    fn add_group(&mut self, row: &dyn Row, has_label: bool) -> Result<(), Error> {
        let Some(groups) = &mut self.cells.groups else { return Ok(()) };
        self.group.clear();
        for (field, above) in self.layout.groups.iter().zip(&mut self.groups_above) {
            let text = above.resolve(field.cell(row, self.table).0);
            // Outside a workbook, `=A` is as good a name for a group as any.
            let is_unknown = |&holds: &Holds| {
                holds != Holds::Formula || self.origin.numbering == Numbering::Cells
            };
            if has_label && let Some(holds) = stand_in(cell::unwrapped(text)).filter(is_unknown) {
                let cell = UnreadCell { at: self.at, holds, group: None, is_alone: false };
                self.surroundings.keep(text, cell)?;
            }
            self.group.push_str(text);
            self.group.push(JOINT);
        }
        self.group.pop();
        if has_label {
            undecoded::refuse(self.grid, self.at.number, [&*self.group])?;
            groups.push(&self.group);
            self.faults.ungrouped.note(self.at.number, groups.number(self.cells.rows).is_none());
        }
        Ok(())
    }

    /// Takes in the cell of the layout's label column at `position`.
    fn add_cell(&mut self, text: &str, position: usize) -> Result<(), Error> {
        let wanted = self.wanted;
        let unknown = &wanted.columns.unknown;
        if is_digits(text) && wanted.extract.is_none() && !unknown.holds(text) {
            return self.add_label(text, position);
        }
        undecoded::refuse(self.grid, self.at.number, [text])?;
        let (typed, clean) = (text.trim(), cleaned(text));
        // `NA` and `24.0` are labels like any other, where the set says so.
        if let Some(set) = wanted.columns.known.filter(|set| set.contains(typed)) {
            self.add_label(typed, position)?;
            if clean == typed || !set.contains(&clean) {
                return Ok(());
            }
        }
        let is_missing = cell::is_missing(&clean) || unknown.holds(&clean);
        let mut parts = wanted.parts(&clean);
        if self.takes_any && !unknown.holds(&clean) {
            return self
                .add_label(if is_missing { "" } else { parts.next().unwrap_or(&clean) }, position);
        }
        if cell::is_ditto(typed)
            && let Some(above) = self.label_above[self.layout.labels[position].nth]
        {
            let label = self.cells.label(above).to_owned();
            return self.add_label(&label, position);
        }
        if !is_missing && let Some(holds) = stand_in(&clean) {
            return self.set_aside(&clean, holds);
        }
        let label = if wanted.extract.is_some() { parts.next() } else { Some(&*clean) };
        let has_lines = clean.contains(['\r', '\n']);
        let Some(label) = label.filter(|_| !is_missing && !has_lines) else {
            self.cells.skip(self.at.number, self.first_column + position);
            let may_hide = !is_missing && (has_lines || has_digit(&clean));
            return if may_hide { self.set_aside(&clean, Holds::Hidden) } else { Ok(()) };
        };
        self.add_label(label, position)?;
        parts.try_for_each(|part| self.set_aside(part, Holds::AsPart))
    }

    fn set_aside(&mut self, text: &str, holds: Holds) -> Result<(), Error> {
        let is_alone = holds == Holds::Hidden;
        self.faults.has_unseen |= !matches!(holds, Holds::Hidden | Holds::AsPart);
        self.surroundings.keep(text, UnreadCell { at: self.at, holds, group: None, is_alone })
    }

    fn add_label(&mut self, label: &str, position: usize) -> Result<(), Error> {
        let line = self.at.number;
        let numbering = self.origin.numbering;
        let digits =
            is_digits(within_limit(label).map_err(|error| error.within(numbering.name(line)))?);
        let nth = self.layout.labels[position].nth;
        let cell = self.cells.len();
        self.label_above[nth] = Some(cell);
        self.found[nth].labels += 1;
        let zeros = if digits { self.wanted.width.saturating_sub(label.len()) } else { 0 };
        self.cells.push(zeros, label, line, self.first_column + position)
    }
}
