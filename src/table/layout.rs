//! Which fields of a grid are wanted.

use super::cell::{has_digit, is_missing, unwrapped};
use super::further::Further;
use super::grid::{Grid, Numbering, Row, SAMPLE_ROWS};
use super::header::{self, Field, Header};
use super::undecoded::is_garbled;
use super::{Role, Wanted, likeliest};
use crate::{Error, Message, msg};

/// A field that holds labels.
pub struct LabelField {
    pub field: Field,
    /// Which of the wanted columns it is.
    pub nth: usize,
}

/// A field beside one that holds labels.
pub struct Neighbour {
    pub field: usize,
    /// If not, it may share the label's heading, as two ears may under one merged `tag`.
    pub is_named: bool,
    /// Whether a label that slipped into it would leave its row's group in place.
    pub keeps_group: bool,
}

pub struct Layout {
    pub header: Option<Header>,
    /// From left to right.
    pub labels: Vec<LabelField>,
    pub groups: Vec<Further>,
    /// An optional one may be lacking.
    pub beside: Vec<Option<Further>>,
    pub is_list: bool,
    pub neighbours: Vec<Neighbour>,
}

impl Layout {
    pub fn of(grid: &dyn Grid, wanted: &Wanted) -> Result<Layout, Error> {
        match require_header(grid, wanted) {
            Ok(Some(header)) => return Layout::under(header, wanted),
            // The labels in use may be pooled from a table and a plain list.
            Err(_) if wanted.may_be_list() && list_field(grid)?.is_some() => {}
            other => drop(other?),
        }
        let is_list = wanted.fields.is_empty();
        let labels = match is_list {
            true => vec![Field::numbered(require_list(grid, wanted)?)],
            false => wanted.fields.iter().map(|&number| Field::numbered(number - 1)).collect(),
        };
        let groups = wanted.columns.groups.iter().map(|name| by_number("group_by", name, wanted));
        let beside = wanted
            .columns
            .beside
            .iter()
            .map(|beside| by_number(beside.setting, beside.name, wanted).map(Some));
        Layout {
            header: None,
            labels: in_order(labels),
            groups: groups.collect::<Result<_, _>>()?,
            beside: beside.collect::<Result<_, _>>()?,
            is_list,
            neighbours: Vec::new(),
        }
        .completed()
    }

    /// Adds the neighbours, once the other fields are known.
    fn completed(mut self) -> Result<Layout, Error> {
        let is_label = |group: &&Further| group.index().is_some_and(|it| self.holds_label(it));
        if let Some(group) = self.groups.iter().find(is_label) {
            return Err(Error::new(msg!("group-is-label", name = group.name())));
        }
        let [first, _] = self.label_span();
        let fields = self.labels.iter().map(|label| label.field.index);
        let mut fields =
            Vec::from_iter(fields.flat_map(|own| own.checked_sub(1).into_iter().chain([own + 1])));
        fields.dedup();
        let neighbour = |field: usize| Neighbour {
            field,
            is_named: field < first
                || self.header.as_ref().is_none_or(|header| {
                    header.at(field).is_some() || field >= header.width && header.is_text()
                }),
            keeps_group: field > first && self.group_fields().all(|group| group < first),
        };
        self.neighbours =
            fields.into_iter().filter(|&field| !self.holds_label(field)).map(neighbour).collect();
        Ok(self)
    }

    /// How many more cells a row has than the header. This is known only for lines of text.
    pub fn excess(&self, row: &dyn Row) -> isize {
        let header = self.header.as_ref().filter(|header| header.is_text());
        header.map_or(0, |header| row.width() as isize - header.width as isize)
    }

    /// Whether a field is the first past the header's end, or any field of a plain list.
    pub fn is_past_end(&self, field: usize) -> bool {
        self.header.as_ref().map_or(self.is_list, |header| field == header.width)
    }

    pub fn neighbour(&self, field: usize) -> Option<&Neighbour> {
        self.neighbours.iter().find(|neighbour| neighbour.field == field)
    }

    /// Whether a field stands beside the labels with no heading of its own.
    pub fn is_unnamed(&self, field: usize) -> bool {
        self.is_list || self.neighbour(field).is_some_and(|neighbour| !neighbour.is_named)
    }

    /// A field's heading, or else its number.
    pub fn name_of(&self, field: usize) -> String {
        let name = self.header.as_ref().and_then(|header| header.at(field));
        name.map_or_else(|| Field::numbered(field).name, String::from)
    }

    /// Whether hardly any label in the first rows has a digit, as with colour rings.
    pub fn has_word_labels(&self, grid: &dyn Grid) -> Result<bool, Error> {
        let header_line = self.header.as_ref().map_or(0, |header| header.line);
        let (mut labelled, mut numbered) = (0, 0);
        grid.scan(SAMPLE_ROWS, &mut |line, row| {
            let label = unwrapped(row.get(self.labels[0].field.index));
            if line > header_line && !is_missing(label) {
                labelled += 1;
                numbered += usize::from(has_digit(label));
            }
            false
        })?;
        Ok(10 * numbered < labelled)
    }

    pub fn holds_label(&self, field: usize) -> bool {
        self.labels.iter().any(|label| label.field.index == field)
    }

    pub fn group_fields(&self) -> impl Iterator<Item = usize> {
        self.groups.iter().filter_map(Further::index)
    }

    /// The first and the last field that hold labels.
    pub fn label_span(&self) -> [usize; 2] {
        [0, self.labels.len() - 1].map(|nth| self.labels[nth].field.index)
    }

