//! The answers of `resolve`.

use std::fmt;
use std::sync::OnceLock;

use super::list_rows::ListRows;
use super::{Answer, Resolve};
use crate::audit::corrections::Applied;
use crate::audit::readings::{Among, Case, List, Readings, Reconciliation, Search};
use crate::job::records::Records;
use crate::job::{Candidate, Status, csv};
use crate::table::{Cells, Unknown, cleaned, within_limit};
use crate::{Error, Turn};

/// Holds the answers for a table of readings, and answers others one at a time. [`resolve`](super::resolve) makes it.
pub struct Resolver {
    pub(super) request: Resolve,
    pub(super) list: List,
    pub(super) search: Search,
    /// The readings, as they were corrected.
    pub(super) cells: Cells,
    /// For each of their groups, its number in the list.
    pub(super) groups: Vec<Option<u32>>,
    pub(super) applied: Vec<Applied>,
    pub(super) outcome: Reconciliation,
    /// They are read when they are first needed.
    pub(super) list_rows: OnceLock<Result<ListRows, Error>>,
    pub(super) doubtful: usize,
}

impl Resolver {
    /// The answer for one reading, by its text alone and in any group. It fails only if that is longer than any label may be.
    pub fn answer<'a>(&self, reading: &'a str) -> Result<Answer<'a>, Error> {
        let exists = |text: &str| self.list.contains(text, Among::AllGroups);
        // `24.0` is a label like any other, if it exists.
        let reading = if exists(reading.trim()) { reading.trim().into() } else { cleaned(reading) };
        within_limit(&reading)?;
        let candidates = self.search.candidates(&self.list, &reading);
        let is_sure =
            |first: &Candidate| self.request.accept.is_some_and(|least| first.share() >= least);
        let status = match candidates.first().is_some_and(is_sure) && !exists(&reading) {
            true => Status::Accepted,
            false => Status::of(&candidates),
        };
        Ok(Answer {
            reading: Some(reading),
            status,
            candidates,
            conflicts: Vec::new(),
            at: None,
            group: None,
        })
    }

    /// Whether `reading` is one of the values that are [`missing`](Resolve::missing), and so needs no answer.
    pub fn passes_over(&self, reading: &str) -> bool {
        Unknown::new(&self.request.missing).holds(&cleaned(reading))
    }

    /// The answer for each of the request's [`readings`](Resolve::readings), in their order.
    /// With [`once`](Resolve::once), one follows for each label that is absent.
    pub fn answers(&self) -> impl Iterator<Item = Answer<'_>> {
        (0..self.cells.len()).map(|cell| self.answer_at(cell)).chain(self.absentees())
    }

    /// Whether each of the [`answers`](Resolver::answers) is ok or accepted. It is far quicker than they are.
    pub fn is_all_ok(&self) -> bool {
        self.absent() == 0 && self.outcome.cases.iter().all(|case| case.status.is_settled())
    }

    /// How many of the answers have this status.
    pub fn count(&self, status: Status) -> usize {
        let rows = |is_counted: &dyn Fn(&Case) -> bool| -> usize {
            self.outcome
                .cases
                .iter()
                .filter(|case| is_counted(case))
                .map(|case| case.cells.len())
                .sum()
        };
        match status {
            Status::Absent => self.absent(),
            Status::Ok => self.cells.len() - rows(&|case| case.status != Status::Ok),
            _ => rows(&|case| case.status == status),
        }
    }

    /// The answer for each label that is absent.
    pub fn absentees(&self) -> impl Iterator<Item = Answer<'_>> {
        let no_group = (!self.groups.is_empty()).then_some("");
        self.outcome.absentees(&self.list).map(move |label| {
            let cell = label.listed.map(|cell| cell as usize);
            Answer {
                reading: None,
                status: Status::Absent,
                candidates: vec![label],
                conflicts: Vec::new(),
                at: cell.map(|cell| self.list.cells.place(cell)),
                group: cell.map_or(no_group, |cell| self.list.cells.group(cell)),
            }
        })
    }

    /// The filled cells of a candidate's row in the list, each with the name of its column.
    pub fn listed(&self, candidate: &Candidate) -> Vec<(&str, String)> {
        let row = candidate.listed.and_then(|entry| Some((self.list_rows().ok()?, entry)));
        let cells = row
            .into_iter()
            .flat_map(|(rows, entry)| rows.names.iter().zip(rows.of(&self.list, entry)));
        let filled = cells.filter(|(_, (text, _))| !text.trim().is_empty());
        filled.map(|(name, (text, value))| (&**name, value.shown(text).trim().to_owned())).collect()
    }

    /// The header of the rows that [`Answer::write_csv`] writes.
    pub fn csv_header(&self) -> String {
        let group = if self.groups.is_empty() { "" } else { ",group" };
        format!("{},reading,status,label,how,share{group}", csv::PLACE)
    }

    /// The turn under which the readings are judged.
    pub fn turn(&self) -> &Turn {
        &self.request.glyphs
    }

    fn absent(&self) -> usize {
        self.outcome.expected().map_or(0, |[_, absent]| absent)
    }

    pub(super) fn records(&self) -> Records<'_> {
        self.request.records_with(Some(&self.list.set))
    }

    pub(super) fn readings(&self) -> Readings<'_> {
        self.request.as_readings(&self.cells, &self.groups, &self.applied)
    }

    pub(super) fn list_rows(&self) -> Result<&ListRows, Error> {
        self.list_rows
            .get_or_init(|| ListRows::read(&self.request, &self.list))
            .as_ref()
            .map_err(Error::clone)
    }

    pub(super) fn answer_at(&self, cell: usize) -> Answer<'_> {
        let case = self.outcome.case_of(cell);
        let candidates = match case {
            Some(case) => self.outcome.candidates(&self.list, case),
            None => {
                self.outcome.as_read((&self.list, &self.search), cell, self.readings().among(cell))
            }
        };
        let conflicts = case.iter().flat_map(|case| &case.conflicts);
        Answer {
            reading: Some(self.cells.label(cell).into()),
            status: case.map_or(Status::Ok, |case| case.status),
            candidates,
            conflicts: conflicts.map(|&column| self.cells.beside(column).name()).collect(),
            at: Some(self.cells.place(cell)),
            group: self.cells.group(cell),
        }
    }
}

impl fmt::Debug for Resolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Resolver").field("turn", self.turn()).finish_non_exhaustive()
    }
}
