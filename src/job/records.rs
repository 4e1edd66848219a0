//! The table that `suspects` or `resolve` judges, with what its owner has decided about it.
//!
//! | module | its job |
//! |---|---|
//! | `file` | reads and writes the file of corrections |
//! | `export` | makes the corrections that meet just some records |
//! | `verdicts` | the page's decisions, which name a record by its place |

mod export;
pub mod file;
mod verdicts;

pub use export::Open;
pub use verdicts::Verdict;

use std::cell::LazyCell;

use super::{DateOrder, Input, Source, Warning};
use crate::Error;
use crate::audit::corrections::{Applied, Conditions, Decided, Matcher, Spellings};
use crate::audit::loose::{self, LoneLabels};
use crate::table::whole::{self, PooledColumns, Table};
use crate::table::{Beside, Cells, Columns, Role, Wanted, folded};

/// What the owner of a table has decided.
#[derive(Clone, Debug, Default)]
pub struct Decisions {
    pub files: Vec<Input>,
    pub verdicts: Vec<Verdict>,
}

impl Decisions {
    pub const NONE: &Decisions = &Decisions { files: Vec::new(), verdicts: Vec::new() };

    pub fn is_empty(&self) -> bool {
        self.files.is_empty() && self.verdicts.is_empty()
    }
}

/// How a job reads its table.
pub struct Records<'a> {
    pub source: &'a Source,
    pub role: Role,
    pub columns: Columns<'a>,
    /// The columns that hold times.
    pub when: &'a [String],
    pub date_order: Option<DateOrder>,
    pub decisions: &'a Decisions,
    /// The list that it should agree with, if it has one. It is read here only for the sake of corrections.
    pub list: Option<Box<Records<'a>>>,
}

/// The table as it was written down.
struct Written {
    cells: Cells,
    lone: LoneLabels,
    /// The names of the further columns of `cells`.
    names: Vec<String>,
}

/// The table with its corrections made.
pub struct Corrected {
    pub cells: Cells,
    pub lone: LoneLabels,
    /// The records that were corrected or confirmed, in the order of reading.
    pub applied: Vec<Applied>,
}

