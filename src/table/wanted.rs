//! What the reader is asked for.

use encoding_rs::Encoding;
use regex_lite::Regex;

use super::further::Further;
use super::{Renames, Unknown};
use crate::LabelSet;

/// What the labels are read as. It decides the settings that messages name.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Audited,
    Readings,
    /// The labels in use, which a set must leave out.
    Issued,
    /// The labels that exist, with which readings are compared.
    Listed,
    Printed,
    Corrections,
}

impl Role {
    pub fn files(self) -> &'static str {
        match self {
            Role::Audited => "files",
            Role::Readings => "readings",
            Role::Issued | Role::Listed => "issued",
            Role::Printed => "labels",
            Role::Corrections => "corrections",
        }
    }

    pub(super) fn column(self) -> &'static str {
        if self.files() == "issued" { "issued_column" } else { "column" }
    }

    /// Whether the worksheets that were not chosen must be searched for loose labels too.
    pub(super) fn minds_other_worksheets(self) -> bool {
        matches!(self, Role::Audited | Role::Issued)
    }
}

/// A further column: its header, or its number beside `field`, and the setting that named it.
#[derive(Clone)]
pub struct Beside<'a> {
    pub setting: &'static str,
    pub name: &'a str,
    /// Whether it is enough that one of the tables has it.
    pub is_optional: bool,
}

impl<'a> Beside<'a> {
    /// Columns that every table must have.
    pub fn required(
        setting: &'static str,
        names: &'a [String],
    ) -> impl Iterator<Item = Beside<'a>> {
        names.iter().map(move |name| Beside { setting, name, is_optional: false })
    }

    /// Columns that one of the tables must have.
    pub fn optional(
        setting: &'static str,
        names: &'a [String],
    ) -> impl Iterator<Item = Beside<'a>> {
        names.iter().map(move |name| Beside { setting, name, is_optional: true })
    }
}

/// The names that a header must hold, once its columns are renamed.
pub struct Headings<'a> {
    pub names: Vec<&'a str>,
    pub renames: &'a Renames,
    /// The header is not above this line.
    pub first_line: u32,
}

/// What a job wants of a table besides its labels.
#[derive(Clone, Default)]
pub struct Columns<'a> {
    /// Headers, or numbers beside `field`.
    pub groups: &'a [String],
    pub beside: Vec<Beside<'a>>,
    /// Texts that are labels as they stand, though they look missing or wrapped.
    pub known: Option<&'a LabelSet>,
    pub unknown: Unknown,
    /// Whether a program wrote the cells, so that each is a reading, whatever it holds.
    pub is_scanned: bool,
    /// Whether a filled row with no label gives a blank one, so that it is not lost.
    pub needs_readings: bool,
    /// A limit of the job's own.
    pub most_labels: Option<usize>,
}

/// Which cells hold labels, and how they are read. With no name and no field, a table is a plain list.
pub struct Wanted<'a> {
    pub role: Role,
    pub names: &'a [String],
    /// Fields of a table with no header, counted from 1.
    pub fields: &'a [usize],
    pub columns: Columns<'a>,
    pub renames: Renames,
    /// The line of the header, or 0 if it is to be found.
    pub header_line: u32,
    pub worksheets: &'a [String],
    pub all_worksheets: bool,
    pub encoding: Option<&'static Encoding>,
    /// Finds the part of a cell that is the label.
    pub extract: Option<Regex>,
    /// The digits to which labels that are all digits are padded.
    pub width: usize,
}

impl Wanted<'_> {
    /// The names that the header must hold.
    pub(super) fn headings(&self) -> Headings<'_> {
        self.headings_with(|beside| !beside.is_optional)
    }

    /// The same with the optional ones. A row that has them all is the likelier header.
    pub(super) fn all_headings(&self) -> Headings<'_> {
        self.headings_with(|_| true)
    }

    fn headings_with(&self, is_taken: fn(&&Beside) -> bool) -> Headings<'_> {
        let labels = self.names.iter().map(String::as_str);
        let groups = self.columns.groups.iter().map(String::as_str);
        let beside = self.columns.beside.iter().filter(is_taken).map(|beside| beside.name);
        let further = groups.chain(beside).filter(|name| Further::of_every_table(name).is_none());
        self.only(if self.names.is_empty() { Vec::new() } else { labels.chain(further).collect() })
    }

    pub(super) fn only<'a>(&'a self, names: Vec<&'a str>) -> Headings<'a> {
        Headings { names, renames: &self.renames, first_line: self.header_line }
    }

    /// Each part of a cell that `extract` takes for a label.
    pub fn parts<'a>(&'a self, cell: &'a str) -> impl Iterator<Item = &'a str> {
        let matches = self.extract.iter().flat_map(move |extract| extract.captures_iter(cell));
        let parts = matches.filter_map(|groups| {
            let first_group = groups.iter().skip(1).flatten().next();
            first_group.or_else(|| groups.get(0).filter(|_| groups.len() == 1))
        });
        parts.map(|part| part.as_str().trim()).filter(|part| !part.is_empty())
    }

    /// Whether a table of one column that lacks the wanted name is taken for a plain list.
    pub(super) fn may_be_list(&self) -> bool {
        self.role.files() == "issued"
            && self.columns.groups.is_empty()
            && self.columns.beside.is_empty()
    }

    /// The setting that gave one of the headings.
    pub(super) fn setting_of(&self, heading: &str) -> &'static str {
        match self.columns.beside.iter().find(|beside| beside.name == heading) {
            Some(beside) => beside.setting,
            None if self.columns.groups.iter().any(|group| group == heading) => "group_by",
            None => self.role.column(),
        }
    }
}
