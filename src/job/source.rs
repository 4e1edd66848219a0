//! The part of a request that says where labels stand.

use encoding_rs::Encoding;
use regex_lite::Regex;

use super::{Input, Warning};
use crate::audit::loose::doubts::Doubts;
use crate::audit::loose::odd;
use crate::front::{Files, Request};
use crate::set::pattern_fault;
use crate::table::{self, Cells, Columns, Renames, Role, Wanted};
use crate::{Error, MAX_LABEL_LEN, msg};

/// Labels in people's own tables: the inputs, which are pooled, and how to read them.
/// With no column and no field, each input is a plain list.
///
/// ```
/// use halfturn::job::{self, Check, Input, Source};
///
/// let file = Input::bytes("ears.csv", "site;tag\nwood;99\nwood;660\n");
/// let tags = Source::new([file]).column(["tag"]).width(3);
/// let audit = job::check(Check::new(tags), &mut Vec::new())?;
/// assert_eq!(audit.pairs().next().unwrap().a(), "099");
/// # Ok::<(), halfturn::Error>(())
/// ```
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct Source {
    #[serde(skip)]
    pub(super) inputs: Vec<Input>,
    column: Vec<String>,
    field: Vec<usize>,
    rename: Vec<String>,
    header_line: Option<usize>,
    worksheet: Vec<String>,
    all_worksheets: bool,
    encoding: Option<String>,
    extract: Option<String>,
    width: Option<usize>,
}

impl Source {
    /// The labels in these inputs.
    pub fn new(inputs: impl IntoIterator<Item = Input>) -> Source {
        Source { inputs: Vec::from_iter(inputs), ..Source::default() }
    }

    /// Just these labels.
    pub fn labels(labels: impl IntoIterator<Item = impl AsRef<str>>) -> Source {
        Source::new([Input::list("labels", labels)])
    }

    settings! {
        /// The columns that hold labels, by their headers.
        texts column;
        /// The columns by their numbers, from 1, in a table with no header.
        numbers field;
        /// Items such as `caught=date`, which reads any column named `caught` as `date`.
        texts rename;
        /// The line of the header. By default, it is the first that holds the columns.
        number header_line;
        /// The worksheets to read. By default, it is the one that holds the column.
        texts worksheet;
        /// Pools each worksheet that holds the column.
        switch all_worksheets;
        /// The encoding of text, such as `windows-1252`. By default, it is UTF-8, or what a byte order mark says.
        text encoding;
        /// A regular expression for the part of a cell that is on the tag: its first group, or else its match.
        text extract;
        /// Pads labels that are all digits with zeros, to this many digits.
        number width;
    }

    pub(super) fn extracts(&self) -> bool {
        self.extract.is_some()
    }

    pub(super) fn bytes_of(&self, file: &str) -> Option<&[u8]> {
        self.inputs.iter().find(|input| input.name() == file).map(Input::as_bytes)
    }

    pub(super) fn chooses_worksheets(&self) -> bool {
        self.all_worksheets || self.names_worksheets()
    }

    pub(super) fn names_worksheets(&self) -> bool {
        !self.worksheet.is_empty()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.inputs.is_empty()
    }

    pub(super) fn names_columns(&self) -> bool {
        !self.column.is_empty() || !self.field.is_empty()
    }

    /// The names of the labels' columns, or else their numbers.
    pub(super) fn label_names(&self) -> Vec<String> {
        self.column.iter().cloned().chain(self.field.iter().map(usize::to_string)).collect()
    }

    /// For a job that reads no file.
    pub(super) fn warn_if_set(&self, warnings: &mut Vec<Warning>) {
        if self.width.is_some() {
            warnings.push(msg!("width-unused"));
        }
        let given = [
            ("rename", !self.rename.is_empty()),
            ("worksheet", !self.worksheet.is_empty()),
            ("all_worksheets", self.all_worksheets),
            ("encoding", self.encoding.is_some()),
            ("extract", self.extract.is_some()),
        ];
        for (name, _) in given.into_iter().filter(|&(_, is_given)| is_given) {
            warnings.push(msg!("needs-file", setting = name));
        }
    }