impl Records<'_> {
    pub fn read(&self, warnings: &mut Vec<Warning>) -> Result<Corrected, Error> {
        let mut renamed = Vec::new();
        let mut files = self.read_corrections(&mut renamed)?;
        let asked = files.iter().flatten().flat_map(|it| &it.row.conditions);
        let written = self.as_written(asked.map(|(name, _)| name.clone()), warnings)?;
        let applied = self.corrections_applied(&written, &mut files, warnings)?;
        let applied = self.with_verdicts(&written.cells, applied)?;
        let Written { mut cells, lone, .. } = written;
        cells.renamed.extend(renamed);
        cells.relabel(applied.iter().map(|it| (it.cell, it.label.clone())));
        Ok(Corrected { cells, lone, applied })
    }

    /// Reads the job's own columns, and the `further` ones that conditions need.
    fn as_written(
        &self,
        further: impl Iterator<Item = String>,
        warnings: &mut Vec<Warning>,
    ) -> Result<Written, Error> {
        let mut further = distinct(further.collect());
        let mut columns = self.columns.clone();
        further.retain(|name| columns.beside.iter().all(|it| folded(it.name) != folded(name)));
        columns.beside.extend(Beside::optional("corrections", &further));
        let names = columns.beside.iter().map(|beside| beside.name.to_owned()).collect();
        // A reading is taken whole, since its marks and remarks are part of the answer.
        if self.role != Role::Audited {
            let cells = self.source.read(self.role, columns, warnings)?;
            return Ok(Written { cells, lone: LoneLabels::default(), names });
        }
        let mut cells = self.source.read_any_cells(self.role, columns, warnings)?;
        let lone = loose::read_lone_labels(&mut cells)?;
        warnings.extend(lone.warnings(&cells));
        Ok(Written { cells, lone, names })
    }

    /// Reads every column by which a condition could tell two records apart. They may be many, and are seldom needed.
    fn with_every_column(&self) -> Result<Written, Error> {
        let mut names = self.always_named();
        let mut tables = 0;
        self.each_table(&mut |_, table| {
            tables += 1;
            names.extend(
                table.other_columns.iter().filter(|_| self.source.names_columns()).cloned(),
            );
            Ok(())
        })?;
        if self.label_names().len() > 1 {
            names.extend(self.label_names());
        }
        if tables > 1 && !self.columns.is_scanned {
            names.extend(["@file", "@worksheet"].map(str::to_owned));
        }
        self.as_written(names.into_iter(), &mut Vec::new())
    }

    fn corrections_applied(
        &self,
        written: &Written,
        files: &mut [Vec<Decided>],
        warnings: &mut Vec<Warning>,
    ) -> Result<Vec<Applied>, Error> {
        if files.is_empty() {
            return Ok(Vec::new());
        }
        let list = self.list.as_ref().map(|list| list.read(&mut Vec::new())).transpose()?;
        let typed = files.iter().flatten().flat_map(|it| [&it.label, &it.correct]);
        let labels = typed.flat_map(|it| it.part.as_deref().into_iter().chain([&*it.text]));
        let spellings = &Spellings::new(&written.cells, &written.lone.marked, labels);
        let typed = files.iter_mut().flatten().flat_map(|it| [&mut it.label, &mut it.correct]);
        typed.for_each(|typed| spellings.settle(typed));

        let right_labels = files.iter().flatten().map(|it| &*it.correct.text);
        let listed = list.as_ref().map(|list| Spellings::new(&list.cells, &[], right_labels));

        let whole = LazyCell::new(|| self.with_every_column());
        let are_equal = &|a: usize, b: usize| {
            whole.as_ref().is_ok_and(|Written { cells, names, .. }| {
                let value = |column, cell| cells.beside(column).number(cells.row(cell));
                (0..names.len()).all(|column| value(column, a) == value(column, b))
            })
        };
        let (table, listed) = (&self.conditions(written), listed.as_ref());
        Matcher { table, spellings, listed, are_equal }.applied(files, warnings)
    }

    fn conditions<'w>(&self, written: &'w Written) -> Conditions<'w> {
        Conditions::new(&written.cells, &written.names, self.when, self.date_order)
    }

    /// What heads the labels in a file of corrections. A plain list has no header to go by.
    pub fn label_names(&self) -> Vec<String> {
        match self.source.names_columns() {
            true => self.source.label_names(),
            false => vec!["reading".to_owned()],
        }
    }

    pub fn wanted(&self) -> Result<Wanted<'_>, Error> {
        self.source.wanted(self.role, self.columns.clone())
    }

    /// The columns of all its `tables`. Those of a single one are known without a look ahead, once it is added.
    pub fn pooled_columns(&self, tables: usize) -> Result<PooledColumns, Error> {
        let mut columns = PooledColumns::default();
        if tables > 1 {
            self.each_table(&mut |_, table| {
                columns.add(table);
                Ok(())
            })?;
        }
        Ok(columns)
    }

    /// Visits each table, whole, with its place among them from 0.
    pub fn each_table(
        &self,
        visit: &mut dyn FnMut(usize, &Table) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut count = 0;
        whole::each(&self.source.inputs, &self.wanted()?, &mut |table| {
            count += 1;
            visit(count - 1, table)
        })
    }
}

/// Each name once, in whatever letter case it is repeated.
pub fn distinct(mut names: Vec<String>) -> Vec<String> {
    let mut seen = hashbrown::HashSet::new();
    names.retain(|name| seen.insert(folded(name)));
    names
}

/// The columns of evidence: those that must match, and those that may vary. One that is named as both may vary.
pub fn evidence(r#match: Vec<String>, varies: Vec<String>) -> (Vec<String>, Vec<String>) {
    let mut r#match = distinct(r#match);
    r#match.retain(|name| varies.iter().all(|other| folded(other) != folded(name)));
    (r#match, distinct(varies))
}
