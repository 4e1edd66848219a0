//! The rows of one grid into cells. Each wanted cell is read, missing or doubtful.

use std::ops::ControlFlow;

use super::cell::{self, cleaned, is_digits};
use super::cells::{Cells, Lacking};
use super::doubts::{Cause, DoubtfulRows};
use super::grid::{Grid, Numbering, Row};
use super::header::Header;
use super::layout::Layout;
use super::limits::{MAX_CELLS, too_many};
use super::place::{Column, Origin};
use super::review::{Found, Review};
use super::survey::{Kind, Survey};
use super::values::JOINT;
use super::{Role, Wanted, within_limit};
use crate::Error;

/// What becomes of one cell.
enum Fate<'a> {
    Read(&'a str),
    Missing,
    Doubtful(Cause),
}

impl<'a> Fate<'a> {
    fn of(text: &'a str, wanted: &Wanted) -> Fate<'a> {
        if cell::is_missing(text) || wanted.columns.unknown.holds(text) {
            return Fate::Missing;
        }
        if let Some(cause) = stand_in(text) {
            return Fate::Doubtful(cause);
        }
        if text.contains(['\r', '\n']) {
            return Fate::Doubtful(Cause::SeveralLines);
        }
        let Some(extract) = &wanted.extract else { return Fate::Read(text) };
        let part = extract.captures(text).and_then(|groups| {
            let first_group = groups.iter().skip(1).flatten().next();
            first_group.or_else(|| groups.get(0).filter(|_| groups.len() == 1))
        });
        match part.map(|part| part.as_str().trim()) {
            Some(part) if !part.is_empty() => Fate::Read(part),
            _ if cell::has_digit(text) => Fate::Doubtful(Cause::NoMatch),
            _ => Fate::Missing,
        }
    }
}

/// Why a cell stands in the place of a value that we can't know.
fn stand_in(text: &str) -> Option<Cause> {
    if cell::is_formula(text) {
        return Some(Cause::Formula);
    }
    cell::is_error(text).then_some(Cause::ErrorValue)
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
    wanted: &'a Wanted<'a>,
    origin: &'a Origin<'a>,
    numbering: Numbering,
    cells: &'a mut Cells,
    layout: Layout,
    /// The number in `cells` of the layout's first label column.
    first_column: usize,
    survey: Survey,
    doubtful: DoubtfulRows,
    found: Vec<Found>,
    /// The last cell read from each wanted column, for which a ditto mark stands.
    label_above: Vec<Option<usize>>,
    groups_above: Vec<Above>,
    beside_above: Vec<Above>,
    group: String,
    /// Whether each cell is a reading, whatever it holds.
    takes_any: bool,
}

/// Adds the grid's labels to `cells`, and returns what is to be said about it.
pub fn collect(
    grid: &dyn Grid,
    origin: &Origin,
    wanted: &Wanted,
    cells: &mut Cells,
) -> Result<Review, Error> {
    let layout = Layout::of(grid, wanted)?;
    if cells.header_listing.is_none() {
        cells.header_listing = layout.header.as_ref().map(|header| header.listing());
    }
    let columns = wanted.names.len().max(wanted.fields.len()).max(1);
    let mut collector = Collector {
        wanted,
        origin,
        numbering: grid.numbering(),
        first_column: 0,
        survey: Survey::new(grid.numbering()),
        doubtful: DoubtfulRows::default(),
        found: vec![Found::default(); columns],
        label_above: vec![None; columns],
        groups_above: vec![Above::default(); layout.groups.len()],
        beside_above: vec![Above::default(); layout.beside.len()],
        group: String::new(),
        takes_any: wanted.columns.is_scanned
            || (wanted.role == Role::Readings
                && layout.is_list
                && grid.numbering() == Numbering::Positions),
        layout,
        cells,
    };
    collector.add_columns();
    match grid.last_line().filter(|_| collector.takes_any && collector.layout.is_one_column()) {
        Some(last) => collector.take_every_line(grid, last)?,
        None => grid.rows(&mut |line, row| collector.take(line, row).map(ControlFlow::Continue))?,
    }

    let Collector { survey, mut doubtful, mut found, .. } = collector;
    found.retain(|found| found.name.is_some());
    let faults = survey.finish(&mut doubtful);
    Ok(Review { faults, doubtful, found, numbering: grid.numbering() })
}

impl Collector<'_> {
    fn add_columns(&mut self) {
        for (nth, field) in self.layout.beside.iter().enumerate() {
            match (field, &self.layout.header) {
                (Some(field), _) => {
                    let name = self.wanted.renames.of(&field.name).unwrap_or(&field.name);
                    name.clone_into(&mut self.cells.beside[nth].name);
                }
                (None, header) => self.cells.lacking.push(Lacking {
                    nth,
                    origin: self.origin.to_string(),
                    listing: header.as_ref().map(Header::listing).unwrap_or_default(),
                }),
            }
        }
        self.first_column = self.cells.columns.len();
        for label in &self.layout.labels {
            self.found[label.nth].name = Some(label.field.name.clone());
            self.cells.columns.push(Column {
                file: self.origin.file.to_owned(),
                worksheet: self.origin.worksheet.map(str::to_owned),
                field: label.field.clone(),
                nth: label.nth,
                numbering: self.numbering,
            });
        }
    }