    /// Whether a program wrote the labels' cells, so that each is a reading, whatever it holds.
    pub fn takes_any(&self, grid: &dyn Grid, wanted: &Wanted) -> bool {
        let is_programs_list = self.is_list && grid.numbering() == Numbering::Positions;
        wanted.columns.is_scanned || (wanted.role == Role::Readings && is_programs_list)
    }

    /// The last line, if each line is one such reading as it stands. A blank line is then a blank reading.
    pub fn last_whole_line(&self, grid: &dyn Grid, wanted: &Wanted) -> Option<u32> {
        let is_narrow = self.header.as_ref().map_or(self.is_list, |header| header.width == 1);
        let is_one_column = is_narrow
            && self.labels[0].field.index == 0
            && self.groups.is_empty()
            && self.beside.is_empty();
        (is_one_column && self.takes_any(grid, wanted)).then(|| grid.last_line())?
    }

    pub fn under(header: Header, wanted: &Wanted) -> Result<Layout, Error> {
        let field =
            |name: &str, setting| header.field(name).map_err(|error| error.concerning(setting));
        let labels = wanted.names.iter().map(|name| field(name, wanted.role.column()));
        let further = |name: &str, setting| match Further::of_every_table(name) {
            Some(column) if !header.holds(name) => Ok(column),
            _ => field(name, setting).map(Further::Field),
        };
        let groups = wanted.columns.groups.iter().map(|name| further(name, "group_by"));
        let beside = wanted.columns.beside.iter().map(|beside| {
            let is_there =
                header.holds(beside.name) || Further::of_every_table(beside.name).is_some();
            is_there.then(|| further(beside.name, beside.setting)).transpose()
        });
        Layout {
            labels: in_order(labels.collect::<Result<_, _>>()?),
            groups: groups.collect::<Result<_, _>>()?,
            beside: beside.collect::<Result<_, _>>()?,
            is_list: false,
            header: Some(header),
            neighbours: Vec::new(),
        }
        .completed()
    }
}

fn in_order(fields: Vec<Field>) -> Vec<LabelField> {
    let mut labels =
        Vec::from_iter(fields.into_iter().zip(0..).map(|(field, nth)| LabelField { field, nth }));
    labels.sort_by_key(|label| label.field.index);
    labels.dedup_by_key(|label| label.field.index);
    labels
}

/// The field of a plain list: most rows have a cell there and no other, and no header stands above them.
pub fn list_field(grid: &dyn Grid) -> Result<Option<usize>, Error> {
    let mut alone = Vec::new();
    grid.scan(SAMPLE_ROWS, &mut |_, row| {
        alone.push(if let [(field, _)] = row.filled()[..] { Some(field) } else { None });
        false
    })?;
    let has_header = alone.first() == Some(&None);
    alone.sort_unstable();
    let most = alone.chunk_by(Option::eq).find(|same| 2 * same.len() > alone.len());
    Ok(most.and_then(|same| same[0]).filter(|_| !has_header))
}

fn require_list(grid: &dyn Grid, wanted: &Wanted) -> Result<usize, Error> {
    if let Some(field) = list_field(grid)? {
        return Ok(field);
    }
    let Some(header) = likeliest::header(grid, &wanted.headings())? else { return Ok(0) };
    let way_out = match wanted.role {
        Role::Issued | Role::Listed => msg!("add-header"),
        _ => msg!("use-field"),
    };
    Err(Error::file(msg!("several-columns", column = wanted.role.column()))
        .and(header.listing())
        .and(way_out)
        .concerning(wanted.role.column()))
}

/// The field that the setting `name` gives, in a table with no header.
fn by_number(name: &'static str, value: &str, wanted: &Wanted) -> Result<Further, Error> {
    if let Some(column) = Further::of_every_table(value) {
        return Ok(column);
    }
    if let Ok(number @ 1..) = value.parse::<usize>()
        && !wanted.fields.is_empty()
    {
        return Ok(Further::Field(Field::numbered(number - 1)));
    }
    let column = wanted.role.column();
    let error = Error::new(msg!("needs-column", setting = name, value, column)).concerning(name);
    Err(match wanted.role {
        Role::Issued | Role::Listed => error,
        _ => error.and(msg!("needs-field", setting = name)),
    })
}

/// The header that has the wanted names, if any are wanted.
fn require_header(grid: &dyn Grid, wanted: &Wanted) -> Result<Option<Header>, Error> {
    let headings = wanted.headings();
    if headings.names.is_empty() {
        return Ok(None);
    }
    let header = match header::find(grid, &wanted.all_headings(), SAMPLE_ROWS)? {
        None => header::find(grid, &headings, usize::MAX)?,
        header => header,
    };
    header.map(Some).ok_or_else(|| lacking(grid, wanted).unwrap_or_else(|unreadable| unreadable))
}

/// The error for a grid that lacks a wanted name.
pub fn lacking(grid: &dyn Grid, wanted: &Wanted) -> Result<Error, Error> {
    let headings = wanted.all_headings();
    let Some(header) = likeliest::header(grid, &headings)? else {
        return Ok(Error::file(msg!("cells-empty")));
    };
    if header.fields.iter().any(|field| is_garbled(&field.name))
        && !headings.names.concat().is_ascii()
        && let Some(error) = grid.undecoded(header.line)
    {
        return Ok(error);
    }
    let missing = Vec::from_iter(headings.names.iter().filter(|name| !header.holds(name)));
    let error = Error::file(msg!("no-column", names = Message::quoted(&missing)))
        .and(header.listing())
        .concerning(wanted.setting_of(missing.first().map_or("", |name| name)));
    Ok(if header.fields.len() == 1 {
        error.and(msg!("list-needs-no-column", column = wanted.role.column()))
    } else {
        error
    })
}
