//! Which fields of a grid are wanted.

use super::grid::{Grid, SAMPLE_ROWS};
use super::header::{self, Field, Header};
use super::{Role, Wanted};
use crate::Error;
use crate::message::{set_to, setting};
use crate::words::clipped;

/// A field that holds labels.
pub struct LabelField {
    pub field: Field,
    /// Which of the wanted columns it is.
    pub nth: usize,
}

pub struct Layout {
    pub header: Option<Header>,
    /// From left to right.
    pub labels: Vec<LabelField>,
    pub groups: Vec<Field>,
    /// An optional one may be lacking.
    pub beside: Vec<Option<Field>>,
    pub is_list: bool,
}

impl Layout {
    pub fn of(grid: &dyn Grid, wanted: &Wanted) -> Result<Layout, Error> {
        if let Some(header) = header::require(grid, wanted)? {
            return Layout::under(header, wanted);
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
        Ok(Layout {
            header: None,
            labels: in_order(labels),
            groups: groups.collect::<Result<_, _>>()?,
            beside: beside.collect::<Result<_, _>>()?,
            is_list,
        })
    }

    /// Whether a row is one label, and nothing else is wanted of it.
    pub fn is_one_column(&self) -> bool {
        let is_narrow = self.header.as_ref().map_or(self.is_list, |header| header.width == 1);
        is_narrow && self.labels[0].field.index == 0 && self.groups.is_empty()
    }

    pub fn under(header: Header, wanted: &Wanted) -> Result<Layout, Error> {
        let field =
            |name: &str, setting| header.field(name).map_err(|error| error.concerning(setting));
        let labels = wanted.names.iter().map(|name| field(name, wanted.role.column()));
        let groups = wanted.columns.groups.iter().map(|name| field(name, "group_by"));
        let beside = wanted.columns.beside.iter().map(|beside| {
            header.holds(beside.name).then(|| field(beside.name, beside.setting)).transpose()
        });
        Ok(Layout {
            labels: in_order(labels.collect::<Result<_, _>>()?),
            groups: groups.collect::<Result<_, _>>()?,
            beside: beside.collect::<Result<_, _>>()?,
            is_list: false,
            header: Some(header),
        })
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
    let Some(header) = header::likeliest(grid, &wanted.headings())? else { return Ok(0) };
    let way_out = match wanted.role {
        Role::Issued => "add one".to_owned(),
        _ => format!("use {}", set_to("field", "N")),
    };
    let column = set_to(wanted.role.column(), "NAME");
    Err(Error::file(format!("it has several columns; name the one with labels, with {column}"))
        .and(header.listing())
        .and(format!("if that is no header, {way_out}"))
        .concerning(wanted.role.column()))
}

/// The field that the setting `name` gives, in a table with no header.
fn by_number(name: &'static str, value: &str, wanted: &Wanted) -> Result<Field, Error> {
    if let Ok(number @ 1..) = value.parse::<usize>()
        && !wanted.fields.is_empty()
    {
        return Ok(Field::numbered(number - 1));
    }
    let column = set_to(wanted.role.column(), "NAME");
    let error =
        Error::new(format!("{} '{}' needs the labels' column too", setting(name), clipped(value)))
            .and(format!("with a header:  {column} {}", set_to(name, "NAME")))
            .concerning(name);
    Err(match wanted.role {
        Role::Issued => error,
        _ => error.and(format!("with none:      {} {}", set_to("field", 1), set_to(name, 2))),
    })
}