    /// To be called once a run has read all its `tables`, since any of them may have the column.
    pub(super) fn warn_of_unused_renames(&self, tables: &[&Cells], warnings: &mut Vec<Warning>) {
        warnings.extend(Renames::unused(&self.rename, tables));
    }

    pub(super) fn read(
        &self,
        role: Role,
        columns: Columns,
        warnings: &mut Vec<Warning>,
    ) -> Result<Cells, Error> {
        // A scanner's readings, and those of a program's list, may be anything.
        let may_be_odd = columns.is_scanned
            || (role == Role::Readings && self.inputs.iter().all(Input::is_list));
        let cells = self.read_any_cells(role, columns, warnings)?;
        if !may_be_odd {
            warnings.extend(odd::warnings(&cells, role.files()));
        }
        Ok(cells)
    }

    /// The same with no word on odd cells, for a job that may yet read them otherwise.
    pub(super) fn read_any_cells(
        &self,
        role: Role,
        columns: Columns,
        warnings: &mut Vec<Warning>,
    ) -> Result<Cells, Error> {
        if role == Role::Audited && self.is_empty() {
            return Err(Error::new(msg!("no-input")).concerning("files"));
        }
        let cells = table::read(&self.inputs, &self.wanted(role, columns)?, warnings)?;
        if cells.len() == 0 {
            Doubts::of(&cells).refuse(&cells, role.files())?;
        }
        Ok(cells)
    }

    pub(super) fn wanted<'a>(
        &'a self,
        role: Role,
        columns: Columns<'a>,
    ) -> Result<Wanted<'a>, Error> {
        if self.field.contains(&0) {
            return Err(Error::new(msg!("from-one", setting = "field")));
        }
        if !self.field.is_empty() && !self.column.is_empty() {
            return Err(not_both("column", "field"));
        }
        if !self.worksheet.is_empty() && self.all_worksheets {
            return Err(not_both("worksheet", "all_worksheets"));
        }
        Ok(Wanted {
            role,
            names: &self.column,
            fields: &self.field,
            columns,
            renames: Renames::parse(&self.rename)?,
            header_line: self.header_line.map_or(0, |line| line.try_into().unwrap_or(u32::MAX)),
            worksheets: &self.worksheet,
            all_worksheets: self.all_worksheets,
            encoding: self.encoding.as_deref().map(encoding).transpose()?,
            extract: self.extract.as_deref().map(extract).transpose()?,
            width: self.width.map_or(Ok(0), width)?,
        })
    }
}

impl Request for Source {
    const HAS_TABLE: bool = true;

    fn take_files(&mut self, files: &mut Files) {
        self.inputs = files.take("files");
    }
}

fn not_both(one: &str, other: &str) -> Error {
    Error::new(msg!("not-both", one, other))
}

fn extract(pattern: &str) -> Result<Regex, Error> {
    Regex::new(pattern).map_err(|_| {
        Error::new(msg!("no-regex", pattern, cause = pattern_fault(pattern))).concerning("extract")
    })
}

fn encoding(name: &str) -> Result<&'static Encoding, Error> {
    let spellings = [name.to_owned(), name.replace(['-', '_'], "")];
    let known =
        spellings.iter().find_map(|name| Encoding::for_label_no_replacement(name.as_bytes()));
    known.ok_or_else(|| Error::new(msg!("no-encoding", name)).concerning("encoding"))
}

fn width(digits: usize) -> Result<usize, Error> {
    if digits > MAX_LABEL_LEN {
        return Err(Error::limit(msg!("width-too-large", digits, limit = MAX_LABEL_LEN)));
    }
    Ok(digits)
}