    fn take(&mut self, line: u32, row: &dyn Row) -> Result<(), Error> {
        if self.survey.faults.rows == MAX_CELLS {
            return Err(too_many("rows"));
        }
        match self.survey.judge(line, row, &self.layout, self.wanted) {
            Kind::Data => return self.add_row(line, row),
            Kind::NoData => {}
            Kind::Doubtful(cause) => self.doubtful.add(line, cause, None),
            Kind::Header(header) => {
                self.layout = Layout::under(header, self.wanted)?;
                self.add_columns();
            }
        }
        Ok(())
    }

    /// In a table of one column, a blank line is a blank reading.
    fn take_every_line(&mut self, grid: &dyn Grid, last: u32) -> Result<(), Error> {
        let mut next = self.layout.header.as_ref().map_or(1, |header| header.line + 1);
        grid.rows(&mut |line, row| {
            if line >= next {
                (next..line).try_for_each(|blank| self.add_line("", blank))?;
                self.add_line(row.raw().map_or(row.get(0), |raw| raw.text), line)?;
                next = line + 1;
            }
            Ok(ControlFlow::Continue(()))
        })?;
        (next..=last).try_for_each(|blank| self.add_line("", blank))
    }

    fn add_line(&mut self, text: &str, line: u32) -> Result<(), Error> {
        self.add_cell(text, line, 0).map_err(|error| error.within(self.numbering.name(line)))?;
        self.cells.rows += 1;
        Ok(())
    }

    fn add_row(&mut self, line: u32, row: &dyn Row) -> Result<(), Error> {
        let before = self.cells.len();
        for position in 0..self.layout.labels.len() {
            let text = row.get(self.layout.labels[position].field.index);
            self.add_cell(text, line, position)
                .map_err(|error| error.within(self.numbering.name(line)))?;
        }
        let has_label = self.cells.len() > before;
        self.add_group(line, row, has_label);
        for ((field, above), values) in
            self.layout.beside.iter().zip(&mut self.beside_above).zip(&mut self.cells.beside)
        {
            match field.as_ref().map(|field| above.resolve(row.get_merged(field.index))) {
                _ if !has_label => {}
                None => values.push_lacking(),
                Some(text) if self.wanted.role.keeps_any_text() || stand_in(text).is_none() => {
                    values.push(text);
                }
                Some(_) => values.push(""),
            }
        }
        self.survey.faults.totals.note(line, has_label && cell::is_total(row.get(0)));
        self.cells.rows += usize::from(has_label);
        Ok(())
    }

    fn add_group(&mut self, line: u32, row: &dyn Row, has_label: bool) {
        let Some(groups) = &mut self.cells.groups else { return };
        self.group.clear();
        for (field, above) in self.layout.groups.iter().zip(&mut self.groups_above) {
            let text = above.resolve(row.get_merged(field.index));
            // Outside a workbook, `=A` is as good a name for a group as any.
            let is_unknown =
                |&cause: &Cause| cause != Cause::Formula || self.numbering == Numbering::Cells;
            if has_label && let Some(cause) = stand_in(cell::unwrapped(text)).filter(is_unknown) {
                self.doubtful.add(line, cause, Some(text));
            }
            self.group.push_str(text);
            self.group.push(JOINT);
        }
        self.group.pop();
        if has_label {
            groups.push(&self.group);
            self.survey.faults.ungrouped.note(line, groups.number(self.cells.rows).is_none());
        }
    }

    /// Takes in the cell of the layout's label column at `position`.
    fn add_cell(&mut self, text: &str, line: u32, position: usize) -> Result<(), Error> {
        let unknown = &self.wanted.columns.unknown;
        if is_digits(text) && self.wanted.extract.is_none() && !unknown.holds(text) {
            return self.add_label(text, line, position);
        }
        let clean = cleaned(text);
        // `NA` and `24.0` are labels like any other, where the set says so.
        if let Some(set) = self.wanted.columns.known.filter(|set| set.contains(text.trim())) {
            self.add_label(text.trim(), line, position)?;
            if clean == text.trim() || !set.contains(&clean) {
                return Ok(());
            }
        }
        if self.takes_any {
            let reading = match Fate::of(&clean, self.wanted) {
                Fate::Read(label) => label,
                _ if cell::is_missing(&clean) => "",
                _ => &clean,
            };
            return self.add_label(reading, line, position);
        }
        if cell::is_ditto(text.trim())
            && let Some(above) = self.label_above[self.layout.labels[position].nth]
        {
            let label = self.cells.label(above).to_owned();
            return self.add_label(&label, line, position);
        }
        match Fate::of(&clean, self.wanted) {
            Fate::Read(label) => self.add_label(label, line, position)?,
            Fate::Missing => self.cells.skip(line, self.first_column + position),
            Fate::Doubtful(cause) => self.doubtful.add(line, cause, Some(&clean)),
        }
        Ok(())
    }

    fn add_label(&mut self, label: &str, line: u32, position: usize) -> Result<(), Error> {
        let digits = is_digits(within_limit(label)?);
        let nth = self.layout.labels[position].nth;
        let cell = self.cells.len();
        self.survey.questions.labels.add(label);
        self.label_above[nth] = Some(cell);
        self.found[nth].labels += 1;
        if !digits && !self.takes_any {
            self.found[nth].not_digits.push(cell as u32);
        }
        let zeros = if digits { self.wanted.width.saturating_sub(label.len()) } else { 0 };
        self.cells.push(zeros, label, line, self.first_column + position)
    }
}
